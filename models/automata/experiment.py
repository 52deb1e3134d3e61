"""An experiment of the automata laboratory."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from antomata.models.automata.action_space import STANDARD_RANGE, ActionSpace
from antomata.models.automata.environments import SOURCES, Environment
from antomata.models.automata.environments.survey import Survey
from antomata.models.automata.history import CURVE_SAMPLES
from antomata.models.automata.learners.base import Learner
from antomata.models.automata.learners.fila import Fila
from antomata.models.automata.surfaces import on_surface
from antomata.models.core.errors import InputError, at_key
from antomata.models.core.experiment import Experiment, distinct
from antomata.models.core.results import EVALUATIONS, SECONDS, TO_TARGET, Measure
from antomata.models.core.settings import parameters, setting
from antomata.models.core.text import mark

SUCCESS_RATE = Measure(
    "success_rate",
    mark("Success rate"),
    mark("Successes divided by steps."),
    lower_is_better=False,
    digits=3,
)
MEAN_REWARD = replace(
    SUCCESS_RATE,  # It keeps the key, which users' scripts read in CSV and JSON.
    title=mark("Mean reward"),
    help=mark("The sum of the rewards divided by steps."),
)
REGRET = Measure(
    "regret",
    mark("Regret"),
    mark("The curve's highest value minus its value at the action, averaged over steps."),
    lower_is_better=True,
    digits=3,
)
CUMULATIVE_REGRET = Measure(
    "cumulative_regret",
    mark("Cumulative regret"),
    mark("The sum of the regret over all steps."),
    True,
    3,
)
MAX_LEARNERS = 32
MAX_MEGABYTES = 512


@dataclass(frozen=True, kw_only=True)
class CurveProblem(Environment):
    name: str = setting("", "Name", "What the problem is called in tables.")

    @property
    def title(self) -> str:
        return self.name or self.preset or Path(self.file).stem or self.formula[:30] or self.source


@dataclass(frozen=True, kw_only=True)
class AutomataExperiment(Experiment):
    kind = "automata"
    methods_key = "learners"
    length_key = "steps"

    steps: int = setting(
        20_000, "Steps", "How many actions each run takes.", minimum=1, maximum=10_000_000_000
    )
    environment: Environment = field(default_factory=Environment)
    problems: tuple[CurveProblem, ...] = ()
    learners: tuple[Learner, ...] = (Fila(),)

    @cached_property
    def problem_set(self) -> dict[str, dict[str, Any]]:
        names, keys = distinct(each.title for each in self.problems), parameters(Environment)
        return {
            name: {
                "problems": (),
                "environment": Environment(**{key: getattr(each, key) for key in keys}),
            }
            for name, each in zip(names, self.problems, strict=True)
        }

    @property
    def fitted_learners(self) -> tuple[Learner, ...]:
        """The learners as they play in this environment."""
        arms, second = len(self.environment.arms), self.environment.second
        if second:
            cells = self.environment.context_cells
            return tuple(on_surface(each, second, cells) for each in self.learners)
        return tuple(each.on_arms(arms) for each in self.learners) if arms else self.learners

    def is_problem_key(self, key: str) -> bool:
        return super().is_problem_key(key) or key in (f"environment.{each}" for each in SOURCES)

    @property
    def measures(self) -> tuple[Measure, ...]:
        if not self.is_comparison:
            return self._own_measures
        is_real = not all(each.binary for each in self.problems)
        reward = MEAN_REWARD if is_real else self._own_measures[0]
        costs = (EVALUATIONS, SECONDS) if self.shows_costs else ()
        return REGRET, reward, CUMULATIVE_REGRET, TO_TARGET, *costs

    @property
    def _own_measures(self) -> tuple[Measure, ...]:
        """A success is a reward of 1, so a sweep over both kinds of feedback has mean rewards."""
        environment = self.environment
        swept = (axis.values for axis in self.sweep if axis.key == "environment.feedback")
        if "real" not in next(swept, (environment.feedback,)):
            return SUCCESS_RATE, REGRET
        if environment.source == "file":
            return MEAN_REWARD, REGRET
        curve = self._survey()
        return mean_reward(curve.lowest, curve.highest), REGRET

    def check(self) -> None:
        self._check_size()
        environment = self.environment
        for number, learner in enumerate(self.learners, 1):
            if not (environment.binary or learner.takes_real):
                raise InputError(
                    "{learner} learns from yes and no only, not from real-valued feedback.",
                    learner=learner.title,
                ).at(f"learners.{number}.method")
        if environment.formula:
            with at_key("environment.formula"):
                self._survey()
        super().check()

    def _survey(self) -> Survey:
        environment, space = self.environment, self.environment.space()
        return environment.survey(environment.program(space), space, self.steps, close=False)

    def _check_size(self) -> None:
        if len(self.learners) > MAX_LEARNERS:
            raise InputError("At most {maximum} learners can race.", maximum=MAX_LEARNERS).at(
                "learners"
            )
        megabytes = self.runs * sum(map(_bytes_a_run, self.fitted_learners)) / 2**20
        if megabytes > MAX_MEGABYTES:
            raise InputError(
                "These runs need {needed:,.0f} MB, and the limit is {maximum} MB. "
                "With these learners, {runs:,} runs fit.",
                needed=megabytes,
                maximum=MAX_MEGABYTES,
                runs=int(self.runs * MAX_MEGABYTES / megabytes),
            ).at("runs")


def mean_reward(low: float, high: float) -> Measure:
    """The measure, with the digits that tell rewards from `low` to `high` apart."""
    offset = max(abs(low), abs(high)) / (high - low) if low < high else 1.0
    return replace(MEAN_REWARD, digits=MEAN_REWARD.digits + max(round(math.log10(offset)), 0))


@lru_cache(maxsize=256)
def _bytes_a_run(learner: Learner) -> int:
    memory = learner.initial_state(1, ActionSpace.over(*STANDARD_RANGE))
    return sum(array.nbytes for array in memory.values()) + 3 * 4 * CURVE_SAMPLES
