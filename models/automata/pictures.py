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


@dataclass(frozen=True)
class Region:
    """Where a learner is looking on a surface."""

    ends: Floats
    """The low end, the centre and the high end: of x at even contexts, or of x and of y."""
    is_stepped: bool
    """Whether each row holds for a whole cell of contexts."""
    seconds: Floats
    """The contexts or second actions that go with the run's recent actions, newest last."""


Picture = Interval | Density | Bars | Belief | Region
