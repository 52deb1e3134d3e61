"""The difference between two tours, as cycles whose edges come from each in turn."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import inlined, kernel
from antomata.models.jit.rng import Streams, below
from antomata.models.tsp.lk.candidates.graph import Graph, cost
from antomata.models.tsp.lk.moves.journal import (
    Journal,
    Links,
    commit,
    make_journal,
    next_row,
    write_row,
)
from antomata.models.tsp.lk.route import Indices, signed, swap_partner


class Walk(NamedTuple):
    """An alternating walk, whose even steps follow the own tour and whose odd ones the other."""

    unused: Indices
    """For each tour, the links that the other lacks. The city itself marks a free slot."""
    cities: NDArray[np.int64]
    visits: NDArray[np.int64]
    """For even steps and for odd ones: the step that leaves each city, or -1."""


def alternating_cycles(graph: Graph, own: Links, other: Links, stream: Streams) -> Journal:
    """Each is a change to `own` that leaves every city two edges, but may split the tour."""
    count = len(own)
    unused = np.array([_lacking(own, other), _lacking(other, own)])
    walk = Walk(unused, np.empty(2 * count + 1, np.int64), np.full((2, count), -1))
    cycles = make_journal(count)
    _trace(graph, walk, cycles, stream)
    return cycles


def _lacking(links: Links, other: Links) -> Links:
    shared = (links == other[:, :1]) | (links == other[:, 1:])
    return np.where(shared, np.arange(len(links), dtype=np.uint32)[:, None], links)


@kernel
def _trace(graph: Graph, walk: Walk, cycles: Journal, stream: Streams) -> None:
    for start in range(walk.visits.shape[1]):
        walk.cities[0], step = start, signed(0)
        while step >= 0:
            step = _advance(graph, walk, cycles, stream, step)


@inlined
def _advance(graph: Graph, walk: Walk, cycles: Journal, stream: Streams, step: int) -> int:
    """Returns the next step, or -1 at a start that has no edge left."""
    city = walk.cities[step]
    onward = _use_edge(walk.unused[step % 2], city, stream)
    if onward == city:
        return -1
    walk.cities[step + 1], walk.visits[step % 2, city] = onward, step
    first = signed(walk.visits[1 - step % 2, onward])
    if first < 0:
        return step + 1
    _cut_off(graph, walk, cycles, first, step + 1)
    return first


@inlined
def _use_edge(unused: Links, city: int, stream: Streams) -> int:
    """Where a random unused edge leads, or `city` if it has none."""
    side = below(stream, 0, 2)
    onward = signed(unused[city, side if unused[city, side] != city else 1 - side])
    if onward != city:
        swap_partner(unused, city, onward, city)
        swap_partner(unused, onward, city, onward)
    return onward


@inlined
def _cut_off(graph: Graph, walk: Walk, cycles: Journal, first: int, end: int) -> None:
    """The steps from `first` up to `end` have closed a cycle."""
    row, gain = next_row(cycles), 0.0
    for step in range(first, end):
        city = walk.cities[step]
        gained = walk.cities[step - 1 if step > first else end - 1]
        lost = walk.cities[step + 1 if step + 1 < end else first]
        if step % 2:
            lost, gained = gained, lost
        row = write_row(cycles, row, city, lost, gained)
        gain += (cost(graph, city, lost) - cost(graph, city, gained)) / 2
        walk.visits[step % 2, city] = -1
    commit(cycles, row, gain)
