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
    """A row of the paper's tables 2 to 4: the least, greatest and mean of 10 runs on att532."""

    length: tuple[float, float, float]
    converged_at: tuple[float, float, float]
    source: tuple[float, float, float] | None = None
    """The source's transfer rate, overlap and similarity."""


PUBLISHED = {
    "ntaq": Published((116_520, 121_120, 118_010), (63, 97, 71.3)),
    "sskt-aq": Published((103_240, 108_820, 106_030), (31, 62, 49.3)),
    "mskt-aq": Published((85_340, 91_740, 88_470), (15, 33, 26.7)),
}
PUBLISHED_SOURCES = {
    "S3": Published((103_240, 109_730, 106_030), (31, 62, 49.3), (0.8163, 0.75, 0.3809)),
    "S1": Published((114_780, 119_870, 116_700), (18, 41, 34.8), (0.5016, 0.75, 0.2713)),
    "S2": Published((112_450, 117_890, 114_660), (49, 77, 65.2), (0.3463, 0.67, 0.1854)),
    "S4": Published((115_420, 120_160, 117_450), (47, 84, 64.5), (0.2415, 0.66, 0.1624)),
}
"""SSKT-AQ from each of the paper's sources, the most similar first."""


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
    return replace(
        experiment, solvers=solvers, runs=paper.runs, edits=(), sweep=(), baseline="", follow=0
    )


def run_to_end(experiment: TransferExperiment, progress: Progress) -> TransferSnapshot:
    simulation = TransferSimulation(experiment, CORES, progress)
    doing = Message("Running the three methods {runs} times", runs=experiment.runs)
    simulation.finish(doing, progress)
    return simulation.snapshot()
