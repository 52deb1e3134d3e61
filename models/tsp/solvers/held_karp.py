"""The Held-Karp lower bound: the longest shortest 1-tree, found by subgradient ascent.

The ascent is the search's, but each 1-tree is taken over all pairs of cities. That makes the
result a true bound whatever the penalties are, also without the triangle inequality.
"""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.jit import kernel
from antomata.models.tsp.lk.candidates.neighbours import Cities, Edges, distinct_edges
from antomata.models.tsp.lk.candidates.penalties import FIRST_PACE, Ascent, Clusters, single_linkage
from antomata.models.tsp.lk.candidates.trees import span
from antomata.models.tsp.solvers.task import TransferTask

_MIN_STEPS, _MAX_STEPS = 100, 400
_PAIRS = 2e8
"""The budget of work: steps × cities²."""
_BRANCH_STEPS = 50
"""So many of the steps move the tree's branches, and the others move clusters."""
_LAST_PACE = 0.005


class Frontier(NamedTuple):
    """The cities that Prim's algorithm has yet to join, and the cheapest link of each."""

    outside: Cities
    parents: Cities
    costs: Floats


def lower_bound(task: TransferTask) -> float:
    """A length that no tour of the task's target can beat."""
    distances = task.tables.distances
    cities = len(distances)
    if cities <= 3:
        return task.target.length(np.arange(cities, dtype=np.int32))
    best, best_penalties = 0.0, np.zeros(cities)
    tree = _one_tree(distances, best_penalties)
    edges = distinct_edges(tree)
    steps = int(np.clip(_PAIRS / cities**2, _MIN_STEPS, _MAX_STEPS))
    phases = (
        (_branches(tree, distances[*tree.T]), range(_BRANCH_STEPS)),
        (single_linkage(span(cities, edges, distances[*edges.T])), range(_BRANCH_STEPS, steps)),
    )
    for clusters, phase in phases:
        ascent, penalties = Ascent(clusters), best_penalties
        for step, pace in zip(phase, np.geomspace(FIRST_PACE, _LAST_PACE, len(phase)), strict=True):
            task.progress(Message("Finding a lower bound"), step / steps)
            tree = _one_tree(distances, penalties)
            degrees = np.bincount(tree.ravel())
            if (bound := _bound(distances[*tree.T], penalties, degrees)) > best:
                best, best_penalties = bound, penalties
            penalties = penalties + pace * ascent.direction(degrees)
    return best


def _bound(lengths: Floats, penalties: Floats, degrees: np.ndarray) -> float:
    """What a shortest 1-tree proves, less all that rounding can have added to it."""
    length = lengths.sum()
    rounding = 4 * len(lengths) * np.finfo(float).eps * (length + 4 * np.abs(penalties).max())
    return float(length + (penalties * (degrees - 2)).sum() - rounding)


def _branches(tree: Edges, lengths: Floats) -> Clusters:
    """For each city, all that hangs on it in the 1-tree, as a cluster that moves by that edge.

    Cities along a line or a road form no clusters, yet their penalties must rise all the way along.
    """
    count = len(tree)
    cities, parents = tree[:-2].T
    branch = np.full(count, 2 * count - 2, np.int32)
    branch[cities] = np.arange(count, 2 * count - 2)
    around = np.concatenate([branch, branch[parents], branch[:1]])
    return Clusters(around, np.concatenate([np.zeros(count), lengths[:-2], [0.0]]))


def _one_tree(distances: Floats, penalties: Floats) -> Edges:
    """A shortest 1-tree, as rows of a city and its parent: leaves first, and city 0's two last."""
    count = len(distances)
    tree = np.zeros((count, 2), np.int32)
    outside = np.arange(2, count, dtype=np.int32)
    frontier = Frontier(outside, np.zeros_like(outside), np.full(len(outside), np.inf))
    _span_all(distances, penalties, frontier, tree)
    tree[-2:, 1] = 1 + np.argsort(distances[0, 1:] + penalties[1:], kind="stable")[:2]
    return tree


@kernel
def _span_all(distances: Floats, penalties: Floats, frontier: Frontier, tree: Edges) -> None:
    """Prim's algorithm from city 1, over all cities but city 0."""
    outside, parents, costs = frontier
    newest, left = 1, len(outside)
    while left:
        row, cheapest, minimum = distances[newest], 0, np.inf
        for index in range(left):
            cost = row[outside[index]] + penalties[outside[index]] + penalties[newest]
            if cost < costs[index]:
                costs[index], parents[index] = cost, newest
            if costs[index] < minimum:
                cheapest, minimum = index, costs[index]
        newest, left = outside[cheapest], left - 1
        tree[left, 0], tree[left, 1] = newest, parents[cheapest]
        outside[cheapest], parents[cheapest] = outside[left], parents[left]
        costs[cheapest] = costs[left]
