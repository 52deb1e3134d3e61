"""An experiment of the automata laboratory."""

import math
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from models.automata.arena import STANDARD_RANGE, Arena
from models.automata.environments import Environment
from models.automata.environments.survey import Survey, survey
from models.automata.history import CURVE_SAMPLES
from models.automata.learners.base import Learner
from models.automata.learners.fila import Fila
from models.errors import InputError, at_key
from models.experiment import Experiment
from models.results import Measure
from models.settings import setting
from models.text import mark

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
MOST_LEARNERS = 32
MOST_MEGABYTES = 512


@dataclass(frozen=True, kw_only=True)
class AutomataExperiment(Experiment):
    kind = "automata"
    methods_key = "learners"

    steps: int = setting(
        20_000, "Steps", "How many actions each run takes.", least=1, most=10_000_000_000
    )
    environment: Environment = field(default_factory=Environment)
    learners: tuple[Learner, ...] = (Fila(),)

    @property
    def length(self) -> int:
        return self.steps

    @property
    def measures(self) -> tuple[Measure, ...]:
        """A success is a reward of 1, so a sweep over both kinds of feedback has mean rewards."""
        environment = self.environment
        swept = (axis.values for axis in self.sweep if axis.key == "environment.feedback")
        if "real" not in next(swept, (environment.feedback,)):
            return SUCCESS_RATE, REGRET
        if environment.source == "file":
            return MEAN_REWARD, REGRET
        curve = self._survey()
        return mean_reward(curve.lowest, curve.highest), REGRET

    def miniature(self) -> Self:
        return replace(self, steps=1, runs=1, edits=(), sweep=())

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
        arena = self.environment.arena()
        return survey(self.environment.program(arena), arena, self.steps, self.environment.binary)

    def _check_size(self) -> None:
        if len(self.learners) > MOST_LEARNERS:
            raise InputError("At most {most} learners can race.", most=MOST_LEARNERS).at("learners")
        megabytes = self.runs * sum(map(_bytes_a_run, self.learners)) / 2**20
        if megabytes > MOST_MEGABYTES:
            raise InputError(
                "These runs need {needed:,.0f} MB, and the limit is {most} MB. "
                "With these learners, {runs:,} runs fit.",
                needed=megabytes,
                most=MOST_MEGABYTES,
                runs=int(self.runs * MOST_MEGABYTES / megabytes),
            ).at("runs")


def mean_reward(low: float, high: float) -> Measure:
    """The measure, with the digits that tell rewards from `low` to `high` apart."""
    offset = max(abs(low), abs(high)) / (high - low) if low < high else 1.0
    return replace(MEAN_REWARD, digits=MEAN_REWARD.digits + max(round(math.log10(offset)), 0))


@lru_cache(maxsize=256)
def _bytes_a_run(learner: Learner) -> int:
    memory = learner.remember(1, Arena.over(*STANDARD_RANGE))
    return sum(array.nbytes for array in memory.values()) + 3 * 4 * CURVE_SAMPLES
