"""Stage II: the edges that the sources give, chosen so that they join into paths."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.edges import Cities, Edges


class Offer(NamedTuple):
    """The edges of one source's tour, once that is completed for the target."""

    edges: Cities
    standings: Floats
    """For each edge, the share of the source's samples that fit the target better (Eq. 15)."""
    known: np.ndarray
    """For each city of the target, whether the source has it too."""


def select_edges(offers: tuple[Offer, ...], shares: Floats) -> tuple[Edges, ...]:
    """Return the edges that each source gives.

    Edges are ranked by the summed shares of the sources that offer them, and then by their fit.
    One is taken unless it would give a city a third edge or close a loop. An edge to a city that
    no source has is withheld, so the ants have to find that city's place themselves.
    """
    asked = [at for at in np.argsort(-shares, kind="stable").tolist() if shares[at] > 0]
    known = np.any([offers[at].known for at in asked], axis=0)
    support: dict[frozenset[int], float] = defaultdict(float)
    givers: dict[frozenset[int], tuple[float, int, int, int]] = {}
    for source in asked:
        edges, standings, own = offers[source]
        kept = known[edges].all(axis=1) & own[edges].any(axis=1)
        for (a, b), standing in zip(edges[kept].tolist(), standings[kept].tolist(), strict=True):
            support[edge := frozenset((a, b))] += shares[source]
            givers.setdefault(edge, (standing, source, a, b))
    paths, degrees = DisjointSet(range(len(known))), [0] * len(known)
    given: list[list[tuple[int, int]]] = [[] for _ in offers]
    for edge in sorted(support, key=lambda edge: (-round(support[edge], 9), givers[edge])):
        _, source, a, b = givers[edge]
        if degrees[a] < 2 and degrees[b] < 2 and paths.merge(a, b):
            degrees[a], degrees[b] = degrees[a] + 1, degrees[b] + 1
            given[source].append((a, b))
    return tuple(
        Edges(np.array(each, np.int32).reshape(-1, 2), np.ones(len(each), np.float32))
        for each in given
    )
