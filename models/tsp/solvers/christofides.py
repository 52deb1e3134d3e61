"""Christofides' tour (1976): a spanning tree, a matching of its odd cities, and shortcuts."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, pairwise
from typing import Any, ClassVar

import numpy as np

from models.results import Floats
from models.text import Message, mark
from models.tsp.maps.metrics import Tour
from models.tsp.solvers.base import Construction
from models.tsp.task import Task

_MATCHING_NEIGHBOURS = 16
_SCANS_PER_REPORT = 500

Pairing = tuple[int, int, float]


@dataclass(frozen=True, kw_only=True)
class Christofides(Construction):
    name: ClassVar[str] = "christofides"
    title: ClassVar[str] = mark("Christofides")
    summary: ClassVar[str] = mark("The classic construction from a spanning tree and a matching.")
    most_cities: ClassVar[int] = 1_500

    @staticmethod
    def construct(task: Task) -> Tour:
        import networkx as nx  # Slow to import, and no other method needs it.
        from scipy.sparse.csgraph import minimum_spanning_tree

        distances = task.tables.distances
        if len(distances) <= 3:
            return np.arange(len(distances), dtype=np.int32)

        def report(share: float) -> None:
            task.progress(Message("Building Christofides' tour"), share)

        report(0.0)
        # scipy takes a zero for no edge. A tree's order of lengths is all that matters.
        lifted = (distances - distances.min()) / task.tables.gap + 1.0
        graph = nx.MultiGraph(list(zip(*minimum_spanning_tree(lifted).nonzero(), strict=True)))
        odd = [city for city in nx.dfs_preorder_nodes(graph, 0) if graph.degree(city) % 2]
        graph.add_edges_from(_matching(_pairings(distances, odd), lambda: report(0.3)))
        circuit = nx.eulerian_circuit(graph, 0)
        return np.array(list(dict.fromkeys(city for city, _ in circuit)), np.int32)


def _pairings(distances: Floats, odd: list[int]) -> list[Pairing]:
    """The pairs worth matching: near neighbours, and a chain that makes sure that all can be."""
    nearest = np.argsort(distances[np.ix_(odd, odd)], axis=1, kind="stable")
    near = nearest[:, : _MATCHING_NEIGHBOURS + 1]
    pairs = [(city, odd[other]) for city, row in zip(odd, near, strict=True) for other in row]
    pairs += pairwise(odd)
    return [(int(a), int(b), float(distances[a, b])) for a, b in pairs if a != b]


def _matching(pairings: list[Pairing], report: Callable[[], None]) -> list[tuple[int, int]]:
    """The shortest perfect one. It takes seconds, in which `report` may cancel it."""
    import networkx as nx

    # `min_weight_matching` would work on a plain copy.
    lengths, savings, scans = nx.Graph(), nx.Graph(), count()
    lengths.add_weighted_edges_from(pairings)
    most = 1 + max(length for _, _, length in pairings)
    savings.add_weighted_edges_from((a, b, most - d) for a, b, d in lengths.edges(data="weight"))

    def neighbours(city: int) -> Any:
        """networkx has no hook for progress, but asks for neighbours all the time."""
        if next(scans) % _SCANS_PER_REPORT == 0:
            report()
        return nx.Graph.neighbors(savings, city)

    vars(savings)["neighbors"] = neighbours
    try:
        return sorted(nx.max_weight_matching(savings, maxcardinality=True))
    finally:  # The graph lingers in a cycle, and must not keep the whole run with it.
        del vars(savings)["neighbors"]
