"""The edges of a minimum 1-tree, by Borůvka's algorithm.

A 1-tree spans all cities but the first, which joins by its two cheapest edges. The ascent needs
one at every step, and Borůvka's passes read the edges in order, with no sorting.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.lk.candidates.neighbours import Edges
from antomata.models.tsp.lk.route import Indices, signed, unsigned

_ROW_MASK = 2**24 - 1
"""The low bits of a key hold the edge's row, which breaks ties."""
_NO_EDGE = 2**63 - 1


class Forest(NamedTuple):
    """The trees so far, numbered afresh in each pass, and the edges between them."""

    ends: Indices
    keys: NDArray[np.int64]
    """They rank the edges as their costs do."""
    edges: Indices
    cheapest: NDArray[np.int64]
    """The least key at each tree."""
    parents: Indices
    numbers: Indices
    """The number that each tree has in the next pass."""


def one_tree(count: int, edges: Edges, costs: Floats) -> Indices:
    """Rows of `edges`, which are sorted, with the lower city first. City 0's two come first."""
    first = int(np.searchsorted(edges[:count, 0], 1))
    chosen = np.empty(count, np.uint32)
    chosen[:2] = np.argsort(costs[:first], kind="stable")[:2]
    forest = Forest(
        ends=edges[first:].astype(np.uint32),
        keys=(costs[first:] - costs.min()).view(np.int64),
        edges=np.arange(first, len(edges), dtype=np.uint32),
        cheapest=np.empty(count, np.int64),
        parents=np.empty(count, np.uint32),
        numbers=np.empty(count, np.uint32),
    )
    _merge_all(forest, chosen)
    return chosen


@kernel
def _merge_all(forest: Forest, chosen: Indices) -> None:
    trees, rows, found = len(chosen), len(forest.keys), 2
    while rows > 0:
        _find_cheapest(forest, trees, rows)
        found = _hook(forest, trees, chosen, found)
        trees = _renumber(forest, trees)
        rows = _drop_inner_edges(forest, rows)


@inlined
def _find_cheapest(forest: Forest, trees: int, rows: int) -> None:
    for tree in range(trees):
        forest.cheapest[tree] = _NO_EDGE
    for row in range(rows):
        key = forest.keys[row] & ~_ROW_MASK | row
        for tree in (forest.ends[row, 0], forest.ends[row, 1]):
            forest.cheapest[tree] = min(forest.cheapest[tree], key)


@inlined
def _hook(forest: Forest, trees: int, chosen: Indices, found: int) -> int:
    """Hang each tree on the one across its cheapest edge. Of two that agree, the first stays."""
    for tree in range(trees):
        key, forest.parents[tree] = forest.cheapest[tree], tree
        if key != _NO_EDGE:
            row = unsigned(key & _ROW_MASK)
            other = signed(forest.ends[row, 0] ^ forest.ends[row, 1]) ^ tree
            if (other < tree) | (forest.cheapest[unsigned(other)] != key):
                forest.parents[tree], chosen[found] = other, forest.edges[row]
                found += 1
    return found


@inlined
def _renumber(forest: Forest, trees: int) -> int:
    parents, roots = forest.parents, 0
    for tree in range(trees):
        forest.numbers[tree] = roots
        roots += parents[tree] == tree
    for tree in range(trees):
        root = parents[tree]
        while parents[root] != root:
            parents[root] = parents[parents[root]]
            root = parents[root]
        forest.numbers[tree] = forest.numbers[root]
    return roots


@inlined
def _drop_inner_edges(forest: Forest, rows: int) -> int:
    kept = 0
    for row in range(rows):
        a, b = forest.numbers[forest.ends[row, 0]], forest.numbers[forest.ends[row, 1]]
        at = unsigned(kept)
        forest.ends[at, 0], forest.ends[at, 1] = a, b
        forest.keys[at], forest.edges[at] = forest.keys[row], forest.edges[row]
        kept += a != b
    return kept
