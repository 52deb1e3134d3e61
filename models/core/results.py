"""What runs measure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.text import mark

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

    is_share: bool = False
    """Whether it is shown in percent."""

    def format(self, value: float) -> str:
        if not np.isfinite(value):
            return "–"
        if self.is_share:
            return f"{round(value, 4) + 0.0:,.2%}"
        magnitude = int(np.floor(np.log10(abs(value)))) + 1 if value else 1
        return f"{value:,.{min(max(self.digits - magnitude, 0), 10)}f}"


EVALUATIONS = Measure(
    "evaluations",
    mark("Evaluations"),
    mark("How many tours or actions a run has tried."),
    True,
    1,
    False,
)
SECONDS = Measure(
    "seconds",
    mark("Seconds"),
    mark("The time of a run's own work, which does not repeat exactly."),
    True,
    3,
    False,
)
TO_TARGET = Measure(
    "to_target",
    mark("Evaluations to target"),
    mark("How many it took to come within the target for good. A miss counts twice the budget."),
    True,
    1,
)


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
    records: Mapping[str, Floats] = field(default_factory=dict)
    """What else is noted of each run: its `evaluations` and `seconds`, and perhaps an `optimum`."""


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


def with_costs(outcomes: Sequence[Outcome], key: str, target: float) -> list[Outcome]:
    """Add what the runs cost, and when the curve of `key` came within `target` for good.

    The outcomes are of one problem. Each keeps `reached` among its records, which is infinite for
    a miss.
    """
    spent = [each.records.get(EVALUATIONS.key, np.zeros(1)).max() for each in outcomes]
    miss, found = 2.0 * max(*spent, *(each.steps.max(initial=0) for each in outcomes)), []
    for outcome in outcomes:
        unknown = np.full(len(outcome.values[key]), np.nan)
        costs = {
            each.key: outcome.records.get(each.key, unknown) for each in (EVALUATIONS, SECONDS)
        }
        reached = unknown
        if key in outcome.curves:
            is_within = outcome.curves[key] <= target
            stays = np.logical_and.accumulate(is_within[:, ::-1], axis=1)[:, ::-1]
            times = outcome.curves.get(EVALUATIONS.key, outcome.steps)
            reached = np.where(stays, times, np.inf).min(axis=1, initial=np.inf)
        values = {**outcome.values, **costs, TO_TARGET.key: np.minimum(reached, miss)}
        found.append(
            replace(outcome, values=values, records={**outcome.records, "reached": reached})
        )
    return found
