"""Help with setting a sweep up: what to offer, which values to propose, what to carry along."""

from dataclasses import replace
from typing import Any, get_origin

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Axis, Experiment
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings import Method, field_types
from antomata.models.core.settings.keys import value_at, with_values
from antomata.models.experiments.plan.names import parameter_at
from antomata.models.experiments.plan.swept import EVERY, covered, sweepable

_FACTORS = (0.25, 0.5, 1, 2, 4)


def offered(experiment: Experiment) -> list[str]:
    """The keys that are worth listing: the methods' first, and the experiment's own last."""
    known = sweepable(experiment)

    def is_offered(key: str) -> bool:
        parameter = known[key]
        if EVERY in key:
            keys = covered(known, key)
            alike = all(known[each].label == parameter.label for each in keys)
            return len(keys) > 1 and alike and all(map(is_offered, keys))
        return laboratory_for(experiment.kind).is_worth_sweeping(experiment, key, parameter)

    tables = [experiment.methods_key, *field_types(type(experiment)), ""]
    return sorted(
        filter(is_offered, known),
        key=lambda key: tables.index(key.partition(".")[0] if "." in key else ""),
    )


def proposed_values(experiment: Experiment, key: str) -> tuple[Any, ...]:
    """A few values around the present one, all of which the experiment takes."""
    known = sweepable(experiment)
    parameter, value = known[key], value_at(experiment, covered(known, key)[0])
    values: list[Any]
    if special := laboratory_for(experiment.kind).proposed_values(parameter, value):
        values = list(special)
    elif parameter.choices or parameter.type is bool:
        values = list(parameter.choices or (False, True))
    elif get_origin(parameter.type) is tuple:
        values = [tuple(factor * end for end in value) for factor in _FACTORS]
    elif parameter.type not in (int, float):
        values = [value]
    elif parameter.type is float and not value:
        values = [0.0, 0.25, 0.5, 0.75, 1.0]
    elif key == "seed" or not value:
        values = [1, 2, 3, 4, 5]
    else:
        values = [parameter.type(value * factor) for factor in _FACTORS]
    base = replace(experiment, sweep=())
    return tuple(each for each in dict.fromkeys(values) if _takes(base, key, each))


def _takes(experiment: Experiment, key: str, value: Any) -> bool:
    try:
        with_values(experiment, dict.fromkeys(covered(sweepable(experiment), key), value))
    except InputError:
        return False
    return value is not None


def with_methods(experiment: Experiment, methods: tuple[Method, ...]) -> Experiment:
    """Other methods, with each axis and edit still on its own method, or gone with it."""
    prefix = experiment.methods_key
    moves = {}
    for old, method in enumerate(experiment.methods, 1):
        new = next((new for new, each in enumerate(methods, 1) if each is method), None)
        moves[f"{prefix}.{old}"] = new and f"{prefix}.{new}"

    def carried(items: tuple[Any, ...]) -> tuple[Any, ...]:
        owners = ((item, *item.key.rpartition(".")[::2]) for item in items)
        return tuple(
            replace(item, key=f"{moves[owner]}.{name}") if owner in moves else item
            for item, owner, name in owners
            if moves.get(owner, True)
        )

    values = {"sweep": carried(experiment.sweep), "edits": carried(experiment.edits)}
    changed = with_values(experiment, values | {prefix: methods})
    known = sweepable(changed)
    sweep = tuple(axis for axis in changed.sweep if axis.key in known)
    return replace(changed, sweep=sweep).with_known_baseline()


def as_question(setup: Experiment, previous: Experiment | None) -> Experiment:
    """A laboratory's set-up with enough repeats, and the previous sweep if it still applies."""
    laboratory, sweep = laboratory_for(setup.kind), setup.sweep
    if not sweep and previous is not None and previous.kind == setup.kind:
        known = sweepable(setup)
        sweep = tuple(
            axis
            for axis in previous.sweep
            if known.get(axis.key) == parameter_at(previous, axis.key)
            and any(_takes(setup, axis.key, value) for value in axis.values)
        )
    if not (sweep or setup.problem_set):
        keys = offered(setup)
        key = next((key for key in keys if key.endswith(laboratory.preferred_sweep)), keys[0])
        sweep = (Axis(key=key, values=proposed_values(setup, key)),)
    runs = max(setup.runs, laboratory.default_runs)
    question = replace(setup, sweep=sweep, runs=runs, first_run=1, title="", description="")
    return question.with_known_baseline()
