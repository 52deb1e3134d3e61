"""Local search: chains from every city whose edges have changed, until none gains."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import inlined, subroutine
from antomata.models.tsp.lk.candidates.graph import Graph
from antomata.models.tsp.lk.moves.chain import MAX_FLIPS, Chain, improve, make_chain
from antomata.models.tsp.lk.moves.journal import Links
from antomata.models.tsp.lk.route import LOG_SIZE, Indices, Route, beside, is_paired, signed


class Descent(NamedTuple):
    """Working space, with a ring of the cities that wait for their turn."""

    chain: Chain
    ring: Indices
    ends: NDArray[np.int64]
    """How many cities have left the ring, and how many have entered it."""
    waiting: NDArray[np.bool_]
    settled: Links
    """The accepted tour. No chain starts at one of its edges."""


def make_descent(size: int) -> Descent:
    """Return the working space of a local search in which no edge is settled yet."""
    ring = np.empty(1 << size.bit_length(), np.uint32)
    settled = np.full((size, 2), size, np.uint32)
    return Descent(make_chain(size), ring, np.zeros(2, np.int64), np.zeros(size, np.bool_), settled)


@inlined
def clear_dont_look(descent: Descent, city: int) -> None:
    if not descent.waiting[city]:
        descent.waiting[city] = True
        descent.ring[descent.ends[1] & (len(descent.ring) - 1)] = city
        descent.ends[1] += 1


@inlined
def clear_flipped(route: Route, descent: Descent, since: int) -> None:
    for entry in range(since, route.logged[0]):
        for corner in range(4):
            clear_dont_look(descent, route.log[entry, corner])


@inlined
def _next_city(descent: Descent) -> int:
    city = descent.ring[descent.ends[0] & (len(descent.ring) - 1)]
    descent.ends[0] += 1
    descent.waiting[city] = False
    return signed(city)


@subroutine
def descend(graph: Graph, route: Route, descent: Descent, gain: float, width: int) -> float:
    """Empty the ring, and return `gain` plus what the chains gained, in beams of `width`.

    A total of zero nearly always means that the accepted tour is back, so that ends the work.
    """
    done = False
    while descent.ends[0] < descent.ends[1]:
        t1 = _next_city(descent)
        for direction in range(-1, 2, 2):
            t2, logged = beside(route, t1, direction), route.logged[0]
            if done or is_paired(descent.settled, t1, t2) or is_paired(route.locks, t1, t2):
                continue
            gained = improve(graph, route, descent.chain, t1, t2, width)
            if gained > 0.0:
                gain += gained
                done = abs(gain) <= graph.tolerance or logged > LOG_SIZE - 2 * MAX_FLIPS
                clear_flipped(route, descent, logged)
                break
    return gain if abs(gain) > graph.tolerance else 0.0
