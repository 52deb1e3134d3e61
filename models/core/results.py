"""What runs measure."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Measure:
    """One number that each run yields."""

    key: str
    title: str
    help: str
    lower_is_better: bool
    digits: int = 4
    """Significant digits to show. Digits before the decimal point are never dropped."""
    is_judged: bool = True
    """False for a measure that describes a run, and of which neither more nor less is better."""

    def format(self, value: float) -> str:
        if not np.isfinite(value):
            return "–"
        magnitude = int(np.floor(np.log10(abs(value)))) + 1 if value else 1
        return f"{value:,.{min(max(self.digits - magnitude, 0), 10)}f}"


@dataclass(frozen=True)
class Outcome:
    """The runs of one method so far."""

    method: str
    label: str
    values: Mapping[str, Floats]
    """Each measure's value for each run, by the measure's key."""
    steps: NDArray[np.int64]
    """The steps at which the curves were sampled. They depend only on the experiment's length."""
    curves: Mapping[str, Floats]
    """Each measure's curves by its key, with a row for each run and a column for each step."""


@dataclass(frozen=True)
class SourceOutcome:
    """How one source task relates to the target."""

    name: str
    values: Mapping[str, Floats]
    """A value for each run, of `overlap`, `similarity`, `fit` and perhaps `transfer_rate`."""


@dataclass(frozen=True)
class Results:
    """The outcomes in the order of the experiment's methods and sources."""

    outcomes: tuple[Outcome, ...]
    sources: tuple[SourceOutcome, ...] = ()
