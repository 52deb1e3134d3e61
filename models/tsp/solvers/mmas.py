"""MAX-MIN Ant System (Stützle and Hoos, 2000), without restarts."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.aco.colony import AntRules, Colony
from antomata.models.tsp.aco.trails import fill_row, record_update, set_one_way
from antomata.models.tsp.aco.walk import walk, watched_position
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.ant_solver import (
    AntSolver,
    ants_setting,
    candidates_setting,
    evaporation_setting,
    greed_setting,
)
from antomata.models.tsp.solvers.nearest_neighbour import nearest_neighbour_length
from antomata.models.tsp.solvers.task import TransferTask

_CHANCE_OF_BEST = 0.05
"""How likely an ant is to build the best tour once all pheromone is at its limits."""


class MmasRates(NamedTuple):
    evaporation: float
    first_length: float
    """Pheromone starts at the upper limit that a tour of this length gives."""
    least_share: float
    """The lower limit over the upper."""


@dataclass(frozen=True, kw_only=True)
class MaxMinAntSystem(AntSolver):
    name: ClassVar[str] = "mmas"
    title: ClassVar[str] = mark("MMAS")
    summary: ClassVar[str] = mark(
        "MAX-MIN Ant System: each iteration's best ant lays pheromone, which is kept within limits."
    )

    ants: int = ants_setting(25)
    greed: float = greed_setting(0.0)
    candidates: int = candidates_setting(20)
    evaporation: float = evaporation_setting(0.02)

    @property
    def fading(self) -> float:
        return self.evaporation

    def start(self, task: TransferTask, run: int) -> Colony:
        """The edges that will not evaporate start at the lower limit."""
        colony = super().start(task, run)
        if self.local_search and self.candidates:
            colony.trail[:] = 1 / (2 * len(task.target))
            np.put_along_axis(colony.trail, task.tables.near(self.candidates), 1.0, axis=1)
            self.reconfigure(task, colony)
        return colony

    def iterate(self, task: TransferTask, state: Colony, lengths: Floats) -> None:
        cities = len(task.target)
        each_move = _CHANCE_OF_BEST ** (1 / cities)
        rivals = max(min(self.candidates or cities, cities) / 2 - 1, 1.0)
        least_share = min((1 - each_move) / (rivals * each_move), 1.0)
        if self.local_search:
            least_share = 1 / (2 * cities)
        rates = MmasRates(self.evaporation, task.shared(nearest_neighbour_length), least_share)
        _iterate(self.rules(task), rates, state, lengths)


@kernel
def _iterate(rules: AntRules, rates: MmasRates, colony: Colony, lengths: Floats) -> None:
    for iteration in range(len(lengths)):
        for ant in range(len(colony.walks)):
            walk(rules, colony, ant)
        colony.iterations[0] += 1
        ant, done = int(np.argmin(colony.lengths)), colony.iterations[0]
        # With local search, the paper lets the best tour so far deposit ever more often.
        period = 26 if done <= 25 else 5 if done <= 75 else 3 if done <= 125 else 1 + (done <= 250)
        if rules.local_search and done % period == 0:
            _update(rules, rates, colony, colony.best_tour, colony.best_length[0])
        else:
            _update(rules, rates, colony, colony.walks[ant], colony.lengths[ant])
        lengths[iteration] = colony.best_length[0]


@inlined
def _update(rules: AntRules, rates: MmasRates, colony: Colony, tour: Tour, length: float) -> None:
    """Evaporate every edge, and add the tour's deposit to its own, a row at a time.

    With local search only the edges to candidates evaporate, as in Stützle's own program.
    """
    deposit = rates.evaporation * rates.first_length / max(length, rules.shortest)
    maximum = rates.first_length / max(colony.best_length[0], rules.shortest)
    minimum, kept = rates.least_share * maximum, 1.0 - rates.evaporation
    for position in range(len(tour)):
        back, here, there = tour[position - 1], tour[position], tour[(position + 1) % len(tour)]
        row = colony.trail[here]
        returning = 0.0 if rules.is_one_way else deposit
        backwards = min(max(kept * row[back] + returning, minimum), maximum)
        forwards = min(max(kept * row[there] + deposit, minimum), maximum)
        if position == watched_position(len(tour)):
            record_update(colony, here, there, deposit, 0.0, forwards, length)
        if rules.local_search and rules.near.shape[1]:
            for rank in range(rules.near.shape[1]):
                city = rules.near[here, rank]
                set_one_way(rules, colony, here, city, min(max(kept * row[city], minimum), maximum))
            set_one_way(rules, colony, here, back, backwards)
            set_one_way(rules, colony, here, there, forwards)
        else:
            for city in range(len(row)):
                row[city] = min(max(kept * row[city], minimum), maximum)
            row[back], row[there] = backwards, forwards
            fill_row(rules, colony, here)
