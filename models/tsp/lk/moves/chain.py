"""Lin and Kernighan's move (1973), as a beam search over chains of sequential 3-opt steps.

It ends as soon as joining some chain's head to t1 shortens the tour. See `path` for the names.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import inlined
from antomata.models.tsp.lk.candidates.graph import Graph, cost
from antomata.models.tsp.lk.moves.beam import (
    DEPTH,
    Beam,
    bar,
    clear,
    keep,
    make_beam,
    sets_record,
    step_at,
)
from antomata.models.tsp.lk.moves.path import (
    Flips,
    Path,
    Step,
    carry_out,
    locate,
    note_step,
    open_sides,
)
from antomata.models.tsp.lk.route import (
    Counter,
    Route,
    beside,
    city_at,
    is_paired,
    lock,
    place_of,
    signed,
    unlock,
    unsigned,
)

MAX_FLIPS = 3 * DEPTH
_BREADTH = 6
"""Candidates that a step tries at each city."""
_HOMEWARD = 0.1
"""A chain's promise is its gain less this share of the edge that would close it."""


class Chain(NamedTuple):
    """Working space: the beam, and the one of its chains that is laid out."""

    beam: Beam
    slots: NDArray[np.int64]
    """Where the beam has each of its steps."""
    flips: Flips
    noted: NDArray[np.int64]
    """The number of flips before each step, and after the last."""
    effort: Counter
    """The steps taken by all chains: a measure of time that is the same on every machine."""


def make_chain(cities: int) -> Chain:
    return Chain(
        make_beam(cities),
        np.empty(DEPTH, np.int64),
        np.empty((MAX_FLIPS, 6), np.int64),
        np.zeros(DEPTH + 1, np.int64),
        np.zeros(1, np.int64),
    )


@inlined
def improve(graph: Graph, route: Route, chain: Chain, t1: int, t2: int, width: int) -> float:
    """Try to shorten the tour by a chain that starts by removing t1-t2. Returns the gain."""
    start = Path(t1, place_of(route, t2), 1 if beside(route, t1, 1) == t2 else -1, 0)
    beam, laid, closed = chain.beam, 0, 0.0
    head, gain = t2, cost(graph, t1, t2)
    clear(beam)
    lock(route, t1, t2)
    for depth in range(DEPTH):
        for slot in range(beam.counts[depth - 1] if depth else 1):
            if depth:
                _lay_out(route, chain, start, laid, depth, slot)
                laid, head = depth, step_at(beam, depth - 1, slot).t6
                gain = beam.gains[depth - 1, slot]
            chain.effort[0] += 1
            path = Path(t1, start.origin, start.direction, chain.noted[depth])
            closed, step = _extend(graph, route, chain, path, head, gain, (depth, width, slot))
            if closed > 0.0:
                carry_out(route, chain.flips, note_step(chain.flips, path, step))
                break
        if closed > 0.0 or beam.counts[depth] == 0:
            break
    for depth in range(laid):
        _lift(route, chain, depth)
    unlock(route, t1, t2)
    return closed


@inlined
def _lay_out(route: Route, chain: Chain, start: Path, laid: int, length: int, slot: int) -> None:
    """Change from a chain of `laid` steps to one of `length`, keeping the steps that they share.

    The route still shows the edges that a chain has removed, so they are locked meanwhile.
    """
    shared = length
    while shared > 0 and (shared > laid or chain.slots[shared - 1] != slot):
        shared -= 1
        if shared < laid:
            _lift(route, chain, shared)
        chain.slots[shared], slot = slot, chain.beam.parents[shared, slot]
    for depth in range(shared, length):
        step = step_at(chain.beam, depth, chain.slots[depth])
        path = Path(start.t1, start.origin, start.direction, chain.noted[depth])
        chain.noted[depth + 1] = note_step(chain.flips, path, step)
        lock(route, step.t3, step.t4)
        lock(route, step.t5, step.t6)


@inlined
def _lift(route: Route, chain: Chain, depth: int) -> None:
    step = step_at(chain.beam, depth, chain.slots[depth])
    unlock(route, step.t3, step.t4)
    unlock(route, step.t5, step.t6)


@inlined
def _extend(
    graph: Graph,
    route: Route,
    chain: Chain,
    path: Path,
    t2: int,
    gain: float,
    node: tuple[int, int, int],
) -> tuple[float, Step]:
    """Offer the beam each next step. Returns the first that closes with a gain, after that gain.

    `node` is the depth of those steps, the beam's width, and the slot of the chain so far.
    """
    depth, width, parent = node
    minimum = bar(chain.beam, depth, width)
    for slot3 in range(_BREADTH):
        gain1 = gain - graph.costs[unsigned(t2), slot3]
        if gain1 <= graph.tolerance:
            continue
        t3 = signed(graph.candidates[unsigned(t2), slot3])
        place3 = place_of(route, t3)
        if t3 == path.t1:
            continue
        rank3, onward3 = locate(route, chain.flips, path, place3)
        if rank3 == 1:
            continue
        for side4 in range(-1, 2, 2):
            t4 = city_at(route, place3 + side4 * onward3)
            if is_paired(route.locks, t3, t4):
                continue
            gain2 = gain1 + cost(graph, t3, t4)
            closed = gain2 - cost(graph, t4, path.t1) if side4 < 0 else 0.0
            if closed > graph.tolerance:
                return closed, Step(t2, t3, t4, t4, t4, rank3, 0, side4, 0)
            for slot5 in range(_BREADTH):
                gain3 = gain2 - graph.costs[unsigned(t4), slot5]
                if gain3 <= graph.tolerance:
                    continue
                t5 = signed(graph.candidates[unsigned(t4), slot5])
                place5 = place_of(route, t5)
                if t5 == t3 or t5 == path.t1:
                    continue
                rank5, onward5 = locate(route, chain.flips, path, place5)
                first, last = open_sides(rank3, side4, rank5)
                for side6 in range(first, last + 1, 2):
                    t6 = city_at(route, place5 + side6 * onward5)
                    if t6 == t4 or is_paired(route.locks, t5, t6):
                        continue
                    gain4 = gain3 + cost(graph, t5, t6)
                    closing = cost(graph, t6, path.t1)
                    step = Step(t2, t3, t4, t5, t6, rank3, rank5, side4, side6)
                    if gain4 - closing > graph.tolerance:
                        return gain4 - closing, step
                    promise = gain4 - _HOMEWARD * closing
                    if promise > minimum and sets_record(chain.beam, t6, gain4):
                        keep(chain.beam, depth, width, parent, step, gain4, promise)
                        minimum = bar(chain.beam, depth, width)
    return 0.0, Step(0, 0, 0, 0, 0, 0, 0, 0, 0)
