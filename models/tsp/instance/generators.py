"""Maps that are made, not read."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.random import Generator

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap

Shape = Literal["uniform", "clusters", "grid", "circle"]

_SIDE = 1000.0
_NEIGHBOURS = 7
_MIN_GAP = 0.3
"""The least distance from a new city to the target's, in typical gaps between neighbours."""
_PLACING_ATTEMPTS = 20


def _uniform(cities: int, rng: Generator) -> Floats:
    return rng.random((cities, 2))


def _clusters(cities: int, rng: Generator) -> Floats:
    count = max(2, round(cities**0.5 / 2))
    centres = rng.uniform(0.1, 0.9, (count, 2))
    return centres[np.arange(cities) % count] + rng.normal(0, 0.1 / count**0.5, (cities, 2))


def _grid(cities: int, _rng: Generator) -> Floats:
    columns = int(np.ceil(cities**0.5))
    rows_and_columns = np.column_stack(np.divmod(np.arange(cities), columns))
    return rows_and_columns[:, ::-1] / max(columns - 1, 1)


def _circle(cities: int, _rng: Generator) -> Floats:
    angles = 2 * np.pi * np.arange(cities) / cities
    return 0.5 + 0.5 * np.column_stack([np.cos(angles), np.sin(angles)])


_SHAPES: dict[Shape, Callable[[int, Generator], Floats]] = {
    "uniform": _uniform,
    "clusters": _clusters,
    "grid": _grid,
    "circle": _circle,
}


def generate(shape: Shape, cities: int, rng: Generator, over: CityMap | None = None) -> CityMap:
    """A map in a square of side 1,000, or on the ground that the map `over` covers.

    The cities are shuffled, so that their order gives no tour away.
    """
    unit = rng.permutation(_SHAPES[shape](cities, rng))
    if over is None:
        return CityMap(shape, unit * _SIDE)
    low, extent = over.points.min(axis=0), np.ptp(over.points, axis=0)
    points = low + unit * np.where(extent > 0, extent, extent.max() or 1.0)
    return CityMap(shape, points, over.surface_metric, outline=over.outline)


def related(target: CityMap, overlap: float, rng: Generator) -> CityMap:
    """A map of the same size that has the share `overlap` of the target's cities, shuffled.

    New cities are spread as the target's are. With one stream, a lower overlap only replaces more.
    """
    shuffled = target.subset(rng.permutation(len(target)))
    kept = round(overlap * len(target))
    points = np.vstack([shuffled.points[:kept], _newcomers(target, rng)[kept:]])
    names = shuffled.names and shuffled.names[:kept] + ("",) * (len(target) - kept)
    return CityMap(target.name, points, target.surface_metric, names, outline=target.outline)


def _newcomers(target: CityMap, rng: Generator) -> Floats:
    """Draw as many places as the target has cities, each between three that are near each other.

    One that falls on a city is drawn again, with more and more freedom to stray.
    """
    from scipy.spatial import KDTree  # Slow to import.

    tree = KDTree(target.places, balanced_tree=False)
    ranks = np.arange(min(_NEIGHBOURS, tree.n)) + 1
    newcomers = np.empty_like(target.points)
    unplaced = np.arange(len(target))
    for attempt in range(_PLACING_ATTEMPTS):
        count = len(unplaced)
        near = tree.query(rng.choice(target.points, count), ranks)[1]
        corners = tree.data[rng.permuted(near, axis=1)[:, :3]]
        shares = rng.dirichlet(np.ones(corners.shape[1]), count)
        strays = _in_disc(count, attempt * _MIN_GAP * target.spacing, rng)
        newcomers[unplaced] = (shares[:, :, None] * corners).sum(axis=1) + strays
        unplaced = unplaced[tree.query(newcomers[unplaced])[0] < _MIN_GAP * target.spacing]
    return newcomers


def _in_disc(count: int, radius: float, rng: Generator) -> Floats:
    reach = radius * np.sqrt(rng.random(count))
    return (reach * np.exp(2j * np.pi * rng.random(count))).view(float).reshape(-1, 2)


def jittered(city_map: CityMap, maximum: float, rng: Generator) -> CityMap:
    """Each city moved at random, by at most `maximum`."""
    return replace(city_map, points=city_map.points + _in_disc(len(city_map), maximum, rng))


def mirrored(city_map: CityMap) -> CityMap:
    """East and west swapped, on the same ground."""
    x, y = city_map.points.T
    return replace(city_map, points=np.column_stack([x.min() + x.max() - x, y]), outline=None)
