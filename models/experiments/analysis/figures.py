"""The figures of a summary.

Every figure passes through one row, the focus: it fixes whatever the figure does not vary.
"""

from collections.abc import Iterator
from math import isfinite

import numpy as np

from antomata.models.core.figures import Cell, Curves, Key, Scale, Series
from antomata.models.core.palette import method_places
from antomata.models.core.results import Floats, Measure
from antomata.models.core.text import Message, listed
from antomata.models.experiments.analysis.shapes import Box, Boxes, HeatMap
from antomata.models.experiments.analysis.statistics import mean_interval
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.plan.names import (
    assignment,
    method_title,
    setting_title,
    value_titles,
)
from antomata.models.experiments.plan.spacing import axis_order, is_logarithmic, is_numeric

_MAX_LINES = 8
_MAX_BOXES = 36
_WHISKER = 1.5
"""Tukey's: in interquartile ranges."""


def parameter_curves(summary: Summary, measure: Measure, focus: Row, axis: int) -> Curves:
    """Means along one swept setting."""
    order = _order(summary, axis)
    x, scale = _positions(summary, axis, order)
    fanned = _fanned(summary, 1 - axis)
    series = []
    for key, (method, place) in _lines(summary, focus, fanned):
        spots = {(method, _moved(place, axis, at)): x[index] for index, at in enumerate(order)}
        if rows := [summary.rows[cell] for cell in spots if _has_mean(summary, cell, measure)]:
            numbers = [row.estimates[measure.key] for row in rows]
            mean, low, high = np.array([(each.mean, each.low, each.high) for each in numbers]).T
            cells = tuple(row.cell for row in rows)
            unclear = tuple(row.verdict(measure) == "unclear" for row in rows)
            along = np.array([spots[cell] for cell in cells])
            series.append(Series(key, along, mean, low, high, cells, unclear))
    return Curves(
        _caption(summary, focus, axis, fanned), scale, measure_scale(measure), tuple(series)
    )


def step_curves(summary: Summary, measure: Measure, focus: Row) -> Curves:
    """Means as the steps pass, of a measure that has a curve."""
    fanned = _fanned(summary, 0)
    lines = {cell: key for key, cell in _lines(summary, focus, fanned)}
    lines.setdefault(summary.baseline.partner(focus.cell), Key(Message("Baseline"), None, 1))
    series = []
    for cell, key in lines.items():
        if cell in summary.rows:
            outcome = summary.rows[cell].sample.outcome
            mean, _, low, high = mean_interval(outcome.curves[measure.key].T)
            series.append(Series(key, outcome.steps.astype(np.float64), mean, low, high))
    caption = _caption(summary, focus, fanned)
    return Curves(caption, Scale(Message("Step")), measure_scale(measure), tuple(series))


def _fanned(summary: Summary, axis: int) -> int | None:
    """`axis`, if each of its values can have a line of its own."""
    sweep, methods = summary.experiment.axes, summary.experiment.methods
    has_room = len(methods) == 1 and axis < len(sweep) and len(sweep[axis].values) <= _MAX_LINES
    return axis if has_room else None


def _lines(summary: Summary, focus: Row, fanned: int | None) -> Iterator[tuple[Key, Cell]]:
    """A row for each method, or for each value of the `fanned` axis."""
    place = focus.sample.point.place
    if fanned is None:
        for method, key in enumerate(_method_keys(summary)):
            yield key, (method, place)
    else:
        titles = value_titles(summary.experiment, fanned)
        for line, at in enumerate(_order(summary, fanned)):
            label = assignment(summary.experiment, fanned, titles[at])
            yield Key(label, line, line), (0, _moved(place, fanned, at))


def _method_keys(summary: Summary) -> tuple[Key, ...]:
    colours = enumerate(method_places(summary.experiment))
    return tuple(Key(method_title(summary.experiment, at), colour, at) for at, colour in colours)


