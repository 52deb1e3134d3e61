"""Tidy CSV: a column for each variable and a row for each observation, at full precision."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from math import isfinite
from typing import Any

import numpy as np

from antomata.models.core import registry as laboratories
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.analysis.statistics import Estimate, mean_interval
from antomata.models.experiments.analysis.summary import Comparison, Row, Summary
from antomata.models.tabular.spreadsheet import text_cell

Lines = Iterator[Sequence[Any]]


def runs_csv(summary: Summary) -> str:
    """A row for each run."""
    keys = [measure.key for measure in summary.experiment.measures]
    seed = [] if "seed" in _swept_keys(summary) else [summary.experiment.seed]

    def lines() -> Lines:
        for row in summary.rows.values():
            names = _names(row)
            values = [_cells(row.sample.outcome.values[key]) for key in keys]
            for numbers in zip(row.sample.runs.tolist(), *values, strict=True):
                yield [*names, *numbers, *seed, *astuple(summary.results.provenance)]

    about = ["seed"] * len(seed) + ["version", "code"]
    return _csv([*_name_headers(summary), "run", *keys, *about], lines())


def summary_csv(summary: Summary) -> str:
    """A row for each measure of each method at each point."""
    tested = {key for row in summary.rows.values() for key in row.comparisons}

    def lines() -> Lines:
        for row in summary.rows.values():
            for key, estimate in row.estimates.items():
                test: list[Any] = [""] * len(Comparison._fields)
                verdict = "baseline" if summary.is_baseline(row) and key in tested else ""
                if comparison := row.comparisons.get(key):
                    test, verdict = _cells(comparison), comparison.verdict
                yield [*_names(row), key, len(row.sample.runs), *_cells(estimate), *test, verdict]

    statistics = [{"low": "ci_low", "high": "ci_high"}.get(name, name) for name in Estimate._fields]
    tests = ["p", "p_holm", "wins", "change", "verdict"]
    return _csv([*_name_headers(summary), "measure", "runs", *statistics, *tests], lines())


def mean_steps_csv(summary: Summary) -> str:
    """The mean and spread of the runs at each recorded step."""
    keys = _curve_keys(summary)

    def lines() -> Lines:
        for row in summary.rows.values():
            names, outcome = _names(row), row.sample.outcome
            pairs = (mean_interval(outcome.curves[key].T)[:2] for key in keys)
            columns = [_cells(column) for pair in pairs for column in pair]
            for numbers in zip(outcome.steps.tolist(), *columns, strict=True):
                yield [*names, *numbers]

    headers = [f"{key}_{name}" for key in keys for name in ("mean", "sd")]
    return _csv([*_name_headers(summary), "step", *headers], lines())


def run_steps_csv(summary: Summary) -> str:
    """Every run at each recorded step."""
    keys = _curve_keys(summary)

    def lines() -> Lines:
        for row in summary.rows.values():
            names, outcome = _names(row), row.sample.outcome
            steps = outcome.steps.tolist()
            for index, run in enumerate(row.sample.runs.tolist()):
                curves = [_cells(outcome.curves[key][index]) for key in keys]
                for numbers in zip(steps, *curves, strict=True):
                    yield [*names, run, *numbers]

    return _csv([*_name_headers(summary), "run", "step", *keys], lines())


def trace_csv(run: Experiment, progress: Progress) -> str:
    """What each learner did in one run of the automata, which is computed again for this."""
    simulation = laboratories.start(run)
    simulation.finish(Message("Replaying the run"), progress)
    names = {"actions": "action", "rewards": "reward"} | {n: n for n in ("low", "centre", "high")}

    def lines() -> Lines:
        for method, label, view in zip(
            run.methods, run.labels, simulation.snapshot().learners, strict=True
        ):
            columns = [getattr(view.trace, name).astype(str) for name in names]
            for numbers in zip(view.trace.steps.tolist(), *columns, strict=True):
                yield [method.name, text_cell(label), run.first_run, *numbers]

    return _csv(["method", "label", "run", "step", *names.values()], lines())


def sources_csv(summary: Summary) -> str:
    """A row for each source in each run."""
    blocks = [block for _, block in summary.results.by_point()]
    keys = list(
        {key: 0 for block in blocks for each in block.results.sources for key in each.values}
    )

    def lines() -> Lines:
        for point, block in summary.results.by_point():
            swept = _swept(summary.rows[0, point.place])
            absent = np.full(len(block.runs), np.nan)
            for source in block.results.sources:
                values = [_cells(source.values.get(key, absent)) for key in keys]
                for numbers in zip(block.runs.tolist(), *values, strict=True):
                    yield [text_cell(source.name), *swept, *numbers]

    return _csv(["source", *_swept_keys(summary), "run", *keys], lines())


def _swept_keys(summary: Summary) -> list[str]:
    return [axis.key for axis in summary.experiment.sweep]


def _name_headers(summary: Summary) -> list[str]:
    return ["method", "label", *_swept_keys(summary)]


def _swept(row: Row) -> list[str]:
    pairs = zip(row.sample.point.values, row.values, strict=True)
    return [text_cell(text) if isinstance(value, str) else text for value, text in pairs]


def _names(row: Row) -> list[str]:
    return [row.sample.outcome.method, text_cell(row.label), *_swept(row)]


def _curve_keys(summary: Summary) -> list[str]:
    return list(next(iter(summary.rows.values())).sample.outcome.curves)


def _cells(numbers: Any) -> list[float | None]:
    """What is not a number becomes an empty cell."""
    return [number if isfinite(number) else None for number in np.asarray(numbers).tolist()]


def _csv(headers: Sequence[str], lines: Iterable[Sequence[Any]]) -> str:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(headers)
    writer.writerows(lines)
    text = buffer.getvalue()
    # Excel reads UTF-8 only behind a byte-order mark, which plain ASCII is better without.
    return text if text.isascii() else f"\ufeff{text}"
