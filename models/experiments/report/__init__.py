"""A summary as files for other programs and for people."""

from collections.abc import Callable
from functools import partial

from antomata.models.experiments.analysis.summary import Summary
from antomata.models.experiments.report import tidy
from antomata.models.experiments.report.html import html_report
from antomata.models.experiments.report.latex import latex_table
from antomata.models.experiments.store.folder import Folder

EXPORTS: dict[str, Callable[[Summary], str]] = {
    "report.html": html_report,
    "summary.csv": lambda summary: tidy.as_csv(tidy.statistics(summary)),
    "comparison.csv": lambda summary: tidy.as_csv(tidy.standings(summary)),
    "table.tex": latex_table,
    "runs.csv": lambda summary: tidy.as_csv(tidy.runs(summary)),
    "sources.csv": lambda summary: tidy.as_csv(tidy.sources(summary)),
    "steps.csv": lambda summary: tidy.as_csv(tidy.mean_steps(summary)),
    "run-steps.csv": lambda summary: tidy.as_csv(tidy.run_steps(summary)),
}


def export_folder(folder: Folder, summary: Summary, per_step: bool = False) -> None:
    """Write what a results folder holds besides its runs."""
    names = list(EXPORTS)
    if not summary.results.has_sources:
        names.remove("sources.csv")
    if not summary.experiment.is_comparison:
        names.remove("comparison.csv")
    if not (per_step or (folder.path / "run-steps.csv").exists()):
        names.remove("run-steps.csv")
    folder.export(summary.results, {name: partial(EXPORTS[name], summary) for name in names})
