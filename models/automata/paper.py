"""The experiment of Liu and Mao, and the figures that they print for it."""

from dataclasses import dataclass, replace
from time import perf_counter
from typing import NamedTuple

from antomata.models.automata.experiment import SUCCESS_RATE, AutomataExperiment
from antomata.models.automata.simulation import AutomataSimulation
from antomata.models.automata.snapshot import AutomataSnapshot
from antomata.models.core.registry import warm_up
from antomata.models.core.text import Message
from antomata.models.core.work import CORES, Progress, silent

CENTRE_RUNS = 7
"""How many runs the paper's figure 1 shows."""


class SuccessRates(NamedTuple):
    """A row of the paper's table 1: the final success rates of 200 runs, and their time."""

    highest: float
    lowest: float
    mean: float
    seconds: float


PUBLISHED = {
    "cala-sst": SuccessRates(0.756, 0.521, 0.663, 24.67),
    "cala-bm": SuccessRates(0.785, 0.560, 0.766, 28.64),
    "r-cala": SuccessRates(0.742, 0.561, 0.668, 28.76),
    "fila": SuccessRates(0.788, 0.763, 0.778, 27.42),
}


class ReproducedRow(NamedTuple):
    label: str
    ours: SuccessRates
    published: SuccessRates


@dataclass(frozen=True)
class Reproduction:
    snapshot: AutomataSnapshot
    """Figure 1 is in each learner's `centres`, 2 in its `trace` and 3 in its `success_rate`."""
    rows: tuple[ReproducedRow, ...]

    @property
    def seconds(self) -> float:
        return sum(row.ours.seconds for row in self.rows)


def reproduce(paper: AutomataExperiment, progress: Progress = silent) -> Reproduction:
    """Run the learners of the paper's preset in turn, so that each is timed alone."""
    progress(Message("Preparing…"), 0.0)
    warm_up(paper)
    rows: list[ReproducedRow] = []
    snapshots = []

    def report(doing: Message, share: float) -> None:
        progress(doing, (len(rows) + share) / len(paper.learners))

    for learner in paper.learners:
        simulation = AutomataSimulation(replace(paper, learners=(learner,)), CORES)
        began = perf_counter()
        simulation.finish(Message("Running the paper's experiment"), report)
        seconds = perf_counter() - began
        rates = simulation.results().outcomes[0].values[SUCCESS_RATE.key]
        ours = SuccessRates(float(rates.max()), float(rates.min()), float(rates.mean()), seconds)
        rows.append(ReproducedRow(learner.title, ours, PUBLISHED[learner.name]))
        snapshots.append(simulation.snapshot())
    views = tuple(snapshot.learners[0] for snapshot in snapshots)
    return Reproduction(replace(snapshots[0], learners=views), tuple(rows))
