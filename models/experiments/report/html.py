"""One HTML page with the results, their figures and the way to repeat them. It loads nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from antomata.models.core.errors import InputError
from antomata.models.core.figures import Curves, Scatter
from antomata.models.core.inputs import with_paths
from antomata.models.core.palette import SERIES
from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import Measure
from antomata.models.core.text import Message, listed
from antomata.models.experiments.analysis.columns import Column, table_columns
from antomata.models.experiments.analysis.conclusions import conclusions, leading_row
from antomata.models.experiments.analysis.shapes import Figure
from antomata.models.experiments.analysis.sources import source_table
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.analysis.views import telling_views, views
from antomata.models.experiments.plan.names import assignment, question_title
from antomata.models.experiments.store.files import format_experiment
from antomata.resources import RESOURCES


@dataclass(frozen=True)
class _Section:
    measure: Measure
    best: Row
    conclusions: list[Message]
    figures: list[tuple[Message, Figure]]
    columns: list[Column]
    standings: tuple[list[str], list[list[str]]] | None


def html_report(summary: Summary) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # Slow to import.

    from antomata.models.experiments.report.drawing import inline_svg  # Slow to import.

    experiment, laboratory = summary.experiment, laboratory_for(summary.experiment.kind)
    repeatable = summary.baseline.written_into(summary.results.plan)
    focus = leading_row(summary, experiment.measures[0])
    scene: Sequence[Curves | Scatter] = []
    with suppress(InputError):  # If a file has gone, the results are still worth reporting.
        scene = laboratory.illustrate(focus.sample.point.experiment)
    templates = Environment(
        loader=FileSystemLoader(RESOURCES / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        summary=summary,
        experiment=experiment,
        plan=summary.results.plan,
        version=summary.results.provenance.version,
        title=question_title(experiment),
        sections=[_section(summary, measure) for measure in experiment.measures],
        sources=source_table(summary.results),
        # A report gets passed around, so it names files without the user's folders.
        settings=format_experiment(with_paths(repeatable, lambda file: Path(file).name)),
        scene=scene,
        scene_at=listed(
            [
                assignment(experiment, axis, value)
                for axis, value in enumerate(focus.values)
                if not experiment.axes[axis].key.startswith(experiment.methods_key)
            ]
        ),
        draw=inline_svg,
        note=laboratory.report_note,
        palette=SERIES,
    )


def _section(summary: Summary, measure: Measure) -> _Section:
    best, is_comparison = leading_row(summary, measure), summary.experiment.is_comparison
    offered = views(summary, measure, best)
    heat_maps = [name for name in offered if name.startswith("heat")]
    names = dict.fromkeys([*heat_maps, *telling_views(summary, measure, best)])
    if is_comparison:  # The first measure has every figure, and the others their ranks.
        shown = ["ranks", "grid", "target", "similarity", "overlap", "curves 0", "curves 1"]
        shown = shown if measure == summary.experiment.measures[0] else shown[:1]
        names = dict.fromkeys(name for name in shown if name in offered)
    return _Section(
        measure,
        best,
        conclusions(summary, measure),
        [(offered[name].title, offered[name].make()) for name in names],
        table_columns(summary, measure),
        Standings(summary, measure).table() if is_comparison else None,
    )
