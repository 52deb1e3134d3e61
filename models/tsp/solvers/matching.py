"""A minimum-weight perfect matching over all pairs, by Edmonds' blossom algorithm (1965).

networkx has one, but it takes minutes on the several hundred vertices that Christofides' tour
needs, and leaving out the longer pairs spoils the matching on clustered maps. This one grows one
alternating tree at a time, and handles a whole row of weights in each step.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats

Vertices = NDArray[np.intp]
Edge = tuple[int, int]

_OUTER, _UNREACHED, _INNER = 1, 0, -1
"""A vertex's label is also the direction in which its potential moves."""


def minimum_matching(weights: Floats, progress: Callable[[float], None]) -> list[Edge]:
    """The cheapest way to pair off an even number of vertices, given their symmetric `weights`.

    `progress` hears the share of the vertices that are matched, and may raise to cancel.
    """
    matching = _Matching(weights)
    while len(unmatched := np.flatnonzero(matching.mates < 0)):
        progress(1 - len(unmatched) / len(weights))
        matching.augment_from(int(unmatched[0]))
    return [(vertex, mate) for vertex, mate in enumerate(matching.mates.tolist()) if vertex < mate]


@dataclass(eq=False)
class _Blossom:
    """A single vertex, or an odd cycle of blossoms that is treated as one."""

    vertices: Vertices
    base: int
    """The one vertex that is not matched within the blossom. It lies in the first child."""
    children: list[_Blossom] = field(default_factory=list)
    links: list[Edge] = field(default_factory=list)
    """The edge from each child to the next. Every second one is matched."""
    dual: float = 0.0

    def path_to_base(self, vertex: int) -> tuple[int, list[_Blossom], list[Edge]]:
        """The even way round from the child that holds `vertex` to the first child.

        Returns the number of its steps, and the whole cycle from that child in that direction.
        """
        at = next(at for at, child in enumerate(self.children) if vertex in child.vertices)
        children = self.children[at:] + self.children[:at]
        links = self.links[at:] + self.links[:at]
        if at % 2:
            return len(children) - at, children, links
        return at, children[:1] + children[:0:-1], [(b, a) for a, b in reversed(links)]


