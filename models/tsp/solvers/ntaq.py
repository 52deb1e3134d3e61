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
from antomata.models.tsp.aco.trails import record_update, set_trail
from antomata.models.tsp.aco.walk import walk, watched_position
from antomata.models.tsp.solvers.ant_solver import AntSolver
from antomata.models.tsp.solvers.task import TransferTask


class AntQRates(NamedTuple):
    learning_rate: float
    discount: float
    reward: float
    """R, in multiples of the starting AQ value."""


@dataclass(frozen=True, kw_only=True)
class AntQ(AntSolver):
    name: ClassVar[str] = "ntaq"
    title: ClassVar[str] = mark("NTAQ")
    summary: ClassVar[str] = mark("Ant-Q with no transfer: the ants learn the map from nothing.")

    learning_rate: float = setting(
        0.5,
        "Learning rate",
        "How far one update moves an AQ value.",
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
        return AntQRates(self.learning_rate, self.discount, self.reward * task.tables.random_length)

    def iterate(self, task: TransferTask, state: Colony, lengths: Floats) -> None:
        _iterate(self.rules(task), self.rates(task), state, lengths)

    def unaided(self) -> "AntQ":
        """The same ants without transfer."""
        return AntQ(**{each.name: getattr(self, each.name) for each in fields(AntQ)})


@kernel
def _iterate(rules: AntRules, rates: AntQRates, colony: Colony, lengths: Floats) -> None:
    for iteration in range(len(lengths)):
        for ant in range(len(colony.walks)):
            walk(rules, colony, ant)
        for ant in range(len(colony.walks)):
            learn(rules, rates, colony, ant, watched_position(len(colony.place)))
        lengths[iteration] = colony.best_length[0]


@subroutine
def learn(rules: AntRules, rates: AntQRates, colony: Colony, ant: int, watched: int) -> None:
    """Update each edge of an ant's tour (Eq. 1), and record the one into position `watched`."""
    tour, length = colony.walks[ant], colony.lengths[ant]
    reward = rates.reward / max(length, rules.shortest)  # Eq. 2
    for city in range(len(tour)):
        colony.unvisited[city] = UNVISITED
    colony.unvisited[tour[0]] = 0
    for position in range(1, len(tour) + 1):
        here, there = tour[position - 1], tour[position % len(tour)]
        colony.unvisited[there] = 0
        future = _highest(colony.trail[there], colony.unvisited)
        value = (1.0 - rates.learning_rate) * colony.trail[here, there]
        value += rates.learning_rate * (reward + rates.discount * future)
        if position == watched:
            record_update(colony, here, there, reward, future, value, length)
        set_trail(rules, colony, here, there, value)


@inlined
def _highest(row: Floats, unvisited: NDArray[np.int32]) -> float:
    """Find the highest value by its bits, which sort as it does and can be vectorised."""
    highest = np.int64(0)
    for city in range(len(row)):
        highest = max(highest, np.float64(row[city]).view(np.int64) & unvisited[city])
    return float(np.int64(highest).view(np.float64))
