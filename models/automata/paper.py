"""The experiment of Liu and Mao, and the figures that they print for it."""

from dataclasses import dataclass, replace
from time import perf_counter
from typing import NamedTuple, cast

from models.automata.experiment import SUCCESS_RATE, AutomataExperiment
from models.automata.simulation import AutomataSimulation
from models.automata.snapshot import AutomataSnapshot
from models.experiments.files import find_experiment
from models.laboratories import rehearse
from models.text import Message
from models.work import CORES, Progress, silent

CENTRE_RUNS = 7
"""How many runs the paper's figure 1 shows."""


class Published(NamedTuple):
    """A row of the paper's table 1: the final success rates of 200 runs, and their time."""

    highest: float
    lowest: float
    mean: float
    seconds: float


PUBLISHED = {
    "cala-sst": Published(0.756, 0.521, 0.663, 24.67),
    "cala-bm": Published(0.785, 0.560, 0.766, 28.64),
    "r-cala": Published(0.742, 0.561, 0.668, 28.76),
    "fila": Published(0.788, 0.763, 0.778, 27.42),
}


class Row(NamedTuple):
    label: str
    ours: Published
    published: Published


@dataclass(frozen=True)
class Reproduction:
    snapshot: AutomataSnapshot
    """Figure 1 is in each learner's `centres`, 2 in its `trace` and 3 in its `success_rate`."""
    rows: tuple[Row, ...]

    @property
    def seconds(self) -> float:
        return sum(row.ours.seconds for row in self.rows)


def reproduce(seed: int = 1, progress: Progress = silent) -> Reproduction:
    """Run the learners one after another, so that each has a time of its own."""
    paper = replace(cast(AutomataExperiment, find_experiment("fila-paper")), seed=seed)
    progress(Message("Preparing…"), 0.0)
    rehearse(paper)
    rows: list[Row] = []
    snapshots = []

    def report(doing: Message, share: float) -> None:
        progress(doing, (len(rows) + share) / len(paper.learners))

    for learner in paper.learners:
        simulation = AutomataSimulation(replace(paper, learners=(learner,)), CORES)
        began = perf_counter()
        simulation.finish(Message("Running the paper's experiment"), report)
        seconds = perf_counter() - began
        rates = simulation.results().outcomes[0].values[SUCCESS_RATE.key]
        ours = Published(float(rates.max()), float(rates.min()), float(rates.mean()), seconds)
        rows.append(Row(learner.title, ours, PUBLISHED[learner.name]))
        snapshots.append(simulation.snapshot())
    views = tuple(snapshot.learners[0] for snapshot in snapshots)
    return Reproduction(replace(snapshots[0], learners=views), tuple(rows))
