"""Transfer without ants: the best of the sources' tours, each completed for the target."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge, whole_tour


@dataclass(frozen=True, kw_only=True)
class SplicedTour(Solver[bool]):
    """Completes the best source's tour. Its state says whether it has been given the sources."""

    name: ClassVar[str] = "spliced-tour"
    title: ClassVar[str] = mark("Spliced tour")
    summary: ClassVar[str] = mark(
        "No ants: each source's tour with the missing cities inserted, and the best of those."
    )

    def start(self, task: TransferTask, run: int) -> bool:
        task.shared(completed_tours)
        return not task.sources

    def receive(self, task: TransferTask, state: bool, knowledge: Knowledge) -> bool:
        return True

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        best = task.shared(completed_tours)[0]
        return tuple(
            whole_tour(source.bridged[: None if source.completed is best else 0])
            for source in task.sources
        )

    def iterate(self, task: TransferTask, state: bool, lengths: Floats) -> None:
        lengths[:] = task.target.length(self.tour(task, state)) if state else np.nan

    def tour(self, task: TransferTask, state: bool) -> Tour:
        return task.shared(completed_tours)[0]


def completed_tours(task: TransferTask) -> list[Tour]:
    """Shortest first. Without sources there is one, in which every city was inserted."""
    if not task.sources:
        return [task.completed(np.empty(0, np.int32))]
    return sorted((source.completed for source in task.sources), key=task.target.length)
