"""The maps of an experiment, with all that is worked out from them once for every run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from threading import RLock
from time import perf_counter
from typing import Any

from antomata.models.core.errors import at_key
from antomata.models.core.work import Progress, in_parallel, silent
from antomata.models.tsp.aco.tables import Tables
from antomata.models.tsp.instance.changes import Changes, changed_map
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.instance.rules import check_roads
from antomata.models.tsp.solvers.library import learned_tour
from antomata.models.tsp.transfer.places import Places
from antomata.models.tsp.transfer.relation import Source, Target
from antomata.models.tsp.transfer.splice import complete_tour


class TransferTask:
    """A target and its learned sources."""

    def __init__(
        self,
        target: CityMap,
        sources: Sequence[CityMap],
        seed: int,
        threads: int = 1,
        progress: Progress = silent,
    ) -> None:
        self.target = target
        self.seed = seed
        self.threads = threads
        self.progress = progress
        self._shared: dict[object, Any] = {}
        self.seconds: dict[object, float] = {}
        """How long each piece of shared work took."""
        self._lock = RLock()
        with at_key("target"):
            check_roads(target)
            places = [self.places for _ in sources]
            tours = in_parallel(self.learn, sources, threads)
            self.sources = tuple(map(Source, places, sources, tours, strict=False))

    @cached_property
    def places(self) -> Target:
        return Target(self.target)

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.target)

    def changed(self, changes: Changes) -> TransferTask:
        """Return the task after its target's cities have been changed, with the same sources."""
        with at_key("city_changes"):
            target = changed_map(self.target, changes)
        if target is self.target:
            return self
        solved = [replace(source.city_map, tour=source.tour) for source in self.sources]
        return TransferTask(target, solved, self.seed, self.threads, self.progress)

    def completed(self, partial: Cities) -> Tour:
        """Return a tour through `partial` in order, with each other city where it adds least."""
        return complete_tour(self.target.geometry, Places(self.target.points), partial)

    def learn(self, city_map: CityMap) -> Tour:
        return learned_tour(city_map, self.threads, self.progress)

    def shared[T](self, work: Callable[[TransferTask], T]) -> T:
        """The result of `work`, which is done once."""
        with self._lock:
            if work not in self._shared:
                began = perf_counter()
                self._shared[work] = work(self)
                self.seconds[work] = perf_counter() - began
            return self._shared[work]
