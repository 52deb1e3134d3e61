"""The settings that a sweep can vary. `solvers.*.ants` is that of every solver that has one."""

from antomata.models.core.experiment import Experiment
from antomata.models.core.settings import Parameter
from antomata.models.core.settings.keys import leaves

EVERY = "*"
_NOT_SWEPT = {"title", "description", "runs", "first_run", "baseline", "label", "code"}
_NOT_SWEPT |= {"within", "tuning", "tuned", "imported", "optimum"}


def sweepable(experiment: Experiment) -> dict[str, Parameter]:
    """Return the settings that a sweep can vary, by their keys."""
    found = {
        key: parameter
        for key, parameter, _ in leaves(experiment)
        if parameter.name not in _NOT_SWEPT
        and not key.startswith(("edits.", "sweep.", "problems."))
    }
    shared: dict[str, Parameter] = {}
    for key, parameter in found.items():
        table, *rest = key.split(".")
        if len(rest) == 2 and not parameter.path:
            shared.setdefault(f"{table}.{EVERY}.{parameter.name}", parameter)
    return shared | found


def covered(known: dict[str, Parameter], key: str) -> list[str]:
    """The settings that the sweepable `key` stands for."""
    if EVERY not in key:
        return [key]
    table, name = key.split(EVERY)
    return [
        each for each in known if each.startswith(table) and each.endswith(name) and each != key
    ]
