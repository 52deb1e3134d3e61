"""What the window draws of one moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.environments.surface import Surface
from antomata.models.automata.explanation import Explanation, Turn
from antomata.models.automata.history import Samples, Steps
from antomata.models.automata.learners.base import Learner
from antomata.models.automata.pictures import Picture
from antomata.models.core.results import Floats, Measure


@dataclass(frozen=True)
class LastStep:
    """The first run's last step."""

    learner: Learner
    turn: Turn
    value: float
    """The curve at the action, which the learner never sees."""
    answer: float
    """What came back, in the curve's own units."""

    @cached_property
    def explanation(self) -> Explanation:
        return self.learner.explain(self.turn)


@dataclass(frozen=True)
class Trace:
    """The first run over steps."""

    steps: Steps
    actions: Samples
    rewards: Samples
    """The rewards in the curve's own unit."""
    low: Samples
    centre: Samples
    high: Samples


@dataclass(frozen=True)
class Spread:
    """One measure over all runs."""

    measure: Measure
    mean: Samples
    """The mean of the runs at each sampled step."""
    low: Samples
    """A tenth of the runs lie below it, and a tenth above `high`."""
    high: Samples
    now: Floats
    """Each run's value at the present step, which is NaN before the first."""


@dataclass(frozen=True)
class LearnerView:
    learner: Learner
    label: str
    picture: Picture
    recent: Floats
    """The first run's last actions and rewards as it received them, a row each, newest last."""
    trace: Trace
    last: LastStep | None
    success_rate: Samples
    """A row for each run and a column for each sampled step, as `regret` and `centres` have."""
    regret: Samples
    centres: Samples
    spreads: Mapping[str, Spread]
    """The spread of each measure, by its key."""


@dataclass(frozen=True)
class AutomataSnapshot:
    step: int
    space: ActionSpace
    binary: bool
    value_range: tuple[float, float]
    """The values that learners see as 0 and 1."""
    x: Floats
    curve: Floats
    """d(x) at this step."""
    steps: Steps
    """The sampled steps so far."""
    summits: Floats
    """The best action at each of `steps`."""
    moves: bool
    """Whether the curve depends on the step."""
    learners: tuple[LearnerView, ...]
    surface: Surface | None = None
