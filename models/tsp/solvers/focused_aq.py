"""The fast search, stepped like the other solvers."""

from dataclasses import dataclass
from time import perf_counter
from typing import ClassVar

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.jit.rng import make_streams
from antomata.models.tsp.aco.activity import strongest
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.edges import NO_EDGES, Edges
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.lk.search import Search
from antomata.models.tsp.lk.solving import useful_sources
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.relation import Source
from antomata.models.tsp.transfer.stages import Knowledge, whole_tours

_BYTES_PER_CITY = 700
_MAX_CITIES_WITH_TRAILS = 10_000


@dataclass
class FocusedRun:
    seed: int
    search: Search | None
    """The search, or None while it waits for the sources or has a `mended` tour."""
    mended: Tour | None = None
    """After a change of the map, the tour from which the next iteration resumes the search."""
    seconds: float = 0.0


@dataclass(frozen=True, kw_only=True)
class FocusedAntQ(Solver[FocusedRun]):
    name: ClassVar[str] = "focused-aq"
    title: ClassVar[str] = mark("Focused AQ")
    summary: ClassVar[str] = mark(
        "The fast solver: each ant re-routes a few edges of the best tour, with local search."
    )

    @property
    def tours(self) -> int:
        """An iteration tries about four moves for each city."""
        return 4

    def preparation(self, task: TransferTask, state: FocusedRun) -> float:
        return state.seconds

    def memory(self, cities: int) -> int:
        return _BYTES_PER_CITY * cities

    def start(self, task: TransferTask, run: int) -> FocusedRun:
        seed = int(make_streams(task.seed, self.name, range(run, run + 1))[0])
        began = perf_counter()
        search = None if task.sources else _search(task, seed, [])
        return FocusedRun(seed, search, seconds=perf_counter() - began)

    def receive(self, task: TransferTask, state: FocusedRun, knowledge: Knowledge) -> FocusedRun:
        return FocusedRun(
            state.seed, _search(task, state.seed, useful_sources(task.sources, knowledge.fit))
        )

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        useful = useful_sources(task.sources, knowledge.fit)
        tours = zip(task.sources, whole_tours(task.sources), strict=True)
        return tuple(tour if source in useful else NO_EDGES for source, tour in tours)

    def iterate(self, task: TransferTask, state: FocusedRun, lengths: Floats) -> None:
        if state.mended is not None:
            known = Source(task.places, task.target, state.mended)
            state.search, state.mended = _search(task, state.seed, [known]), None
        if state.search is None:
            lengths[:] = np.nan
            return
        for iteration in range(len(lengths)):
            state.search.iterate(task.threads)
            lengths[iteration] = state.search.length

    def tour(self, task: TransferTask, state: FocusedRun) -> Tour | None:
        return state.mended if state.search is None else state.search.tour

    def adapt(
        self, task: TransferTask, state: FocusedRun, change: MapChange, knowledge: Knowledge | None
    ) -> FocusedRun:
        """Only the tour is mended at once, which is quick enough to follow a dragged city."""
        if (tour := self.tour(task, state)) is None:
            return state
        kept = change.path(tour)
        return FocusedRun(state.seed, None, task.completed(kept[~change.moved[kept]]))

    def activity(self, task: TransferTask, state: FocusedRun) -> Activity:
        if state.search is None:
            return Activity()
        cities = len(task.target)
        shown = cities <= _MAX_CITIES_WITH_TRAILS
        pheromone = strongest(*state.search.table(), cities) if shown else NO_EDGES
        return Activity(pheromone=pheromone, rerouting=state.search.last_ant)


def _search(task: TransferTask, seed: int, sources: list[Source]) -> Search:
    return Search(task.target, seed, sources, task.threads, task.progress)
