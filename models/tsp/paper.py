"""The experiment of Wang, Pan and Cheng, and the figures that they print for it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.core.work import CORES, Progress
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.snapshot import TransferSnapshot


class Published(NamedTuple):
    """Means of 10 runs on att532, from the paper's table 4."""

    length: float
    converged_at: float


PUBLISHED = {
    "ntaq": Published(118_010, 71.3),
    "sskt-aq": Published(106_030, 49.3),
    "mskt-aq": Published(88_470, 26.7),
}


def paper_setup(paper: TransferExperiment, experiment: TransferExperiment) -> TransferExperiment:
    """The paper's experiment, on the file of `experiment`'s target if that has enough cities."""
    paper = replace(paper, seed=experiment.seed)
    if experiment.target.map:
        with suppress(InputError):
            moved = paper.with_map(experiment.target.map)
            resolve_maps(moved.target, (), moved.seed)
            return moved
    return paper


def paper_methods(paper: TransferExperiment, experiment: TransferExperiment) -> TransferExperiment:
    """`experiment` with the paper's three methods, in its own settings where it has them."""
    own = {solver.name: solver for solver in experiment.solvers[::-1]}
    solvers = tuple(own.get(solver.name, solver) for solver in paper.solvers)
    return replace(experiment, solvers=solvers, runs=paper.runs, edits=(), sweep=(), baseline="")


def run_to_end(experiment: TransferExperiment, progress: Progress) -> TransferSnapshot:
    simulation = TransferSimulation(experiment, CORES, progress)
    doing = Message("Running the three methods {runs} times", runs=experiment.runs)
    simulation.finish(doing, progress)
    return simulation.snapshot()
