"""What the solvers have in common that change whole tours, with no pheromone."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, below, make_streams
from antomata.models.tsp.aco.tables import MAX_TABLE_CITIES
from antomata.models.tsp.aco.two_opt import Workspace, make_workspace
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge


class Population(NamedTuple):
    tours: Cities
    lengths: Floats
    """NaN for a tour that has not been measured yet."""
    best_tour: Tour
    best_length: Floats
    workspace: Workspace
    stream: Streams
    clock: Floats
    """How far a method with a schedule has come."""


@dataclass(frozen=True, kw_only=True)
class TourSearch(Solver[Population]):
    max_cities: ClassVar[int] = MAX_TABLE_CITIES

    @property
    def rows(self) -> int:
        """How many tours a run holds."""
        return 1

    def memory(self, cities: int) -> int:
        return 4 * cities * (self.rows + 4)

    def start(self, task: TransferTask, run: int) -> Population:
        cities = len(task.target)
        return Population(
            np.tile(np.arange(cities, dtype=np.int32), (self.rows, 1)),
            np.full(self.rows, np.nan),
            np.zeros(cities, np.int32),
            np.full(1, np.inf),
            make_workspace(cities),
            make_streams(task.seed, self.name, range(run, run + 1)),
            np.zeros(2),
        )

    def tour(self, task: TransferTask, state: Population) -> Tour | None:
        return state.best_tour.copy() if np.isfinite(state.best_length[0]) else None

    def adapt(
        self, task: TransferTask, state: Population, change: MapChange, knowledge: Knowledge | None
    ) -> Population:
        """Every tour keeps its order, and takes new cities in where they add least."""
        anew = self.start(task, 1)._replace(stream=state.stream.copy(), clock=state.clock.copy())
        if np.isfinite(state.best_length[0]):
            for old, new in zip(
                (*state.tours, state.best_tour), (*anew.tours, anew.best_tour), strict=True
            ):
                new[:] = task.completed(change.path(old))
            anew.lengths[:] = list(map(task.target.length, anew.tours))
            anew.best_length[0] = task.target.length(anew.best_tour)
        return anew


@inlined
def shuffle(tour: Tour, stream: Streams) -> None:
    for position in range(len(tour) - 1, 0, -1):
        other = below(stream, 0, position + 1)
        tour[position], tour[other] = tour[other], tour[position]
