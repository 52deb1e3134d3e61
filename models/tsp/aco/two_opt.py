"""2-opt (Croes, 1958) among near neighbours, with Bentley's don't-look bits."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Geometry, Tour, is_shorter

NEIGHBOURS = 20


class Neighbourhood(NamedTuple):
    geometry: Geometry
    distances: Floats
    near: Cities
    """Each city's nearest few, nearest first."""
    gaps: Floats
    """The distance to each of them."""


class Workspace(NamedTuple):
    place: Cities
    """Each city's position in the tour."""
    queue: Cities
    is_queued: Cities


def make_workspace(cities: int) -> Workspace:
    return Workspace(*np.zeros((3, cities), np.int32))


@inlined
def beside(tour: Tour, position: int, heading: int) -> int:
    """Return the city one step on from `position`, forwards or with -1 backwards."""
    position += heading
    return tour[0 if position == len(tour) else position]


@inlined
def reverse(tour: Tour, place: Cities, first: int, last: int) -> None:
    """Reverse the stretch from position `first` on to `last`, or the rest if that is shorter."""
    count = len(tour)
    span = last - first + 1 if last >= first else last - first + 1 + count
    if 2 * span > count:
        first, last, span = (last + 1) % count, (first - 1) % count, count - span
    for _ in range(span // 2):
        left, right = np.uint32(first), np.uint32(last)
        a, b = np.uint32(tour[left]), np.uint32(tour[right])
        tour[left], tour[right], place[b], place[a] = b, a, first, last
        first = 0 if first + 1 == count else first + 1
        last = count - 1 if last == 0 else last - 1


@inlined
def join(tour: Tour, place: Cities, a: int, c: int, heading: int) -> None:
    """Join the cities `a` and `c`, and the two that follow them along `heading`."""
    first, last = (beside(tour, place[a], 1), c) if heading > 0 else (a, beside(tour, place[c], -1))
    reverse(tour, place, place[first], place[last])


@subroutine
def two_opt(hood: Neighbourhood, space: Workspace, tour: Tour, settled: Tour) -> None:
    """Make each city's best move in turn, until no city whose edges have changed has one.

    A city that has the same two edges in `settled`, an improved tour, starts as unchanged.
    """
    place, queue, is_queued = space
    count, waiting = len(tour), 0
    for position in range(count):
        place[np.uint32(tour[position])], is_queued[position] = position, 2
    for position in range(len(settled)):
        one, other = np.uint32(settled[position - 1]), np.uint32(settled[position])
        apart = abs(place[one] - place[other])
        is_shared = (apart == 1) | (apart == count - 1)
        is_queued[one] -= is_shared
        is_queued[other] -= is_shared
    for position in range(count):
        queue[waiting] = tour[position]
        waiting += is_queued[np.uint32(tour[position])] != 0
    head = 0
    while waiting:
        a = queue[head]
        head, waiting, is_queued[a] = 0 if head + 1 == count else head + 1, waiting - 1, 0
        c, heading = _best_move(hood, place, tour, a)
        if heading:
            ends = a, beside(tour, place[a], heading), c, beside(tour, place[c], heading)
            join(tour, place, a, c, heading)
            for city in ends:
                if not is_queued[city]:
                    end = head + waiting
                    queue[end - count * (end >= count)], is_queued[city] = city, 1
                    waiting += 1


@inlined
def _best_move(hood: Neighbourhood, place: Cities, tour: Tour, a: int) -> tuple[int, int]:
    """Return the city to join `a` to and the heading, which is 0 if no move gains."""
    most, chosen, way = 0.0, a, 0
    here, table = np.uint32(a), hood.distances  # Unsigned indices need no check for wrapping.
    for heading in (1, -1):
        b = np.uint32(beside(tour, place[here], heading))
        ab = table[here, b]
        for rank in range(hood.near.shape[1]):
            c, ac = np.uint32(hood.near[here, rank]), hood.gaps[here, rank]
            if ac >= ab:
                break
            d = np.uint32(beside(tour, place[c], heading))
            lost, gained = ab + table[c, d], ac + table[b, d]
            if is_shorter(gained + most, lost):
                most, chosen, way = lost - gained, hood.near[here, rank], heading
    return chosen, way
