"""What a learner looks like at one moment, in terms that a plot can draw."""

from dataclasses import dataclass

from antomata.models.core.results import Floats


@dataclass(frozen=True)
class Interval:
    """Actions are drawn evenly from between two ends."""

    left: float
    right: float


@dataclass(frozen=True)
class Density:
    """A bell, or any other curve whose height is how likely an action is."""

    x: Floats
    height: Floats


@dataclass(frozen=True)
class Bars:
    """A number from 0 to 1 for each of a few actions."""

    x: Floats
    height: Floats
    caption: str
    """What the heights are, as a template with the field {learner}."""


@dataclass(frozen=True)
class Belief:
    """An estimate of the curve, on a scale from 0 to 1, with a band of doubt."""

    x: Floats
    estimate: Floats
    doubt: Floats
    """Half the band's height."""
    active: int
    """The cell that it plays next."""


Picture = Interval | Density | Bars | Belief
