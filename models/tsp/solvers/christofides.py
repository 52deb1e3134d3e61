"""Christofides' tour (1976): a spanning tree, a matching of its odd cities, and shortcuts."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np

from antomata.models.core.text import Message, mark
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.base import Construction
from antomata.models.tsp.solvers.matching import minimum_matching
from antomata.models.tsp.solvers.task import TransferTask

_STEPS_PER_GAP = 2.0**26
"""Distances are counted in whole steps, so that equal ones stay equal in any unit."""


@dataclass(frozen=True, kw_only=True)
class Christofides(Construction):
    name: ClassVar[str] = "christofides"
    needs_symmetry: ClassVar[bool] = True
    title: ClassVar[str] = mark("Christofides")
    summary: ClassVar[str] = mark("The classic construction from a spanning tree and a matching.")
    max_cities: ClassVar[int] = 1_500

    @staticmethod
    def construct(task: TransferTask) -> Tour:
        import networkx as nx  # Slow to import.
        from scipy.sparse.csgraph import minimum_spanning_tree  # Slow to import.

        cities = len(task.target)
        if cities <= 3:
            return np.arange(cities, dtype=np.int32)
        progress = partial(task.progress, Message("Building Christofides' tour"))
        progress(0.0)
        # scipy takes a zero for no edge. Adding 1 to all changes neither tree nor matching.
        weights = np.round(task.tables.distances / task.tables.gap * _STEPS_PER_GAP) + 1.0
        tree = nx.empty_graph(cities)
        edges = np.transpose(minimum_spanning_tree(np.triu(weights, 1)).nonzero()).tolist()
        # The circuit depends on the order of the edges. This is the order that networkx's has.
        tree.add_edges_from(sorted(edges, key=lambda edge: weights[*edge]))
        graph = nx.MultiGraph(list(tree.edges))
        odd = [city for city, degree in tree.degree if degree % 2]
        pairs = minimum_matching(weights[np.ix_(odd, odd)], progress)
        graph.add_edges_from((odd[a], odd[b]) for a, b in pairs)
        circuit = nx.eulerian_circuit(graph, 0)
        return np.array(list(dict.fromkeys(city for city, _ in circuit)), np.int32)
