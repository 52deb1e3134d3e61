"""An ant's choice of its next city (Eq. 4)."""

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import uniform
from antomata.models.tsp.aco.colony import AntRules, Colony
from antomata.models.tsp.aco.trails import boost, unpack
from antomata.models.tsp.activity import Decision
from antomata.models.tsp.instance.edges import Cities

_GREEDY = Decision.GREEDY.value
_ROULETTE = Decision.ROULETTE.value
_BEYOND_CANDIDATES = Decision.BEYOND_CANDIDATES.value
_LOWER_HALF = 2**32 - 1

Packed = NDArray[np.int32]


@inlined
def choose(
    rules: AntRules, colony: Colony, here: int, candidates: Cities, rest: Cities, watched: bool
) -> int:
    """An unvisited one of `candidates`, or if there is none, the most attractive of `rest`."""
    attraction, draw = colony.attraction[here], uniform(colony.stream, 0)
    if draw < rules.greed:
        decision, there = _GREEDY, _most_attractive(attraction, colony.unvisited, candidates)
    else:
        ball = uniform(colony.stream, 0)
        decision = _ROULETTE
        there = _spin(attraction, colony.unvisited, candidates, colony.wheel, ball)
    if there < 0:
        decision, candidates = _BEYOND_CANDIDATES, rest
        there = _most_attractive(attraction, colony.unvisited, rest)
    if watched:
        move = colony.move[0]
        move["city"], move["chosen"], move["decision"], move["draw"] = here, there, decision, draw
        move["options"] = _record_options(rules, colony, here, candidates)
    return there


@inlined
def _most_attractive(attraction: Packed, unvisited: Packed, options: Cities) -> int:
    """With each city's number in the lower half of its attraction, a maximum needs no branch."""
    highest = 0.0
    for index in range(len(options)):
        city = np.uint32(options[index])
        tagged = np.int64(attraction[city] & unvisited[city]) << 32 | np.int64(city)
        highest = max(highest, np.int64(tagged).view(np.float64))
    winner = int(np.float64(highest).view(np.int64))
    return winner & _LOWER_HALF if winner > _LOWER_HALF else -1


@inlined
def _spin(
    attraction: Packed, unvisited: Packed, options: Cities, wheel: Floats, ball: float
) -> int:
    """The wheel has a sector for every four options, so that few additions wait for another."""

    def weight(index: int) -> float:
        city = np.uint32(options[np.uint64(index)])
        return unpack(attraction[city] & unvisited[city])

    sectors, total = len(options) // 4, 0.0
    for sector in range(sectors):
        wheel[sector], at = total, 4 * sector
        total += (weight(at) + weight(at + 1)) + (weight(at + 2) + weight(at + 3))
    wheel[sectors] = total
    for index in range(4 * sectors, len(options)):
        total += weight(index)
    ball, landed = ball * total, -1
    for sector in range(sectors + 1):
        landed += wheel[sector] <= ball
    passed = wheel[landed]
    for index in range(4 * landed, len(options)):
        passed += weight(index)
        if passed > ball:
            return options[index]
    return -1


@subroutine
def _record_options(rules: AntRules, colony: Colony, here: int, options: Cities) -> int:
    count = 0
    for index in range(len(options)):
        city = options[index]
        if colony.unvisited[city]:
            option = colony.options[count]
            option["city"], option["trail"] = city, colony.trail[here, city]
            option["boost"] = boost(rules, colony, here, city)
            option["attraction"] = unpack(colony.attraction[here, city])
            count += 1
    return count
