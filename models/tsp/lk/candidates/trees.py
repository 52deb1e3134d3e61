"""A minimum 1-tree as nested clusters, and how near other edges come to being in it."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.lk.candidates.neighbours import Cities, Edges
from antomata.models.tsp.lk.candidates.spanning import one_tree
from antomata.models.tsp.lk.route import Indices


class Tree(NamedTuple):
    """The union-find forest that the 1-tree's edges form, cheapest first.

    No path is compressed, so each link still has the cost at which it was made. City 0 stays
    alone, with the cost of its dearer edge.
    """

    parents: Cities
    sizes: Cities
    link_costs: Floats
    joined: Cities
    """The cities in the order in which they got a parent, and then zeros."""


def span(count: int, edges: Edges, costs: Floats) -> Tree:
    tree = Tree(
        parents=np.arange(count, dtype=np.int32),
        sizes=np.ones(count, np.int32),
        link_costs=np.full(count, np.inf),
        joined=np.zeros(count, np.int32),
    )
    chosen = one_tree(count, edges, costs)
    tree.link_costs[0] = costs[chosen[1]]
    _grow(tree, edges, costs, chosen[2:][ranking(costs[chosen[2:]])])
    return tree


def ranking(values: Floats) -> Cities:
    """An `argsort` in single precision: much faster, and ties fall alike on every processor."""
    shifted = values - values.min(initial=0.0)
    bits = (shifted / (shifted.max(initial=0.0) or 1.0)).astype(np.float32).view(np.int32)
    return np.sort(bits.astype(np.int64) << 32 | np.arange(len(values))).astype(np.int32)


@kernel
def _grow(tree: Tree, edges: Edges, costs: Floats, cheapest_first: Indices) -> None:
    for link, edge in enumerate(cheapest_first):
        small, large = _root(tree.parents, edges[edge, 0]), _root(tree.parents, edges[edge, 1])
        if tree.sizes[small] > tree.sizes[large]:
            small, large = large, small
        tree.parents[small] = large
        tree.sizes[large] += tree.sizes[small]
        tree.link_costs[small] = costs[edge]
        tree.joined[link] = small


@inlined
def _root(parents: Cities, city: int) -> int:
    while parents[city] != city:
        city = parents[city]
    return city


def nearness(count: int, edges: Edges, costs: Floats) -> Floats:
    """α: what the 1-tree would grow by if it had to hold each edge (Helsgaun, 2000)."""
    alphas = np.empty(len(edges))
    _fill_nearness(span(count, edges, costs), edges, costs, alphas)
    return alphas


@kernel
def _fill_nearness(tree: Tree, edges: Edges, costs: Floats, alphas: Floats) -> None:
    """The dearest tree edge between two cities is the link that first joined their trees."""
    for edge in range(len(edges)):
        a, b, dearest = edges[edge, 0], edges[edge, 1], -np.inf
        if a == 0:
            a, dearest = b, tree.link_costs[0]
        while a != b:
            if tree.sizes[a] > tree.sizes[b]:
                a, b = b, a
            dearest = max(dearest, tree.link_costs[a])
            a = tree.parents[a]
        alphas[edge] = max(costs[edge] - dearest, 0.0)
