"""All that the search works out from the map alone: candidates, and regions."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from antomata.models.core.work import Progress
from antomata.models.tsp.instance.metrics import Geometry, edge_lengths
from antomata.models.tsp.lk.candidates.graph import Graph, build_graph
from antomata.models.tsp.lk.candidates.locks import are_locked
from antomata.models.tsp.lk.candidates.neighbours import Edges
from antomata.models.tsp.lk.candidates.penalties import find_penalties
from antomata.models.tsp.lk.candidates.regions import Region, divide
from antomata.models.tsp.lk.candidates.trees import ranking
from antomata.models.tsp.lk.route import Indices

_ASCENT_WORK = 600_000
"""The budget of the ascent in steps times cities, within the next two limits."""
_MIN_STEPS, _MAX_STEPS = 30, 150
_KEPT_EDGES = 3
"""So many edges are kept for each city, to make fresh tours from."""
_SHUFFLE = 0.15
"""How far an edge strays from its rank, as a share of the cities."""


@dataclass(frozen=True, eq=False)
class CandidateSet:
    graph: Graph
    regions: list[Region]
    likeliest: Edges
    """The edges that are likeliest to be in a short tour, in that order."""

    def __deepcopy__(self, _memo: Any) -> CandidateSet:
        """Return this same object, since it never changes."""
        return self

    def shuffled(self, rng: np.random.Generator) -> Edges:
        """`likeliest` in roughly its order."""
        count = len(self.likeliest)
        strays = rng.normal(0, _SHUFFLE * len(self.graph.penalties), count)
        return self.likeliest.take(ranking(np.arange(count) + strays), axis=0)


def usual_steps(cities: int) -> int:
    """Return the usual number of steps of the subgradient ascent."""
    return min(cities, int(np.clip(_ASCENT_WORK / cities, _MIN_STEPS, _MAX_STEPS)))


def choose_candidates(
    geometry: Geometry, edges: Edges, locks: Indices, steps: int, threads: int, progress: Progress
) -> CandidateSet:
    """Choose candidates among `edges`, after an ascent of `steps`."""
    count = len(geometry.data)
    lengths, locked = edge_lengths(geometry, edges), are_locked(locks, edges)
    penalties = find_penalties(count, edges, lengths, locked, steps, progress)
    graph, likeliest = build_graph(geometry, edges, penalties, locks)
    return CandidateSet(graph, divide(graph, threads), likeliest[: _KEPT_EDGES * count].copy())
