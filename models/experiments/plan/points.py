"""An experiment laid out as the points of its sweep, with every key and value checked."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import product
from math import prod
from typing import Any

from antomata.models.core.errors import InputError, at_key, suggestion
from antomata.models.core.experiment import PROBLEM, Axis, Experiment
from antomata.models.core.inputs import Find, on_disk, with_inputs
from antomata.models.core.settings import Parameter
from antomata.models.core.settings.keys import with_values
from antomata.models.experiments.plan.names import parameter_at, value_text, value_titles
from antomata.models.experiments.plan.swept import EVERY, covered, sweepable

MAX_AXES = 2
MAX_POINTS = 10_000
MAX_RUNS = 1_000_000
"""The limit on the runs of all methods at all points."""

Values = tuple[Any, ...]


@dataclass(frozen=True)
class Point:
    """One value from each axis, and the experiment that has them."""

    place: tuple[int, ...]
    """The position of each value on its axis."""
    values: Values
    experiment: Experiment


@dataclass(frozen=True)
class Plan:
    """An experiment without a sweep has one point."""

    experiment: Experiment
    points: tuple[Point, ...]
    left_out: tuple[InputError, ...]
    """Why some pairs of values, each of which works with others, do not work together."""

    @cached_property
    def axes(self) -> tuple[Axis, ...]:
        return self.experiment.axes

    @cached_property
    def problem_axes(self) -> list[int]:
        """The positions of the axes along which the problem changes."""
        return [at for at, axis in enumerate(self.axes) if self.experiment.is_problem_key(axis.key)]

    def problem_of(self, point: Point) -> tuple[int, ...]:
        return tuple(point.place[at] for at in self.problem_axes)

    def problem_name(self, point: Point) -> str:
        return ", ".join(self._titles[at][point.place[at]] for at in self.problem_axes)

    @cached_property
    def _titles(self) -> dict[int, list[str]]:
        titles = {at: value_titles(self.experiment, at) for at in self.problem_axes}
        for at, axis in enumerate(self.axes):
            if at in titles and not isinstance(axis.values[0], str):
                titles[at] = [f"{axis.key.rpartition('.')[2]} {each}" for each in titles[at]]
        return titles

    @property
    def runs(self) -> int:
        """The number of runs of all methods at all points."""
        return len(self.points) * self.experiment.runs * len(self.experiment.methods)

    @cached_property
    def input_files(self) -> dict[str, list[str]]:
        """The files that some point reads. A file that the sweep replaces is not among them."""
        sweeps_files = any(parameter_at(self.experiment, axis.key).path for axis in self.axes)
        files: dict[str, list[str]] = (
            {self.experiment.imported: []} if self.experiment.imported else {}
        )
        for point in self.points if sweeps_files or self.experiment.input_files() else ():
            for path, companions in point.experiment.input_files().items():
                files[path] = list(dict.fromkeys([*files.get(path, ()), *companions]))
        return files

    def holding_inputs(self, find: Find = on_disk) -> Plan:
        """Read the files that have not been read yet, and return a plan that holds them."""
        held = with_inputs(self.experiment, self.input_files, find)
        return self if held is self.experiment else make_plan(held)

    def settings(self, point: Point) -> dict[str, Any]:
        """The swept values of `point`, by key."""
        return {axis.key: value for axis, value in zip(self.axes, point.values, strict=True)}


def make_plan(experiment: Experiment) -> Plan:
    _check_baseline(experiment)
    if experiment.imported and not experiment.is_comparison:
        raise InputError("Other results can join only a set of problems.").at("imported")
    if not experiment.axes:
        return Plan(experiment, (Point((), (), experiment),), ())
    _check_size(experiment)
    known = sweepable(experiment)
    axes: list[Axis] = []
    for number, axis in enumerate(experiment.sweep, 1):
        with at_key(f"sweep.{number}"):
            with at_key("key"):
                key = _known_key(axis.key, known)
                _check_free(experiment, covered(known, key), [covered(known, a.key) for a in axes])
            axes.append(_checked(replace(axis, key=key), known[key]))
    return _lay_out(replace(experiment, sweep=tuple(axes)), known)


def _check_baseline(experiment: Experiment) -> None:
    if experiment.baseline and experiment.baseline_position is None:
        names = [method.name for method in experiment.methods]
        raise InputError(
            '"{name:.60}" is not one of this experiment\'s methods. {hint}',
            name=experiment.baseline,
            hint=suggestion(experiment.baseline, dict.fromkeys([*names, *experiment.labels])),
        ).at("baseline")


def _check_size(experiment: Experiment) -> None:
    if len(experiment.axes) > MAX_AXES and experiment.problem_set:
        raise InputError("With a set of problems, sweep at most one setting.").at("sweep")
    if len(experiment.sweep) > MAX_AXES:
        raise InputError("Sweep at most {maximum} settings at a time.", maximum=MAX_AXES).at(
            "sweep"
        )
    points = prod(len(axis.values) for axis in experiment.axes)
    if points > MAX_POINTS:
        raise InputError(
            "This sweep has {count:,} points, and the limit is {maximum:,}. Try fewer values.",
            count=points,
            maximum=MAX_POINTS,
        ).at("sweep")
    runs = points * experiment.runs * len(experiment.methods)
    if runs > MAX_RUNS:
        raise InputError(
            "This sweep has {count:,} runs in all, and the limit is {maximum:,}. "
            "Try fewer values, methods or repeats.",
            count=runs,
            maximum=MAX_RUNS,
        ).at("sweep")


def _known_key(typed: str, known: dict[str, Parameter]) -> str:
    key = typed.strip().lower()
    if key not in known:
        plain = [each for each in known if (EVERY in each) == (EVERY in key)]
        # A bare name, such as shrink_rate, is nearer to its full key than any spelling is.
        names = [each.rpartition(".")[2] for each in plain]
        nearest = get_close_matches(key.rpartition(".")[2], names, n=1)
        meant = [each for each in plain if nearest and each.rpartition(".")[2] == nearest[0]]
        raise InputError(
            '"{key:.60}" is not a setting that can be swept. {hint}',
            key=typed,
            hint=suggestion(meant[0] if len(meant) == 1 else key, meant or plain),
        )
    return key


def _check_free(experiment: Experiment, keys: list[str], taken: list[list[str]]) -> None:
    if any(set(keys) & set(others) for others in taken):
        raise InputError("This setting is swept already. Choose another.")
    if any(edit.step == 0 and edit.key in keys for edit in experiment.edits):
        raise InputError("An edit at step 0 would undo each swept value. Remove the edit.")


def _checked(axis: Axis, parameter: Parameter) -> Axis:
    """The axis with its values as the program spells them."""
    if not axis.values:
        raise InputError("List at least one value, as in [0.1, 0.2].").at("values")
    values: dict[Any, None] = {}
    for number, typed in enumerate(axis.values, 1):
        with at_key(f"values.{number}"):
            value = parameter.check(typed)
            if value in values:
                raise InputError("{value:.60} is listed twice.", value=value_text(value))
            values[value] = None
    with at_key("baseline"):
        baseline = None if axis.baseline is None else parameter.check(axis.baseline)
        if baseline is not None and baseline not in values:
            choices = ", ".join(map(value_text, values))
            raise InputError("Must be one of the values: {choices:.200}.", choices=choices)
    return Axis(key=axis.key, values=tuple(values), baseline=baseline)


def _lay_out(experiment: Experiment, known: dict[str, Parameter]) -> Plan:
    base = replace(experiment, sweep=(), imported="")
    keys = [axis.key for axis in experiment.sweep]
    targets = {key: covered(known, key) for key in keys}
    axes, is_comparison = experiment.axes, experiment.is_comparison
    points = []
    refused: dict[Values, InputError] = {}
    for place in product(*(range(len(axis.values)) for axis in axes)):
        values = tuple(axis.values[at] for axis, at in zip(axes, place, strict=True))
        settings = {axis.key: value for axis, value in zip(axes, values, strict=True)}
        changes = {each: settings[key] for key in keys for each in targets[key]}
        try:
            point = with_values(
                base, experiment.problem_set.get(settings.get(PROBLEM, ""), {}) | changes
            )
            points.append(Point(place, values, point.for_comparing() if is_comparison else point))
        except InputError as error:
            if not keys:
                raise _error_at_point(error, settings).at("problems") from None
            refused[values] = _error_at_point(error, settings)
    first = len(axes) - len(keys)
    for position, axis in enumerate(experiment.sweep, first):
        working = {point.values[position] for point in points}
        for number, value in enumerate(axis.values, 1):
            # On a grid, a rule that ties two settings may rightly empty a whole row.
            if value not in working and (len(keys) == 1 or not points):
                why = next(error for values, error in refused.items() if values[position] == value)
                raise why.at(f"sweep.{position - first + 1}.values.{number}")
    return Plan(experiment, tuple(points), tuple(refused.values()))


def error_in_run(error: InputError, plan: Plan, point: Point) -> InputError:
    """An `error` that came to light only once the files of `point` were read, or it ran."""
    key = "sweep" if plan.experiment.sweep else "problems"
    return _error_at_point(error, plan.settings(point)).at(key) if plan.axes else error


def _error_at_point(error: InputError, settings: dict[str, Any]) -> InputError:
    """`error`, saying which swept values led to it."""
    return InputError(
        "With {settings:.200}: {place}{reason}",
        settings=", ".join(f"{key} = {value_text(value)}" for key, value in settings.items()),
        place="".join(f"{part}: " for part in (error.file, error.key) if part),
        reason=error.message,
    )
