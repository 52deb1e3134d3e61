"""Building a tour, which Ant-Q, ACS and MMAS all do in the same way."""

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import below
from antomata.models.tsp.aco.choice import choose
from antomata.models.tsp.aco.colony import UNVISITED, AntRules, Colony
from antomata.models.tsp.aco.two_opt import two_opt
from antomata.models.tsp.instance.metrics import Geometry, Tour, distance, is_shorter


@inlined
def watched_position(cities: int) -> int:
    """The move that is recorded: early enough for the ant to have a real choice."""
    return 1 + cities // 4


@subroutine
def walk(rules: AntRules, colony: Colony, ant: int) -> None:
    """Let one ant build a tour from a random city. One move of the last ant is recorded."""
    is_last = ant == len(colony.walks) - 1
    walk_watching(rules, colony, ant, watched_position(len(colony.place)) if is_last else 0)


@inlined
def walk_watching(rules: AntRules, colony: Colony, ant: int, watched: int) -> None:
    """Build an ant's tour, and record its choice of the city at the position `watched`."""
    tour, place, unvisited = colony.walks[ant], colony.place, colony.unvisited
    for city in range(len(tour)):
        tour[city], place[city], unvisited[city] = city, city, UNVISITED
    colony.move[0]["position"] = watched
    city = below(colony.stream, 0, len(tour))
    for position in range(len(tour)):
        if position:
            rest = tour[position:]
            candidates = rules.near[city] if rules.near.shape[1] else rest
            city = choose(rules, colony, city, candidates, rest, position == watched)
        displaced = tour[position]
        tour[place[city]], place[displaced] = displaced, place[city]
        tour[position], unvisited[city] = city, 0
    score(rules, colony, ant)


@subroutine
def score(rules: AntRules, colony: Colony, ant: int) -> None:
    """Improve an ant's tour if the rules say so, measure it, and keep it if it is the best."""
    if rules.local_search:
        # The first ant trusts nothing, so that a flaw in the best tour cannot last.
        settled = colony.best_tour[: len(colony.best_tour) if ant else 0]
        two_opt(rules.neighbourhood, colony.workspace, colony.walks[ant], settled)
    colony.lengths[ant] = measure(
        rules.geometry, colony.walks[ant], colony.best_tour, colony.best_length
    )


@inlined
def measure(geometry: Geometry, tour: Tour, best_tour: Tour, best_length: Floats) -> float:
    """Return a tour's length, and keep it if it is the best so far."""
    length = 0.0
    for position in range(len(tour)):
        length += distance(geometry, tour[position - 1], tour[position])
    if is_shorter(length, best_length[0]):
        best_length[0] = length
        for position in range(len(tour)):
            best_tour[position] = tour[position]
    return length
