"""One turn of work in a region: ants, one after another, on a copy of the tour."""

from typing import NamedTuple

import numpy as np

from models.compiled import inlined, kernel
from models.results import Floats
from models.tsp.search.ants import Ant, Colony, learn, make_ant, reroute, walk
from models.tsp.search.beam import WIDEST
from models.tsp.search.descent import Descent, descend, make_descent, wake, wake_flipped
from models.tsp.search.graph import Graph
from models.tsp.search.journal import (
    Journal,
    Links,
    commit,
    has_room,
    make_journal,
    next_row,
    note_flips,
    take_back,
)
from models.tsp.search.regions import Region
from models.tsp.search.route import Indices, Route, beside, is_paired, make_route, signed, undo

_STEPS_PER_EFFORT = 8
"""About this many steps of an ant take as long as one step of a chain."""
_SINGLE, _BEAM = signed(1), signed(WIDEST)
"""Widths. For each plain `int`, numba would compile the chains again."""


class Shift(NamedTuple):
    route: Route
    descent: Descent
    journal: Journal
    ant: Ant
    outcome: Floats
    """Of the last ant: its gain, and its first and last row in the journal."""


def work(
    region: Region, colony: Colony, links: Links, places: Indices, effort: int, rough: bool
) -> Shift:
    """`links` and `places` are of the whole tour. If that is `rough`, it is polished first."""
    size = len(region.cities)
    order = np.argsort(places.take(region.cities)).astype(np.uint32)
    shift = Shift(
        make_route(order), make_descent(size), make_journal(size), make_ant(), np.zeros(3)
    )
    _work(
        region.graph,
        region.cities,
        links,
        colony,
        shift,
        np.empty((size, 2), np.uint32),
        effort,
        rough,
    )
    return shift


@kernel
def _work(
    graph: Graph,
    cities: Indices,
    links: Links,
    colony: Colony,
    shift: Shift,
    before: Links,
    effort: int,
    rough: bool,
) -> None:
    route, descent, journal, _, _ = shift
    _contract(cities, links, route, before)
    if rough:
        _polish(graph, colony.homes, shift, before)
    for city in range(len(cities)):
        descent.settled[city, 0], descent.settled[city, 1] = before[city, 0], before[city, 1]
    descent.chain.effort[0] = 0
    while descent.chain.effort[0] < effort and has_room(journal):
        _send_ant(graph, colony, shift)


@inlined
def _contract(cities: Indices, links: Links, route: Route, own_links: Links) -> None:
    """Complete `route` from its order, and lock each edge that the whole tour lacks."""
    for place in range(len(cities)):
        route.places[route.order[place]] = place
    for city in range(len(cities)):
        for side in range(2):
            other = own_links[city, side] = beside(route, city, 2 * side - 1)
            is_real = is_paired(links, cities[city], cities[other])
            route.locks[city, side] = city if is_real else other


@inlined
def _polish(graph: Graph, homes: Indices, shift: Shift, before: Links) -> None:
    """A rough tour has faults everywhere, which single chains mend sooner than beams."""
    route, descent, journal, _, _ = shift
    for city in homes:
        if has_room(journal):
            wake(descent, city)
            gain = descend(graph, route, descent, 0.0, _SINGLE)
            commit(journal, note_flips(journal, route, before), gain)
            route.logged[0] = 0


@inlined
def _send_ant(graph: Graph, colony: Colony, shift: Shift) -> None:
    route, descent, journal, ant, outcome = shift
    steps, cuts = walk(graph, route, colony, ant)
    gain = reroute(graph, route, ant, cuts)
    wake_flipped(route, descent, 0)
    gain = descend(graph, route, descent, gain, _BEAM)
    start, end = next_row(journal), note_flips(journal, route, descent.settled)
    if gain >= 0.0:
        commit(journal, end, gain)
    else:
        undo(route)
        take_back(descent.settled, journal.rows, start, end)
    route.logged[0] = 0
    if colony.guided:
        learn(graph, colony, ant, steps, gain)
    descent.chain.effort[0] += 1 + steps // _STEPS_PER_EFFORT
    outcome[0], outcome[1], outcome[2] = gain, start, end
