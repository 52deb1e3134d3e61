"""The two kinds of experiment. Each is imported on demand, which keeps start-up short."""

from pkgutil import resolve_name
from typing import Any

from antomata.models.core.experiment import Experiment
from antomata.models.core.simulation import Simulation
from antomata.models.core.work import Progress, silent

_CLASSES = {
    "automata": (
        "antomata.models.automata.experiment:AutomataExperiment",
        "antomata.models.automata.simulation:AutomataSimulation",
    ),
    "transfer": (
        "antomata.models.tsp.experiment:TransferExperiment",
        "antomata.models.tsp.simulation:TransferSimulation",
    ),
}
KINDS = tuple(_CLASSES)


def experiment_type(kind: str) -> type[Experiment]:
    return resolve_name(_CLASSES[kind][0])


def start(
    experiment: Experiment, threads: int = 1, progress: Progress = silent
) -> Simulation[Any, Any]:
    """A simulation of `experiment` at step 0."""
    return resolve_name(_CLASSES[experiment.kind][1])(experiment, threads, progress)


def warm_up(experiment: Experiment) -> None:
    """Load or compile the kernels of `experiment`, so that a clock can leave that out."""
    simulation = start(experiment.warm_up_experiment())
    simulation.advance(simulation.remaining)
    simulation.snapshot()
    simulation.results()
