"""A penalty for each city, added to its edges, that makes the minimum 1-tree resemble a tour.

Penalties lengthen all tours equally, so the shortest stays the shortest (Held and Karp, 1970).
They are found by subgradient ascent: raise the cities with over two tree edges, and lower the
leaves. City by city, that takes thousands of steps to move a far-off cluster. So every cluster,
down to single cities, moves as one, at a pace set by the width of the moat around it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.jit import kernel
from antomata.models.tsp.lk.candidates.locks import forced
from antomata.models.tsp.lk.candidates.neighbours import Cities, Edges
from antomata.models.tsp.lk.candidates.spanning import one_tree
from antomata.models.tsp.lk.candidates.trees import Tree, nearness, span

FIRST_PACE = 0.45
_LAST_PACE = 0.015
_MOMENTUM = 0.5
_STEPS_PER_PRUNING = 8
_PRUNING_REACH = 1.8
"""An edge sits out while its α is over its length times the pace times this."""


class Clusters(NamedTuple):
    """Nested sets of cities. Single cities come first, and each set before the one around it."""

    around: Cities
    moats: Floats


class Ascent:
    """The direction of each step of the subgradient ascent, with its momentum."""

    def __init__(self, clusters: Clusters) -> None:
        self._clusters = clusters
        self._moves, self._sums = np.zeros((2, len(clusters.moats)))

    def direction(self, degrees: NDArray[np.intp]) -> Floats:
        """How far each city's penalty moves at a pace of 1, given its degree in the 1-tree."""
        _climb(self._clusters, degrees, self._moves, self._sums)
        return self._sums[: len(degrees)]


def find_penalties(
    count: int,
    edges: Edges,
    lengths: Floats,
    locked: NDArray[np.bool_],
    steps: int,
    progress: Progress,
) -> Floats:
    penalties = np.zeros(count)
    if not lengths.any():
        return penalties
    scale = float(np.median(np.abs(lengths[lengths != 0])))
    ascent = Ascent(single_linkage(span(count, edges, np.where(locked, scale, lengths))))
    reaches = _PRUNING_REACH * np.maximum(np.abs(lengths), scale)
    for step, pace in enumerate(np.geomspace(FIRST_PACE, _LAST_PACE, steps)):
        progress(Message("Choosing candidate edges"), step / steps)
        if step % _STEPS_PER_PRUNING == 0:
            alphas = nearness(count, edges, forced(edge_costs(edges, lengths, penalties), locked))
            near = alphas <= pace * reaches
            near_edges, near_lengths = edges.compress(near, axis=0), lengths.compress(near)
            near_locked = locked.compress(near)
        costs = forced(edge_costs(near_edges, near_lengths, penalties), near_locked)
        chosen = one_tree(count, near_edges, costs)
        degrees = np.bincount(near_edges.take(chosen, axis=0).ravel(), minlength=count)
        penalties += pace * ascent.direction(degrees)
    penalties -= np.median(penalties)  # Only their differences count, and small ones round less.
    # Sums of whole lengths and of multiples of a power of two are exact.
    grain = 2.0 ** np.floor(np.log2(scale) - 10)
    return np.round(penalties / grain) * grain


def edge_costs(edges: Edges, lengths: Floats, penalties: Floats) -> Floats:
    ends = penalties.take(edges)
    return lengths + (ends[:, 0] + ends[:, 1])


def single_linkage(tree: Tree) -> Clusters:
    """The clusters that the tree's edges form, shortest first, with the gap around each."""
    count = len(tree.parents)
    around, heights = np.full(2 * count - 2, 2 * count - 3, np.int32), np.zeros(2 * count - 2)
    _nest(tree, np.arange(count, dtype=np.int32), around, heights)
    moats = heights[around] - heights
    moats[0] = 0.0
    moats[1:count] = np.maximum(moats[1:count], 0.5 * np.median(moats[1:count]))
    return Clusters(around, moats)


@kernel
def _nest(tree: Tree, newest: Cities, around: Cities, heights: Floats) -> None:
    count = len(newest)
    for cluster in range(count, len(around)):
        city = tree.joined[cluster - count]
        parent = tree.parents[city]
        around[newest[city]] = around[newest[parent]] = cluster
        newest[parent], heights[cluster] = cluster, tree.link_costs[city]


@kernel
def _climb(clusters: Clusters, degrees: NDArray[np.intp], moves: Floats, sums: Floats) -> None:
    """Leave in `sums` how far each city moves, with all the clusters that it is in."""
    around, moats = clusters
    count, top = len(degrees), len(sums) - 1
    for cluster in range(top + 1):
        sums[cluster] = degrees[cluster] - 2.0 if cluster < count else 0.0
    for cluster in range(top):
        sums[around[cluster]] += sums[cluster]
        excess = min(max(sums[cluster], -2.0), 2.0)
        moves[cluster] = _MOMENTUM * moves[cluster] + (1.0 - _MOMENTUM) * excess
    sums[top] = 0.0
    for cluster in range(top - 1, -1, -1):
        sums[cluster] = sums[around[cluster]] + moats[cluster] * moves[cluster]
