"""Painting in pixels, where marks keep their size and any range of actions is as exact."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.items import hairline_offsets, polygon
from antomata.gui.plot.stamps import is_raster
from antomata.gui.plot.transform import ViewTransform
from antomata.models.core.results import Floats


class Layer(pg.GraphicsObject):
    """Calls `draw` to paint the inside of a plot."""

    def __init__(self, plot: Plot, draw: Callable[[QPainter, ViewTransform], None]) -> None:
        super().__init__(plot.view)
        self._view, self._draw = plot.view, draw
        self._box = QRectF()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        plot.view.sigResized.connect(self._refit)
        plot.view.sigRangeChanged.connect(self._refit)

    def _refit(self) -> None:
        self.prepareGeometryChange()
        self._box = self._view.rect()
        self.update()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(self, painter: QPainter, *_: Any) -> None:
        if not self._box.isEmpty():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(0.88))
            self._draw(painter, ViewTransform.of(self._view))


def fit_left_axis(plot: Plot, low: float, high: float, minimum: int = 0) -> None:
    """Make room for ticks from `low` to `high`, and at least `minimum` pixels in all."""
    metrics = QFontMetrics(theme.font(0.88))
    digit = metrics.horizontalAdvance("0")
    ticks = max(len(number(edge, 100 * (high - low))) for edge in (low, high))
    plot.fit_ticks("0" * max(ticks, 4, -((metrics.height() + 12 - minimum) // digit)))


def fill_between(
    painter: QPainter, x: Floats, low: ArrayLike, high: ArrayLike, ink: str, opacity: float
) -> None:
    """Fill without smoothing, which costs much and which a pale area does not need."""
    x, low, high = np.broadcast_arrays(x, low, high)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(ink, opacity))
    painter.drawPolygon(polygon(np.concatenate([x, x[::-1]]), np.concatenate([low, high[::-1]])))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def stroke(
    painter: QPainter, x: Floats, y: Floats, ink: str, width: float = 1.5, opacity: float = 1.0
) -> None:
    """A smooth line through rising x."""
    if not is_raster(painter):
        painter.setPen(theme.pen(ink, width, opacity))
        painter.drawPolyline(polygon(x, y))
        return
    if len(x) < 2:
        return
    painter.setPen(theme.pen(ink, 1 / theme.scale, opacity))
    offsets = hairline_offsets(painter, width)
    if len(offsets) == 1:
        painter.drawPolyline(polygon(x, y))
        return
    points = x + 1j * y
    along = np.concatenate([points[1:], points[-1:]]) - np.concatenate([points[:1], points[:-1]])
    across = along * (1j / np.maximum(np.abs(along), 1e-9))
    for offset in offsets:
        line = points + across * offset
        painter.drawPolyline(polygon(line.real, line.imag))


def font_within(height: float, bold: bool) -> QFont:
    """The plots' small type, or smaller if a line is less than `height` pixels high."""
    return theme.font(0.88 * min(max(height / theme.text_size, 0.3), 1), bold)


def tag(painter: QPainter, text: str, centre: QPointF, within: QRectF) -> None:
    """A few words on a patch of the background, moved as little as keeps them `within`."""
    metrics = painter.fontMetrics()
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height() + 2)
    box.moveCenter(centre)
    box.moveLeft(max(min(box.left(), within.right() - box.width()), within.left()))
    box.moveTop(max(min(box.top(), within.bottom() - box.height()), within.top()))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("surface", 0.88))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(theme.colour("text"))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def spread_out(wanted: Floats, gap: float, first: float, last: float) -> Floats:
    """Places near the rising `wanted`, `gap` apart and from `first` to `last`."""
    offsets = gap * np.arange(len(wanted))
    packed = wanted - offsets
    between = (np.maximum.accumulate(packed) + np.minimum.accumulate(packed[::-1])[::-1]) / 2
    return np.clip(between, first, last - offsets[-1]) + offsets


def number(value: float, span: float) -> str:
    """`value` to about a thousandth of `span`."""
    decimals = 3 - math.floor(math.log10(span))
    text = f"{value:,.{max(decimals, 0)}f}" if -6 <= decimals <= 7 else f"{value:.4g}"
    return text.replace("-", "−")
