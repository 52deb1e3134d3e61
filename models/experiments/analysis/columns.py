"""The columns of a results table, for the window, the terminal and the report alike."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf, isfinite
from typing import Literal

from antomata.models.core.results import Measure
from antomata.models.core.text import Message, mark
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.plan.names import method_title, setting_title
from antomata.models.experiments.plan.spacing import is_numeric

Translate = Callable[[str], str]

VERDICTS = {
    "better": mark("▲ better"),
    "worse": mark("▼ worse"),
    "unclear": mark("≈ unclear"),
}


@dataclass(frozen=True)
class Column:
    title: str
    help: str
    text: Callable[[Row], str]
    order: Callable[[Row], float]
    """What the column sorts by."""
    is_text: bool = False
    key: Literal["", "method", "verdict"] = ""


def table_columns(summary: Summary, measure: Measure, tr: Translate = mark) -> list[Column]:
    """Columns that would say the same in every row of a sweep are left out."""
    experiment = summary.experiment
    columns = naming_columns(summary, tr)
    if experiment.axes and len(experiment.methods) == 1:
        del columns[0]
    if not (experiment.axes and summary.results.complete):
        columns.append(
            Column(
                tr("Runs"),
                tr("How many repeats have finished."),
                lambda row: f"{len(row.sample.runs):,}",
                lambda row: len(row.sample.runs),
            )
        )
    columns += _estimate_columns(measure, tr)[: 2 if experiment.axes else None]
    is_tested = summary.comparisons and measure.is_judged
    return columns + (_test_columns(summary, measure, tr) if is_tested else [])


def naming_columns(summary: Summary, tr: Translate = mark) -> list[Column]:
    """The method and the swept values."""
    experiment = summary.experiment

    def swept(axis: int) -> Column:
        key, values = experiment.axes[axis].key, experiment.axes[axis].values
        order = values if is_numeric(experiment.axes[axis]) else range(len(values))
        return Column(
            setting_title(experiment, key).render(tr),
            key,
            lambda row: row.values[axis],
            lambda row: order[row.sample.point.place[axis]],
            is_text=True,
        )

    names = [method_title(experiment, at).render(tr) for at in range(len(experiment.methods))]
    method = Column(
        tr("Method"),
        tr("The learner or solver."),
        lambda row: names[row.sample.method],
        lambda row: row.sample.method,
        is_text=True,
        key="method",
    )
    return [method, *map(swept, range(len(experiment.axes)))]


def _estimate_columns(measure: Measure, tr: Translate) -> list[Column]:
    def number(name: str, title: str, help: str) -> Column:
        def value(row: Row) -> float:
            return getattr(row.estimates[measure.key], name)

        return Column(title, help, lambda row: measure.format(value(row)), value)

    def interval(row: Row) -> str:
        estimate = row.estimates[measure.key]
        if not isfinite(estimate.low):
            return "–"
        low, high = (
            like_mean(measure, estimate.mean, end) for end in (estimate.low, estimate.high)
        )
        return Message("{low} to {high}", low=low, high=high).render(tr)

    return [
        number("mean", tr("Mean"), tr(measure.help)),
        Column(
            tr("95% interval"),
            tr("The confidence interval of the mean, from Student's t."),
            interval,
            lambda row: row.estimates[measure.key].low,
        ),
        number("min", tr("Min"), tr("The lowest of the runs.")),
        number("max", tr("Max"), tr("The highest of the runs.")),
    ]


def like_mean(measure: Measure, mean: float, value: float) -> str:
    """`value` with as many decimals as `mean` is shown with."""
    if measure.is_share:
        return measure.format(value)
    return f"{value:,.{len(measure.format(mean).partition('.')[2])}f}"


def _test_columns(summary: Summary, measure: Measure, tr: Translate) -> list[Column]:
    def p(row: Row) -> float:
        return row.comparisons[measure.key].corrected if measure.key in row.comparisons else inf

    def change(row: Row) -> float:
        return row.comparisons[measure.key].change if measure.key in row.comparisons else 0.0

    def verdict(row: Row) -> str:
        if measure.key in row.comparisons:
            return tr(VERDICTS[row.comparisons[measure.key].verdict])
        return tr("baseline") if summary.is_baseline(row) else ""

    def standing(row: Row) -> float:
        if measure.key not in row.comparisons:
            return 0.5
        comparison = row.comparisons[measure.key]
        return {"better": 1, "unclear": 0, "worse": -1}[comparison.verdict] + comparison.wins

    return [
        Column(
            tr("Change"),
            tr("How far the mean is above or below the baseline's."),
            lambda row: (
                f"{change(row):+,.1%}"
                if measure.key in row.comparisons and isfinite(change(row))
                else ""
            ),
            change,
        ),
        Column(
            tr("p"),
            tr("Two-sided rank-sum test against the baseline, with Holm's correction."),
            lambda row: p_text(p(row)),
            p,
        ),
        Column(
            tr("Verdict"),
            tr("Better or worse than the baseline if p is below 0.05."),
            verdict,
            standing,
            is_text=True,
            key="verdict",
        ),
    ]


def p_text(p: float) -> str:
    if not isfinite(p):
        return ""
    return "< 0.001" if p < 0.001 else f"{p:.3f}"
