"""The laboratories by kind. Those that ship are entry points, loaded when first asked for."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import distribution
from typing import Any

from antomata.models.core.experiment import Experiment
from antomata.models.core.laboratory import Laboratory
from antomata.models.core.own.code import LOADED, MethodCode, own_methods, require_loaded
from antomata.models.core.own.remote import RemoteSimulation
from antomata.models.core.second_core import second_core
from antomata.models.core.settings.keys import with_values
from antomata.models.core.simulation import Simulation
from antomata.models.core.work import Progress, silent

_SHIPPED = distribution("antomata").entry_points.select(group="antomata.laboratories")
KINDS = tuple(sorted(_SHIPPED.names))
"""The kinds that ship. Each has presets, and a tab in the window."""

_laboratories: dict[str, Laboratory[Any]] = {}


def register(laboratory: Laboratory[Any]) -> None:
    """Let files, sweeps and reports use another laboratory, under its experiments' `kind`."""
    _laboratories[laboratory.experiment_type.kind] = laboratory


def known_kinds() -> tuple[str, ...]:
    return tuple(dict.fromkeys([*KINDS, *_laboratories]))


def laboratory_for(kind: str) -> Laboratory[Any]:
    if kind not in _laboratories:
        register(_SHIPPED[kind].load())
    return _laboratories[kind]


def with_every_method[E: Experiment](experiment: E) -> E:
    """Return the same set-up with each method of its laboratory, at its defaults."""
    methods = tuple(method() for method in laboratory_for(experiment.kind).methods.values())
    return with_values(experiment, {experiment.methods_key: methods})


def start(
    experiment: Experiment, threads: int = 1, progress: Progress = silent
) -> Simulation[Any, Any]:
    """Return a simulation of `experiment` at step 0."""
    require_loaded(experiment)
    own = own_methods(experiment)
    if own and not any(each.own.defined for each in own):  # A script's class exists only here.
        return RemoteSimulation(start_here, experiment, threads, progress)
    return start_here(experiment, threads, progress)


def start_here(
    experiment: Experiment, threads: int = 1, progress: Progress = silent
) -> Simulation[Any, Any]:
    """Return a simulation that runs in this process, even if that runs the user's code."""
    return laboratory_for(experiment.kind).start(experiment, threads, progress)


def add_methods(codes: Sequence[MethodCode]) -> None:
    """Let experiments use methods that the user has loaded. They replace their earlier versions."""
    for code in codes:
        laboratory_for(code.kind).own_type(code)
    LOADED.update({(code.kind, code.name): code for code in codes})


def warm_up(experiment: Experiment, progress: Progress = silent) -> None:
    """Load or compile the kernels of `experiment`, so that a clock can leave that out."""
    small = experiment.warm_up_experiment()
    later = None if own_methods(small) else small.later_kernels_experiment()
    with second_core(partial(_run, later) if later else None, progress):
        _run(small, progress)


def _run(experiment: Experiment, progress: Progress = silent) -> None:
    simulation = start(experiment, 1, progress)
    simulation.advance(simulation.remaining)
    simulation.snapshot()
    simulation.results()
