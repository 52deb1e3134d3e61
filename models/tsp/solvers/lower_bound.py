"""The lower bound as a row of the results, beside the methods that it judges."""

from dataclasses import dataclass
from typing import ClassVar

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.held_karp import lower_bound
from antomata.models.tsp.solvers.task import TransferTask


@dataclass(frozen=True, kw_only=True)
class LowerBound(Solver[None]):
    name: ClassVar[str] = "lower-bound"
    needs_symmetry: ClassVar[bool] = True
    title: ClassVar[str] = mark("Lower bound")
    summary: ClassVar[str] = mark("Not a tour: a length that no tour can beat (Held and Karp).")
    is_bound: ClassVar[bool] = True
    max_cities: ClassVar[int] = 2_500

    def start(self, task: TransferTask, run: int) -> None:
        task.shared(lower_bound)

    def iterate(self, task: TransferTask, state: None, lengths: Floats) -> None:
        lengths[:] = task.shared(lower_bound)

    def tour(self, task: TransferTask, state: None) -> None:
        return None
