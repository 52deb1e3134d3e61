"""2-opt from random tours."""

from dataclasses import dataclass
from typing import ClassVar

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.jit import kernel
from antomata.models.tsp.aco.two_opt import Neighbourhood, two_opt
from antomata.models.tsp.aco.walk import measure
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.solvers.tour_search import Population, TourSearch, shuffle


@dataclass(frozen=True, kw_only=True)
class TwoOpt(TourSearch):
    name: ClassVar[str] = "two-opt"
    needs_symmetry: ClassVar[bool] = True
    title: ClassVar[str] = mark("2-opt")
    summary: ClassVar[str] = mark(
        "Each iteration takes a random tour, and reverses stretches of it while that helps."
    )

    @property
    def tours(self) -> int:
        return 1

    def iterate(self, task: TransferTask, state: Population, lengths: Floats) -> None:
        _iterate(task.tables.neighbourhood, state, lengths)


@kernel
def _iterate(hood: Neighbourhood, state: Population, lengths: Floats) -> None:
    for iteration in range(len(lengths)):
        shuffle(state.tours[0], state.stream)
        two_opt(hood, state.workspace, state.tours[0], state.best_tour[:0])
        measure(hood.geometry, state.tours[0], state.best_tour, state.best_length)
        lengths[iteration] = state.best_length[0]
