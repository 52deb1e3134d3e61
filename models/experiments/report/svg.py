"""Figures as SVG for the report, whose style sheet colours them."""

from dataclasses import replace
from math import ceil, floor, log10
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from markupsafe import Markup

from antomata.models.core.palette import SERIES
from antomata.models.core.results import Floats
from antomata.models.experiments.analysis.shapes import (
    Boxes,
    Curves,
    Figure,
    HeatMap,
    Key,
    Scale,
    Tick,
    padded,
    shortened,
    spaced,
    staggered,
)

_WIDTH, _HEIGHT = 520, 346
_TOP, _BOTTOM = 10, 292
_LETTER = 7
"""The width of one, in pixels."""
_DASHES = 8
_MAX_DOTS = 50
_MAX_POINTS = 300

Span = tuple[float, float]


class _Frame:
    """Two named axes, and the way from numbers to pixels."""

    def __init__(self, x: Scale, across: Span, y: Scale, up: Span, right: int = 505) -> None:
        self.root = Element("svg", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img")
        self.root.set("aria-label", f"{y.title} against {x.title}")
        levels = [(at, shortened(label, 16) if y.is_named else label) for at, label in y.ticks]
        levels = levels or _round_ticks(up)
        left = 26 + _room(levels)
        self._across, self._up, self._left, self._right = across, up, left, right
        for at, label in spaced(levels, lambda at: -self.y(at), lambda _: 18):
            self.line("grid", left, self.y(at), right, self.y(at))
            self.text(label, left - 7, self.y(at) + 4, "end")
        x = replace(x, ticks=x.ticks or tuple(_round_ticks(across)))
        for line, ticks in enumerate(staggered(x, self.x, lambda text: _LETTER * (len(text) + 1))):
            for at, label in ticks:
                self.line("axis", self.x(at), _BOTTOM, self.x(at), _BOTTOM + 4 + 13 * line)
                self.text(label, self.x(at), _BOTTOM + 17 + 13 * line, "middle")
        self.line("axis", left, _BOTTOM, right, _BOTTOM)
        self.text(str(x.title), (left + right) / 2, _HEIGHT - 6, "middle", "title")
        side = self.text(str(y.title), -(_TOP + _BOTTOM) / 2, 13, "middle", "title")
        side.set("transform", "rotate(-90)")

    def x(self, value: float) -> float:
        low, high = self._across
        return self._left + (value - low) / (high - low) * (self._right - self._left)

    def y(self, value: float) -> float:
        low, high = self._up
        return _BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP)

    def add(self, tag: str, style: str, tip: str = "", **numbers: float) -> Element:
        attributes = {name: f"{number:.1f}" for name, number in numbers.items()}
        element = SubElement(self.root, tag, attributes | {"class": style})
        if tip:
            SubElement(element, "title").text = tip
        return element

    def line(self, style: str, x1: float, y1: float, x2: float, y2: float) -> None:
        self.add("line", style, x1=x1, y1=y1, x2=x2, y2=y2)

    def text(self, words: str, x: float, y: float, anchor: str, style: str = "") -> Element:
        element = self.add("text", style, x=x, y=y)
        element.text = words
        element.set("text-anchor", anchor)
        return element

    def block(self, style: str, across: Span, up: Span, tip: str) -> Element:
        x, y = self.x(across[0]), self.y(up[1])
        width, height = self.x(across[1]) - x, self.y(up[0]) - y
        return self.add("rect", style, tip, x=x, y=y, width=width, height=height)

    def path(self, tag: str, style: str, xs: Floats, ys: Floats) -> None:
        pairs = zip(xs.tolist(), ys.tolist(), strict=True)
        points = (f"{self.x(x):.1f},{self.y(y):.1f}" for x, y in pairs if np.isfinite(y))
        self.add(tag, style).set("points", " ".join(points))

    def markup(self) -> Markup:
        return Markup(tostring(self.root, "unicode"))


def look(key: Key) -> str:
    """The style sheet's classes for a colour and a dash."""
    colour = "reference" if key.colour is None else f"c{key.colour % len(SERIES)}"
    return f"{colour} d{key.dash % _DASHES}"


def draw(figure: Figure) -> Markup:
    if isinstance(figure, Curves):
        return _curves(figure)
    return _boxes(figure) if isinstance(figure, Boxes) else _heat_map(figure)