def box_plot(summary: Summary, measure: Measure, focus: Row, axis: int | None) -> Boxes:
    """A box for each method: at the focus's point, or at as many values of `axis` as fit."""
    labels, place = summary.experiment.labels, focus.sample.point.place
    if axis is None:
        scale = Scale(Message("Method"), tuple(enumerate(labels)), is_named=True)
        spots = {(method, place): float(method) for method in range(len(labels))}
        width = 0.55
    else:
        order = _order(summary, axis)
        stride = -(-len(order) // max(1, _MAX_BOXES // len(labels)))
        order = order[order.index(place[axis]) % stride :: stride]
        scale = _even_scale(summary, axis, order)
        pitch = 0.8 / len(labels)
        spots = {
            (method, _moved(place, axis, at)): index + pitch * (method + 0.5) - 0.4
            for index, at in enumerate(order)
            for method in range(len(labels))
        }
        width = 0.8 * pitch
    keys = _method_keys(summary)
    boxes = tuple(
        _box(summary.rows[cell], keys[cell[0]], measure, x, width)
        for cell, x in spots.items()
        if _has_mean(summary, cell, measure)
    )
    legend = () if axis is None else keys
    return Boxes(_caption(summary, focus, axis), scale, measure_scale(measure), boxes, legend)


def heat_map(summary: Summary, measure: Measure, method: int) -> HeatMap:
    across, up = _order(summary, 0), _order(summary, 1)
    means = np.full((len(across), len(up)), np.nan)
    cells: dict[tuple[int, int], Cell] = {}
    for column, first in enumerate(across):
        for level, second in enumerate(up):
            if _has_mean(summary, cell := (method, (first, second)), measure):
                means[column, level] = summary.rows[cell].estimates[measure.key].mean
                cells[column, level] = cell
    caption = method_title(summary.experiment, method)
    x, y = _even_scale(summary, 0, across), _even_scale(summary, 1, up)
    return HeatMap(caption, x, y, measure, means, cells)


def _box(row: Row, key: Key, measure: Measure, x: float, width: float) -> Box:
    estimate, values = row.estimates[measure.key], row.sample.outcome.values[measure.key]
    bottom, top = estimate.first_quartile, estimate.third_quartile
    reach = _WHISKER * (top - bottom)
    inside = values[(values >= bottom - reach) & (values <= top + reach)]
    whiskers = float(inside.min(initial=bottom)), float(inside.max(initial=top))
    return Box(row, key, x, width, estimate, whiskers, values)


def _has_mean(summary: Summary, cell: Cell, measure: Measure) -> bool:
    return cell in summary.rows and isfinite(summary.rows[cell].estimates[measure.key].mean)


def measure_scale(measure: Measure) -> Scale:
    return Scale(Message(measure.title), is_share=measure.is_share)


def _moved(place: tuple[int, ...], axis: int, position: int) -> tuple[int, ...]:
    return (*place[:axis], position, *place[axis + 1 :])


def _order(summary: Summary, axis: int) -> list[int]:
    return axis_order(summary.experiment.axes[axis])


def _even_scale(summary: Summary, axis: int, order: list[int]) -> Scale:
    experiment = summary.experiment
    titles = value_titles(experiment, axis)
    ticks = tuple(enumerate(titles[at] for at in order))
    swept = experiment.axes[axis]
    return Scale(setting_title(experiment, swept.key), ticks, not is_numeric(swept))


def _positions(summary: Summary, axis: int, order: list[int]) -> tuple[Floats, Scale]:
    """Where the values lie: evenly if they are words, by logarithm if that is more even."""
    even = _even_scale(summary, axis, order)
    swept = summary.experiment.axes[axis]
    if not is_numeric(swept):
        return np.arange(len(order), dtype=np.float64), even
    numbers = np.array(swept.values, np.float64)[order]
    if 10 * numbers[0] <= numbers[-1] and is_logarithmic(numbers.tolist()):
        logs = np.log10(numbers)
        ticks = tuple((x, title) for x, (_, title) in zip(logs, even.ticks, strict=True))
        return logs, Scale(Message("{title} (log scale)", title=even.title), ticks)
    return numbers, Scale(even.title)


def _caption(summary: Summary, focus: Row, *varied: int | None) -> Message:
    """The swept values that a figure holds still."""
    held = [each for each in enumerate(focus.values) if each[0] not in varied]
    return listed([assignment(summary.experiment, *each) for each in held])
