"""One pass over a region: ants, one after another, on a copy of the tour."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.lk.ants import Ant, RegionColony, learn, make_ant, reroute, walk
from antomata.models.tsp.lk.candidates.graph import Graph
from antomata.models.tsp.lk.candidates.regions import Region
from antomata.models.tsp.lk.moves.beam import WIDEST
from antomata.models.tsp.lk.moves.descent import (
    Descent,
    clear_dont_look,
    clear_flipped,
    descend,
    make_descent,
)
from antomata.models.tsp.lk.moves.journal import (
    Journal,
    Links,
    commit,
    has_room,
    make_journal,
    next_row,
    note_flips,
    take_back,
)
from antomata.models.tsp.lk.route import Indices, Route, beside, is_paired, make_route, signed, undo

_STEPS_PER_EFFORT = 8
"""About this many steps of an ant take as long as one step of a chain."""
_SINGLE, _BEAM = signed(1), signed(WIDEST)
"""The widths of the beam. For each plain `int`, numba would compile the chains again."""


class RegionPass(NamedTuple):
    route: Route
    descent: Descent
    journal: Journal
    ant: Ant
    outcome: Floats
    """The last ant's gain, and its first and last row in the journal."""


def work(
    region: Region, colony: RegionColony, links: Links, places: Indices, effort: int, rough: bool
) -> RegionPass:
    """`links` and `places` are of the whole tour. If that is `rough`, it is polished first."""
    size = len(region.cities)
    order = np.argsort(places.take(region.cities)).astype(np.uint32)
    region_pass = RegionPass(
        make_route(order), make_descent(size), make_journal(size), make_ant(), np.zeros(3)
    )
    _work(
        region.graph,
        region.cities,
        links,
        colony,
        region_pass,
        np.empty((size, 2), np.uint32),
        effort,
        rough,
    )
    return region_pass


@kernel
def _work(
    graph: Graph,
    cities: Indices,
    links: Links,
    colony: RegionColony,
    region_pass: RegionPass,
    before: Links,
    effort: int,
    rough: bool,
) -> None:
    route, descent, journal, _, _ = region_pass
    _contract(cities, links, route, before)
    if rough:
        _polish(graph, colony.homes, region_pass, before)
    for city in range(len(cities)):
        descent.settled[city, 0], descent.settled[city, 1] = before[city, 0], before[city, 1]
    descent.chain.effort[0] = 0
    while descent.chain.effort[0] < effort and has_room(journal):
        _send_ant(graph, colony, region_pass)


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
def _polish(graph: Graph, homes: Indices, region_pass: RegionPass, before: Links) -> None:
    """A rough tour has faults everywhere, which single chains mend sooner than beams."""
    route, descent, journal, _, _ = region_pass
    for city in homes:
        if has_room(journal):
            clear_dont_look(descent, city)
            gain = descend(graph, route, descent, 0.0, _SINGLE)
            commit(journal, note_flips(journal, route, before), gain)
            route.logged[0] = 0


@inlined
def _send_ant(graph: Graph, colony: RegionColony, region_pass: RegionPass) -> None:
    route, descent, journal, ant, outcome = region_pass
    steps, cuts = walk(graph, route, colony, ant)
    gain = reroute(graph, route, ant, cuts)
    clear_flipped(route, descent, 0)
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
