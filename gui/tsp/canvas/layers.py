"""What a picture of a map is made of. Layers are plain data, in the map's own coordinates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from antomata.gui.base.text import tr
from antomata.gui.plot.transform import bounds
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.instance.metrics import Tour


@dataclass(frozen=True, eq=False)
class Lines:
    points: Floats
    ends: NDArray[np.integer]
    """A row for each line: two of the points."""
    ink: str
    width: float = 1.5
    opacity: float = 1.0
    dash: int = 0
    strengths: NDArray[np.floating] | None = None
    """A factor from 0 to 1 on each line's opacity."""
    swells: bool = False
    """Whether the strengths are a factor on the width too."""
    aside: float = 0.0
    """Pixels to one side, so that several layers can share an edge."""
    is_detail: bool = False
    """Left out while too much of it is in view to be made out."""
    has_arrows: bool = False


@dataclass(frozen=True, eq=False)
class Spots:
    points: Floats
    ink: str
    size: float = 4.0
    opacity: float = 1.0
    hollow: bool = False
    room: float = 0.0
    """The typical gap between the points. If it is given, spots grow with it on the screen."""
    is_detail: bool = False
    """Left out while so many are in view that they would hide what is under them."""


@dataclass(frozen=True, eq=False)
class Tags:
    """Texts beside points. Earlier ones win where they would overlap."""

    points: Floats
    texts: tuple[str, ...]
    ink: str = "muted"
    kind: Literal["name", "value", "tip"] = "name"
    """A name hides nothing. A value is backed, and goes under its point. A tip is boxed."""


@dataclass(frozen=True, eq=False)
class Land:
    points: Floats
    """The corners of each piece of land, with a row of NaN between pieces."""


@dataclass(frozen=True, eq=False)
class Ants:
    points: Floats
    headings: Floats
    """For each ant, a vector in the direction that it faces."""
    ink: str


@dataclass(frozen=True, eq=False)
class Caption:
    """A line of text at the foot of the picture."""

    text: str
    ink: str


@dataclass(frozen=True, eq=False)
class Wheel:
    """A roulette wheel at the right of the picture, with a slice for each option."""

    title: str
    names: tuple[str, ...]
    shares: Floats
    ink: str
    needle: float | None = None
    """Where the needle points, in turns from the top."""
    chosen: int | None = None


@dataclass(frozen=True, eq=False)
class Loupe:
    """A magnified detail in the emptiest corner of a map."""

    title: str
    city_map: CityMap
    subject: Floats
    """The points that have to be in it."""
    context: Sequence[Layer]
    marks: Sequence[Layer]
    """Drawn on the map itself when that is large enough to need no loupe."""


Layer = Lines | Spots | Tags | Land | Ants | Caption | Wheel | Loupe


def are_alike(one: Layer, other: Layer) -> bool:
    def same(a: Any, b: Any) -> bool:
        return a is b or (np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b)

    return type(one) is type(other) and all(
        map(same, vars(one).values(), vars(other).values(), strict=False)
    )


def legs(path: Tour) -> NDArray[np.integer]:
    """The ends of the lines along an open path."""
    return np.column_stack([path[:-1], path[1:]])


def loop(tour: Tour) -> NDArray[np.integer]:
    return legs(np.append(tour, tour[:1]))


def tour_layer(city_map: CityMap, tour: Tour, ink: str, width: float, dash: int = 0) -> Lines:
    """Return the legs that are driven, with arrows where their direction matters."""
    is_directed = city_map.is_one_way or city_map.rules.is_path
    return Lines(
        city_map.points, city_map.legs(tour), ink, width, dash=dash, has_arrows=is_directed
    )


def rule_layers(city_map: CityMap) -> list[Layer]:
    """Return marks for a round's fixed legs, its start and its end."""
    start, end, _, fixed = city_map.rules
    layers: list[Layer] = [Lines(city_map.points, np.array(fixed), "text", 5, 0.5)] if fixed else []
    for city, name in ((start, tr("Start")), (end, tr("End"))):
        if city is not None:
            place = city_map.points[[city]]
            layers += [Spots(place, "text", 13, hollow=True), Tags(place, (name,), "text", "tip")]
    return layers


def round_the_globe(layer: Layer) -> Layer:
    """A line across the date line leaves on one side of the map, and comes in on the other."""
    if not isinstance(layer, Lines):
        return layer
    first, second = layer.ends.T
    turns = np.rint((layer.points[second, 0] - layer.points[first, 0]) / 360)
    if not len(cut := np.flatnonzero(turns)):
        return layer
    shifts = np.outer(turns[cut], [360, 0])
    beyond = np.vstack([layer.points[second[cut]] - shifts, layer.points[first[cut]] + shifts])
    leaving, coming = len(layer.points) + np.arange(2 * len(cut)).reshape(2, -1)
    ends = np.vstack([layer.ends, np.column_stack([coming, second[cut]])])
    ends[cut, 1] = leaving
    strengths = None if layer.strengths is None else np.r_[layer.strengths, layer.strengths[cut]]
    return replace(layer, points=np.vstack([layer.points, beyond]), ends=ends, strengths=strengths)


def room(points: Floats) -> float:
    """How far apart the points would be, if they were spread evenly."""
    low, high = bounds(points[:: len(points) // 1000 + 1])
    return float(np.sqrt(np.prod(high - low) / len(points)))


def city_layers(city_map: CityMap, over_a_tour: bool = False, named: bool = True) -> list[Layer]:
    """The cities, with their names once few enough are in view."""
    points = city_map.points
    spots = Spots(points, "text", 0, 0.85, room=room(points), is_detail=over_a_tour)
    return [spots, *([Tags(points, city_map.labels)] if named else []), *rule_layers(city_map)]


def trail_layer(points: Floats, trails: Edges, width: float) -> Lines:
    """Return pheromone as lines that are wider and deeper in colour the more there is."""
    ends, strengths = trails
    return Lines(
        points, ends, "trail", width, 0.9, strengths=strengths, swells=True, is_detail=True
    )


def source_layers(city_map: CityMap, tour: Tour | None, ink: str) -> list[Layer]:
    """A band and rings, so that what the target has too shows as a line and dots inside them."""
    points, has_tour = city_map.points, tour is not None
    rings = Spots(points, ink, 5, hollow=True, room=room(points), is_detail=has_tour)
    return [rings] if tour is None else [Lines(points, loop(tour), ink, 6, 0.3), rings]
