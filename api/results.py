"""What `antomata.run` returns."""

from dataclasses import asdict
from functools import cached_property
from itertools import takewhile
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from antomata.display import TextTable, as_html, as_text
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import PROBLEM
from antomata.models.core.own.code import own_methods
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings import choose
from antomata.models.core.settings.tables import from_table
from antomata.models.experiments.analysis.columns import table_columns
from antomata.models.experiments.analysis.conclusions import headline, leading_row, verdicts
from antomata.models.experiments.analysis.sources import source_table
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.summary import Summary, summarize
from antomata.models.experiments.analysis.views import telling_views, views
from antomata.models.experiments.plan.names import seed_title
from antomata.models.experiments.plan.points import Point
from antomata.models.experiments.report import tidy
from antomata.models.experiments.report.look import Look
from antomata.models.experiments.run.batch import save_results
from antomata.models.experiments.store.results import BatchResults

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Columns = dict[str, NDArray[Any]]
"""A table as an array for each column, which `pandas.DataFrame` takes as it is."""

_MAX_NOTEBOOK_ROWS = 60


class Results:
    """The runs of an experiment. It prints as tables, and a notebook shows a figure too."""

    def __init__(
        self, results: BatchResults, seconds: float, steps_done: int | None = None
    ) -> None:
        self._results, self._steps_done = results, steps_done
        self.seconds = seconds
        """The wall time of the computing, after files were read and compiled code was loaded."""

    @property
    def complete(self) -> bool:
        """Whether every run has finished."""
        return self._results.complete and self._steps_done is None

    @cached_property
    def runs(self) -> Columns:
        """The columns of runs.csv, with a row for each run."""
        return tidy.as_columns(tidy.runs(self._summary))

    @cached_property
    def summary(self) -> Columns:
        """The columns of summary.csv, with a row for each measure of each method at each point."""
        return tidy.as_columns(tidy.statistics(self._summary))

    @cached_property
    def steps(self) -> Columns:
        """The columns of steps.csv, with the runs' mean and spread at each recorded step."""
        return tidy.as_columns(tidy.mean_steps(self._summary))

    @cached_property
    def sources(self) -> Columns:
        """The columns of sources.csv, with a row for each source in each run."""
        return tidy.as_columns(tidy.sources(self._summary))

    @cached_property
    def comparison(self) -> Columns:
        """The columns of comparison.csv, with each method's rank and tests over the problems."""
        return tidy.as_columns(tidy.standings(self._summary) if self._is_comparison else ())

    def plot(self, measure: str | None = None, view: str | None = None, **look: Any) -> Figure:
        """Return a matplotlib figure with one view of a measure, or its two most telling ones.

        Args:
            measure: Its key, such as "regret". By default it is the experiment's first.
            view: Such as "ranks", "grid", "target", "boxes" or "steps". A wrong name lists them.
            look: Any of `width` and `height` in mm, `font_size`, `title`, `log_x` and `log_y`.
        """
        from antomata.models.experiments.report.drawing import draw  # Slow to import.

        self._require_runs()
        measures = {each.key: each for each in self._summary.experiment.measures}
        chosen = measures[choose(measure or next(iter(measures)), tuple(measures))]
        shown = self._summary, chosen, leading_row(self._summary, chosen)
        offered, settings = views(*shown), from_table(Look, look, {})
        names = [choose(view, tuple(offered))] if view else telling_views(*shown)[:2]
        figures = [(offered[name].title, offered[name].make()) for name in names]
        titled = [(f"{title}\n{each.caption}".strip(), each) for title, each in figures]
        width, height = settings.inches
        return draw(
            titled, (width / len(names) if "width" in look else width, height), look=settings
        )

    def save(self, folder: str | PathLike[str]) -> None:
        """Write a results folder with its report, which the window opens and `run` resumes.

        Args:
            folder: A new or empty folder, or one that holds this same experiment.
        """
        self._require_runs()
        if self._steps_done is not None:
            raise InputError("These runs were cut short, so they cannot be kept as finished.")
        save_results(self._results, self._summary.baseline, Path(folder))

    def as_dict(self) -> dict[str, Any]:
        """Return what `antomata run --json` prints."""
        results, plan = self._results, self._results.plan

        def place(point: Point) -> dict[str, Any]:
            swept = {key: value for key, value in plan.settings(point).items() if key != PROBLEM}
            named = {PROBLEM: plan.problem_name(point)} if plan.problem_axes else {}
            return named | ({"sweep": swept} if swept else {})

        found = {"seconds": self.seconds} | ({} if self.complete else {"interrupted": True})
        about = {"seed": plan.experiment.seed} | asdict(results.provenance)
        about |= {"stale": True} if results.is_stale else {}
        if laboratory_for(plan.experiment.kind).source_titles:
            about["sources"] = [
                {"name": source.name}
                | place(point)
                | {key: _number(values.mean()) for key, values in source.values.items()}
                for point, block in results.by_point()
                for source in block.results.sources
            ]
        codes = {each.name: {"code": each.code} for each in own_methods(plan.experiment)}
        about["results"] = [
            {"method": sample.outcome.method, "label": sample.outcome.label}
            | codes.get(sample.outcome.method, {})
            | place(sample.point)
            | {"runs": len(sample.runs)}
            | {
                key: {name: _number(getattr(values, name)()) for name in ("min", "max", "mean")}
                for key, values in sample.outcome.values.items()
            }
            for sample in results.samples()
        ]
        if self._is_comparison and results.runs:
            about["comparison"] = _as_dict(Standings(self._summary, plan.experiment.measures[0]))
        return found | about

    def __repr__(self) -> str:
        return as_text(self._parts(None))

    def _repr_html_(self) -> str:
        return as_html(self._parts(_MAX_NOTEBOOK_ROWS), self.plot() if self._results.runs else None)

    @cached_property
    def _summary(self) -> Summary:
        return summarize(self._results)

    @property
    def _is_comparison(self) -> bool:
        return self._results.plan.experiment.is_comparison

    def _require_runs(self) -> None:
        if not self._results.runs:
            raise InputError("No run has finished.")

    def _parts(self, max_rows: int | None) -> list[object]:
        if not self._results.runs:
            return ["No run has finished."]
        summary, parts = self._summary, list[object]()
        rows = list(summary.rows.values())[:max_rows]
        for measure in summary.experiment.measures:
            if self._is_comparison:
                standings = Standings(summary, measure)
                headings, lines = standings.table()
                if measure.is_judged:
                    parts += [measure.title, TextTable(headings, lines), *standings.sentences(), ""]
                else:
                    parts += [measure.title, TextTable(headings, lines[-1:]), ""]
                continue
            columns = table_columns(summary, measure)
            cells = [[column.text(row) for column in columns] for row in rows]
            names = len(list(takewhile(lambda column: column.is_text, columns)))
            parts += [measure.title, TextTable([each.title for each in columns], cells, names)]
            parts += [headline(summary, measure), *verdicts(summary, measure), ""]
        if self._is_comparison:
            parts.append("p: signed-rank test against the baseline, with Holm's correction.")
        elif len(rows) < len(summary.rows):
            parts.append(f"The tables show {len(rows)} of {len(summary.rows):,} rows.")
        if summary.comparisons and not self._is_comparison:
            parts.append("p: two-sided rank-sum test against the baseline, with Holm's correction.")
        parts += [*filter(None, [summary.caution()]), ""]
        headings, sources = source_table(self._results)
        if sources:
            parts += [
                TextTable(headings, sources[:max_rows], 1 + len(summary.experiment.axes)),
                "",
            ]
        parts.append(f"{seed_title(summary.experiment)}, {self.seconds:.2f} s")
        return [*parts, *filter(None, [self._results.caveat()])]


def _as_dict(standings: Standings) -> dict[str, Any]:
    names = [each.name for each in standings.contenders]
    return {
        "measure": standings.measure.key,
        "problems": standings.counted,
        "ranks": {names[at]: rank for at, rank in standings.ranks.items()},
        "friedman_p": _number(standings.friedman_p),
        "critical_difference": standings.critical_difference if standings.ranks else None,
        "baseline": names[standings.baseline] if names else None,
        "tests": {names[at]: duel._asdict() for at, duel in standings.duels.items()},
    }


def _number(value: float) -> float | None:
    return float(value) if isfinite(value) else None
