"""What methods, swept settings and their values are called in tables and figures."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any

from antomata.models.core.experiment import PROBLEM, Experiment
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings import Parameter, parameters
from antomata.models.core.settings.keys import value_at
from antomata.models.core.text import Message, listed, mark, verbatim
from antomata.models.experiments.plan.swept import EVERY


def method_title(experiment: Experiment, position: int) -> Message:
    label, method = experiment.labels[position], experiment.methods[position]
    return Message(label) if label == method.title else verbatim(label)


def value_text(value: Any) -> str:
    """A swept value as a person would type it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return f"[{', '.join(map(value_text, value))}]"
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def value_titles(experiment: Experiment, axis: int) -> list[str]:
    """The values of an axis. Files go by name, which stays the same when a folder moves."""
    swept = experiment.axes[axis]
    titles = [value_text(value) for value in swept.values]
    if not parameter_at(experiment, swept.key).path:
        return titles
    names = [PurePath(title).name for title in titles]
    return [
        name if names.count(name) == 1 else f"{name} ({number})"
        for number, name in enumerate(names, 1)
    ]


def parameter_at(experiment: Experiment, key: str) -> Parameter:
    if key == PROBLEM:
        return replace(parameters(Experiment)["title"], name=key, label=mark("Problem"))
    table, _, name = key.rpartition(".")
    found = value_at(experiment, table.removesuffix(EVERY))
    described = (parameters(type(each)) for each in (found if EVERY in key else [found]))
    return next(each[name] for each in described if name in each)


def setting_title(experiment: Experiment, key: str) -> Message:
    """The setting's label, with its owner where that could be in doubt."""
    title = _label(parameter_at(experiment, key))
    owner = _owner_title(experiment, key)
    return Message("{owner}: {setting}", owner=owner, setting=title) if owner else title


def _label(parameter: Parameter) -> Message:
    label = Message(parameter.label)
    symbol = parameter.symbol
    return Message("{label} {symbol}", label=label, symbol=symbol) if symbol else label


def _owner_title(experiment: Experiment, key: str) -> Message | None:
    if "." not in key:
        return None
    table, _, rest = key.partition(".")
    number = rest.partition(".")[0]
    if not isinstance(items := value_at(experiment, table), tuple):
        title = laboratory_for(experiment.kind).table_titles.get(table)
        return Message(title) if title else None
    if table == experiment.methods_key:
        if len(items) == 1:
            return None
        if number == EVERY:
            return Message("All methods")
        return method_title(experiment, int(number) - 1)
    if number == EVERY:
        return Message("All sources")
    name = items[int(number) - 1].name
    return verbatim(name) if name else Message("Source {number}", number=number)


def assignment(experiment: Experiment, axis: int, value: object) -> Message:
    """Such as "λ₂ = 0.01", with the shortest name that tells the swept settings apart."""
    swept = [parameter_at(experiment, each.key) for each in experiment.axes]
    names = [verbatim(each.symbol) if each.symbol else Message(each.label) for each in swept]
    name = names[axis]
    if names.count(name) > 1:
        name = setting_title(experiment, experiment.axes[axis].key)
    return Message("{setting} = {value}", setting=name, value=value)


def question_title(experiment: Experiment) -> Message:
    """The experiment's title, or else one made from what it varies."""
    names = [_label(parameter_at(experiment, axis.key)) for axis in experiment.axes]
    if experiment.title:
        return verbatim(experiment.title)
    if experiment.problem_set:
        counts = {"methods": len(experiment.methods), "problems": len(experiment.problem_set)}
        return Message("Methods: {methods}, problems: {problems:,}", **counts)
    if len(names) == 2:
        return Message("The effect of {first} and {second}", first=names[0], second=names[1])
    if names:
        return Message("The effect of {setting}", setting=names[0])
    if len(experiment.methods) > 1:
        return Message("A comparison of {count} methods", count=len(experiment.methods))
    return method_title(experiment, 0)


def seed_title(experiment: Experiment) -> Message:
    if any(axis.key == "seed" for axis in experiment.axes):
        return Message("Swept seeds")
    return Message("Seed {seed}", seed=experiment.seed)


def setup_title(experiment: Experiment) -> Message:
    """What the methods are tried on."""
    parts = laboratory_for(experiment.kind).describe(experiment)
    if experiment.tuned:
        parts.append(Message("tuned with {trials} trials each", trials=experiment.tuning))
    if experiment.edits:
        parts.append(Message("edits during the run: {count:,}", count=len(experiment.edits)))
    return listed(parts)
