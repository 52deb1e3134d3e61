"""Results as a table: an estimate for each method at each point, tested against a baseline."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import isnan, nan
from operator import eq
from typing import Literal, NamedTuple

import numpy as np

from antomata.models.core.experiment import PROBLEM, Experiment
from antomata.models.core.figures import Cell
from antomata.models.core.results import Measure
from antomata.models.core.settings.keys import value_at
from antomata.models.core.text import Message, listed
from antomata.models.experiments.analysis.statistics import (
    LEVEL,
    Estimate,
    estimates,
    holm,
    rank_sum,
    runs_needed,
)
from antomata.models.experiments.plan.names import assignment, method_title, value_titles
from antomata.models.experiments.plan.points import Plan
from antomata.models.experiments.plan.spacing import nearest_value
from antomata.models.experiments.plan.swept import covered, sweepable
from antomata.models.experiments.store.results import BatchResults, Sample

Verdict = Literal["better", "worse", "unclear"]


def _contenders(experiment: Experiment) -> list[int]:
    return [at for at, method in enumerate(experiment.methods) if not method.is_bound] or [0]


@dataclass(frozen=True)
class Baseline:
    """Each row is tested against the row that differs from it only in what is fixed here."""

    method: int | None
    place: tuple[int | None, ...]

    @classmethod
    def of(cls, plan: Plan) -> Baseline:
        """What the experiment names; else its first method, or a sole method's own values."""
        method = plan.experiment.baseline_position
        place = tuple(
            None
            if axis.baseline is None or at in plan.problem_axes
            else axis.values.index(axis.baseline)
            for at, axis in enumerate(plan.axes)
        )
        if any(position is not None for position in place):
            return cls(method, place)
        if len(plan.experiment.methods) > 1:
            return cls(_contenders(plan.experiment)[0] if method is None else method, place)
        known = sweepable(plan.experiment)
        usual = [
            None
            if at in plan.problem_axes
            else nearest_value(axis, value_at(plan.experiment, covered(known, axis.key)[0]))
            for at, axis in enumerate(plan.axes)
        ]
        nearest = max(
            plan.points, key=lambda point: sum(map(eq, point.values, usual, strict=False))
        )
        places = enumerate(nearest.place)
        return cls(None, tuple(None if at in plan.problem_axes else each for at, each in places))

    @classmethod
    def choices(cls, plan: Plan, maximum: int) -> list[Baseline]:
        """Each method, up to `maximum` values of each axis, and the experiment's own baseline."""
        free = (None,) * len(plan.axes)
        has_rivals = len(plan.experiment.methods) > 1
        choices = [cls(method, free) for method in _contenders(plan.experiment) if has_rivals]
        for position, axis in enumerate(plan.axes):
            places = range(0 if position in plan.problem_axes else min(len(axis.values), maximum))
            choices += [cls(None, (*free[:position], at, *free[position + 1 :])) for at in places]
        return choices if cls.of(plan) in choices else [cls.of(plan), *choices]

    def partner(self, cell: Cell) -> Cell:
        method, place = cell
        fixed = (own if at is None else at for own, at in zip(place, self.place, strict=True))
        return method if self.method is None else self.method, tuple(fixed)

    def written_into(self, plan: Plan) -> Experiment:
        """The experiment of `plan`, naming this baseline unless it has it anyway."""
        experiment = plan.experiment
        if self == self.of(plan):
            return experiment
        axes = tuple(
            replace(axis, baseline=None if at is None else axis.values[at])
            for axis, at in zip(plan.axes, self.place, strict=True)
            if axis.key != PROBLEM
        )
        name = "" if self.method is None else experiment.labels[self.method]
        return replace(experiment, baseline=name, sweep=axes)

    def title(self, experiment: Experiment) -> Message:
        parts = [] if self.method is None else [method_title(experiment, self.method)]
        for axis, at in enumerate(self.place):
            if at is not None:
                parts.append(assignment(experiment, axis, value_titles(experiment, axis)[at]))
        return listed(parts)


class Comparison(NamedTuple):
    p: float
    corrected: float
    """The p-value after Holm's correction over all comparisons of one measure."""
    wins: float
    """The chance that a run beats a run of the baseline, with ties as half."""
    change: float
    """The mean less the baseline's, as a share of the baseline's."""

    @property
    def verdict(self) -> Verdict:
        if not self.corrected < LEVEL:
            return "unclear"
        return "better" if self.wins > 0.5 else "worse"


