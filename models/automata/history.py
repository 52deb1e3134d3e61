"""Samples of one learner's runs over steps. Their number does not grow with the number of steps."""

from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CURVE_SAMPLES = 500
TRACE_SAMPLES = 20_000

Steps = NDArray[np.int64]
Samples = NDArray[np.float32]


class Schedule(NamedTuple):
    """The steps at which `History.curves` and `History.trace` are sampled."""

    curve_steps: Steps
    trace_steps: Steps

    def taken(self, step: int) -> tuple[int, int]:
        """How many samples of each kind there are once `step` steps are done."""
        curves, trace = (int(steps.searchsorted(step, "right")) for steps in self)
        return curves, trace


@lru_cache(maxsize=8)
def schedule(length: int) -> Schedule:
    return Schedule(_sample_steps(length, CURVE_SAMPLES), _sample_steps(length, TRACE_SAMPLES))


def _sample_steps(length: int, maximum: int) -> Steps:
    """Every step if they fit. Otherwise they lie closest at the start, where most happens."""
    count = min(length, maximum)
    index = np.arange(1, count + 1)
    return index + np.round((length - count) * (index / count) ** 2).astype(np.int64)


class History:
    """A replay writes the same samples again, so snapshots share them and checkpoints need none."""

    def __init__(self, runs: int, samples: Schedule) -> None:
        self.curves = np.zeros((len(samples.curve_steps), 3, runs), np.float32)
        """The success rate, regret and centre of each run, for each sample."""
        self.trace = np.zeros((len(samples.trace_steps), 5), np.float32)
        """The first run's action, reward and outline, for each sample."""
        self._spreads = np.zeros((3, len(samples.curve_steps), 2), np.float32)
        self._ranked = 0

    def branch(self, taken: int) -> History:
        """A copy in which other samples may follow the first `taken`."""
        copy = deepcopy(self)
        copy._ranked = min(self._ranked, taken)
        return copy

    def spreads(self, taken: int) -> Samples:
        """Return the mean, 10th and 90th percentile of the success rate and of the regret."""
        if self._ranked < taken:
            new = slice(self._ranked, taken)
            ranked = np.sort(self.curves[new, :2])
            tenth = ranked.shape[2] // 10
            self._spreads[:, new] = ranked.mean(2), ranked[..., tenth], ranked[..., -1 - tenth]
            self._ranked = taken
        return self._spreads[:, :taken].transpose(2, 0, 1)
