"""What the learners on a surface share. Each sets its run's second variable as it chooses x."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.environments.surface import Second
from antomata.models.automata.learners.base import Learner, LearnerState
from antomata.models.automata.pictures import Region
from antomata.models.automata.run_statistics import RECENT
from antomata.models.core.results import Floats
from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, uniform


class Seconds(NamedTuple):
    now: Floats
    """Each run's context or second action, which the environment reads."""
    recent: Floats
    """A ring of the first run's, which ends with the number of steps."""
    low: float
    width: float
    is_context: bool


@inlined
def set_second(seconds: Seconds, run: int, step: int, share: float) -> None:
    seconds.now[run] = seconds.low + share * seconds.width
    if run == 0:
        seconds.recent[(step - 1) % RECENT], seconds.recent[RECENT] = seconds.now[run], step


@inlined
def draw_context(seconds: Seconds, run: int, streams: Streams, step: int) -> float:
    """Return the new context as a share of its range."""
    share = uniform(streams, run)
    set_second(seconds, run, step, share)
    return share


@dataclass(frozen=True, kw_only=True)
class SurfaceLearner(Learner):
    inner: Any
    """The learner with its settings."""
    second: Second

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return {"seconds": np.zeros(runs), "recent seconds": np.zeros(RECENT + 1)}

    def seconds(self, memory: LearnerState) -> Seconds:
        _, low, high = self.second
        now, recent = memory["seconds"], memory["recent seconds"]
        return Seconds(now, recent, low, high - low, self.second.is_context)

    def region(self, seconds: Seconds, ends: Any, is_stepped: bool = False) -> Region:
        steps = int(seconds.recent[RECENT])
        recent = seconds.recent[np.arange(max(steps - RECENT, 0), steps) % RECENT]
        return Region(np.array(ends, float), is_stepped, recent)
