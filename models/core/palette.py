"""The colours of methods and sources, in the window and in reports, each as (light, dark)."""

from itertools import count

from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import laboratory_for

# After Okabe and Ito's and Paul Tol's palettes, which colour-blind readers can tell apart.
SERIES = [
    ("#0072b2", "#56b4e9"),
    ("#d55e00", "#ff8a4c"),
    ("#009e73", "#2fcf9f"),
    ("#bb5a97", "#e79ac6"),
    ("#c98a00", "#f0c53d"),
    ("#4b3aa8", "#a79bff"),
    ("#2a9dc4", "#a3e4f5"),
    ("#882255", "#ff6f91"),
    ("#7a7a1e", "#c3c766"),
    ("#7b5233", "#cfa582"),
    ("#4d5666", "#c2c8d4"),
    ("#11675f", "#7fd1c7"),
    ("#b3261e", "#ff7b72"),
    ("#8a4fd3", "#d2b4ff"),
    ("#4f8f12", "#9bd85c"),
]
SOURCES = [
    ("#7a3fc4", "#b993ff"),
    ("#d89000", "#ffc247"),
    ("#d6336c", "#ff7aa8"),
    ("#0f9aa8", "#45d4e0"),
    ("#5c8a1b", "#a3d65c"),
    ("#6b5b4d", "#c9b8a6"),
]
DASHES = [(), (5, 2), (1, 2), (6, 2, 1, 2), (10, 3), (3, 3), (6, 2, 1, 2, 1, 2), (1, 4)]
"""The patterns that tell lines apart without colour, in line widths."""


def method_places(experiment: Experiment) -> list[int]:
    """A method keeps its place in the registry as its colour. Any other takes an unused one."""
    names = list(laboratory_for(experiment.kind).shipped)
    places = [names.index(each.name) if each.name in names else -1 for each in experiment.methods]
    spare = (place for place in count() if place not in places)
    return [
        next(spare) if place in (-1, *places[:at]) else place for at, place in enumerate(places)
    ]
