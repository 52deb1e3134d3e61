"""Paints layers: only what is in view, and more plainly the more of it there is."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from antomata.gui.base.theme import theme
from antomata.gui.plot.items import draw_lines, hairline_offsets, polygon
from antomata.gui.plot.stamps import is_raster, paint_marks
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.tsp.canvas.ant import paint_ant
from antomata.gui.tsp.canvas.layers import (
    Ants,
    Caption,
    Land,
    Layer,
    Lines,
    Loupe,
    Spots,
    Tags,
    Wheel,
)
from antomata.gui.tsp.canvas.loupe import paint_loupe
from antomata.gui.tsp.canvas.wheel import paint_wheel
from antomata.models.core.results import Floats

_MAX_WIDE_WORK = 40_000
"""The most pixels of wide, smooth line, which costs ten times as much as a hairline."""
_MAX_STROKE_WORK = 7_000
"""Beyond it, a thin line is made of hairlines side by side, which is a little grainy."""
_LINE_WORK = 15
_MAX_HAIRLINES = 4
_MAX_SMOOTH_LINES = 20_000
_MAX_DETAIL_LINES = 12_000
_MAX_ROUND_SPOTS = 2_000
_MAX_SQUARE_SPOTS = 15_000
_MAX_TAGS = 60
_MAX_ARROWS = 500
_SHADES = 6
_BACKING = {"name": 0.0, "value": 0.85, "tip": 1.0}
_SPOT_SIZES = ([2, 5, 12, 35, 120], [1.5, 2.5, 3.5, 5.5, 9])
"""At these gaps between spots, in pixels, they are so many pixels across."""


def paint_layers(painter: QPainter, transform: ViewTransform, layers: Iterable[Layer]) -> None:
    for layer in layers:
        _PAINTERS[type(layer)](painter, transform, layer)


def _lines(painter: QPainter, transform: ViewTransform, lines: Lines) -> None:
    points, pairs = lines.points, lines.ends
    if not len(pairs):
        return
    if pairs.size < len(points) / 4:
        used, pairs = np.unique(pairs, return_inverse=True)
        points = points[used]
    sides = transform.sides(points)
    if lines.is_detail and np.count_nonzero(sides == 0) > _MAX_DETAIL_LINES / 4:
        return
    first, second = pairs.T
    seen = np.flatnonzero(sides.take(first) & sides.take(second) == 0)
    if lines.is_detail and len(seen) > _MAX_DETAIL_LINES:
        return
    if len(seen) < len(first):
        first, second = first[seen], second[seen]
    pixels = transform.pixels(points)
    starts, ends = pixels.take(first, axis=0), pixels.take(second, axis=0)
    width, dash, strands = 1 / theme.scale, 0, [(starts, ends)]
    opacity = min(lines.opacity * lines.width, 1.0)  # A hairline makes up for its thinness.
    if smooth := len(seen) <= _MAX_SMOOTH_LINES:
        along = ends - starts
        lengths, offsets = np.hypot(*along.T), np.zeros(1)
        costs = np.minimum(lengths, transform.box.width()) + _LINE_WORK
        if lines.swells and lines.strengths is not None:
            costs *= lines.width * lines.strengths[seen] ** 2 > 1
        work = costs.sum()
        if work * theme.density <= _MAX_WIDE_WORK:
            opacity = lines.opacity
            stack = hairline_offsets(painter, lines.width, gap=0.5)
            is_thin = len(stack) <= _MAX_HAIRLINES and not (lines.dash or lines.swells)
            if is_thin and work > _MAX_STROKE_WORK and is_raster(painter):
                offsets = stack
            else:
                width, dash = lines.width, lines.dash
        if (offsets := offsets + lines.aside * theme.scale).any():
            along[first > second] *= -1
            across = along[:, ::-1] * [-1, 1] / np.maximum(lengths, 1e-9)[:, None]
            strands = [(starts + across * offset, ends + across * offset) for offset in offsets]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    groups: list[tuple[float, Any]] = [(1.0, slice(None))]
    if lines.strengths is not None:
        shades = np.rint(lines.strengths[seen] * _SHADES)
        groups = [(shade / _SHADES, shades == shade) for shade in range(1, _SHADES + 1)]
    for strand in strands:
        for strength, chosen in groups:
            swollen = max(width * strength**2, 1 / theme.scale) if lines.swells else width
            painter.setPen(theme.pen(lines.ink, swollen, strength * opacity, dash))
            draw_lines(painter, *(each[chosen] for each in strand))
    if lines.has_arrows and smooth:
        _arrows(painter, starts, ends, lines)


def _arrows(painter: QPainter, starts: Floats, ends: Floats, lines: Lines) -> None:
    """Draw a chevron in the middle of each line that has room for one."""
    size, (first, last) = 5 * theme.scale, (each @ [1, 1j] for each in (starts, ends))
    has_room = np.flatnonzero(np.abs(last - first) > 3.5 * size)[:_MAX_ARROWS]
    along = (last - first)[has_room]
    back = -size * along / np.abs(along)
    tips = first[has_room] + (along - back) / 2
    painter.setPen(theme.pen(lines.ink, lines.width, lines.opacity))
    for side in (1 + 0.6j, 1 - 0.6j):
        draw_lines(
            painter, *(each.view(float).reshape(-1, 2) for each in (tips, tips + back * side))
        )


def _spots(painter: QPainter, transform: ViewTransform, spots: Spots) -> None:
    seen = transform.sides(spots.points) == 0
    if spots.is_detail and np.count_nonzero(seen) > _MAX_SQUARE_SPOTS / 3:
        return
    x, y = transform.pixels(spots.points.compress(seen, axis=0)).T
    is_round = len(x) <= _MAX_ROUND_SPOTS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_round)
    if not is_round:
        side = 2 if len(x) <= _MAX_SQUARE_SPOTS else 1
        painter.setPen(theme.pen(spots.ink, side / theme.scale, spots.opacity))
        painter.drawPoints(polygon(x, y))
        return
    size = spots.size
    if spots.room:
        size += round(np.interp(spots.room * -transform.scale[1] / theme.scale, *_SPOT_SIZES), 1)
    paint_marks(painter, x, y, spots.ink, size, spots.opacity)
    if spots.hollow:
        paint_marks(painter, x, y, "surface", size - 2.6)


def _ants(painter: QPainter, transform: ViewTransform, ants: Ants) -> None:
    for (x, y), heading in zip(
        transform.pixels(ants.points), ants.headings * transform.scale, strict=True
    ):
        paint_ant(painter, QPointF(x, y), np.degrees(np.arctan2(*heading[::-1])), ants.ink)


def _land(painter: QPainter, transform: ViewTransform, land: Land) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.pen("border", 1 / theme.scale))
    painter.setBrush(theme.colour("line", 0.5))
    pixels = transform.pixels(land.points)
    for piece in np.split(pixels, np.flatnonzero(np.isnan(pixels[:, 0]))):
        painter.drawPolygon(polygon(*piece[np.isfinite(piece[:, 0])].T))


def _caption(painter: QPainter, transform: ViewTransform, caption: Caption) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(theme.font(bold=True))
    metrics = QFontMetricsF(painter.font())
    text = metrics.elidedText(
        caption.text, Qt.TextElideMode.ElideMiddle, transform.box.width() - 40
    )
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 20, metrics.height() + 8)
    box.moveBottomLeft(transform.box.bottomLeft() + QPointF(4, -4))
    painter.setPen(theme.pen(caption.ink, 2))
    painter.setBrush(theme.colour("surface"))
    painter.drawRoundedRect(box, 6, 6)
    painter.setPen(theme.colour("text"))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _tags(painter: QPainter, transform: ViewTransform, tags: Tags) -> None:
    seen = np.flatnonzero(transform.sides(tags.points, 0) == 0)
    if len(seen) > _MAX_TAGS:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    boxed = tags.kind == "tip"
    painter.setFont(theme.font(0.92 if boxed else 0.85))
    metrics = QFontMetricsF(painter.font())
    padding, gap = (5, 8 * theme.scale) if boxed else (1, 4 * theme.scale)
    pixels = transform.pixels(tags.points[seen]).tolist()
    taken = [QRectF(x - 1, y - 1, 2, 2) for x, y in pixels if tags.kind == "name"]
    for at, (x, y) in zip(seen, pixels, strict=True):
        text = metrics.elidedText(tags.texts[at], Qt.TextElideMode.ElideRight, 16 * theme.text_size)
        width, height = metrics.horizontalAdvance(text) + 2 * padding, metrics.height() + padding
        boxes = (
            QRectF(left, top, width, height)
            for top in (y - height - gap / 3, y + gap / 3)[:: -1 if tags.kind == "value" else 1]
            for left in (x + gap, x - gap - width)
        )
        free = (b for b in boxes if transform.box.contains(b) and not any(map(b.intersects, taken)))
        if text and (box := next(free, None)):
            taken.append(box)
            painter.setPen(theme.pen("border", 1) if boxed else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("surface", _BACKING[tags.kind]))
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(theme.colour(tags.ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


_PAINTERS: dict[type, Callable[[QPainter, ViewTransform, Any], None]] = {
    Lines: _lines,
    Spots: _spots,
    Land: _land,
    Ants: _ants,
    Caption: _caption,
    Tags: _tags,
    Wheel: paint_wheel,
    Loupe: partial(paint_loupe, paint=paint_layers),
}
