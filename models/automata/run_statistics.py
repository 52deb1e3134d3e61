"""The score of a block of runs that step together."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit.rng import Streams

RECENT = 60
MAX_NOTES = 24


class RunStatistics(NamedTuple):
    column: int
    """The place of its first run among all runs of the learner."""
    streams: Streams
    rewards: Floats
    """Each run's last reward, as the learner saw it."""
    earned: Floats
    """Each run's sum of rewards."""
    missed: Floats
    """Each run's sum of regrets."""
    recent: Floats
    """A ring of the first run's last actions and rewards."""
    notes: Floats
    """The first run's last step: the curve's value, the answer, then the learner's notes."""


def empty_statistics(column: int, streams: Streams) -> RunStatistics:
    rewards, earned, missed = (np.zeros(len(streams)) for _ in range(3))
    recent, notes = np.zeros((RECENT, 2)), np.zeros(2 + MAX_NOTES)
    return RunStatistics(column, streams, rewards, earned, missed, recent, notes)