def _curves(figure: Curves) -> Markup:
    across = padded(each.x for each in figure.series)
    frame = _Frame(figure.x, across, figure.y, padded([np.array(figure.y_range)]))
    for each in figure.series:
        kept = np.unique(np.linspace(0, len(each.x) - 1, _MAX_POINTS).round().astype(int))
        x, mean = each.x[kept], each.mean[kept]
        style = look(each.key)
        band = np.clip(np.append(each.low[kept], each.high[kept][::-1]), *figure.y_range)
        frame.path("polygon", f"band {style}", np.append(x, x[::-1]), band)
        frame.path("polyline", f"curve {style}", x, mean)
        if each.cells and len(x) <= _MAX_DOTS:
            for at, value, unclear in zip(x, mean, each.unclear, strict=True):
                kind, tip = "ring" if unclear else "point", f"{each.key.label}: {value:.6g}"
                frame.add("circle", f"{kind} {style}", tip, cx=frame.x(at), cy=frame.y(value), r=3)
    return frame.markup()


def _boxes(figure: Boxes) -> Markup:
    across = -0.5, len(figure.x.ticks) - 0.5
    frame = _Frame(figure.x, across, figure.y, padded(box.values for box in figure.boxes))
    for box in figure.boxes:
        style, estimate = look(box.key), box.estimate
        sides = box.x - box.width / 2, box.x + box.width / 2
        middle = estimate.first_quartile, estimate.third_quartile
        for end, edge in zip(box.whiskers, middle, strict=True):
            x = frame.x(box.x)
            frame.line(f"whisker {style}", x, frame.y(end), x, frame.y(edge))
        frame.block(f"box {style}", sides, middle, f"{box.row.label}: median {estimate.median:.6g}")
        level = frame.y(estimate.median)
        frame.line(f"median {style}", frame.x(sides[0]), level, frame.x(sides[1]), level)
        shown = box.outliers | (len(box.values) <= _MAX_DOTS)
        for x, value in zip(box.dots[shown], box.values[shown], strict=True):
            frame.add("circle", f"dot {style}", cx=frame.x(x), cy=frame.y(value), r=1.8)
    return frame.markup()


def _heat_map(figure: HeatMap) -> Markup:
    columns, levels = figure.means.shape
    low, high = figure.range
    marks = _round_ticks((low, high))
    right = _WIDTH - 34 - _room(marks)
    frame = _Frame(figure.x, (-0.5, columns - 0.5), figure.y, (-0.5, levels - 0.5), right)
    colours = figure.colours(figure.means)
    room = (frame.x(1) - frame.x(0)) / _LETTER if frame.y(0) - frame.y(1) > 16 else 0
    has_numbers = all(len(figure.measure.format(end)) <= room for end in (low, high))
    is_bright = figure.is_bright
    for column, level in figure.cells:
        values = f"{figure.x.ticks[column][1]}, {figure.y.ticks[level][1]}"
        mean = figure.measure.format(figure.means[column, level])
        tip = f"{values}: {mean}"
        cell = frame.block("cell", (column - 0.5, column + 0.5), (level - 0.5, level + 0.5), tip)
        cell.set("fill", colours[column, level])
        if has_numbers:
            ink = "black" if is_bright[column, level] else "white"
            frame.text(mean, frame.x(column), frame.y(level) + 4, "middle", ink)
    height = (_BOTTOM - _TOP) / len(figure.ramp)
    for band, colour in enumerate(figure.ramp, 1):
        y = _BOTTOM - band * height
        frame.add("rect", "cell", x=right + 12, y=y, width=12, height=height).set("fill", colour)
    for at, label in marks:
        y = _BOTTOM - (at - low) / (high - low) * (_BOTTOM - _TOP)
        frame.text(label, right + 30, y + 4, "start")
    return frame.markup()


def _room(ticks: list[Tick]) -> int:
    """The pixels that the labels need. A number that was cut short would read as another."""
    return _LETTER * max(7, *(len(label) for _, label in ticks))


def _round_ticks(span: Span) -> list[Tick]:
    low, high = span
    power = floor(log10((high - low) / 7))
    step = next(n * 10.0**power for n in (1, 2, 5, 10) if n * 10.0**power >= (high - low) / 7)
    decimals = max(0, -floor(log10(step) + 1e-9))
    counts = range(ceil(low / step), floor(high / step) + 1)
    return [(count * step, f"{count * step:,.{decimals}f}") for count in counts]
