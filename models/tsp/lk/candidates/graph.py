"""The few edges of each city that the search looks at."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.instance.metrics import Geometry, Metric, distance, edge_lengths
from antomata.models.tsp.lk.candidates.locks import are_locked, forced
from antomata.models.tsp.lk.candidates.neighbours import Cities, Edges
from antomata.models.tsp.lk.candidates.penalties import edge_costs
from antomata.models.tsp.lk.candidates.trees import nearness, ranking
from antomata.models.tsp.lk.route import Indices, unsigned

WIDTH = 8
"""Candidates of each city."""
_LENGTH_WEIGHT = 0.01
"""Enough to rank the many edges whose α is zero."""


class Graph(NamedTuple):
    geometry: Geometry
    penalties: Floats
    candidates: Indices
    """A row for each city, likeliest first. The city itself fills a slot that has none."""
    costs: Floats
    """The cost of the edge to each candidate, and infinity for a filler."""
    tolerance: float
    """A smaller gain may be a rounding error."""
    locks: Indices
    """For each city of the whole map, the neighbours that it must keep, or else itself."""


@inlined
def cost(graph: Graph, a: int, b: int) -> float:
    """An edge's length with the penalties of its cities."""
    a, b = unsigned(a), unsigned(b)
    return distance(graph.geometry, a, b) + (graph.penalties[a] + graph.penalties[b])


def build_graph(
    geometry: Geometry, edges: Edges, penalties: Floats, locks: Indices
) -> tuple[Graph, Edges]:
    """Choose candidates among `edges`, which must connect the map. Also ranks the edges."""
    count = len(geometry.data)
    lengths = edge_lengths(geometry, edges)
    costs = edge_costs(edges, lengths, penalties)
    locked = are_locked(locks, edges)
    likeliest = ranking(nearness(count, edges, forced(costs, locked)) + _LENGTH_WEIGHT * lengths)
    likeliest = likeliest[~locked[likeliest]]
    graph = Graph(
        geometry,
        penalties,
        candidates=np.arange(count, dtype=np.uint32).repeat(WIDTH).reshape(count, WIDTH),
        costs=np.full((count, WIDTH), np.inf),
        tolerance=float(2e-12 * np.abs(costs).mean() + 1e-14 * np.abs(costs).max()),
        locks=locks,
    )
    edges = edges.take(likeliest, axis=0)
    _list_candidates(graph, edges, costs.take(likeliest), np.zeros(count, np.int32))
    return graph, edges


@kernel
def _list_candidates(graph: Graph, edges: Edges, costs: Floats, listed: Cities) -> None:
    for edge in range(len(edges)):
        for end in range(2):
            city = edges[edge, end]
            if listed[city] < WIDTH:
                graph.candidates[city, listed[city]] = edges[edge, 1 - end]
                graph.costs[city, listed[city]] = costs[edge]
                listed[city] += 1


def geometry_of(geometry: Geometry, cities: Indices) -> Geometry:
    metric, data = geometry
    if len(cities) == len(data):
        return geometry
    return Geometry(metric, data[np.ix_(cities, cities) if metric == Metric.EXPLICIT else cities])


def subgraph(graph: Graph, cities: Indices) -> Graph:
    """The graph of `cities`, which are in rising order, renumbered from 0."""
    numbers = np.full(len(graph.penalties), -1, np.int32)
    numbers[cities] = np.arange(len(cities))
    candidates = numbers.take(graph.candidates.take(cities, axis=0))
    inside = candidates >= 0
    return graph._replace(
        geometry=geometry_of(graph.geometry, cities),
        penalties=graph.penalties[cities],
        candidates=np.where(inside, candidates, numbers[cities, None]).astype(np.uint32),
        costs=np.where(inside, graph.costs.take(cities, axis=0), np.inf),
    )
