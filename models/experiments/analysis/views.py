"""The figures that a summary offers, by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from antomata.models.core.results import Measure
from antomata.models.core.text import Message
from antomata.models.experiments.analysis import figures
from antomata.models.experiments.analysis.shapes import Figure
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.plan.names import method_title, setting_title

_MAX_METHODS_ALONG = 4
"""With more methods than this, boxes along a setting would crowd."""


class View(NamedTuple):
    title: Message
    make: Callable[[], Figure]


def views(summary: Summary, measure: Measure, focus: Row) -> dict[str, View]:
    experiment = summary.experiment
    names = [setting_title(experiment, axis.key) for axis in experiment.sweep]
    found = {}

    def offer(name: str, title: Message, make: Callable[..., Figure], *more: object) -> None:
        found[name] = View(title, partial(make, summary, measure, *more))

    for method in range(len(experiment.methods) if len(names) == 2 else 0):
        title = Message("Heat map of {method}", method=method_title(experiment, method))
        offer(f"heat {method}", title, figures.heat_map, method)
    for axis, name in enumerate(names):
        title = Message("Means along {setting}", setting=name)
        offer(f"curves {axis}", title, figures.parameter_curves, focus, axis)
    for axis, name in enumerate(names):
        title = Message("Box plots along {setting}", setting=name)
        offer(f"boxes {axis}", title, figures.box_plot, focus, axis)
    if len(experiment.methods) > 1 or not names:
        offer("boxes", Message("Box plots of the methods"), figures.box_plot, focus, None)
    if measure.key in focus.sample.outcome.curves:
        offer("steps", Message("Means over the steps"), figures.step_curves, focus)
    return found


def telling_views(summary: Summary, measure: Measure, focus: Row) -> list[str]:
    """The names of the views that together say the most, the best first."""
    experiment = summary.experiment
    along = experiment.sweep and len(experiment.methods) <= _MAX_METHODS_ALONG
    boxes = "boxes 0" if along else "boxes"
    wished = [f"heat {focus.sample.method}", "curves 0", "curves 1", boxes, "steps"]
    offered = views(summary, measure, focus)
    return [name for name in wished if name in offered]
