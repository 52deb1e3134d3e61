"""The learners of one moment, each with its name and its colour."""

from typing import NamedTuple

from antomata.gui.base.text import method_names
from antomata.gui.base.theme import method_inks
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.snapshot import AutomataSnapshot, LearnerView
from antomata.models.core.timeline import Frame

AutomataFrame = Frame[AutomataExperiment, AutomataSnapshot]


class Racer(NamedTuple):
    name: str
    ink: str
    view: LearnerView
    ghost: LearnerView | None
    """The same learner at the end of the earlier run."""


def racers_of(
    experiment: AutomataExperiment,
    snapshot: AutomataSnapshot,
    ghost: AutomataSnapshot | None = None,
) -> list[Racer]:
    ghosts = ghost.learners if ghost else [None] * len(snapshot.learners)
    parts = method_names(experiment), method_inks(experiment), snapshot.learners, ghosts
    return [Racer(*each) for each in zip(*parts, strict=True)]


def reach(snapshot: AutomataSnapshot) -> float:
    """The width of the range of actions."""
    return snapshot.space.high - snapshot.space.low
