"""An ant that leaves the best tour for a source's, and changes back where the two meet."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import below, uniform
from antomata.models.tsp.aco.choice import choose
from antomata.models.tsp.aco.colony import UNVISITED, AntRules, Colony, TransferredEdges
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.transfer.splice import OFF_TOUR, Ring, cheapest_insertion, insert, unroll

_MAX_MISMATCH = 30
"""Each ant draws, up to this, by how many cities two tours may differ and still meet."""


class Guides(NamedTuple):
    """The sources' completed tours, and an ant's work space."""

    links: Cities
    """For each city, two columns a source: the next city on its tour, and the one before."""
    similarity: Floats
    ranks: Cities
    """Where each city stands in the best tour."""
    ring: Ring
    options: Cities


def make_guides(transferred: TransferredEdges) -> Guides:
    ranks, after, before = np.zeros((3, len(transferred.links)), np.int32)
    options = np.zeros(transferred.links.shape[1], np.int32)
    return Guides(transferred.links, transferred.weights, ranks, Ring(after, before), options)


@subroutine
def take_detour(rules: AntRules, colony: Colony, guides: Guides, ant: int) -> None:
    """Build one ant's tour. The first ants each walk one source's whole tour."""
    tour, last = colony.walks[ant], colony.detour[0]
    last["ants"] += 1
    last["best_before"], last["reinserted"] = colony.best_length[0], 0
    colony.move[0]["position"], colony.move[0]["options"] = 1, 0
    for position in range(len(tour)):
        guides.ranks[colony.best_tour[position]] = position
        colony.unvisited[position] = UNVISITED
    fork, count = _find_fork(colony, guides)
    if last["ants"] <= len(guides.similarity) or not count:
        source = (last["ants"] - 1) % len(guides.similarity)
        last["source"], last["cities"], tour[0] = source, len(tour), fork
        for position in range(1, len(tour)):
            tour[position] = guides.links[tour[position - 1], 2 * source]
        return
    ways = guides.options[:count]
    chosen = choose(rules, colony, fork, ways, ways, ant == len(colony.walks) - 1)
    column = _draw_column(colony, guides, fork, chosen)
    cities, heading = _follow(colony, guides, tour, fork, column)
    last["source"], last["cities"] = column // 2, cities
    last["reinserted"] = _return(rules, colony, guides, tour, cities, heading)


@inlined
def _heading(guides: Guides, here: int, there: int) -> int:
    """1 or -1 if the best tour has this edge, forwards or backwards, and otherwise 0."""
    apart = (guides.ranks[there] - guides.ranks[here]) % len(guides.ranks)
    return 1 if apart == 1 else -1 if apart == len(guides.ranks) - 1 else 0


@inlined
def _find_fork(colony: Colony, guides: Guides) -> tuple[int, int]:
    """A random city at which a source leaves the best tour, and the number of ways to leave."""
    fork = count = 0
    for _ in range(4 * len(guides.ranks)):
        fork = below(colony.stream, 0, len(guides.ranks))
        for column in range(guides.links.shape[1]):
            there = guides.links[fork, column]
            new = there != fork and not _heading(guides, fork, there)
            for earlier in range(column):
                new = new and guides.links[fork, earlier] != there
            guides.options[count] = there
            count += new
        if count:
            break
    return fork, count


@inlined
def _draw_column(colony: Colony, guides: Guides, fork: int, chosen: int) -> int:
    """One of the sources that have this edge, drawn by similarity."""
    total, drawn = 0.0, 0
    for column in range(guides.links.shape[1]):
        if guides.links[fork, column] == chosen:
            total += guides.similarity[column // 2]
            if uniform(colony.stream, 0) * total < guides.similarity[column // 2]:
                drawn = column
    return drawn


@inlined
def _follow(
    colony: Colony, guides: Guides, tour: Cities, fork: int, column: int
) -> tuple[int, int]:
    """Walk a source's tour until it meets the best one.

    They meet on a shared edge if both have come through nearly the same cities since the fork.
    Returns how many cities were walked, and the heading along the best tour from there.
    """
    count = len(tour)
    tolerance = _MAX_MISMATCH * uniform(colony.stream, 0)
    tour[0] = fork
    for walked in range(2, count):
        here = tour[walked - 1] = guides.links[tour[walked - 2], column]
        heading = _heading(guides, here, guides.links[here, column])
        if heading:
            span = heading * (guides.ranks[here] - guides.ranks[fork]) % count
            common = 0
            for city in tour[:walked]:
                common += heading * (guides.ranks[city] - guides.ranks[fork]) % count <= span
            if (walked - common) + (span + 1 - common) <= tolerance:
                return walked, heading
    tour[count - 1] = guides.links[tour[count - 2], column]
    return count, 1


@inlined
def _return(
    rules: AntRules, colony: Colony, guides: Guides, tour: Cities, walked: int, heading: int
) -> int:
    """Go on along the best tour to the fork, and insert the cities that were passed by."""
    ring, best, count = guides.ring, colony.best_tour, len(tour)
    for city in range(count):
        ring.after[city] = OFF_TOUR
    ring.after[tour[0]] = ring.before[tour[0]] = tour[0]
    for position in range(1, walked):
        insert(ring, tour[position], tour[position - 1])
    placed, passed, rank = walked, 0, guides.ranks[tour[walked - 1]]
    home = False
    for step in range(1, count):
        city = best[(rank + heading * step) % count]
        home = home or city == tour[0]
        if ring.after[city] == OFF_TOUR:
            left = tour[placed - 1]
            if home:
                left = cheapest_insertion(rules.geometry, ring, city, tour[:placed])[1]
                passed += 1
            insert(ring, city, left)
            tour[placed] = city
            placed += 1
    unroll(ring, tour)
    return passed