@dataclass(frozen=True)
class Row:
    sample: Sample
    values: tuple[str, ...]
    """The swept values, as shown."""
    estimates: dict[str, Estimate]
    comparisons: dict[str, Comparison]
    """The test of each judged measure, by its key. A baseline or a bound has none."""

    @property
    def cell(self) -> Cell:
        return self.sample.method, self.sample.point.place

    @property
    def label(self) -> str:
        return self.sample.outcome.label

    @property
    def is_bound(self) -> bool:
        return self.sample.point.experiment.methods[self.sample.method].is_bound

    def verdict(self, measure: Measure) -> Verdict | None:
        comparison = self.comparisons.get(measure.key)
        return comparison.verdict if comparison else None


@dataclass(frozen=True)
class Summary:
    results: BatchResults
    baseline: Baseline
    rows: dict[Cell, Row]

    @property
    def experiment(self) -> Experiment:
        return self.results.plan.experiment

    @property
    def comparisons(self) -> int:
        return sum(bool(row.comparisons) for row in self.rows.values())

    def is_baseline(self, row: Row) -> bool:
        return self.baseline.partner(row.cell) == row.cell

    def best(self, measure: Measure, among: Sequence[Row] = ()) -> Row:
        """The row with the best mean, by default of all."""
        sign = 1 if measure.lower_is_better else -1

        def rank(row: Row) -> tuple[bool, bool, float]:
            mean = row.estimates[measure.key].mean
            return isnan(mean), row.is_bound, sign * mean

        return min(among or self.rows.values(), key=rank)

    def title(self, row: Row) -> Message:
        """Such as "FILA/RP, λ₂ = 0.01"."""
        swept = (assignment(self.experiment, *each) for each in enumerate(row.values))
        return listed([method_title(self.experiment, row.sample.method), *swept])

    @property
    def has_too_few_runs(self) -> bool:
        """Whether no test of one row against another could pass."""
        return bool(self.comparisons) and self.experiment.runs < runs_needed(self.comparisons)

    def caution(self) -> Message | None:
        """Why the tests cannot find anything, if that is so."""
        if not self.has_too_few_runs or self.experiment.is_comparison:
            return None
        needed = runs_needed(self.comparisons)
        return Message(
            "There are too few repeats to tell anything apart. Use {needed} or more.", needed=needed
        )


def summarize(
    results: BatchResults, baseline: Baseline | None = None, measures: Sequence[Measure] = ()
) -> Summary:
    """Estimate and test the measures, by default all, against the experiment's own baseline."""
    experiment = results.plan.experiment
    titles = [value_titles(experiment, axis) for axis in range(len(experiment.axes))]
    rows = [
        Row(sample, tuple(titles[axis][at] for axis, at in enumerate(sample.point.place)), {}, {})
        for sample in results.samples()
    ]
    summary = Summary(
        results, baseline or Baseline.of(results.plan), {row.cell: row for row in rows}
    )
    for measure in measures or experiment.measures:
        for group in _grouped(rows, lambda row: len(row.sample.runs)):
            for row, estimate in zip(group, estimates(_values(group, measure)), strict=True):
                row.estimates[measure.key] = estimate
        if measure.is_judged:
            _compare(summary, measure)
    if experiment.is_comparison and summary.has_too_few_runs:
        for row in rows:  # The tests across the problems speak in their place.
            row.comparisons.clear()
    return summary


def _compare(summary: Summary, measure: Measure) -> None:
    partners = {
        cell: partner
        for cell, row in summary.rows.items()
        if (partner := summary.rows.get(summary.baseline.partner(cell), row)) is not row
        and not (row.is_bound or partner.is_bound)
        and not isnan(row.estimates[measure.key].mean + partner.estimates[measure.key].mean)
    }
    tested: list[Row] = []
    p: list[float] = []
    wins: list[float] = []
    for group in _grouped(
        (summary.rows[cell] for cell in partners),
        lambda row: (len(row.sample.runs), len(partners[row.cell].sample.runs)),
    ):
        baselines = _values([partners[row.cell] for row in group], measure)
        group_p, above = rank_sum(_values(group, measure), baselines)
        tested += group
        p += group_p.tolist()
        wins += (1 - above if measure.lower_is_better else above).tolist()
    for row, raw, corrected, chance in zip(
        tested, p, holm(np.array(p)).tolist(), wins, strict=True
    ):
        mean, usual = (each.estimates[measure.key].mean for each in (row, partners[row.cell]))
        change = (mean - usual) / abs(usual) if usual else nan
        row.comparisons[measure.key] = Comparison(raw, corrected, chance, change)


def _grouped(rows: Iterable[Row], size: Callable[[Row], Hashable]) -> Iterable[list[Row]]:
    """Rows of one size go through scipy together, which is a hundred times as fast."""
    groups = defaultdict(list)
    for row in rows:
        groups[size(row)].append(row)
    return groups.values()


def _values(rows: list[Row], measure: Measure) -> np.ndarray:
    return np.array([row.sample.outcome.values[measure.key] for row in rows])
