"""The fast search, stepped like the other solvers."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import ClassVar

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.jit.rng import make_streams
from antomata.models.tsp.aco.activity import strongest
from antomata.models.tsp.activity import Activity, Keeping
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import NO_EDGES, Edges
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.lk.keeping import Keeper
from antomata.models.tsp.lk.rounds import Round
from antomata.models.tsp.lk.solving import begin, useful_sources
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.relation import Source
from antomata.models.tsp.transfer.stages import Knowledge, whole_tours

_BYTES_PER_CITY = 700
_MAX_CITIES_WITH_TRAILS = 10_000


@dataclass
class FocusedRun:
    seed: int
    search: Round | None
    """The search, or None while it waits for the sources or has a `mended` tour."""
    mended: Tour | None = None
    """After a change of the map, the tour from which the next iteration resumes the search."""
    seconds: float = 0.0
    learned: Edges = NO_EDGES


@dataclass(frozen=True, kw_only=True)
class FocusedAntQ(Solver[FocusedRun]):
    name: ClassVar[str] = "focused-aq"
    title: ClassVar[str] = mark("Focused AQ")
    summary: ClassVar[str] = mark(
        "The fast solver: each ant re-routes a few edges of the best tour, with local search."
    )

    learn: bool = setting(
        False, "Learn the roads", "Trust the sources' tours over the map's distances."
    )
    keep: float = setting(
        0.0,
        "Legs to keep",
        "At least this share of the first source's legs stay as they were.",
        minimum=0,
        maximum=1,
        live=True,
    )

    def check(self) -> None:
        if self.learn and self.keep:
            raise InputError("Cannot be given together with {other}.", other="learn").at("keep")

    def can_solve(self, city_map: CityMap) -> bool:
        return True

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
        search = None if task.sources else self._begin(task, seed, (), np.empty(0)).search
        return FocusedRun(seed, search, seconds=perf_counter() - began)

    def receive(self, task: TransferTask, state: FocusedRun, knowledge: Knowledge) -> FocusedRun:
        return self._begin(task, state.seed, task.sources, knowledge.fit)

    def _begin(
        self, task: TransferTask, seed: int, sources: Sequence[Source], fits: Floats
    ) -> FocusedRun:
        uses = sources, fits, self.learn, self.keep or None
        search, learned = begin(task.target, *uses, seed, task.threads, task.progress)
        return FocusedRun(seed, search, learned=learned)

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        useful = task.sources[:1] if self.keep else useful_sources(task.sources, knowledge.fit)
        tours = zip(task.sources, whole_tours(task.sources), strict=True)
        return tuple(tour if source in useful else NO_EDGES for source, tour in tours)

    def iterate(self, task: TransferTask, state: FocusedRun, lengths: Floats) -> None:
        if state.mended is not None:
            known = [Source(task.places, task.target, state.mended)]
            known = list(task.sources) if task.sources and (self.learn or self.keep) else known
            anew = self._begin(task, state.seed, known, np.ones(len(known)))
            state.search, state.learned, state.mended = anew.search, anew.learned, None
        if state.search is None:
            lengths[:] = np.nan
            return
        for iteration in range(len(lengths)):
            state.search.iterate(task.threads)
            lengths[iteration] = state.search.length

    def reconfigure(self, task: TransferTask, state: FocusedRun) -> None:
        if isinstance(state.search, Keeper):
            state.search.share = self.keep
        elif self.keep and state.search and task.sources:
            state.search = self._begin(task, state.seed, task.sources, np.empty(0)).search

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
        search, cities = state.search, len(task.target)
        if isinstance(search, Keeper):
            front = np.array([each[:2] for each in search.front]).reshape(-1, 2)
            tour = search.tour
            return Activity(keeping=Keeping(search.kept(tour), search.changed_legs(tour), front))
        if len(state.learned.ends) or not search.shown:
            return Activity(learned=state.learned)
        shown = cities <= _MAX_CITIES_WITH_TRAILS
        pheromone = strongest(*search.shown.table(), cities) if shown else NO_EDGES
        return Activity(pheromone=pheromone, rerouting=search.shown.last_ant)
