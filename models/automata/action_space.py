"""The range of actions, and how lengths on the paper's range carry over to it."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats

STANDARD_RANGE = (-7.0, 7.0)
"""The paper's range. Learners' lengths and starts are given on it, and stretched to fit."""

_REACH = 1e6
"""In range widths, how far an unbounded learner may stray. It keeps every number finite."""


class ActionSpace(NamedTuple):
    low: float
    high: float
    floor: float
    """The lowest action allowed, which is `low` unless actions are unbounded."""
    ceiling: float

    @classmethod
    def over(cls, low: float, high: float, bounded: bool = True) -> ActionSpace:
        margin = 0.0 if bounded else _REACH * (high - low)
        return cls(low, high, low - margin, high + margin)

    @property
    def scale(self) -> float:
        """The length here of one unit of the standard range."""
        return (self.high - self.low) / (STANDARD_RANGE[1] - STANDARD_RANGE[0])

    def place(self, standard: float) -> float:
        """The action here that matches one on the standard range."""
        return (self.low + self.high) / 2 + standard * self.scale

    def centres(self, cells: int) -> Floats:
        """The middles of equal cells that fill the range."""
        return self.low + (np.arange(cells) + 0.5) * ((self.high - self.low) / cells)
