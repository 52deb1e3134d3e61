"""The paper's samples (s, a, s', AQ), and the three ways in which a map yields them."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.transfer.places import Places, positions

TABLE_NEIGHBOURS = 10
OFF_TOUR_VALUE = 0.1
"""A learned table holds 1 on its tour's edges, and this elsewhere."""

_CANDIDATES = 5


class Samples(NamedTuple):
    """Distinct moves, grouped by the city that they start from."""

    origins: Floats
    """s, for each group."""
    starts: Cities
    """Group g holds the samples from `starts[g]` up to `starts[g + 1]`."""
    edges: Cities
    """The cities of s and s'."""
    actions: Floats
    """a = s' − s."""
    values: Floats
    """AQ over the highest AQ of its row."""
    counts: Floats
    """How often each move was drawn."""


def gather(points: Floats, edges: Cities, values: Floats, counts: Floats | None = None) -> Samples:
    """The samples of `edges`, in which those from one city must stand together."""
    firsts = np.flatnonzero(np.diff(edges[:, 0], prepend=-1))
    return Samples(
        points[edges[firsts, 0]],
        np.append(firsts, len(edges)).astype(np.int32),
        np.ascontiguousarray(edges, np.int32),
        points[edges[:, 1]] - points[edges[:, 0]],
        np.ascontiguousarray(values, np.float64),
        np.ones(len(edges)) if counts is None else counts,
    )


def walked_samples(points: Floats, walks: Cities, table: Floats) -> Samples:
    """The moves of the tours `walks`, valued by the AQ `table` that they left."""
    moves = walks.astype(np.int64) * len(points) + np.roll(walks, -1, axis=1)
    distinct, counts = np.unique(moves, return_counts=True)
    here, there = np.divmod(distinct, len(points))
    values = table[here, there] / table.max(axis=1)[here]
    return gather(points, np.column_stack([here, there]), values, counts.astype(np.float64))


def table_samples(places: Places, tour: Tour | None, cities: Cities) -> Samples:
    """The rows `cities` of a learned table: the nearest neighbours, and the tour's edges.

    Without a tour, the two nearest neighbours stand in for it.
    """
    near = places.neighbours(cities, TABLE_NEIGHBOURS)
    if tour is None:
        favoured = near[:, :2]
    else:
        favoured = tour[(positions(tour)[cities, None] + np.array([-1, 1])) % len(tour)]
    ends = np.hstack([favoured, near])
    values = np.where(np.arange(ends.shape[1]) < favoured.shape[1], 1.0, OFF_TOUR_VALUE)
    repeated = (near[:, :, None] == favoured[:, None, :]).any(axis=2)
    rows, columns = np.nonzero(np.hstack([np.ones(favoured.shape, bool), ~repeated]))
    edges = np.column_stack([cities[rows], ends[rows, columns]])
    return gather(places.points, edges, values[columns])


def candidate_samples(places: Places, cities: Cities) -> Samples:
    """The moves that ants would try first from `cities`, valued by HE² for want of a table."""
    near = places.neighbours(cities, _CANDIDATES)
    squares = ((places.points[near] - places.points[cities, None]) ** 2).sum(axis=2)
    squares = np.maximum(squares, np.finfo(float).tiny)
    edges = np.column_stack([np.repeat(cities, near.shape[1]), near.ravel()])
    return gather(places.points, edges, (squares[:, :1] / squares).ravel())
