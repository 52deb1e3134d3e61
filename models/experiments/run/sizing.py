"""How many runs go into one piece. Runs in lockstep finish together, and fill memory together."""

from dataclasses import replace

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.settings.keys import value_at
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.plan.points import Plan, error_in_run

_ACTIONS = 100_000_000
_CITY_VISITS = 4_000_000
"""Of all methods and runs in a piece: a few seconds' work, which is all that a crash can cost."""
_LOCKSTEP = 16
"""Fewer automata than this leave the processor's vector registers partly empty."""


def chunk_sizes(plan: Plan, progress: Progress) -> list[int]:
    """The most runs in a piece, at each point. Refuses a bad file before any run has begun."""
    size = _automata_runs if plan.experiment.kind == "automata" else _transfer_runs
    seen: dict[object, int] = {}
    sizes = []
    for point in plan.points:
        progress(Message("Reading the inputs"), 0.0)
        try:
            sizes.append(size(point.experiment, seen))
        except InputError as error:
            raise error_in_run(error, plan, point) from None
    return sizes


def _automata_runs(experiment: Experiment, _seen: dict[object, int]) -> int:
    value_at(experiment, "environment").table()
    return max(_ACTIONS // _steps(experiment), _LOCKSTEP)


def _steps(experiment: Experiment) -> int:
    return experiment.length * len(experiment.methods)


def _transfer_runs(experiment: Experiment, cities: dict[object, int]) -> int:
    """`cities` remembers the size of the target for each choice of maps that has been read."""
    from antomata.models.tsp.experiment import TransferExperiment
    from antomata.models.tsp.io.resolve import resolve_maps
    from antomata.models.tsp.limits import check_size, max_runs

    assert isinstance(experiment, TransferExperiment)
    maps = experiment.target, experiment.sources
    if maps not in cities:
        cities[maps] = len(resolve_maps(*maps, experiment.seed)[0])
    check_size(replace(experiment, runs=1), cities[maps])
    quick = _CITY_VISITS // (_steps(experiment) * cities[maps])
    return max(1, min(quick, max_runs(experiment, cities[maps])))
