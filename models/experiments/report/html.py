"""One HTML page with the results, their figures and the way to repeat them. It loads nothing."""

from dataclasses import dataclass
from pathlib import Path

from antomata.models.core.inputs import with_paths
from antomata.models.core.palette import SERIES
from antomata.models.core.results import Measure
from antomata.models.core.text import Message
from antomata.models.experiments.analysis.columns import Column, table_columns
from antomata.models.experiments.analysis.conclusions import headline, verdicts
from antomata.models.experiments.analysis.shapes import Figure
from antomata.models.experiments.analysis.sources import source_table
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.analysis.views import telling_views, views
from antomata.models.experiments.plan.names import assignment, listed, question_title
from antomata.models.experiments.report.scene import scene
from antomata.models.experiments.report.svg import draw, look
from antomata.models.experiments.store.files import format_experiment
from antomata.resources import RESOURCES


@dataclass(frozen=True)
class _Section:
    measure: Measure
    best: Row
    conclusions: list[Message]
    figures: list[tuple[Message, Figure]]
    columns: list[Column]


def html_report(summary: Summary) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # Slow to import.

    experiment = summary.experiment
    repeatable = summary.baseline.written_into(summary.results.plan)
    focus = summary.best(experiment.measures[0])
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
        scene=scene(focus.sample.point.experiment),
        scene_at=listed(
            [
                assignment(experiment, axis, value)
                for axis, value in enumerate(focus.values)
                if not experiment.sweep[axis].key.startswith(experiment.methods_key)
            ]
        ),
        draw=draw,
        look=look,
        palette=SERIES,
    )


def _section(summary: Summary, measure: Measure) -> _Section:
    best = summary.best(measure)
    offered = views(summary, measure, best)
    heat_maps = [name for name in offered if name.startswith("heat")]
    names = dict.fromkeys([*heat_maps, *telling_views(summary, measure, best)])
    return _Section(
        measure,
        best,
        [headline(summary, measure), *verdicts(summary, measure)],
        [(offered[name].title, offered[name].make()) for name in names],
        table_columns(summary, measure),
    )
