"""An experiment of the transfer laboratory."""

import math
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from antomata.models.core.errors import InputError, at_key
from antomata.models.core.experiment import Experiment, distinct
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.results import EVALUATIONS, SECONDS, TO_TARGET, Measure
from antomata.models.core.settings import parameters, setting
from antomata.models.core.text import mark
from antomata.models.tsp.instance.changes import Changes, check_changes
from antomata.models.tsp.io.choice import DEFAULT_MAP, MapChoice
from antomata.models.tsp.io.files import map_name, tour_names
from antomata.models.tsp.io.optima import optimum_files
from antomata.models.tsp.io.resolve import swap_map
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.mskt_aq import MultiSource
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.sskt_aq import SingleSource
from antomata.models.tsp.transfer.settings import TransferSettings

MAX_SOURCES = 32
MAX_PROBLEMS = 10_000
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


GAP = Measure(
    "gap",
    mark("Gap"),
    mark("How much longer than the optimum, or if that is unknown, than the best tour found."),
    True,
    is_share=True,
)
TRANSFER_RATE = Measure(
    "transfer_rate",
    mark("Transfer rate"),
    mark("The share of NTAQ's area under the curve of the gap that a method saves."),
    False,
    digits=2,
)
_BUDGET_STEPS = 100


@dataclass(frozen=True, kw_only=True)
class MapProblem(MapChoice):
    optimum: float | None = setting(
        None, "Optimum", "The shortest tour's length, if you know it.", above=0
    )
    draws: int = setting(
        1, "Draws", "How many random problems to make of it.", minimum=1, maximum=1000
    )

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        origin = self.generator or map_name(Path((self.map or DEFAULT_MAP).removeprefix(BUNDLED)))
        count = self.sample or self.count
        return "cities" if self.cities else f"{origin}-{count}" if count else origin

    def choice(self, draw: int) -> MapChoice:
        choice = MapChoice(**{key: getattr(self, key) for key in parameters(MapChoice)})
        return replace(choice, draw=(self.draw or 0) + draw) if self.draws > 1 else choice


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

    iterations: int = setting(
        100,
        "Iterations",
        "How long the methods learn, after any sampling.",
        minimum=1,
        maximum=10**8,
    )
    evaluations: int | None = setting(
        None,
        "Evaluations",
        "In place of iterations: how many tours each method may measure in a run.",
        minimum=1,
        maximum=10**12,
        show="never",
    )
    seconds: float | None = setting(
        None,
        "Seconds",
        "In place of iterations: each method's time for a run. It does not repeat exactly.",
        above=0,
        maximum=10**6,
        show="never",
    )
    optimum: float | None = setting(
        None, "Optimum", "The shortest tour's length, or 0 to look it up.", minimum=0, show="never"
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
    problems: tuple[MapProblem, ...] = ()
    sources: tuple[MapChoice, ...] = ()
    transfer: TransferSettings = field(default_factory=TransferSettings)
    solvers: tuple[Solver, ...] = (AntQ(), SingleSource(), MultiSource())  # type: ignore[type-arg]

    @property
    def has_budget(self) -> bool:
        return bool(self.evaluations or self.seconds)

    @property
    def shows_costs(self) -> bool:
        return bool(self.problems) or self.has_budget

    @property
    def measures(self) -> tuple[Measure, ...]:
        costs = (EVALUATIONS, SECONDS) if self.shows_costs else ()
        own = (LENGTH,) if self.has_budget else (LENGTH, CONVERGED_AT)
        if not self.is_comparison:
            return *own, *costs
        has_rates = self.sources and any(each.name == AntQ.name for each in self.solvers)
        return GAP, *own, TO_TARGET, *([TRANSFER_RATE] if has_rates else []), *costs

    @cached_property
    def problem_set(self) -> dict[str, dict[str, Any]]:
        names, changes = [], []
        for problem in self.problems:
            for draw in range(1, problem.draws + 1):
                names.append(f"{problem.title} #{draw}" if problem.draws > 1 else problem.title)
                sources = tuple(
                    replace(each, draw=(each.draw or number) + 1000 * draw)
                    if problem.draws > 1
                    else each
                    for number, each in enumerate(self.sources, 1)
                )
                target = {"target": problem.choice(draw), "optimum": problem.optimum or 0}
                changes.append({"problems": (), "sources": sources} | target)
        return dict(zip(distinct(names), changes, strict=True))

    def is_problem_key(self, key: str) -> bool:
        return super().is_problem_key(key) or key.startswith("target.")

    def for_comparing(self) -> Self:
        return replace(self, optimum=0) if self.optimum is None else self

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
        """With a budget, each step of learning takes a hundredth of it."""
        learning = _BUDGET_STEPS if self.has_budget else self.iterations * self.iteration_steps
        return self.sampling_steps + learning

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
                files[source.map] = tour_names(Path(source.map))
        if self.optimum == 0 and self.target.map in files:
            files[self.target.map] = [*files[self.target.map], *optimum_files(self.target.map)]
        return files

    def with_map(self, path: str, columns: tuple[str, ...] = (), encoding: str = "") -> Self:
        """The same experiment on the cities of another file."""
        if self.problems:
            raise InputError("This experiment has a set of problems. Leave out --map.")
        target, sources = swap_map(self.target, self.sources, str(path), columns, encoding)
        return replace(self, target=target, sources=sources, follow=0, city_changes=())

    def warm_up_experiment(self) -> Self:
        return replace(
            self,
            runs=1,
            iterations=1,
            evaluations=None,
            seconds=None,
            problems=(),
            edits=(),
            sweep=(),
            follow=0,
            city_changes=(),
            target=MapChoice(generator="uniform", count=16),
            sources=(MapChoice(overlap=0.75),) * len(self.sources),
            transfer=TransferSettings(sampling_iterations=1),
        )

    def later_kernels_experiment(self) -> Self | None:
        """The ants and transfer come after the solver, which a solved source does not need."""
        if not (self.sources and any(isinstance(each, AntQ) for each in self.solvers)):
            return None
        return type(self)(
            iterations=1,
            target=MapChoice(map=f"{BUNDLED}river"),
            sources=(MapChoice(map=f"{BUNDLED}river-1"),),
            solvers=(MultiSource(),),
            transfer=replace(self.transfer, judge_sources=False),
        )

    def check(self) -> None:
        super().check()
        with at_key("city_changes"):
            check_changes(self.city_changes)
        if self.follow and self.city_changes:
            raise InputError("Cannot be given together with {other}.", other="follow").at(
                "city_changes"
            )
        self._check_budget()
        self._check_problems()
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

    def _check_budget(self) -> None:
        given = [key for key in ("evaluations", "seconds", "follow") if getattr(self, key)]
        if len(given) > 1:
            raise InputError("Cannot be given together with {other}.", other=given[0]).at(given[1])
        for solver in self.solvers:
            if (self.evaluations or math.inf) < (solver.tours or 0):
                raise InputError(
                    "Must be at least {tours:,}, which one iteration of {method} takes.",
                    tours=solver.tours,
                    method=solver.name,
                ).at("evaluations")

    def _check_problems(self) -> None:
        if self.problems and self.target != MapChoice():
            raise InputError("Cannot be given together with {other}.", other="target").at(
                "problems"
            )
        if sum(each.draws for each in self.problems) > MAX_PROBLEMS:
            raise InputError("There can be at most {maximum}.", maximum=MAX_PROBLEMS).at("problems")
        for number, problem in enumerate(self.problems, 1):
            if problem.draws > 1 and not any(each.is_random for each in (problem, *self.sources)):
                raise InputError("Needs a generator, a sample or made-up sources to draw.").at(
                    f"problems.{number}.draws"
                )
