"""The figures that a summary offers, by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import Measure
from antomata.models.core.text import Message, mark
from antomata.models.experiments.analysis import across, figures
from antomata.models.experiments.analysis.shapes import Figure
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.plan.names import method_title, setting_title
from antomata.models.experiments.plan.spacing import is_numeric

_MAX_METHODS_ALONG = 4
"""With more methods than this, boxes along a setting would crowd."""


class View(NamedTuple):
    title: Message
    make: Callable[[], Figure]


def views(summary: Summary, measure: Measure, focus: Row) -> dict[str, View]:
    experiment = summary.experiment
    names = [setting_title(experiment, axis.key) for axis in experiment.axes]
    found = _across(Standings(summary, measure)) if experiment.is_comparison else {}
    # Raw values of different problems are never set side by side, or joined by a line.
    problem_axes = summary.results.plan.problem_axes
    is_raw = laboratory_for(experiment.kind).scale_free(measure) != measure
    hidden = problem_axes if is_raw else []

    def offer(name: str, title: Message, make: Callable[..., Figure], *more: object) -> None:
        found[name] = View(title, partial(make, summary, measure, *more))

    for method in range(len(experiment.methods) if len(names) == 2 and not hidden else 0):
        title = Message("Heat map of {method}", method=method_title(experiment, method))
        offer(f"heat {method}", title, figures.heat_map, method)
    for axis, name in enumerate(names):
        title = Message("Means along {setting}", setting=name)
        is_ordered = is_numeric(experiment.axes[axis]) and experiment.axes[axis].key != "seed"
        if axis not in hidden and (is_ordered or axis not in problem_axes):
            offer(f"curves {axis}", title, figures.parameter_curves, focus, axis)
    for axis, name in enumerate(names):
        title = Message("Box plots along {setting}", setting=name)
        if axis not in hidden:
            offer(f"boxes {axis}", title, figures.box_plot, focus, axis)
    if len(experiment.methods) > 1 or not names:
        offer("boxes", Message("Box plots of the methods"), figures.box_plot, focus, None)
    if measure.key in focus.sample.outcome.curves:
        offer("steps", Message("Means over the steps"), figures.step_curves, focus)
    return found


def _across(standings: Standings) -> dict[str, View]:
    found = {}
    if standings.ranks:
        found["ranks"] = View(
            Message("Critical-difference diagram"), partial(across.rank_diagram, standings)
        )
    if standings.measure.key in standings.leading_row.sample.outcome.curves:
        found["grid"] = View(
            Message("Convergence on each problem"), partial(across.convergence_grid, standings)
        )
    if "reached" in standings.leading_row.sample.outcome.records:
        found["target"] = View(Message("Time to target"), partial(across.time_to_target, standings))
    for key, title in (
        ("similarity", mark("Similarity")),
        ("overlap", mark("Overlap")),
        ("fit", mark("Fit")),
    ):
        if across.unaided_contender(standings):
            name = Message("Gain against {measure}", measure=Message(title))
            found[key] = View(name, partial(across.gain_scatter, standings, key, title))
    return found


def telling_views(summary: Summary, measure: Measure, focus: Row) -> list[str]:
    """The names of the views that together say the most, the best first."""
    experiment = summary.experiment
    along = experiment.axes and len(experiment.methods) <= _MAX_METHODS_ALONG
    boxes = "boxes 0" if along else "boxes"
    wished = [f"heat {focus.sample.method}", "curves 0", "curves 1", boxes, "steps"]
    if experiment.is_comparison:
        wished = ["ranks", "grid", "boxes 0", "boxes", "steps"]
    offered = views(summary, measure, focus)
    return [name for name in wished if name in offered] or list(offered)
