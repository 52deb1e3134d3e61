"""How large a run may be."""

from models.errors import InputError
from models.tsp.ants.solver import AntSolver
from models.tsp.experiment import TransferExperiment

MOST_MEMORY = 4 * 2**30
_MOST_STEP_WORK = 25 * 10**8
"""Ants × cities² of one iteration, which cannot be interrupted: a few seconds."""
_PIECE_MEMORY = 2**28
_CURVE_BYTES = 8_000


def _memory_of_a_run(experiment: TransferExperiment, cities: int) -> int:
    solvers = (*experiment.solvers, *experiment.probes)
    return sum(solver.memory(cities) + _CURVE_BYTES for solver in solvers)


def most_runs(experiment: TransferExperiment, cities: int) -> int:
    """How many runs to keep in lockstep when several such pieces are computed at once."""
    return max(1, _PIECE_MEMORY // _memory_of_a_run(experiment, cities))


def check_size(experiment: TransferExperiment, cities: int) -> None:
    """Refuse a run that is too large, before any work is done for it."""
    for number, solver in enumerate(experiment.solvers, 1):
        if cities > solver.most_cities:
            raise InputError(
                "{method} takes at most {most:,} cities, and the target has {cities:,}. "
                "Use focused-aq, or a sample of the cities.",
                method=solver.name,
                most=solver.most_cities,
                cities=cities,
            ).at(f"solvers.{number}")
        if isinstance(solver, AntSolver) and solver.ants * cities**2 > _MOST_STEP_WORK:
            raise InputError(
                "On {cities:,} cities there can be at most {most:,} ants.",
                cities=cities,
                most=_MOST_STEP_WORK // cities**2,
            ).at(f"solvers.{number}.ants")
    needed = experiment.runs * _memory_of_a_run(experiment, cities)
    if needed > MOST_MEMORY:
        raise InputError(
            "This needs {needed:.1f} GB of memory, and the limit is {most} GB. "
            "Use fewer runs, methods or cities.",
            needed=needed / 2**30,
            most=MOST_MEMORY // 2**30,
        )
