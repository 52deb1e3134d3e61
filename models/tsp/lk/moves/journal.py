"""Changes to a tour, written down so that they can be made elsewhere or taken back."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel, subroutine
from antomata.models.tsp.lk.route import (
    Counter,
    Indices,
    Route,
    beside,
    is_paired,
    signed,
    swap_partner,
)

Links = Indices
"""A tour as each city's two neighbours, in either order."""


class Journal(NamedTuple):
    rows: Indices
    """A city, a neighbour that it lost, and the one that it gained instead."""
    bounds: NDArray[np.int64]
    """Change c has the rows from `bounds[c]` up to `bounds[c + 1]`."""
    gains: Floats
    changes: Counter


def make_journal(cities: int) -> Journal:
    rows = 4 * cities
    return Journal(
        np.empty((rows, 3), np.uint32),
        np.zeros(cities + 1, np.int64),
        np.empty(cities),
        np.zeros(1, np.int64),
    )


@inlined
def next_row(journal: Journal) -> int:
    """The first after the committed changes."""
    return signed(journal.bounds[journal.changes[0]])


@inlined
def write_row(journal: Journal, row: int, city: int, lost: int, gained: int) -> int:
    """Returns the next free row."""
    journal.rows[row, 0], journal.rows[row, 1], journal.rows[row, 2] = city, lost, gained
    return row + 1


@inlined
def has_room(journal: Journal) -> bool:
    """Say whether the journal could take a change of every edge."""
    return 2 * next_row(journal) <= len(journal.rows)


@inlined
def note_flips(journal: Journal, route: Route, links: Links) -> int:
    """Bring `links` up to date with the route's log. Returns the next free row."""
    row = next_row(journal)
    for entry in range(route.logged[0]):
        for corner in range(4):
            row = _note(journal, row, route, links, signed(route.log[entry, corner]))
    return row


@inlined
def _note(journal: Journal, row: int, route: Route, links: Links, city: int) -> int:
    before, after = beside(route, city, -1), beside(route, city, 1)
    for side in range(2):
        lost = signed(links[city, side])
        if lost != before and lost != after:
            links[city, side] = after if is_paired(links, city, before) else before
            row = write_row(journal, row, city, lost, links[city, side])
    return row


@inlined
def commit(journal: Journal, end: int, gain: float) -> None:
    """Keep the rows noted up to `end`, if there are any."""
    change = journal.changes[0]
    if end > journal.bounds[change]:
        journal.bounds[change + 1], journal.gains[change] = end, gain
        journal.changes[0] += 1


@subroutine
def take_back(links: Links, rows: Indices, start: int, end: int) -> None:
    for row in range(end - 1, start - 1, -1):
        swap_partner(links, rows[row, 0], rows[row, 2], rows[row, 1])


def trimmed(journal: Journal, names: Indices) -> Journal:
    """The committed changes alone, with each city replaced by its entry in `names`."""
    count = journal.changes[0]
    rows = names[journal.rows[: journal.bounds[count]]]
    return Journal(rows, journal.bounds[: count + 1], journal.gains[:count], journal.changes)


@inlined
def make(links: Links, journal: Journal, change: int) -> bool:
    """Make one change, unless an edge that it removes has gone."""
    rows, start = journal.rows, journal.bounds[change]
    for row in range(start, journal.bounds[change + 1]):
        if not is_paired(links, rows[row, 0], rows[row, 1]):
            take_back(links, rows, start, row)
            return False
        swap_partner(links, rows[row, 0], rows[row, 1], rows[row, 2])
    return True


@kernel
def unroll(links: Links, order: Indices) -> bool:
    """Write the cycle through city 0 into `order`, and say whether it holds every city."""
    previous, city = links[0, 0], np.uint32(0)
    for place in range(len(order)):
        if place > 0 and city == 0:
            return False
        order[place] = city
        previous, city = city, np.uint32(links[city, 0] ^ links[city, 1] ^ previous)
    return True


def links_of(order: Indices) -> Links:
    links = np.empty((len(order), 2), np.uint32)
    links[order, 0], links[order, 1] = np.roll(order, 1), np.roll(order, -1)
    return links
