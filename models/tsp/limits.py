"""How large a run may be."""

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.solvers.ant_solver import AntSolver

MAX_MEMORY = 4 * 2**30
_MAX_STEP_WORK = 25 * 10**8
"""Ants × cities² of one iteration, which cannot be interrupted: a few seconds."""
_CHUNK_MEMORY = 2**28
_CURVE_BYTES = 12_000


def _memory_of_a_run(experiment: TransferExperiment, cities: int) -> int:
    solvers = (*experiment.solvers, *experiment.probes)
    return sum(solver.memory(cities) + _CURVE_BYTES for solver in solvers)


def max_runs(experiment: TransferExperiment, cities: int) -> int:
    """How many runs to keep in lockstep when several such chunks are computed at once."""
    return max(1, _CHUNK_MEMORY // _memory_of_a_run(experiment, cities))


def check_size(experiment: TransferExperiment, cities: int) -> None:
    """Refuse a run that is too large, before any work is done for it."""
    for number, solver in enumerate(experiment.solvers, 1):
        if cities > solver.max_cities:
            raise InputError(
                "{method} takes at most {maximum:,} cities, and the target has {cities:,}. "
                "Use focused-aq, or a sample of the cities.",
                method=solver.name,
                maximum=solver.max_cities,
                cities=cities,
            ).at(f"solvers.{number}")
        if isinstance(solver, AntSolver) and solver.ants * cities**2 > _MAX_STEP_WORK:
            raise InputError(
                "On {cities:,} cities there can be at most {maximum:,} ants.",
                cities=cities,
                maximum=_MAX_STEP_WORK // cities**2,
            ).at(f"solvers.{number}.ants")
    needed = experiment.runs * _memory_of_a_run(experiment, cities)
    if needed > MAX_MEMORY:
        raise InputError(
            "This needs {needed:.1f} GB of memory, and the limit is {maximum} GB. "
            "Use fewer runs, methods or cities.",
            needed=needed / 2**30,
            maximum=MAX_MEMORY // 2**30,
        )


def check_map(experiment: TransferExperiment, target: CityMap) -> None:
    """Refuse a method that cannot solve the target, or a run that is too large."""
    for number, solver in enumerate(experiment.solvers, 1):
        if not solver.can_solve(target):
            raise InputError(
                "{method} cannot keep to this map's ends, fixed legs or one-way distances. "
                "Use focused-aq.",
                method=solver.name,
            ).at(f"solvers.{number}")
    if experiment.follow and (target.is_one_way or target.no_road < np.inf):
        raise InputError("An ant can be followed only where every road goes both ways.").at(
            "follow"
        )
    check_size(experiment, len(target))
