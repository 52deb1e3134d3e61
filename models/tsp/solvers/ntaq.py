"""Ant-Q (Gambardella and Dorigo, 1995) as Wang, Pan and Cheng state it, without transfer."""

from dataclasses import dataclass, fields
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.jit import inlined, kernel, subroutine
from antomata.models.tsp.aco.colony import UNVISITED, AntRules, Colony
from antomata.models.tsp.aco.trails import fade_row, fill_row, fill_transferred, record_update
from antomata.models.tsp.aco.walk import walk, watched_position
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.solvers.ant_solver import AntSolver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge


class AntQRates(NamedTuple):
    learning_rate: float
    discount: float
    reward: float
    """R, in multiples of the starting AQ value."""
    nexts: Cities
    """Working space for the city that each ant went on to, by city and ant."""
    futures: Floats
    """Working space for the highest AQ value that lay open to it there."""


@dataclass(frozen=True, kw_only=True)
class AntQ(AntSolver):
    name: ClassVar[str] = "ntaq"
    title: ClassVar[str] = mark("NTAQ")
    summary: ClassVar[str] = mark("Ant-Q with no transfer: the ants learn the map from nothing.")

    learning_rate: float = setting(
        0.5,
        "Learning rate",
        "How far an iteration moves each AQ value. That of an edge that no ant took fades so fast.",
        symbol="α",
        minimum=0,
        maximum=1,
        live=True,
    )
    discount: float = setting(
        0.95,
        "Discount",
        "How much the best move onwards adds to an edge's value.",
        symbol="γ",
        minimum=0,
        below=1,
        live=True,
    )
    reward: float = setting(
        1.0,
        "Reward",
        "Each edge of a tour earns this, divided by the tour's length.",
        symbol="R",
        above=0,
        maximum=1e6,
        live=True,
        show="folded",
    )

    def rates(self, task: TransferTask) -> AntQRates:
        # AQ starts at 1 / (mean distance × cities), which is the unit of the table.
        reward, shape = self.reward * task.tables.random_length, (len(task.target), self.ants)
        space = np.empty(shape, np.int32), np.empty(shape)
        return AntQRates(self.learning_rate, self.discount, reward, *space)

    @property
    def fading(self) -> float:
        return self.learning_rate

    def memory(self, cities: int) -> int:
        return super().memory(cities) + 12 * cities * self.ants

    def receive(self, task: TransferTask, state: Colony, knowledge: Knowledge) -> Colony:
        """Learning begins with an even table, since after sampling no advice could be heard."""
        state.trail.fill(1.0)
        return self.advised(task, state, knowledge)

    def iterate(self, task: TransferTask, state: Colony, lengths: Floats) -> None:
        _iterate(self.rules(task), self.rates(task), state, lengths)

    def unaided(self) -> AntQ:
        """The same ants without transfer."""
        return AntQ(**{each.name: getattr(self, each.name) for each in fields(AntQ)})


@kernel
def _iterate(rules: AntRules, rates: AntQRates, colony: Colony, lengths: Floats) -> None:
    for iteration in range(len(lengths)):
        for ant in range(len(colony.walks)):
            walk(rules, colony, ant)
        learn(rules, rates, colony, watched_position(len(colony.place)))
        lengths[iteration] = colony.best_length[0]


@subroutine
def learn(rules: AntRules, rates: AntQRates, colony: Colony, watched: int) -> None:
    """Update every directed edge (Eq. 1 and 2), and record the last ant's into `watched`.

    An edge that no ant took only fades. Any other also gains the rewards of all the ants that took
    it, and once the best value that lay open to one of them at its end.
    """
    _look_ahead(rates, colony)
    ants, best = len(colony.walks), colony.wheel
    watched_city = colony.walks[-1, min(watched, len(best)) - 1]
    for here in range(len(best)):
        row, nexts, futures = colony.trail[here], rates.nexts[here], rates.futures[here]
        for ant in range(ants):
            best[nexts[ant]] = 0.0
        reward, before = 0.0, row[nexts[-1]]
        fade_row(rules, row, 1.0 - rates.learning_rate)
        for ant in range(ants):
            earned = rates.reward / max(colony.lengths[ant], rules.shortest)  # Eq. 2
            row[nexts[ant]] += rates.learning_rate * earned
            reward += earned if nexts[ant] == nexts[-1] else 0.0
            best[nexts[ant]] = max(best[nexts[ant]], futures[ant])
        future = best[nexts[-1]]
        for ant in range(ants):
            row[nexts[ant]] += rates.learning_rate * rates.discount * best[nexts[ant]]
            best[nexts[ant]] = 0.0
        if here == watched_city:
            record_update(
                colony, here, nexts[-1], reward, future, row[nexts[-1]], colony.lengths[-1]
            )
            colony.move[0]["before"] = before
        fill_row(rules, colony, here)
    fill_transferred(rules, colony)


@inlined
def _look_ahead(rates: AntQRates, colony: Colony) -> None:
    for ant in range(len(colony.walks)):
        tour = colony.walks[ant]
        for city in range(len(tour)):
            colony.unvisited[city] = UNVISITED
        colony.unvisited[tour[0]] = 0
        for position in range(1, len(tour) + 1):
            here, there = tour[position - 1], tour[position % len(tour)]
            colony.unvisited[there] = 0
            rates.nexts[here, ant] = there
            rates.futures[here, ant] = _highest(colony.trail[there], colony.unvisited)


@inlined
def _highest(row: Floats, unvisited: NDArray[np.int32]) -> float:
    """Find the highest value by its bits, which sort as it does and can be vectorised."""
    highest = np.int64(0)
    for city in range(len(row)):
        highest = max(highest, np.float64(row[city]).view(np.int64) & unvisited[city])
    return float(np.int64(highest).view(np.float64))
