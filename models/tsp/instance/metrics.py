"""Distances between cities: TSPLIB's functions (Reinelt, 1991), and two unrounded ones."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel, subroutine

Tour = NDArray[np.int32]
"""Each city once, by its position in the map, from 0."""

EARTH_KILOMETRES = 6371.0088
_TSPLIB_EARTH_KILOMETRES = 6378.388
_ROUNDING = 1e-12
"""Two lengths that differ by less than this share are the same."""


class Metric(IntEnum):
    EUCLIDEAN = 0
    EUC_2D = 1
    CEIL_2D = 2
    ATT = 3
    MAN_2D = 4
    MAX_2D = 5
    EUC_3D = 6
    MAN_3D = 7
    MAX_3D = 8
    GEO = 9
    GREAT_CIRCLE = 10
    EXPLICIT = 11
    GEOM = 12


SPATIAL = (Metric.EUC_3D, Metric.MAN_3D, Metric.MAX_3D)
SPHERICAL = (Metric.GEO, Metric.GREAT_CIRCLE, Metric.GEOM)


class Geometry(NamedTuple):
    """All that a kernel needs to measure a map."""

    metric: int
    data: Floats
    """A row for each city: x, y and perhaps z; on a globe, its unit vector; or its distances."""


@inlined
def distance(geometry: Geometry, a: int, b: int) -> float:
    metric, data = geometry
    if metric > Metric.ATT:
        return _rarer_distance(metric, data, a, b)
    dx, dy = data[a, 0] - data[b, 0], data[a, 1] - data[b, 1]
    square = dx * dx + dy * dy
    if metric == Metric.EUC_2D:
        return _nearest(math.sqrt(square))
    if metric == Metric.EUCLIDEAN:
        return math.sqrt(square)
    return np.ceil(math.sqrt(square / 10.0 if metric == Metric.ATT else square))


@inlined
def _nearest(value: float) -> float:
    """TSPLIB rounds halves up."""
    return np.floor(value + 0.5)


@subroutine
def _rarer_distance(metric: int, data: Floats, a: int, b: int) -> float:
    if metric == Metric.EXPLICIT:
        return data[a, b]
    total = largest = square = 0.0
    for axis in range(data.shape[1]):
        gap = abs(data[a, axis] - data[b, axis])
        total, largest, square = total + gap, max(largest, gap), square + gap * gap
    if metric in (Metric.MAN_2D, Metric.MAN_3D):
        return _nearest(total)
    if metric in (Metric.MAX_2D, Metric.MAX_3D):
        return _nearest(largest)
    if metric == Metric.EUC_3D:
        return _nearest(math.sqrt(square))
    angle = 2.0 * math.asin(min(1.0, math.sqrt(square) / 2.0))
    if metric == Metric.GREAT_CIRCLE:
        return EARTH_KILOMETRES * angle
    radius = _TSPLIB_EARTH_KILOMETRES * (1000.0 if metric == Metric.GEOM else 1.0)
    return 0.0 if a == b else np.floor(radius * angle + 1.0)


@inlined
def is_shorter(length: Any, other: Any) -> Any:
    """Whether `length` is below `other` by more than rounding. They may be numbers or arrays.

    The same tour from another start, or in another unit, differs in the last digits of its sum.
    """
    return length + _ROUNDING * abs(length) < other


@kernel
def tour_length(geometry: Geometry, tour: Tour) -> float:
    length = 0.0
    for position in range(len(tour)):
        length += distance(geometry, tour[position - 1], tour[position])
    return length


@kernel
def _fill_distances(geometry: Geometry, matrix: Floats) -> None:
    for a in range(len(matrix)):
        for b in range(len(matrix)):  # Mirroring half of it would miss the cache.
            matrix[a, b] = distance(geometry, a, b)


def distance_matrix(geometry: Geometry) -> Floats:
    matrix = np.empty((len(geometry.data),) * 2)
    _fill_distances(geometry, matrix)
    return matrix


def tour_edges(tour: Tour) -> Tour:
    return np.column_stack([tour, np.roll(tour, -1)])


def edge_lengths(geometry: Geometry, edges: Tour) -> Floats:
    lengths = np.empty(len(edges))
    _measure(geometry, edges, lengths)
    return lengths


@kernel
def _measure(geometry: Geometry, edges: Tour, lengths: Floats) -> None:
    for edge in range(len(edges)):
        lengths[edge] = distance(geometry, edges[edge, 0], edges[edge, 1])


@kernel
def fill_near(distances: Floats, near: Tour) -> None:
    """List each city's nearest others, nearest first."""
    last = near.shape[1] - 1
    for city in range(len(near)):
        row, found, filled = distances[city], near[city], 0
        furthest = np.inf
        for other in range(len(near)):
            if row[other] < furthest and other != city:
                at = min(filled, last)
                while at and row[found[at - 1]] > row[other]:
                    found[at] = found[at - 1]
                    at -= 1
                found[at] = other
                filled += 1
                furthest = row[found[last]] if filled > last else np.inf
