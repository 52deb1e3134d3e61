"""A first tour: take the likeliest edges that still fit, then join the paths that they form."""

import numpy as np

from antomata.models.jit import kernel
from antomata.models.tsp.instance.metrics import Geometry, edge_lengths
from antomata.models.tsp.lk.candidates.locks import NO_LOCKS
from antomata.models.tsp.lk.candidates.neighbours import Cities, Edges, nearest_edges
from antomata.models.tsp.lk.candidates.trees import ranking
from antomata.models.tsp.lk.moves.journal import unroll
from antomata.models.tsp.lk.route import Indices


def greedy_tour(geometry: Geometry, likeliest_first: Edges, locked: Edges = NO_LOCKS) -> Indices:
    count = len(geometry.data)
    links = np.full((count, 2), -1, np.int32)
    far_ends = np.arange(count, dtype=np.int32)
    _link(locked, links, far_ends)
    _link(likeliest_first, links, far_ends)
    while len(ends := np.flatnonzero(links[:, 1] < 0).astype(np.int32)) > 2:
        edges = nearest_edges(geometry, ends, 5)
        _link(edges[ranking(edge_lengths(geometry, edges))], links, far_ends)
    links[ends, 1] = ends[::-1]
    order = np.empty(count, np.uint32)
    unroll(links.view(np.uint32), order)
    return order


@kernel
def _link(edges: Edges, links: Edges, far_ends: Cities) -> None:
    """Add each edge that joins the ends of two paths. `far_ends` pairs the ends of each path."""
    for edge in range(len(edges)):
        a, b = edges[edge, 0], edges[edge, 1]
        if a != b and links[a, 1] < 0 and links[b, 1] < 0 and far_ends[a] != b:
            links[a, int(links[a, 0] >= 0)] = b
            links[b, int(links[b, 0] >= 0)] = a
            far_a, far_b = far_ends[a], far_ends[b]
            far_ends[far_a], far_ends[far_b] = far_b, far_a
