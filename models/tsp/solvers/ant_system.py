"""Ant System (Dorigo, Maniezzo and Colorni, 1996), the first ant colony method."""

from dataclasses import dataclass
from typing import ClassVar

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.aco.colony import AntRules, Colony
from antomata.models.tsp.aco.trails import fade_row, fill_row, record_update
from antomata.models.tsp.aco.walk import walk, watched_position
from antomata.models.tsp.solvers.ant_solver import (
    AntSolver,
    ants_setting,
    candidates_setting,
    evaporation_setting,
    greed_setting,
)
from antomata.models.tsp.solvers.nearest_neighbour import nearest_neighbour_length
from antomata.models.tsp.solvers.task import TransferTask


@dataclass(frozen=True, kw_only=True)
class AntSystem(AntSolver):
    name: ClassVar[str] = "ant-system"
    title: ClassVar[str] = mark("Ant System")
    summary: ClassVar[str] = mark(
        "Pheromone evaporates, and every ant lays more on its tour: the shorter, the more."
    )

    ants: int = ants_setting(20)
    greed: float = greed_setting(0.0)
    candidates: int = candidates_setting(20)
    evaporation: float = evaporation_setting(0.5)

    @property
    def fading(self) -> float:
        return self.evaporation

    def iterate(self, task: TransferTask, state: Colony, lengths: Floats) -> None:
        # Pheromone starts at ants / the nearest-neighbour tour's length (Dorigo and Stützle, 2004).
        deposit = task.shared(nearest_neighbour_length) / self.ants
        _iterate(self.rules(task), self.evaporation, deposit, state, lengths)


@kernel
def _iterate(
    rules: AntRules, evaporation: float, deposit: float, colony: Colony, lengths: Floats
) -> None:
    for iteration in range(len(lengths)):
        for ant in range(len(colony.walks)):
            walk(rules, colony, ant)
        _update(rules, 1.0 - evaporation, deposit, colony)
        lengths[iteration] = colony.best_length[0]


@inlined
def _update(rules: AntRules, kept: float, deposit: float, colony: Colony) -> None:
    trail, last = colony.trail, colony.walks[-1]
    watched = watched_position(len(last)) % len(last)
    a, b = last[watched - 1], last[watched]
    record_update(colony, a, b, 0.0, 0.0, 0.0, colony.lengths[-1])
    for here in range(len(trail)):
        fade_row(rules, trail[here], kept)
    faded = trail[a, b]
    for ant in range(len(colony.walks)):
        tour, amount = colony.walks[ant], deposit / max(colony.lengths[ant], rules.shortest)
        for position in range(len(tour)):
            trail[tour[position - 1], tour[position]] += amount
            trail[tour[position], tour[position - 1]] += 0.0 if rules.is_one_way else amount
    colony.move[0]["reward"], colony.move[0]["after"] = trail[a, b] - faded, trail[a, b]
    for here in range(len(trail)):
        fill_row(rules, colony, here)
