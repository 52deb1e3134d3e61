"""A user's solver in plain Python."""

import reprlib
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from time import perf_counter
from typing import Any, ClassVar

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.own.authoring import new_instance
from antomata.models.core.own.code import OwnMethod
from antomata.models.core.results import Floats
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.aco.activity import trails
from antomata.models.tsp.aco.tables import MAX_TABLE_CITIES
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Tour, is_shorter
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge

_MAX_TOURS = 100_000


@dataclass
class OwnRun:
    instance: Any
    rng: np.random.Generator
    best: Tour | None = None
    length: float = np.inf
    seconds: float = 0.0


@dataclass(frozen=True, kw_only=True)
class OwnSolver(OwnMethod, Solver[OwnRun]):
    max_cities: ClassVar[int] = MAX_TABLE_CITIES

    def memory(self, cities: int) -> int:
        return 16 * cities**2

    def start(self, task: TransferTask, run: int) -> OwnRun:
        return self._started(task, make_generator(task.seed, self.name, run))

    def _started(self, task: TransferTask, rng: np.random.Generator) -> OwnRun:
        instance, distances, began = (
            new_instance(self),
            task.tables.distances.copy(),
            perf_counter(),
        )
        with self.blame():
            instance.start(distances, rng)
        return OwnRun(instance, rng, seconds=perf_counter() - began)

    @property
    def tours(self) -> None:
        return None

    def iterate(self, task: TransferTask, state: OwnRun, lengths: Floats) -> None:
        self.spend(task, state, lengths, np.inf)

    def spend(self, task: TransferTask, state: OwnRun, lengths: Floats, allowance: float) -> int:
        distances, spent = task.tables.distances, 0
        for iteration in range(len(lengths)):
            with self.blame():
                tours = _checked(state.instance.iterate(), len(distances))
            tours = tours[: int(min(allowance - spent, len(tours)))]
            measured = distances[tours, np.roll(tours, -1, axis=1)].sum(axis=1)
            if is_shorter(measured.min(), state.length):
                state.best, state.length = tours[measured.argmin()].copy(), measured.min()
            lengths[iteration], spent = state.length, spent + len(tours)
        return spent

    def preparation(self, task: TransferTask, state: OwnRun) -> float:
        return state.seconds

    def tour(self, task: TransferTask, state: OwnRun) -> Tour | None:
        return state.best

    def adapt(
        self, task: TransferTask, state: OwnRun, change: MapChange, knowledge: Knowledge | None
    ) -> OwnRun:
        """The user's class starts anew, and only its best tour is kept."""
        anew = self._started(task, deepcopy(state.rng))
        if state.best is not None:
            anew.best = task.completed(change.path(state.best))
            anew.length = task.target.length(anew.best)
        return anew

    def reconfigure(self, task: TransferTask, state: OwnRun) -> None:
        self.pass_live_values(state.instance)

    def activity(self, task: TransferTask, state: OwnRun) -> Activity:
        if state.best is None:
            return Activity()
        with self.blame():
            told, given = str(state.instance.explain() or "")[:2000], state.instance.pheromone()
            if given is None:
                return Activity(told=told)
            table = np.nan_to_num(np.array(given, float), posinf=0).clip(0)
            if table.shape != task.tables.distances.shape:
                raise InputError("pheromone must return a matrix with a row for each city.")
        return Activity(pheromone=trails(table, state.best[None], task.tables), told=told)


def _checked(returned: Any, cities: int) -> Cities:
    """Return a row for each tour. A lone tour will do, as will one that ends at its start."""
    if isinstance(returned, Iterator):
        returned = list(islice(returned, _MAX_TOURS))
    with suppress(TypeError, ValueError):
        tours = np.atleast_2d(np.array(returned))
        if tours.shape[1] == cities + 1 and (tours[:, 0] == tours[:, -1]).all():
            tours = tours[:, :-1]
        if tours.shape[1:] == (cities,) and (np.sort(tours) == np.arange(cities)).all():
            return tours.astype(np.int32)
    raise InputError(
        "iterate must return tours with each city from 0 to {last} once, not {value:.80}",
        last=cities - 1,
        value=" ".join(reprlib.repr(returned).split()),
    )
