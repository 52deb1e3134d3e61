"""Tuning every method alike, on a training seed, before the runs that are reported."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.provenance import current
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings import Method, Parameter, parameters
from antomata.models.core.settings.keys import with_values
from antomata.models.core.storage import cache_folder, read_text, write_file
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.plan.names import method_title
from antomata.models.experiments.plan.points import Plan, make_plan
from antomata.models.experiments.run.batch import Batch
from antomata.models.experiments.run.workers import Workers
from antomata.models.experiments.store.bundle import pack
from antomata.models.experiments.store.results import BatchResults
from antomata.models.jit.rng import make_generator

_AT_ONCE = 24
_BUYS_WORK = ("ants", "population")
"""Without a budget, more of these would simply be more evaluations."""


def tuned(plan: Plan, workers: Callable[[], Workers], progress: Progress) -> Plan:
    """Return the plan with each method's best settings, if it asks for tuning and has had none.

    Half of the trials spread around the present settings, and half around the best of those.
    The outcome is kept, so that resuming finds the same plan.
    """
    experiment = plan.experiment
    if not experiment.tuning or experiment.tuned:
        return plan
    if experiment.edits or not all(experiment.is_problem_key(axis.key) for axis in plan.axes):
        raise InputError("Tuning cannot go with edits, or with a sweep of a setting.").at("tuning")
    kept = cache_folder() / "tuning" / f"{pack(plan).name}-{current().code}.json"
    chosen = None
    with suppress(InputError, ValueError):
        chosen = json.loads(read_text(kept, 2**20))
    if chosen is None:
        chosen = [_tune(experiment, at, workers, progress) for at in range(len(experiment.methods))]
        with suppress(InputError):
            write_file(kept, json.dumps(chosen))
    methods = tuple(
        replace(method, **values) for method, values in zip(experiment.methods, chosen, strict=True)
    )
    return make_plan(with_values(experiment, {experiment.methods_key: methods, "tuned": True}))


def _training(experiment: Experiment) -> Experiment:
    """Other seeds give other runs, and other draws of every random problem."""

    def other(seed: int) -> int:
        return int(make_generator(seed, "training").integers(2**62, 2**63 - 1))

    sweep = tuple(
        replace(axis, values=tuple(map(other, axis.values)), baseline=None)
        if axis.key == "seed"
        else axis
        for axis in experiment.sweep
    )
    runs = -(-experiment.runs // 3)
    return replace(
        experiment, seed=other(experiment.seed), sweep=sweep, runs=runs, baseline="", imported=""
    )


def _tune(
    experiment: Experiment, position: int, workers: Callable[[], Workers], progress: Progress
) -> dict[str, Any]:
    method, training = experiment.methods[position], _training(experiment)
    fixed = () if getattr(experiment, "has_budget", False) else _BUYS_WORK
    free = [
        each
        for each in parameters(type(method)).values()
        if each.type in (int, float)
        and each.show == "always"
        and each.name not in fixed
        and getattr(method, each.name) is not None
    ]
    rng, trials = make_generator(experiment.seed, "tuning"), [method]
    key, scores = laboratory_for(experiment.kind).loss_key, list[list[float]]()
    doing = Message("Tuning {method}", method=method_title(experiment, position))
    for count, reach in ((experiment.tuning // 2, 10.0), (experiment.tuning, 2.0)) if free else ():
        best = _best(trials, scores)
        for _ in range(20 * count):
            if len(trials) < count:
                with suppress(InputError):
                    trial = replace(
                        best,
                        **{
                            each.name: _near(each, getattr(best, each.name), reach, rng)
                            for each in free
                        },
                    )
                    with_values(training, {training.methods_key: (trial,)})
                    trials.append(trial)
        while waiting := tuple(trials[len(scores) :][:_AT_ONCE]):
            share = (position + len(scores) / experiment.tuning) / len(experiment.methods)
            batch = Batch(
                BatchResults(make_plan(with_values(training, {training.methods_key: waiting})))
            )
            batch.run(workers(), lambda *_, share=share: progress(doing, share))
            means = [
                [each.values[key].mean() for each in block.results.outcomes]
                for _, block in batch.results.by_point()
            ]
            scores += np.transpose(means).tolist()
    best = _best(trials, scores)
    return {each.name: getattr(best, each.name) for each in free}


def _best(trials: list[Method], scores: list[list[float]]) -> Method:
    """The geometric mean over the problems counts each alike, whatever its scale."""
    return trials[int(np.log(np.maximum(scores, 1e-9)).mean(axis=1).argmin()) if scores else 0]


def _near(parameter: Parameter, value: float, reach: float, rng: np.random.Generator) -> Any:
    """Draw a value within a factor of `reach`. A share that is not small is drawn evenly."""
    low = next((each for each in (parameter.minimum, parameter.above) if each is not None), -np.inf)
    high = next((each for each in (parameter.maximum, parameter.below) if each is not None), np.inf)
    if (low, high) == (0, 1) and not 0 < value <= 0.1:
        drawn = rng.uniform(max(value - reach / 10, 0), min(value + reach / 10, 1))
    else:
        drawn = value * reach ** rng.uniform(-1, 1)
    drawn = float(np.clip(drawn, low, high))
    return round(drawn) if parameter.type is int else float(f"{drawn:.3g}")
