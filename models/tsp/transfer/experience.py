"""What past rounds know about the roads, as a value for each edge and a cost that follows."""

from collections.abc import Sequence
from itertools import batched
from typing import Any, NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.instance.metrics import distance_matrix, edge_lengths, fill_near
from antomata.models.tsp.transfer.relation import Source, Target, compare

_MIN_OVERLAP, _MIN_TRUST = 0.2, 0.02
_DOUBT = 7.0
"""An edge that past rounds always avoided costs its distance and so many times as much again."""
_LEAST_DOUBT = 0.4
"""The share of that for two stops which no past round had together."""
_SMALL_DETOUR = 0.5
"""Where the known way is longer than the edge by this share, half of the detour counts."""
_NEIGHBOURS = 10
_STARTS_AT_ONCE = 16


class Experience(NamedTuple):
    costs: Floats
    values: Edges
    """The edges that were driven, each as strong as it was driven often by similar rounds."""


def experience(target: Target, sources: Sequence[Source]) -> Experience | None:
    """Return what the related ones among the sources teach, or None if none is related."""
    related = [
        each
        for each in sources
        if np.mean(each.same_stops >= 0) >= _MIN_OVERLAP and each.trust >= _MIN_TRUST
    ]
    if not related:
        return None
    city_map, similarity = target.city_map, compare(target, related)[0]
    count, distances = len(city_map), distance_matrix(city_map.geometry)
    driven, chances = np.zeros((2, count, count))
    former: dict[object, int] = {}
    known: list[tuple[Any, Floats]] = []
    for source, weight in zip(
        related, np.minimum(2 * similarity / similarity.max(), 1), strict=True
    ):
        own = source.city_map.legs(source.tour)
        legs, lengths = _numbers(source, former)[own], edge_lengths(source.city_map.geometry, own)
        is_todays, is_shared = legs.max(axis=1) < count, source.same_stops >= 0
        a, b = legs[is_todays].T
        if lengths[is_todays].any():  # A table may have another unit than a map.
            lengths *= distances[a, b].sum() / lengths[is_todays].sum()
        lengths[is_todays] = distances[a, b]
        known.append((legs, (2 - weight) * lengths))
        driven[a, b] += weight
        chances += weight * np.outer(is_shared, is_shared)
    doubted = distances * (1 + _DOUBT * (1 - (1 - _LEAST_DOUBT) * np.exp(-chances)))
    detours = _shortest_ways(doubted, known, city_map.is_one_way) - distances
    trusted = detours / (np.abs(detours) + _SMALL_DETOUR * distances).clip(1e-300)
    costs = distances + detours * trusted.clip(0)
    costs[distances >= city_map.no_road] = (1 + _DOUBT) * city_map.no_road
    if not city_map.is_one_way:
        costs, driven = np.minimum(costs, costs.T), np.triu(driven + driven.T)
    ends = np.argwhere(driven).astype(np.int32)
    values = (driven[*ends.T] / chances[*ends.T]).clip(max=1)
    return Experience(costs, Edges(ends, np.sqrt(values, dtype=np.float32)))


def _numbers(source: Source, former: dict[object, int]) -> Any:
    """Number a source's stops as today's. The `former` ones follow, and serve as junctions."""
    numbers, today = np.full(len(source.city_map), -1), np.flatnonzero(source.same_stops >= 0)
    numbers[source.same_stops[today]] = today
    for stop in np.flatnonzero(numbers < 0):
        key = *source.places.points[stop], *source.city_map.names[stop : stop + 1]
        numbers[stop] = former.setdefault(key, len(source.same_stops) + len(former))
    return numbers


def _shortest_ways(direct: Floats, known: list[tuple[Any, Floats]], is_one_way: bool) -> Floats:
    """A way may go by other stops, along the `known` legs and the edges to near neighbours."""
    from scipy.sparse import csgraph, csr_array  # Slow to import.

    near = np.empty((len(direct), min(_NEIGHBOURS, len(direct) - 1)), np.int32)
    fill_near(direct, near)
    short = np.column_stack([np.arange(len(near)).repeat(near.shape[1]), near.ravel()])
    legs, lengths = map(np.concatenate, zip(*known, (short, direct[*short.T]), strict=True))
    order = np.argsort(lengths)
    cheapest = order[np.unique(legs[order], axis=0, return_index=True)[1]]
    size = max(legs.max() + 1, len(direct))
    graph = csr_array((lengths[cheapest], tuple(legs[cheapest].T)), (size, size))
    ways = [  # scipy holds the GIL through each call, which would freeze the window for seconds.
        csgraph.dijkstra(graph, directed=is_one_way, indices=starts)[:, : len(direct)]
        for starts in batched(range(len(direct)), _STARTS_AT_ONCE, strict=False)
    ]
    return np.minimum(direct, np.vstack(ways))
