"""Ant Colony System (Dorigo and Gambardella, 1997)."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.aco.colony import AntRules, Colony
from antomata.models.tsp.aco.trails import record_update, set_trail
from antomata.models.tsp.aco.walk import walk, watched_position
from antomata.models.tsp.solvers.ant_solver import (
    AntSolver,
    ants_setting,
    candidates_setting,
    greed_setting,
)
from antomata.models.tsp.solvers.nearest_neighbour import nearest_neighbour_length
from antomata.models.tsp.solvers.task import TransferTask


class AcsRates(NamedTuple):
    evaporation: float
    wear: float
    deposit: float
    """1, in multiples of the starting pheromone."""


@dataclass(frozen=True, kw_only=True)
class AntColonySystem(AntSolver):
    name: ClassVar[str] = "acs"
    title: ClassVar[str] = mark("ACS")
    summary: ClassVar[str] = mark(
        "Ant Colony System: ants wear down the edges they use, and the best tour is reinforced."
    )

    ants: int = ants_setting(10)
    greed: float = greed_setting(0.9)
    candidates: int = candidates_setting(20)
    evaporation: float = setting(
        0.1,
        "Evaporation",
        "How far each iteration moves the best tour's pheromone towards 1 / its length.",
        symbol="ρ",
        minimum=0,
        maximum=1,
        live=True,
    )
    wear: float = setting(
        0.1,
        "Wear",
        "How far a passing ant moves an edge's pheromone back to its starting value.",
        symbol="ξ",
        minimum=0,
        maximum=1,
        live=True,
    )

    def iterate(self, task: TransferTask, state: Colony, lengths: Floats) -> None:
        # Pheromone starts at 1 / (cities × the nearest-neighbour tour's length).
        deposit = len(task.target) * task.shared(nearest_neighbour_length)
        _iterate(self.rules(task), AcsRates(self.evaporation, self.wear, deposit), state, lengths)


@kernel
def _iterate(rules: AntRules, rates: AcsRates, colony: Colony, lengths: Floats) -> None:
    for iteration in range(len(lengths)):
        for ant in range(len(colony.walks)):
            walk(rules, colony, ant)
            _wear_down(rules, rates, colony, ant)
        _reinforce(rules, rates, colony)
        lengths[iteration] = colony.best_length[0]


@inlined
def _wear_down(rules: AntRules, rates: AcsRates, colony: Colony, ant: int) -> None:
    """The local update. An ant never meets an edge twice, so it can wait for the whole tour."""
    tour = colony.walks[ant]
    for position in range(len(tour)):
        here, there = tour[position - 1], tour[position]
        before = colony.trail[here, there]
        if before != 1.0:
            set_trail(rules, colony, here, there, (1.0 - rates.wear) * before + rates.wear)


@inlined
def _reinforce(rules: AntRules, rates: AcsRates, colony: Colony) -> None:
    """The global update, of the best tour so far."""
    tour, length = colony.best_tour, colony.best_length[0]
    reward = rates.deposit / max(length, rules.shortest)
    for position in range(len(tour)):
        here, there = tour[position - 1], tour[position]
        value = (1.0 - rates.evaporation) * colony.trail[here, there] + rates.evaporation * reward
        if position == watched_position(len(tour)):
            record_update(colony, here, there, reward, 0.0, value, length)
        set_trail(rules, colony, here, there, value)
