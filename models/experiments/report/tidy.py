"""Tidy tables: a column for each variable and a row for each observation, at full precision."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from json import loads
from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from antomata.models.core import registry
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.analysis.standings import Duel, Standings
from antomata.models.experiments.analysis.statistics import mean_interval
from antomata.models.experiments.analysis.summary import Comparison, Row, Summary
from antomata.models.experiments.plan.spacing import is_numeric
from antomata.models.tabular.spreadsheet import text_cell

Rows = dict[str, Any]
"""Some rows of a table. Each column has an array, or one value for all of these rows."""

_HEADINGS = {"low": "ci_low", "high": "ci_high", "corrected": "p_holm"}


def runs(summary: Summary) -> Iterator[Rows]:
    """The table has a row for each run."""
    for row in summary.rows.values():
        names = _names(summary, row)
        about = {"seed": summary.experiment.seed} | asdict(summary.results.provenance)
        yield names | {"run": row.sample.runs, **row.sample.outcome.values} | about | names


def statistics(summary: Summary) -> Iterator[Rows]:
    """The table has a row for each measure of each method at each point."""
    tested = {key for row in summary.rows.values() for key in row.comparisons}
    for row in summary.rows.values():
        for key, estimate in row.estimates.items():
            test = row.comparisons.get(key)
            numbers = estimate._asdict() | (test or Comparison(nan, nan, nan, nan))._asdict()
            untested = "baseline" if summary.is_baseline(row) and key in tested else ""
            yield (
                _names(summary, row)
                | {"measure": key, "runs": len(row.sample.runs)}
                | {_HEADINGS.get(name, name): number for name, number in numbers.items()}
                | {"verdict": test.verdict if test else untested}
            )


def standings(summary: Summary) -> Iterator[Rows]:
    """The table has a row for each measure of each method, over all problems."""
    for measure in summary.experiment.measures:
        found = Standings(summary, measure)
        for at, rank in found.ranks.items():
            duel = found.duels.get(at, Duel(0, found.counted, 0, nan, "unclear"))
            yield (
                {
                    "measure": measure.key,
                    "method": found.contenders[at].name,
                    "problems": found.counted,
                }
                | {"mean_rank": rank, "wins": duel.wins, "ties": duel.ties, "losses": duel.losses}
                | {"p_holm": duel.p, "verdict": duel.verdict if at in found.duels else "baseline"}
                | {"friedman_p": found.friedman_p, "critical_difference": found.critical_difference}
            )


def mean_steps(summary: Summary) -> Iterator[Rows]:
    """The table has the mean and spread of the runs at each recorded step."""
    for row in summary.rows.values():
        rows = _names(summary, row) | {"step": row.sample.outcome.steps}
        for key, curves in row.sample.outcome.curves.items():
            rows[f"{key}_mean"], rows[f"{key}_sd"], *_ = mean_interval(curves.T)
        yield rows


def run_steps(summary: Summary) -> Iterator[Rows]:
    """The table has every run at each recorded step."""
    for row in summary.rows.values():
        names, outcome = _names(summary, row), row.sample.outcome
        for index, run in enumerate(row.sample.runs.tolist()):
            curves = {key: curves[index] for key, curves in outcome.curves.items()}
            yield names | {"run": run, "step": outcome.steps} | curves


def sources(summary: Summary) -> Iterator[Rows]:
    """The table has a row for each source in each run."""
    found = [(p, b, each) for p, b in summary.results.by_point() for each in b.results.sources]
    absent = {key: nan for _, _, source in found for key in source.values}
    for point, block, source in found:
        names = {"source": source.name} | _swept(summary, summary.rows[0, point.place])
        yield names | {"run": block.runs, **absent, **source.values}


def trace(run: Experiment, progress: Progress) -> Iterator[Rows]:
    """The table has what each method did in one run, which is computed again for this."""
    laboratory, simulation = registry.laboratory_for(run.kind), registry.start(run)
    simulation.finish(Message("Replaying the run"), progress)
    traces = laboratory.trace(simulation.snapshot())
    for method, label, arrays in zip(run.methods, run.labels, traces, strict=True):
        names = {"method": method.name, "label": label, "run": run.first_run}
        yield names | dict(zip(laboratory.trace_columns, arrays, strict=True))


def _names(summary: Summary, row: Row) -> Rows:
    return {"method": row.sample.outcome.method, "label": row.label} | _swept(summary, row)


def _swept(summary: Summary, row: Row) -> Rows:
    """Numbers stay numbers, and any other value is given as it is shown."""
    parts = zip(summary.experiment.axes, row.values, strict=True)
    return {axis.key: loads(text) if is_numeric(axis) else text for axis, text in parts}


def _count(rows: Rows) -> int:
    return next((len(each) for each in rows.values() if isinstance(each, np.ndarray)), 1)


def as_columns(table: Iterable[Rows]) -> dict[str, NDArray[Any]]:
    parts = [{key: np.broadcast_to(rows[key], _count(rows)) for key in rows} for rows in table]
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]} if parts else {}


def as_csv(table: Iterable[Rows]) -> str:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    for rows in table:
        if not buffer.tell():
            writer.writerow(rows)
        writer.writerows(zip(*(_cells(each, _count(rows)) for each in rows.values()), strict=True))
    text = buffer.getvalue()
    # Excel reads UTF-8 only behind a byte-order mark, which plain ASCII is better without.
    return text if text.isascii() else f"\ufeff{text}"


def _cells(column: Any, count: int) -> list[Any]:
    """Text cannot pass for a formula, and what is not a number becomes an empty cell."""
    if not isinstance(column, np.ndarray):
        text = text_cell(column) if isinstance(column, str) else column
        return [text if column == column else None] * count
    cells = column.astype(str) if column.dtype == np.float32 else column
    return np.where(np.isfinite(column), cells, np.array(None)).tolist()
