"""The maps of an experiment, with all that is worked out from them once for every run."""

from collections.abc import Callable, Sequence
from functools import cached_property
from threading import RLock
from typing import Any, TypeVar

from models.errors import at_key
from models.tsp.library import learned_tour
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.metrics import Tour
from models.tsp.tables import Tables
from models.tsp.transfer.places import require_coordinates
from models.tsp.transfer.relation import Source, Target
from models.work import Progress, in_parallel, silent

T = TypeVar("T")


class Task:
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
        self._lock = RLock()
        for number, source in enumerate(sources, 1):
            with at_key(f"sources.{number}"):
                require_coordinates(source)
        with at_key("target"):
            places = [self.places for _ in sources]  # A bad target is refused before any learning.
            tours = in_parallel(self.learn, sources, threads)
            self.sources = tuple(map(Source, places, sources, tours))

    @cached_property
    def places(self) -> Target:
        return Target(self.target)

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.target)

    def learn(self, city_map: CityMap) -> Tour:
        return learned_tour(city_map, self.threads, self.progress)

    def shared(self, work: Callable[["Task"], T]) -> T:
        """The result of `work`, which is done once."""
        with self._lock:
            if work not in self._shared:
                self._shared[work] = work(self)
            return self._shared[work]
