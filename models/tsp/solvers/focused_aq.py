"""The fast search, stepped like the other solvers."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from models.compiled.chance import make_streams
from models.results import Floats
from models.text import mark
from models.tsp.ants.activity import strongest
from models.tsp.maps.metrics import Tour
from models.tsp.search import Search
from models.tsp.search.solving import useful_sources
from models.tsp.snapshot import NO_EDGES, Activity, Edges
from models.tsp.solvers.base import Solver
from models.tsp.task import Task
from models.tsp.transfer.relation import Source
from models.tsp.transfer.stages import Knowledge, whole_tours

_BYTES_PER_CITY = 700
_MOST_CITIES_WITH_TRAILS = 10_000


@dataclass(frozen=True)
class FocusedRun:
    seed: int
    search: Search | None
    """None while it waits for the sources, which give it its first tour."""


@dataclass(frozen=True, kw_only=True)
class FocusedAntQ(Solver[FocusedRun]):
    name: ClassVar[str] = "focused-aq"
    title: ClassVar[str] = mark("Focused AQ")
    summary: ClassVar[str] = mark(
        "The fast solver: each ant re-routes a few edges of the best tour, with local search."
    )

    def memory(self, cities: int) -> int:
        return _BYTES_PER_CITY * cities

    def start(self, task: Task, run: int) -> FocusedRun:
        seed = int(make_streams(task.seed, self.name, range(run, run + 1))[0])
        return FocusedRun(seed, None if task.sources else _search(task, seed, []))

    def receive(self, task: Task, state: FocusedRun, knowledge: Knowledge) -> FocusedRun:
        return FocusedRun(
            state.seed, _search(task, state.seed, useful_sources(task.sources, knowledge.fit))
        )

    def transferred(self, task: Task, knowledge: Knowledge) -> tuple[Edges, ...]:
        useful = useful_sources(task.sources, knowledge.fit)
        tours = zip(task.sources, whole_tours(task.sources), strict=True)
        return tuple(tour if source in useful else NO_EDGES for source, tour in tours)

    def iterate(self, task: Task, state: FocusedRun, lengths: Floats) -> None:
        if state.search is None:
            lengths[:] = np.nan
            return
        for iteration in range(len(lengths)):
            state.search.iterate(task.threads)
            lengths[iteration] = state.search.length

    def tour(self, task: Task, state: FocusedRun) -> Tour | None:
        return None if state.search is None else state.search.tour

    def activity(self, task: Task, state: FocusedRun) -> Activity:
        if state.search is None:
            return Activity()
        cities = len(task.target)
        shown = cities <= _MOST_CITIES_WITH_TRAILS
        pheromone = strongest(*state.search.table(), cities) if shown else NO_EDGES
        return Activity(pheromone=pheromone, rerouting=state.search.last_ant)


def _search(task: Task, seed: int, sources: list[Source]) -> Search:
    return Search(task.target, seed, sources, task.threads, task.progress)
