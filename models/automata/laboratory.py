"""The automata laboratory, as experiments and reports see it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any, ClassVar

import numpy as np

from antomata.models.automata.action_space import STANDARD_RANGE
from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import CUMULATIVE_REGRET, REGRET, AutomataExperiment
from antomata.models.automata.learners import LEARNERS
from antomata.models.automata.learners.own import OwnLearner
from antomata.models.automata.simulation import AutomataSimulation
from antomata.models.automata.snapshot import AutomataSnapshot
from antomata.models.core.figures import Curves, Key, Scale, Series
from antomata.models.core.laboratory import Laboratory
from antomata.models.core.results import EVALUATIONS, Outcome, with_costs
from antomata.models.core.settings import Parameter, parameters
from antomata.models.core.text import Message, mark, verbatim
from antomata.models.jit.rng import make_generator

_CHUNK_ACTIONS = 100_000_000
"""All runs of a chunk take so many actions: a few seconds' work, which is all a crash can cost."""
_MIN_CHUNK_RUNS = 16
"""Fewer automata than this leave the processor's vector registers partly empty."""


class AutomataLaboratory(Laboratory[AutomataExperiment]):
    adapter = OwnLearner
    loss_key = REGRET.key
    score_title = REGRET.title
    table_titles: ClassVar = {"environment": mark("Environment")}
    trace_columns = ("step", "action", "reward", "low", "centre", "high")

    def chunk_sizes(self, experiments: Iterable[AutomataExperiment]) -> Iterator[int]:
        for experiment in experiments:
            experiment.environment.table()
            costs = [each.cost for each in experiment.learners]
            least = _MIN_CHUNK_RUNS if max(costs) == 1 else 1
            yield max(_CHUNK_ACTIONS // (experiment.steps * sum(costs)), least)

    def describe(self, experiment: AutomataExperiment) -> list[Message]:
        if experiment.problems:
            return [Message("Problems: {count:,}", count=len(experiment.problems))]
        environment, titles = experiment.environment, parameters(Environment)["preset"].titles
        curve = {
            "preset": Message(titles[environment.preset or "twin-peaks"]),
            "formula": environment.formula,
            "points": Message("drawn"),
            "arms": Message("{count} arms", count=len(environment.arms)),
            "plant": Message("A plant to control"),
            "file": PurePath(environment.file).name,
        }[environment.source]
        return [Message("Curve: {curve!s:.80}", curve=curve)]

    def illustrate(self, experiment: AutomataExperiment) -> list[Curves]:
        """Draw the curve at the first, the middle and the last step, or cuts through a surface."""
        first = experiment.at(0).environment
        table = first.table()
        space = first.space(table)
        x, unknown = np.linspace(space.low, space.high, 300), np.full(300, np.nan)
        series: list[Series] = []
        for at in first.second.at(np.linspace(0.1, 0.9, 5)) if first.second else ():
            key = Key(
                verbatim(f"{first.second and first.second.name} = {at:.3g}"), None, len(series)
            )
            series.append(Series(key, x, first.program(space).values(x, 1, at), unknown, unknown))
        for step in () if series else (1, (experiment.steps + 1) // 2, experiment.steps):
            values = (table or experiment.at(step - 1).environment.program(space)).values(x, step)
            if not any(np.array_equal(values, each.mean) for each in series):
                key = Key(Message("Step {step:,}", step=step), None, len(series))
                series.append(Series(key, x, values, unknown, unknown))
        up = Scale(Message("Success probability") if first.binary else Message("Value"))
        return [Curves(Message("Environment"), Scale(Message("Action x")), up, tuple(series))]

    def measured(
        self, experiment: AutomataExperiment, outcomes: Sequence[Outcome]
    ) -> Sequence[Outcome]:
        key, summed = CUMULATIVE_REGRET.key, []
        for each in outcomes:
            steps = each.records.get(EVALUATIONS.key, each.steps.max(initial=0) or np.nan)
            curves = {key: each.curves[REGRET.key] * each.steps} if each.curves else {}
            values = {**each.values, key: each.values[REGRET.key] * steps}
            summed.append(replace(each, values=values, curves={**each.curves, **curves}))
        return with_costs(summed, REGRET.key, experiment.within)

    def unseen_problems(self, experiment: AutomataExperiment, seed: int) -> list[dict[str, Any]]:
        """Each curve has two peaks of random place, width and height."""
        rng, problems = make_generator(seed, "unseen curves"), []
        for _ in range(3):
            peaks = zip(
                rng.uniform([0.4, 0.2], [0.6, 0.35]),
                rng.uniform(-6, 6, 2),
                rng.uniform(1, 6, 2),
                strict=True,
            )
            terms = ", ".join(
                "{:.3f} * exp(-(x - {:.3f})^2 / {:.3f})".format(*each) for each in peaks
            )
            like = experiment.environment
            curve = Environment(
                formula=f"0.3 + max({terms})", feedback=like.feedback, noise=like.noise
            )
            problems.append({"environment": curve})
        return problems

    def score(self, experiment: AutomataExperiment, outcome: Outcome) -> float:
        return float(outcome.values[REGRET.key].mean())

    def trace(self, snapshot: AutomataSnapshot) -> Iterator[Sequence[Any]]:
        for trace in (view.trace for view in snapshot.learners):
            yield trace.steps, trace.actions, trace.rewards, trace.low, trace.centre, trace.high

    def is_worth_sweeping(
        self, experiment: AutomataExperiment, key: str, parameter: Parameter
    ) -> bool:
        environment = experiment.environment
        if experiment.problems and key in ("environment.preset", "environment.formula"):
            return False
        if key in ("environment.preset", "environment.formula"):
            return environment.source == parameter.name
        if key == "environment.context_cells":
            return environment.context_range is not None
        if parameter.name in ("joint", "associative") and not environment.second:
            return False
        is_unused = key == "environment.noise" and environment.binary
        return not is_unused and super().is_worth_sweeping(experiment, key, parameter)

    def proposed_values(self, parameter: Parameter, value: Any) -> Sequence[Any]:
        ranges = [tuple(factor * end for end in STANDARD_RANGE) for factor in (0.25, 0.5, 1, 2, 4)]
        return ranges if parameter.name == "range" and not value else ()


LABORATORY = AutomataLaboratory(AutomataExperiment, AutomataSimulation, LEARNERS)
