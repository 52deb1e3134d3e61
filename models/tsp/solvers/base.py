"""What a simulation asks of a solver."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.settings import Method
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.instance.limits import MAX_CITIES
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge


@dataclass(frozen=True, kw_only=True)
class Solver[State](Method, ABC):
    """A solver's settings and rules. All that changes in a run is in its `State`."""

    max_cities: ClassVar[int] = MAX_CITIES
    needs_symmetry: ClassVar[bool] = False

    def can_solve(self, city_map: CityMap) -> bool:
        """Say whether it copes with the map's rules and one-way distances."""
        return not (city_map.is_constrained or (self.needs_symmetry and city_map.is_one_way))

    @property
    def tours(self) -> int | None:
        """The evaluations that an iteration takes from a budget, or None if that varies."""
        return 0

    def memory(self, cities: int) -> int:
        """About how many bytes one run holds."""
        return 0

    @abstractmethod
    def start(self, task: TransferTask, run: int) -> State:
        """Run number `run` before its first step."""

    @abstractmethod
    def iterate(self, task: TransferTask, state: State, lengths: Floats) -> None:
        """Take an iteration for each of `lengths`, and put there the best length after it."""

    @abstractmethod
    def tour(self, task: TransferTask, state: State) -> Tour | None:
        """The best so far, in an array that will not change."""

    def spend(self, task: TransferTask, state: State, lengths: Floats, allowance: float) -> int:
        """`iterate`, and return how many evaluations that took. No more than `allowance` count."""
        self.iterate(task, state, lengths)
        return (self.tours or 0) * len(lengths)

    def preparation(self, task: TransferTask, state: State) -> float:
        """Return the seconds that the method's own work took before its first iteration."""
        return 0.0

    def receive(self, task: TransferTask, state: State, knowledge: Knowledge) -> State:
        """The state after stage II."""
        return state

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        """The edges that it takes from each source."""
        return ()

    def adapt(
        self, task: TransferTask, state: State, change: MapChange, knowledge: Knowledge | None
    ) -> State:
        """Return a new state for the changed map of `task`, with all that `state` has learned.

        `knowledge` is given once stage II is past.
        """
        return state

    def reconfigure(self, task: TransferTask, state: State) -> None:
        """Take up changed settings."""

    def activity(self, task: TransferTask, state: State) -> Activity:
        return Activity()


@dataclass(frozen=True, kw_only=True)
class Construction(Solver[None]):
    """A method that makes one tour, the same in every run, and does not learn."""

    @staticmethod
    @abstractmethod
    def construct(task: TransferTask) -> Tour: ...

    def start(self, task: TransferTask, run: int) -> None:
        task.shared(self.construct)

    def iterate(self, task: TransferTask, state: None, lengths: Floats) -> None:
        np.copyto(lengths, task.target.length(task.shared(self.construct)))

    def preparation(self, task: TransferTask, state: None) -> float:
        return task.seconds[self.construct]

    def tour(self, task: TransferTask, state: None) -> Tour:
        return task.shared(self.construct)
