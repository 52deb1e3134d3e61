"""A tour as an array, and the only change made to it: a flip."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import inlined, subroutine

Indices = NDArray[np.uint32]
"""Unsigned, which spares compiled code the test for a negative index."""
Counter = NDArray[np.int64]
"""One number that kernels can change."""

signed = cast(Callable[[Any], int], np.int64)
unsigned = cast(Callable[[int], int], np.uint64)

LOG_SIZE = 4096


class Route(NamedTuple):
    order: Indices
    places: Indices
    """Each city's index in `order`."""
    locks: Indices
    """For each city, two neighbours whose edges must stay. The city itself marks a free slot."""
    log: Indices
    """The four cities of each flip that can still be undone."""
    logged: Counter


def make_route(order: Indices) -> Route:
    """Return a route whose places and locks are still to be filled in."""
    return Route(
        order,
        np.empty_like(order),
        np.empty((len(order), 2), np.uint32),
        np.empty((LOG_SIZE, 4), np.uint32),
        np.zeros(1, np.int64),
    )


@inlined
def place_of(route: Route, city: int) -> int:
    return signed(route.places[unsigned(city)])


@inlined
def wrap(route: Route, place: int) -> int:
    """Bring back a place that is less than one lap off either end."""
    size = len(route.order)
    place += size if place < 0 else 0
    return place - size if place >= size else place


@inlined
def city_at(route: Route, place: int) -> int:
    return signed(route.order[unsigned(wrap(route, place))])


@inlined
def beside(route: Route, city: int, direction: int) -> int:
    """The next city if `direction` is 1, and the one before if it is -1."""
    return city_at(route, place_of(route, city) + direction)


@inlined
def is_paired(pairs: Indices, city: int, other: int) -> bool:
    return (pairs[unsigned(city), 0] == other) | (pairs[unsigned(city), 1] == other)


@inlined
def swap_partner(pairs: Indices, city: int, old: int, new: int) -> None:
    pairs[unsigned(city), unsigned(pairs[unsigned(city), 0] != old)] = new


@inlined
def lock(route: Route, a: int, b: int) -> None:
    swap_partner(route.locks, a, a, b)
    swap_partner(route.locks, b, b, a)


@inlined
def unlock(route: Route, a: int, b: int) -> None:
    swap_partner(route.locks, a, b, a)
    swap_partner(route.locks, b, a, b)


@inlined
def flip(route: Route, a: int, b: int, c: int, d: int) -> None:
    """Replace the edges a-b and c-d, which point the same way, by a-c and b-d."""
    entry = route.logged[0]
    route.log[entry, 0], route.log[entry, 1] = a, b
    route.log[entry, 2], route.log[entry, 3] = c, d
    route.logged[0] = entry + 1
    _exchange(route.order, route.places, a, b, c, d)


@inlined
def undo(route: Route) -> None:
    """Take back the flips of the log."""
    log = route.log
    for entry in range(route.logged[0] - 1, -1, -1):
        a, b = signed(log[entry, 0]), signed(log[entry, 1])
        c, d = signed(log[entry, 2]), signed(log[entry, 3])
        _exchange(route.order, route.places, a, c, b, d)


@subroutine
def _exchange(order: Indices, places: Indices, a: int, b: int, c: int, d: int) -> None:
    """Reversing either side of the two edges gives the same tour, so take the shorter."""
    size = len(order)
    if signed(places[b]) - signed(places[a]) not in (1, 1 - size):
        b, c = a, d
    low, high = signed(places[b]), signed(places[c])
    count = high - low + 1 + (size if high < low else 0)
    if 2 * count > size:
        low, high, count = high + 1, low - 1, size - count
    swaps = count // 2
    while swaps > 0:
        low, high = 0 if low == size else low, size - 1 if high < 0 else high
        run = min(swaps, size - low, high + 1)
        for step in range(run):
            left, right = unsigned(low + step), unsigned(high - step)
            first, second = order[left], order[right]
            order[left], order[right] = second, first
            places[first], places[second] = right, left
        low, high, swaps = low + run, high - run, swaps - run
