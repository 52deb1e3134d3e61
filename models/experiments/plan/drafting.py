"""Help with setting a sweep up: what to offer, which values to propose, what to carry along."""

from dataclasses import replace
from typing import Any, get_args, get_origin

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Axis, Experiment
from antomata.models.core.settings import Method
from antomata.models.core.settings.keys import value_at, with_values
from antomata.models.experiments.plan.names import parameter_at
from antomata.models.experiments.plan.swept import EVERY, covered, sweepable

_FACTORS = (0.25, 0.5, 1, 2, 4)
_REPEATS = {"automata": 30, "transfer": 10}
_ONLY_IF_SET = {"overlap", "count", "generator", "formula"}
"""Each of these rules the others out, or has no effect without them."""


def offered(experiment: Experiment) -> list[str]:
    """The keys that are worth listing: the methods' first, and the experiment's own last."""
    known = sweepable(experiment)

    def is_offered(key: str) -> bool:
        parameter = known[key]
        if EVERY in key:
            keys = covered(known, key)
            alike = all(known[each].label == parameter.label for each in keys)
            return len(keys) > 1 and alike and all(map(is_offered, keys))
        if key == "environment.preset":
            return value_at(experiment, "environment.source") == "preset"
        if key == "environment.noise":
            return not value_at(experiment, "environment.binary")
        if parameter.name in _ONLY_IF_SET:
            return value_at(experiment, key) not in (None, "")
        hidden = parameter.show == "never" and key != "seed"
        is_list = Ellipsis in get_args(parameter.type)
        return not (hidden or is_list or parameter.name == "name")

    tables = [experiment.methods_key, "environment", "target", "sources", "transfer", ""]
    return sorted(
        filter(is_offered, known),
        key=lambda key: tables.index(key.partition(".")[0] if "." in key else ""),
    )


def proposed_values(experiment: Experiment, key: str) -> tuple[Any, ...]:
    """A few values around the present one, all of which the experiment takes."""
    known = sweepable(experiment)
    parameter, value = known[key], value_at(experiment, covered(known, key)[0])
    values: list[Any]
    if parameter.choices or parameter.type is bool:
        values = list(parameter.choices or (False, True))
    elif get_origin(parameter.type) is tuple:
        values = [tuple(factor * end for end in value or (-7.0, 7.0)) for factor in _FACTORS]
    elif parameter.type not in (int, float):
        values = [value]
    elif parameter.name == "overlap" or (parameter.type is float and not value):
        values = [0.0, 0.25, 0.5, 0.75, 1.0]
    elif key == "seed" or not value:
        values = [20, 40, 60, 80] if parameter.name == "sample" else [1, 2, 3, 4, 5]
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
    sweep = setup.sweep
    if not sweep and previous is not None and previous.kind == setup.kind:
        known = sweepable(setup)
        sweep = tuple(
            axis
            for axis in previous.sweep
            if known.get(axis.key) == parameter_at(previous, axis.key)
            and any(_takes(setup, axis.key, value) for value in axis.values)
        )
    if not sweep:
        keys = offered(setup)
        key = next((key for key in keys if key.endswith(".overlap")), keys[0])
        sweep = (Axis(key=key, values=proposed_values(setup, key)),)
    runs = max(setup.runs, _REPEATS[setup.kind])
    question = replace(setup, sweep=sweep, runs=runs, first_run=1, title="", description="")
    return question.with_known_baseline()
