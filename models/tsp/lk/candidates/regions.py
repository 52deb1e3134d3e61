"""Parts of the map that are searched on their own, and so on separate threads.

A region sees the tour as a small tour of its own cities. Wherever the real one leaves the region,
a locked edge stands for the way round to where it comes back. That keeps flips short and the data
in the processor's cache, on a map of any size.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from antomata.models.core.work import in_parallel
from antomata.models.tsp.instance.metrics import edge_lengths, tour_edges
from antomata.models.tsp.lk.candidates.graph import Graph, build_graph, geometry_of, subgraph
from antomata.models.tsp.lk.candidates.locks import NO_LOCKS, are_locked, lock_table
from antomata.models.tsp.lk.candidates.neighbours import near_edges
from antomata.models.tsp.lk.candidates.trees import ranking
from antomata.models.tsp.lk.route import Indices

_MAX_HOMES = 2560
_MIN_CITIES = 6000
_LONGEST_STRETCH = 25_000


@dataclass(frozen=True, eq=False)
class Region:
    cities: Indices
    """The region's cities in rising order. The region numbers them from 0."""
    graph: Graph
    homes: Indices
    """Where its ants set out. Its other cities are a margin, which it shares with other regions."""


def divide(graph: Graph, threads: int) -> list[Region]:
    """Regions that depend on the map alone, whatever the number of threads."""
    everyone = np.arange(len(graph.penalties), dtype=np.uint32)
    # Cities are numbered along a k-d tree, so each half of a range is a box on the map.
    return in_parallel(partial(_around, graph), _halved(everyone, _MAX_HOMES), threads)


def stretches(graph: Graph, order: Indices, threads: int) -> list[Region]:
    """Cut the tour into long stretches. Each keeps its ends, so their changes never collide."""

    def stretch(piece: Indices) -> Region:
        cities = np.sort(piece)
        return Region(cities, subgraph(graph, cities), np.arange(len(cities), dtype=np.uint32))

    return in_parallel(stretch, _halved(order, _LONGEST_STRETCH), threads)


def _halved(cities: Indices, maximum: int) -> list[Indices]:
    """Halve until no part has more than `maximum`."""
    return np.array_split(cities, 1 << ((len(cities) - 1) // maximum).bit_length())


def _around(graph: Graph, homes: Indices) -> Region:
    inside = np.full(len(graph.penalties), len(graph.penalties) <= _MIN_CITIES)
    inside[homes] = True
    rim, count = homes, np.count_nonzero(inside)
    while len(rim) and count < _MIN_CITIES:
        reached = graph.candidates.take(rim, axis=0).ravel()
        rim = np.unique(reached[~inside[reached]])
        inside[rim] = True
        count += len(rim)
    cities = np.flatnonzero(inside).astype(np.uint32)
    return Region(cities, subgraph(graph, cities), np.searchsorted(cities, homes).astype(np.uint32))


def outline(graph: Graph, order: Indices, count: int) -> Region:
    """The ends of the tour's `count` longest edges, with candidates among themselves.

    The tour between them is locked, so a move here changes its course across the whole map.
    """
    edges = tour_edges(order.astype(np.int32))
    is_free = ~are_locked(graph.locks, edges)
    longest = ranking(-edge_lengths(graph.geometry, edges) * is_free)[:count]
    cities = np.unique(edges[longest]).astype(np.uint32)
    geometry = geometry_of(graph.geometry, cities)
    backbone = np.searchsorted(cities, order[np.isin(order, cities)]).astype(np.int32)
    near, unlocked = near_edges(geometry, backbone), lock_table(len(cities), NO_LOCKS)
    coarse, _ = build_graph(geometry, near, graph.penalties[cities], unlocked)
    coarse = coarse._replace(tolerance=max(coarse.tolerance, graph.tolerance), locks=graph.locks)
    return Region(cities, coarse, np.arange(len(cities), dtype=np.uint32))
