"""Taking the better parts of one tour into another, after Nagata and Kobayashi's edge assembly.

Alternating cycles that gain are tried one by one. Most of them split the tour into subtours,
which are then joined again as cheaply as can be, however far from the cycle that is. Ants cannot
find such a change, since its parts lie apart and none is a gain by itself.
"""

from typing import NamedTuple

import numpy as np

from antomata.models.jit import inlined, kernel, subroutine
from antomata.models.jit.rng import Streams
from antomata.models.tsp.lk.candidates.graph import WIDTH, Graph, cost
from antomata.models.tsp.lk.candidates.neighbours import Cities
from antomata.models.tsp.lk.candidates.trees import ranking
from antomata.models.tsp.lk.moves.cycles import alternating_cycles
from antomata.models.tsp.lk.moves.journal import (
    Journal,
    Links,
    commit,
    has_room,
    make,
    make_journal,
    next_row,
    take_back,
    write_row,
)
from antomata.models.tsp.lk.route import is_paired, signed

_MAX_TRIED = 100
"""Cycles. Each takes a few walks round the tour, so trying all would be quadratic."""


class Assembly(NamedTuple):
    links: Links
    cycles: Journal
    best_first: Cities
    """The numbers of the cycles."""
    steps: Journal
    """The cycle on trial, and the joins made since."""
    subtours: Cities
    """For each city, the first city of its subtour."""


def cross(graph: Graph, own: Links, other: Links, stream: Streams) -> float:
    """Change `own` wherever `other` shows a shorter way. Returns the gain."""
    cycles = alternating_cycles(graph, own, other, stream)
    best_first = ranking(-cycles.gains[: cycles.changes[0]])
    subtours = np.empty(len(own), np.int32)
    return _assemble(graph, Assembly(own, cycles, best_first, make_journal(len(own)), subtours))


@kernel
def _assemble(graph: Graph, assembly: Assembly) -> float:
    links, cycles, best_first, steps, _ = assembly
    total = 0.0
    for cycle in best_first[:_MAX_TRIED]:
        if cycles.gains[cycle] <= graph.tolerance:
            break
        steps.changes[0] = 0
        if _take_cycle(assembly, cycle):
            gain = _join_subtours(graph, assembly, cycles.gains[cycle])
            if gain > graph.tolerance:
                total += gain
            else:
                take_back(links, steps.rows, 0, next_row(steps))
    return total


@inlined
def _join_subtours(graph: Graph, assembly: Assembly, gain: float) -> float:
    """Returns what is left of `gain` once there is one tour, or zero if it runs out first."""
    count, smallest = _find_subtours(assembly)
    while count > 1:
        if gain <= 0.0 or not has_room(assembly.steps):
            return 0.0
        exchange, corners = _best_exchange(graph, assembly, smallest)
        cycle = _joining_cycle(assembly, smallest, count, max(exchange, -gain))
        if cycle >= 0:
            gain += assembly.cycles.gains[cycle]
        elif gain + exchange > 0.0:
            _exchange(assembly, corners)
            gain += exchange
        else:
            return 0.0
        count, smallest = _find_subtours(assembly)
    return gain


@subroutine
def _find_subtours(assembly: Assembly) -> tuple[int, int]:
    """Returns how many there are, and the first city of the smallest."""
    links, subtours = assembly.links, assembly.subtours
    for city in range(len(links)):
        subtours[city] = -1
    count, smallest, fewest = 0, 0, len(links)
    for first in range(len(links)):
        previous, at, size = links[first, 0], np.uint32(first), 0
        while subtours[at] < 0:
            subtours[at], size = first, size + 1
            previous, at = at, np.uint32(links[at, 0] ^ links[at, 1] ^ previous)
        count += size > 0
        if 0 < size < fewest:
            smallest, fewest = first, size
    return count, smallest


@inlined
def _best_exchange(
    graph: Graph, assembly: Assembly, subtour: int
) -> tuple[float, tuple[int, int, int, int]]:
    """The gain of giving up a-b inside `subtour` and c-d outside, for a-c and b-d."""
    links, locks, best, corners = assembly.links, graph.locks, -np.inf, (0, 0, 0, 0)
    for a in range(subtour, len(links)):
        for slot in range(WIDTH if assembly.subtours[a] == subtour else 0):
            c = signed(graph.candidates[a, slot])
            for sides in range(4 if assembly.subtours[c] != subtour else 0):
                b, d = signed(links[a, sides // 2]), signed(links[c, sides % 2])
                gain = cost(graph, a, b) + cost(graph, c, d)
                gain -= graph.costs[a, slot] + cost(graph, b, d)
                if gain > best and not (is_paired(locks, a, b) or is_paired(locks, c, d)):
                    best, corners = gain, (a, b, c, d)
    return best, corners


@inlined
def _exchange(assembly: Assembly, corners: tuple[int, int, int, int]) -> None:
    steps, row = assembly.steps, next_row(assembly.steps)
    for corner in range(4):
        row = write_row(steps, row, corners[corner], corners[corner ^ 1], corners[corner ^ 2])
    commit(steps, row, 0.0)
    make(assembly.links, steps, steps.changes[0] - 1)


@inlined
def _joining_cycle(assembly: Assembly, subtour: int, count: int, minimum: float) -> int:
    """Take the best cycle that gains over `minimum` and leaves fewer subtours, or return -1."""
    links, cycles, best_first, steps, subtours = assembly
    for cycle in best_first:
        if cycles.gains[cycle] <= minimum:
            break
        start, end, inside = cycles.bounds[cycle], cycles.bounds[cycle + 1], 0
        for row in range(start, end):
            inside += subtours[cycles.rows[row, 0]] == subtour
        if 0 < inside < end - start and _take_cycle(assembly, cycle):
            if _find_subtours(assembly)[0] < count:
                return cycle
            take_back(links, cycles.rows, start, end)
            steps.changes[0] -= 1
            _find_subtours(assembly)
    return -1


@subroutine
def _take_cycle(assembly: Assembly, cycle: int) -> bool:
    """Make it and note it as a step, if its edges are still there."""
    links, cycles, _, steps, _ = assembly
    if not make(links, cycles, cycle):
        return False
    row = next_row(steps)
    for at in range(cycles.bounds[cycle], cycles.bounds[cycle + 1]):
        row = write_row(steps, row, cycles.rows[at, 0], cycles.rows[at, 1], cycles.rows[at, 2])
    commit(steps, row, 0.0)
    return True
