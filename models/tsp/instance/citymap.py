"""A travelling salesman problem."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.metrics import (
    SPHERICAL,
    Geometry,
    Metric,
    Tour,
    edge_lengths,
    tour_edges,
    tour_length,
)

_TSPLIB_PI = 3.141592
_SPACING_SAMPLE = 1_000


class Rules(NamedTuple):
    """What a round has to do, besides visit every city. Cities count from 0."""

    start: int | None = None
    end: int | None = None
    is_path: bool = False
    """Whether there is no way back."""
    legs: tuple[tuple[int, int], ...] = ()
    """Pairs of cities that must follow each other."""


class OwnColumns(NamedTuple):
    """What else the user's table says of each city."""

    headings: tuple[str, ...] = ()
    columns: tuple[Sequence[str], ...] = ()


@dataclass(frozen=True, eq=False)
class CityMap:
    """Cities, and the distances between them. Its arrays are never changed."""

    is_constant: ClassVar[bool] = True
    """A host sends it only once."""

    name: str
    points: Floats
    """x (east) and y (north) of each city, for drawing and for matching one map with another.

    On a globe they are longitude and latitude in degrees. For a matrix they are only a layout.
    """
    metric: Metric = Metric.EUCLIDEAN
    names: tuple[str, ...] = ()
    """A name for each city, or nothing if the map has no names."""
    matrix: Floats | None = None
    """The distance from each row to each column, if the metric is EXPLICIT. No road is inf."""
    heights: Floats | None = None
    """z, if the metric has three dimensions."""
    has_coordinates: bool = True
    """False if `points` was computed from the matrix, and so cannot be compared with a map."""
    tour: Tour | None = None
    """A good tour that came with the map."""
    outline: Floats | None = None
    """The corners of shapes to draw behind the cities, with a row of NaN between shapes."""
    has_node_numbers: bool = False
    """True if `names` holds a TSPLIB file's node numbers, by which its tours list the cities."""

    in_degrees: bool = False
    """True if a matrix came with longitudes and latitudes to draw it on."""
    rules: Rules = Rules()  # noqa: RUF009
    own_columns: OwnColumns = OwnColumns()  # noqa: RUF009

    def __len__(self) -> int:
        return len(self.points)

    @cached_property
    def geometry(self) -> Geometry:
        if self.matrix is not None:
            data = self.matrix.clip(max=self.no_road) if self.no_road < np.inf else self.matrix
        elif self.metric in SPHERICAL:
            data = self._unit_vectors()
        elif self.heights is not None:
            data = np.column_stack([self.points, self.heights])
        else:
            data = self.points
        return Geometry(int(self.metric), np.require(data, np.float64, ["C", "W"]))

    @cached_property
    def no_road(self) -> float:
        """What kernels take a missing road for: more than any round along roads that exist."""
        if self.matrix is None or self.matrix.max() < np.inf:
            return np.inf
        return 2.0 * len(self) * (self.matrix[np.isfinite(self.matrix)].max() or 1.0)

    @cached_property
    def is_one_way(self) -> bool:
        return self.matrix is not None and not np.array_equal(self.matrix, self.matrix.T)

    @property
    def is_constrained(self) -> bool:
        """Whether it asks for more than a closed tour, from wherever that is counted."""
        return self.rules.is_path or bool(self.rules.legs)

    @property
    def on_globe(self) -> bool:
        return self.in_degrees or self.metric in SPHERICAL

    @cached_property
    def places(self) -> Floats:
        """The distinct points."""
        return np.unique(self.points @ [1, 1j]).view(np.float64).reshape(-1, 2)

    @cached_property
    def spacing(self) -> float:
        """The median gap in `points` from a place to the nearest other, or 1 for a lone place."""
        from scipy.spatial import KDTree  # Slow to import.

        places = self.places
        if len(places) < 2:
            return 1.0
        asked = places[:: len(places) // _SPACING_SAMPLE + 1]
        gaps = KDTree(places, balanced_tree=False).query(asked, k=2)[0][:, 1]
        return float(np.median(gaps)) or 1.0

    @property
    def surface_metric(self) -> Metric:
        """The metric for other cities on this map's ground, which have only `points`."""
        has_more = self.matrix is not None or self.heights is not None
        return Metric.EUCLIDEAN if has_more else self.metric

    @cached_property
    def aspect(self) -> float:
        """How long a unit of x is in units of y, in the middle of the map."""
        if not self.on_globe:
            return 1.0
        latitudes = self.points[:, 1]
        return max(float(np.cos(np.radians(latitudes.min() + latitudes.max()) / 2)), 0.1)

    def city_name(self, city: int) -> str:
        """Return a city's name, or else its position in the map, from 1."""
        return (self.names and self.names[city]) or str(city + 1)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The `city_name` of every city."""
        return tuple(map(self.city_name, range(len(self))))

    def subset(self, cities: NDArray[np.integer]) -> CityMap:
        """The map of these cities alone, in this order."""
        return replace(
            self,
            points=self.points[cities],
            names=self.names and tuple(self.names[city] for city in cities),
            matrix=None if self.matrix is None else self.matrix[np.ix_(cities, cities)],
            heights=None if self.heights is None else self.heights[cities],
            tour=None,
            rules=Rules(),
            own_columns=self.own_columns._replace(
                columns=tuple([each[city] for city in cities] for each in self.own_columns.columns)
            ),
        )

    def length(self, tour: Tour) -> float:
        """Return the length of a round, which on a path has no way back."""
        if self.rules.is_path:
            return math.fsum(edge_lengths(self.geometry, self.legs(tour)))
        return tour_length(self.geometry, np.require(tour, np.int32, ["C", "W"]))

    def legs(self, tour: Tour) -> Tour:
        """Return a row for each leg that is driven."""
        return tour_edges(tour.astype(np.int32))[: len(tour) - self.rules.is_path]

    def from_start(self, tour: Tour) -> Tour:
        """Return a closed round from its start, if it has one."""
        start = self.rules.start
        return tour if start is None else np.roll(tour, -int(np.argmax(tour == start)))

    def _unit_vectors(self) -> Floats:
        pi = _TSPLIB_PI if self.metric == Metric.GEO else np.pi
        longitude, latitude = self.points.T * pi / 180.0
        ring = np.cos(latitude)
        return np.column_stack(
            [ring * np.cos(longitude), ring * np.sin(longitude), np.sin(latitude)]
        )