class _Matching:
    """A partial matching, and the dual solution that proves it the cheapest of its kind."""

    def __init__(self, weights: Floats) -> None:
        count = len(weights)
        self.mates = np.full(count, -1)
        self._weights = weights
        self._potentials = np.zeros(count)
        """For each vertex, the sum of the duals of all blossoms that hold it."""
        self._tops = np.array([_Blossom(np.array([vertex]), vertex) for vertex in range(count)])
        """For each vertex, the largest blossom that holds it."""
        self._labels = np.zeros(count, np.intp)
        self._tree: dict[_Blossom, Edge] = {}
        """For each blossom of the tree, the edge from its parent."""
        self._nearest = np.zeros(count, np.intp)
        self._slacks = np.zeros(count)
        """For each vertex, the slack of its edge to the nearest outer vertex of another blossom."""

    def augment_from(self, root: int) -> None:
        """Grow a tree from the unmatched vertex `root` until it reaches another."""
        self._labels[:], self._slacks[:], self._tree = _UNREACHED, np.inf, {}
        self._attach(self._tops[root], (-1, root), _OUTER)
        while True:
            event = self._change_duals()
            if isinstance(event, _Blossom):
                self._expand(event)
                continue
            outer, vertex = event
            blossom = self._tops[vertex]
            mate = int(self.mates[blossom.base])
            if self._labels[vertex] == _OUTER:
                self._shrink(outer, vertex)
            elif mate >= 0:
                self._attach(blossom, event, _INNER)
                self._attach(self._tops[mate], (blossom.base, mate), _OUTER)
            else:
                self._augment(outer, vertex)
                return

    def _change_duals(self) -> Edge | _Blossom:
        """Move them until an edge has no slack, or an inner blossom no dual, and return that."""
        rates = self._labels + 1
        steps = np.divide(self._slacks, rates, out=np.full(len(rates), np.inf), where=rates > 0)
        vertex = int(steps.argmin())
        event: Edge | _Blossom = int(self._nearest[vertex]), vertex
        step = steps[vertex]
        cycles = [(each, self._labels[each.base]) for each in self._tree if each.children]
        for blossom, label in cycles:
            if label == _INNER and blossom.dual < step:
                event, step = blossom, blossom.dual
        for blossom, label in cycles:
            blossom.dual += step * label
        self._potentials += step * self._labels
        self._slacks -= step * rates
        return event

    def _attach(self, blossom: _Blossom, edge: Edge, label: int) -> None:
        vertices = blossom.vertices
        fresh = vertices[self._labels[vertices] != _OUTER]
        self._tree[blossom], self._labels[vertices] = edge, label
        if label == _OUTER:
            slacks = self._slack_rows(fresh)
            minimum = slacks.min(axis=0)
            nearer = np.flatnonzero(minimum < self._slacks)
            self._slacks[nearer] = minimum[nearer]
            self._nearest[nearer] = fresh[slacks[:, nearer].argmin(axis=0)]
            self._look_outside(vertices)

    def _look_outside(self, vertices: Vertices) -> None:
        """An edge between two vertices of one blossom is of no use."""
        inside = np.zeros(len(self.mates), np.bool_)
        inside[vertices] = True
        stale = vertices[inside[self._nearest[vertices]]]
        slacks = np.where((self._labels == _OUTER) & ~inside, self._slack_rows(stale), np.inf)
        self._slacks[stale], self._nearest[stale] = slacks.min(axis=1), slacks.argmin(axis=1)

    def _slack_rows(self, vertices: Vertices) -> Floats:
        return self._weights[vertices] - self._potentials[vertices, None] - self._potentials

    def _path_to_root(self, vertex: int) -> list[_Blossom]:
        path = []
        while vertex >= 0:
            path.append(self._tops[vertex])
            vertex = self._tree[path[-1]][0]
        return path

    def _shrink(self, a: int, b: int) -> None:
        """Make one blossom of the cycle that the edge between two outer vertices closes."""
        down, up = self._path_to_root(a), self._path_to_root(b)
        while down and up and down[-1] is up[-1]:
            fork, _ = down.pop(), up.pop()
        down.reverse()
        links = [self._tree.pop(each) for each in down]
        links += [(a, b), *(self._tree.pop(each)[::-1] for each in up)]
        children = [fork, *down, *up]
        vertices = np.concatenate([child.vertices for child in children])
        self._tops[vertices] = blossom = _Blossom(vertices, fork.base, children, links)
        self._attach(blossom, self._tree.pop(fork), _OUTER)

    def _expand(self, blossom: _Blossom) -> None:
        """Put the children of an inner blossom in its place. Those off the even way round leave."""
        entry = self._tree.pop(blossom)
        steps, children, links = blossom.path_to_base(entry[1])
        self._labels[blossom.vertices] = _UNREACHED
        for child in children:
            self._tops[child.vertices] = child
        for at, edge in enumerate([entry, *links[:steps]]):
            self._attach(children[at], edge, _OUTER if at % 2 else _INNER)

    def _augment(self, outer: int, vertex: int) -> None:
        """Swap the matched and unmatched edges on the way from `vertex` to the root."""
        edges = [(outer, vertex), *(self._tree[each] for each in self._path_to_root(outer)[1::2])]
        ends = [(self._tops[end], end) for edge in edges for end in edge]
        while ends:  # Each blossom on the way gets a new base, and so in turn do its children.
            blossom, base = ends.pop()
            if blossom.children and base != blossom.base:
                steps, children, links = blossom.path_to_base(base)
                blossom.base, blossom.children, blossom.links = base, children, links
                ends.append((children[0], base))
                for at in range(1, steps, 2):
                    edges.append(links[at])
                    ends += zip(children[at : at + 2], links[at], strict=True)
        for a, b in edges:
            self.mates[a], self.mates[b] = b, a
