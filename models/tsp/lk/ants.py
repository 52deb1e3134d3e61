"""One ant: it walks as the AQ table suggests, and re-routes the tour wherever it stops."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, below, uniform
from antomata.models.tsp.lk.candidates.graph import WIDTH, Graph, cost
from antomata.models.tsp.lk.route import (
    Indices,
    Route,
    beside,
    city_at,
    flip,
    is_paired,
    place_of,
    signed,
    unsigned,
    wrap,
)

LEARNING_RATE = 0.03
DISCOUNT = 0.3
_SUCCESS_REWARD = 1.0
_FAILURE_REWARD = 0.01
UNTRIED = 0.3
"""AQ at the start. It is hopeful, so ants go where few have failed."""
EXHAUSTED = _FAILURE_REWARD / (1.0 - DISCOUNT)
"""Where AQ ends if every ant fails."""

_MIN_STOPS, _MAX_STOPS = 5, 32
_SHORTEST_LEG, _LONGEST_LEG = 4, 36
_RIVAL_HOMES = 8


class RegionColony(NamedTuple):
    table: Floats
    """AQ of the edge to each candidate."""
    homes: Indices
    """The cities from which ants set out."""
    stream: Streams
    guided: bool
    """Without the table, ants walk at random, which shows what the table adds."""


class Ant(NamedTuple):
    """The working space of one ant."""

    steps: NDArray[np.int64]
    """The city and the candidate's slot, for each step of its walk."""
    cuts: NDArray[np.int64]
    """For each edge that it cuts, in the order of the route: its place and its two cities."""
    odds: Floats
    """The row of the table at its first step."""
    lesson: Floats
    """The update of its first step: AQ before, the reward, the best AQ onward, and AQ after."""


def make_colony(
    graph: Graph,
    homes: Indices,
    stream: Streams,
    hopes: Floats | float = UNTRIED,
    guided: bool = True,
) -> RegionColony:
    """`hopes` is the first AQ of all edges, or a column with that of each city's."""
    return RegionColony(np.where(np.isfinite(graph.costs), hopes, 0.0), homes, stream, guided)


def make_ant() -> Ant:
    steps = np.empty((_MAX_STOPS * _LONGEST_LEG, 2), np.int64)
    return Ant(steps, np.empty((_MAX_STOPS, 3), np.int64), np.empty(WIDTH), np.empty(4))


@inlined
def walk(graph: Graph, route: Route, colony: RegionColony, ant: Ant) -> tuple[int, int]:
    """Returns how many steps it took, and how many edges it chose to cut."""
    city = _home(colony)
    for slot in range(WIDTH):
        ant.odds[slot] = colony.table[city, slot]
    stops = _any_scale(colony.stream, _MIN_STOPS, _MAX_STOPS)
    leg = _any_scale(colony.stream, _SHORTEST_LEG, _LONGEST_LEG)
    side = below(colony.stream, 0, 2)
    steps = cuts = 0
    for _ in range(stops):
        cuts = _add_cut(route, ant, cuts, wrap(route, place_of(route, city) - side))
        for _ in range(leg):
            slot = _choose(colony, city)
            ant.steps[steps, 0], ant.steps[steps, 1] = city, slot
            steps += 1
            # Drifting along the tour takes it over long edges, which few cities list.
            drift = 2 * below(colony.stream, 0, 2) - 1
            city = beside(route, signed(graph.candidates[unsigned(city), slot]), drift)
    return steps, cuts


@inlined
def _any_scale(stream: Streams, minimum: int, maximum: int) -> int:
    """A whole number whose logarithm is uniform."""
    return int(minimum * (maximum / minimum) ** uniform(stream, 0))


@inlined
def _home(colony: RegionColony) -> int:
    """The start of the edge with the highest AQ among a few random ones."""
    home, highest = 0, -1.0
    for _ in range(_RIVAL_HOMES if colony.guided else 1):
        city = signed(colony.homes[below(colony.stream, 0, len(colony.homes))])
        value = colony.table[city, below(colony.stream, 0, WIDTH)]
        if value > highest:
            home, highest = city, value
    return home


@inlined
def _choose(colony: RegionColony, city: int) -> int:
    """Roulette on AQ."""
    if not colony.guided:
        return below(colony.stream, 0, WIDTH)
    total = 0.0
    for slot in range(WIDTH):
        total += colony.table[unsigned(city), slot]
    mark, chosen = uniform(colony.stream, 0) * total, 0
    for slot in range(WIDTH - 1):
        mark -= colony.table[unsigned(city), slot]
        chosen += mark > 0.0
    return chosen


@inlined
def _add_cut(route: Route, ant: Ant, cuts: int, place: int) -> int:
    """Sort in the edge that starts at `place`, unless it is locked or already there."""
    if is_paired(route.locks, city_at(route, place), city_at(route, place + 1)):
        return cuts
    for index in range(cuts):
        if ant.cuts[index, 0] == place:
            return cuts
    index = cuts
    while index > 0 and ant.cuts[index - 1, 0] > place:
        ant.cuts[index, 0] = ant.cuts[index - 1, 0]
        index -= 1
    ant.cuts[index, 0] = place
    return cuts + 1


@inlined
def reroute(graph: Graph, route: Route, ant: Ant, count: int) -> float:
    """Take the pieces between the cuts in the opposite order, each still forwards.

    With four cuts that is a double bridge, which no single chain undoes. Returns the gain.
    """
    cuts, gain = ant.cuts, 0.0
    if count < 3:
        return gain
    for index in range(count):
        cuts[index, 1] = city_at(route, cuts[index, 0])
        cuts[index, 2] = city_at(route, cuts[index, 0] + 1)
    for index in range(count):
        gain += cost(graph, cuts[index, 1], cuts[index, 2])
        gain -= cost(graph, cuts[index, 1], cuts[(index + count - 2) % count, 2])
    before = cuts[0, 1]
    for index in range(count - 1):
        flip(route, before, cuts[index, 2], cuts[index + 1, 1], cuts[index + 1, 2])
        before = cuts[index, 2]
    flip(route, cuts[0, 1], cuts[1, 1], before, cuts[count - 1, 2])
    return gain


@inlined
def learn(graph: Graph, colony: RegionColony, ant: Ant, steps: int, gain: float) -> None:
    """Ant-Q's rule, from the last step back to the first."""
    table = colony.table
    reward = _SUCCESS_REWARD if gain > 0.0 else _FAILURE_REWARD
    for step in range(steps - 1, -1, -1):
        city, slot = unsigned(ant.steps[step, 0]), unsigned(ant.steps[step, 1])
        before, future = table[city, slot], 0.0
        for onward in range(WIDTH):
            future = max(future, table[graph.candidates[city, slot], onward])
        after = (1.0 - LEARNING_RATE) * before + LEARNING_RATE * (reward + DISCOUNT * future)
        table[city, slot] = after
        ant.lesson[0], ant.lesson[1], ant.lesson[2], ant.lesson[3] = before, reward, future, after
