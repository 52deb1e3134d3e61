"""Completing a source's tour for the target by cheapest insertion."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel, subroutine
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Geometry, Tour, distance
from antomata.models.tsp.transfer.places import Places

_NEIGHBOURS = 12
OFF_TOUR = -1


class Ring(NamedTuple):
    """A partial tour as a doubly linked list. A city outside it has `OFF_TOUR` links."""

    after: Cities
    before: Cities


class Waiting(NamedTuple):
    """The cities still to insert, each in a slot, with a tournament that finds the cheapest."""

    cities: Cities
    slots: Cities
    """For each city of the map, its slot, or -1."""
    near: Cities
    """For each slot, the cities beside which an insertion is tried."""
    costs: Floats
    winners: Cities
    """Node i holds the cheaper slot of nodes 2i and 2i + 1. The leaves are the second half."""


def complete_tour(geometry: Geometry, places: Places, partial: Cities) -> Tour:
    """The tour that visits `partial` in its order, with every other city inserted.

    The cheapest insertion is made first. A city is tried beside its nearest neighbours only.
    """
    count = len(places)
    partial = partial if len(partial) else np.zeros(1, np.int32)
    ring = Ring(np.full(count, OFF_TOUR, np.int32), np.full(count, OFF_TOUR, np.int32))
    ring.after[partial], ring.before[partial] = np.roll(partial, -1), np.roll(partial, 1)
    missing = np.flatnonzero(ring.after == OFF_TOUR).astype(np.int32)
    slots = np.full(count, -1, np.int32)
    slots[missing] = np.arange(len(missing))
    winners = np.tile(np.arange(len(missing), dtype=np.int32), 2)
    near = _insertion_points(places, missing, partial, slots)
    tour = np.full(count, partial[0], np.int32)
    _insert_all(
        geometry, ring, Waiting(missing, slots, near, np.zeros(len(missing)), winners), tour
    )
    return tour


def _insertion_points(places: Places, missing: Cities, partial: Cities, slots: Cities) -> Cities:
    """Each missing city's neighbours, of which at least one is on the tour from the start."""
    near = places.neighbours(missing, _NEIGHBOURS)
    stranded = (slots[near] >= 0).all(axis=1)
    if stranded.any():
        anchors = Places(places.points[partial]).nearest(places.points[missing[stranded]], 1)
        near[stranded, -1] = partial[anchors[:, 0]]
    return np.ascontiguousarray(near)


@subroutine
def cheapest_insertion(
    geometry: Geometry, ring: Ring, city: int, near: Cities
) -> tuple[float, int]:
    """The least that `city` adds on an edge at one of `near`, and the city that it then follows."""
    minimum, place = np.inf, OFF_TOUR
    for neighbour in near:
        if ring.after[neighbour] != OFF_TOUR:
            for left in (ring.before[neighbour], neighbour):
                right = ring.after[left]
                added = distance(geometry, left, city) + distance(geometry, city, right)
                added -= distance(geometry, left, right)
                if added < minimum:
                    minimum, place = added, left
    return minimum, place


@inlined
def insert(ring: Ring, city: int, left: int) -> None:
    right = ring.after[left]
    ring.after[left] = ring.before[right] = city
    ring.before[city], ring.after[city] = left, right


@inlined
def unroll(ring: Ring, tour: Tour) -> None:
    """Write the whole ring into `tour`, from the city that `tour` starts with."""
    for position in range(1, len(tour)):
        tour[position] = ring.after[tour[position - 1]]


@kernel
def _insert_all(geometry: Geometry, ring: Ring, waiting: Waiting, tour: Tour) -> None:
    left_over = len(waiting.cities)
    for slot in range(left_over):
        waiting.costs[slot] = _price(geometry, ring, waiting, slot)[0]
    for node in range(left_over - 1, 0, -1):
        _play(waiting, node)
    while left_over:
        slot = waiting.winners[1]
        cost, left = _price(geometry, ring, waiting, slot)
        if cost > waiting.costs[slot]:  # The edge that it was priced on has gone.
            _reprice(waiting, slot, cost)
            continue
        insert(ring, waiting.cities[slot], left)
        _reprice(waiting, slot, np.inf)
        left_over -= 1
        for neighbour in waiting.near[slot]:
            if ring.after[neighbour] == OFF_TOUR:
                other = waiting.slots[neighbour]
                _reprice(waiting, other, _price(geometry, ring, waiting, other)[0])
    unroll(ring, tour)


@subroutine
def _price(geometry: Geometry, ring: Ring, waiting: Waiting, slot: int) -> tuple[float, int]:
    return cheapest_insertion(geometry, ring, waiting.cities[slot], waiting.near[slot])


@inlined
def _reprice(waiting: Waiting, slot: int, cost: float) -> None:
    if cost != waiting.costs[slot]:
        waiting.costs[slot] = cost
        node = (len(waiting.cities) + slot) // 2
        while node:
            _play(waiting, node)
            node //= 2


@inlined
def _play(waiting: Waiting, node: int) -> None:
    first, second = waiting.winners[2 * node], waiting.winners[2 * node + 1]
    waiting.winners[node] = first if waiting.costs[first] <= waiting.costs[second] else second
