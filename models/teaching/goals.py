"""What a lesson asks a student to reach, and whether a run has."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.own.code import OwnMethod
from antomata.models.core.registry import start
from antomata.models.core.results import Measure, Results
from antomata.models.core.settings import Settings, choose, setting
from antomata.models.core.settings.tables import to_table
from antomata.models.core.text import Message
from antomata.models.core.work import Progress

_FREE_KEYS = ("title", "description", "baseline", "side_by_side", "edits")


@dataclass(frozen=True, kw_only=True)
class Goal(Settings):
    text: str = setting("")
    measure: str = setting("")
    below: float | None = setting(None)
    above: float | None = setting(None)
    own_method: bool = setting(False)
    """Whether only a method that the student has written counts."""

    def check(self) -> None:
        if not self.text or (self.below is None) == (self.above is None):
            raise InputError("A goal has a text, and either below or above.")

    def measure_of(self, experiment: Experiment) -> Measure:
        measures = {each.key: each for each in experiment.measures}
        return measures[choose(self.measure, tuple(measures))]

    def best_value(self, experiment: Experiment, results: Results) -> float | None:
        """Return the best mean of the methods that count, if there are any."""
        key = self.measure_of(experiment).key
        means = [
            float(outcome.values[key].mean())
            for method, outcome in zip(experiment.methods, results.outcomes, strict=True)
            if not method.is_bound and (isinstance(method, OwnMethod) or not self.own_method)
        ]
        return (max if self.below is None else min)(means, default=None)

    def is_met_by(self, value: float | None) -> bool:
        low = -math.inf if self.above is None else self.above
        return value is not None and low < value < (math.inf if self.below is None else self.below)


def is_same_problem(experiment: Experiment, setup: Experiment) -> bool:
    """Say whether the two differ only in their methods, as they must for a goal to count."""

    def problem(each: Experiment) -> object:
        table = {
            k: v for k, v in to_table(each).items() if k not in (*_FREE_KEYS, each.methods_key)
        }
        return table, [edit for edit in each.edits if not edit.key.startswith(each.methods_key)]

    return problem(experiment) == problem(setup)


def goal_values(
    goals: Sequence[Goal], experiment: Experiment, progress: Progress
) -> list[float | None]:
    """Run the experiment to its end, and return what it has reached towards each goal."""
    simulation = start(experiment, 1, progress)
    simulation.finish(Message("Checking the goals"), progress)
    results = simulation.results()
    return [goal.best_value(experiment, results) for goal in goals]
