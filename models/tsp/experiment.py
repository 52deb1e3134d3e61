"""An experiment of the transfer laboratory."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from pathlib import Path
from typing import Any, ClassVar, Self

from antomata.models.core.errors import InputError, at_key
from antomata.models.core.experiment import Experiment
from antomata.models.core.results import Measure
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.tsp.instance.changes import Changes, check_changes
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.files import tour_beside
from antomata.models.tsp.io.resolve import swap_map
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.mskt_aq import MultiSource
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.sskt_aq import SingleSource
from antomata.models.tsp.transfer.settings import TransferSettings

MAX_SOURCES = 32
MAX_FOLLOWED_CITIES = 40

LENGTH = Measure("length", mark("Length"), mark("The length of the best tour."), True, digits=5)
CONVERGED_AT = Measure(
    "converged_at",
    mark("Converged at"),
    mark("The iteration of learning in which the best tour last improved."),
    True,
    digits=3,
    is_judged=False,
)


class Stage(IntEnum):
    """What a step does. Without sources every step is one of learning."""

    READY = 0
    SAMPLING = 1
    SIMILARITY = 2
    """Stage I of the paper."""
    SELECTION = 3
    """Stage II of the paper."""
    LEARNING = 4


@dataclass(frozen=True, kw_only=True)
class TransferExperiment(Experiment):
    kind: ClassVar[str] = "transfer"
    methods_key: ClassVar[str] = "solvers"
    length_key: ClassVar[str] = "iterations"
    instant_keys: ClassVar[tuple[str, ...]] = ("city_changes",)
    measures: ClassVar[tuple[Measure, ...]] = (LENGTH, CONVERGED_AT)

    iterations: int = setting(
        100,
        "Iterations",
        "How long the methods learn, after any sampling.",
        minimum=1,
        maximum=10**8,
    )
    follow: int = setting(
        0,
        "Follow one ant",
        "The number of the target's cities, to take each iteration city by city. Otherwise 0.",
        minimum=0,
        maximum=MAX_FOLLOWED_CITIES,
        show="never",
    )
    side_by_side: tuple[int, ...] = setting(
        (), "Side by side", "The methods whose maps the window opens on, from 1.", show="never"
    )
    city_changes: Changes = setting(
        (), "Changed cities", "Cities that were moved, added or removed.", live=True, show="never"
    )
    target: MapChoice = field(default_factory=MapChoice)
    sources: tuple[MapChoice, ...] = ()
    transfer: TransferSettings = field(default_factory=TransferSettings)
    solvers: tuple[Solver, ...] = (AntQ(), SingleSource(), MultiSource())  # type: ignore[type-arg]

    @property
    def sampling_steps(self) -> int:
        """The steps before learning: the sampling iterations, and one for each stage."""
        return self.transfer.sampling_iterations + 2 if self.sources else 0

    @property
    def iteration_steps(self) -> int:
        """A followed ant takes a step for each edge, and evaporation and deposit take one each."""
        return self.follow + 2 if self.follow else 1

    @property
    def length(self) -> int:
        return self.sampling_steps + self.iterations * self.iteration_steps

    def stage(self, step: int) -> Stage:
        """What step number `step` does, counting from 1."""
        if step == 0:
            return Stage.READY
        if step > self.sampling_steps:
            return Stage.LEARNING
        return {0: Stage.SELECTION, 1: Stage.SIMILARITY}.get(
            self.sampling_steps - step, Stage.SAMPLING
        )

    @property
    def probes(self) -> tuple[Solver[Any], ...]:
        """What the transfer rates need: `sskt-aq`'s ants without help, and with each source."""
        single = next((s for s in self.solvers if isinstance(s, SingleSource)), None)
        if single is None or not self.sources:
            return ()
        numbers = range(1, len(self.sources) + 1)
        return single.unaided(), *(replace(single, source=number) for number in numbers)

    def input_files(self) -> dict[str, list[str]]:
        files = super().input_files()
        for source in self.sources:
            if source.map in files and not source.tour:
                files[source.map] = [tour_beside(Path(source.map)).name]
        return files

    def with_map(self, path: str, columns: tuple[str, ...] = (), encoding: str = "") -> Self:
        """The same experiment on the cities of another file."""
        target, sources = swap_map(self.target, self.sources, str(path), columns, encoding)
        return replace(self, target=target, sources=sources, follow=0, city_changes=())

    def warm_up_experiment(self) -> Self:
        return replace(
            self,
            runs=1,
            iterations=1,
            edits=(),
            sweep=(),
            follow=0,
            city_changes=(),
            target=MapChoice(generator="uniform", count=16),
            sources=(MapChoice(overlap=0.75),) * len(self.sources),
            transfer=TransferSettings(sampling_iterations=1),
        )

    def check(self) -> None:
        super().check()
        with at_key("city_changes"):
            check_changes(self.city_changes)
        if self.follow and self.city_changes:
            raise InputError("Cannot be given together with {other}.", other="follow").at(
                "city_changes"
            )
        count = len(self.sources)
        if count > MAX_SOURCES:
            raise InputError("There can be at most {maximum}.", maximum=MAX_SOURCES).at("sources")
        for number, solver in enumerate(self.solvers, 1):
            if isinstance(solver, SingleSource) and (solver.source or 0) > count:
                raise InputError(
                    "There is no source {source}: the experiment has {count}.",
                    source=solver.source,
                    count=count,
                ).at(f"solvers.{number}.source")
