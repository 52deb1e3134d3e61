"""Changing a colony's trail, and keeping the attraction of each edge in step with it."""

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.aco.colony import AntRules, Colony

_FADED_DIGITS = 150.0
_MIN_ATTRACTION = 1e-290
_MAX_ATTRACTION = 1e290


@inlined
def pack(attraction: float) -> np.int64:
    """The upper half of a float: all of its range, and six of its digits.

    That halves the table that ants read. Packed values sort as the floats do, and are never 0.
    """
    limited = min(max(attraction, _MIN_ATTRACTION), _MAX_ATTRACTION)
    return np.float64(limited).view(np.int64) >> 32


@inlined
def unpack(packed: int) -> float:
    return float(np.int64(np.int64(packed) << 32).view(np.float64))


@inlined
def boost(rules: AntRules, colony: Colony, here: int, there: int) -> float:
    """The factor that transfer puts on an edge's attraction."""
    transferred, factor = colony.transferred, 1.0
    for column in range(transferred.links.shape[1]):
        if transferred.links[here, column] == there and not (rules.is_one_way and column % 2):
            factor += rules.strength * transferred.weights[column // 2]
    return factor if factor > 1.0 else colony.entry[there]


@inlined
def _attraction(rules: AntRules, trail: float, heuristic: float, factor: float) -> np.int64:
    weighted = trail if rules.trail_weight == 1.0 else trail**rules.trail_weight
    return pack(weighted * heuristic * factor)


@inlined
def set_trail(rules: AntRules, colony: Colony, here: int, there: int, value: float) -> None:
    """Give an edge a new value, in both directions unless distances are one-way."""
    factor = boost(rules, colony, here, there)
    packed = _attraction(rules, value, rules.heuristic[here, there], factor)
    colony.trail[here, there], colony.attraction[here, there] = value, packed
    if not rules.is_one_way:
        colony.trail[there, here], colony.attraction[there, here] = value, packed


@inlined
def fade_row(rules: AntRules, row: Floats, kept: float) -> None:
    """A floor keeps faded edges from underflowing, so that closeness still tells them apart."""
    floor = 10.0 ** (-_FADED_DIGITS / max(rules.trail_weight, 1.0))
    for city in range(len(row)):
        row[city] = max(kept * row[city], floor)


@inlined
def fill_row(rules: AntRules, colony: Colony, here: int) -> None:
    """The attractions of a city's edges, as if none was transferred. The compiler vectorises it."""
    trail, heuristic = colony.trail[here], rules.heuristic[here]
    attraction, entry = colony.attraction[here], colony.entry
    if rules.trail_weight == 1.0:  # Inside the loop, the power might be worked out regardless.
        for there in range(len(trail)):
            attraction[there] = pack(trail[there] * heuristic[there] * entry[there])
    else:
        for there in range(len(trail)):
            attraction[there] = _attraction(rules, trail[there], heuristic[there], entry[there])


@inlined
def set_one_way(rules: AntRules, colony: Colony, here: int, there: int, value: float) -> None:
    """Give an edge that was not transferred a new value, from `here` only."""
    colony.trail[here, there] = value
    colony.attraction[here, there] = _attraction(rules, value, rules.heuristic[here, there], 1.0)


@kernel
def fill_attractions(rules: AntRules, colony: Colony) -> None:
    for city in range(len(colony.entry)):
        colony.entry[city] = 1.0 / (1.0 + rules.strength * colony.transferred.inner[city])
    for here in range(len(colony.trail)):
        fill_row(rules, colony, here)
    fill_transferred(rules, colony)


@inlined
def fill_transferred(rules: AntRules, colony: Colony) -> None:
    """Put right the attractions of the transferred edges, which `fill_row` takes for any other."""
    links = colony.transferred.links
    for here in range(len(links)):
        for column in range(links.shape[1]):
            there = links[here, column]
            if there >= 0:
                trail, heuristic = colony.trail[here, there], rules.heuristic[here, there]
                factor = boost(rules, colony, here, there)
                colony.attraction[here, there] = _attraction(rules, trail, heuristic, factor)


@inlined
def record_update(
    colony: Colony, here: int, there: int, reward: float, future: float, after: float, length: float
) -> None:
    """Note an update that is about to be made."""
    move = colony.move[0]
    move["here"], move["there"], move["before"] = here, there, colony.trail[here, there]
    move["reward"], move["future"], move["after"], move["length"] = reward, future, after, length
