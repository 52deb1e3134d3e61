"""Marks that take their look from the theme as they paint, and paint quickly.

Qt strokes a wide, smooth path that crosses itself very slowly, so noisy lines go as segments.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from antomata.gui.base.theme import theme
from antomata.gui.plot.stamps import paint_marks
from antomata.models.core.results import Floats

_LINES = pg.Qt.internals.PrimitiveArray(QLineF, 4)
_FAR = 100_000
"""A dot that lies so many pixels away is out of any view."""


def polygon(x: ArrayLike, y: ArrayLike) -> QPolygonF:
    points = pg.functions.create_qpolygonf(np.size(x))
    if np.size(x):
        memory = pg.functions.ndarray_from_qpolygonf(points)
        memory[:, 0], memory[:, 1] = x, y
    return points


def thin(x: Floats, y: Floats, buckets: int) -> tuple[Floats, Floats]:
    """Keep about two points of each bucket, which are its extremes."""
    size = len(x) // max(buckets, 1)
    if size < 3:
        return x, y
    whole = len(x) // size * size
    rows, starts = y[:whole].reshape(-1, size), np.arange(0, whole, size)
    extremes = [starts + rows.argmin(axis=1), starts + rows.argmax(axis=1)]
    kept = np.unique(np.concatenate([[0], *extremes, np.arange(whole - 1, len(x))]))
    return x[kept], y[kept]


class Mark:
    """Something to paint. Subclasses define `draw`."""

    def __init__(self, ink: str, opacity: float = 1.0, smooth: bool = True) -> None:
        self.ink, self.strength, self.smooth = ink, opacity, smooth

    def draw(self, painter: QPainter, view: QRectF) -> None:
        """Paint in the plot's own coordinates, of which `view` is in sight."""
        raise NotImplementedError


class MarkLayer(pg.GraphicsObject):
    """Paints marks in a view. As graphics items of their own, each would take a millisecond."""

    def __init__(self, view: pg.ViewBox) -> None:
        super().__init__()
        self._marks: Sequence[Mark] = ()
        view.addItem(self, ignoreBounds=True)

    def show_marks(self, marks: Sequence[Mark]) -> None:
        self._marks = marks
        self.update()

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        super().viewTransformChanged()
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: Any) -> None:
        view = self.boundingRect()
        for mark in self._marks:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, mark.smooth)
            mark.draw(painter, view)
            painter.restore()


def hairline_offsets(painter: QPainter, width: float, gap: float = 0.8) -> Floats:
    """Where hairlines lie side by side to look like one line. Qt draws them far faster."""
    pixel = 1 / painter.deviceTransform().m11()
    reach = max(width * theme.scale - pixel, 0) / 2
    return np.linspace(-reach, reach, math.ceil(2 * reach / (gap * pixel)) + 1)


def draw_lines(painter: QPainter, starts: ArrayLike, ends: ArrayLike) -> None:
    """Each is a row of x and y for every line."""
    _LINES.resize(np.size(starts) // 2)
    if len(_LINES):
        memory = _LINES.ndarray()
        memory[:, :2], memory[:, 2:] = starts, ends
        painter.drawLines(*_LINES.drawargs())


class Curve(Mark):
    """A line through points with rising x, thinned to the pixels in view."""

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        ink: str,
        width: float,
        opacity: float = 1.0,
        dash: int = 0,
    ) -> None:
        super().__init__(ink, opacity)
        self.x_values, self.y_values = np.asarray(x, float), np.asarray(y, float)
        self.width, self.dash = width, dash

    def draw(self, painter: QPainter, view: QRectF) -> None:
        first, last = np.searchsorted(self.x_values, [view.left(), view.right()])
        seen, pixels = slice(max(first - 1, 0), last + 1), painter.transform().mapRect(view).width()
        x, y = thin(self.x_values[seen], self.y_values[seen], int(pixels) // 2)
        painter.setPen(theme.pen(self.ink, self.width, self.strength, self.dash))
        if self.dash or self.strength < 1:  # Segments would restart dashes, and overlap.
            painter.drawPolyline(polygon(x, y))
        else:
            points = np.column_stack([x, y])
            draw_lines(painter, points[:-1], points[1:])


class Ribbon(Mark):
    """The area between two curves."""

    def __init__(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, ink: str) -> None:
        super().__init__(ink, 0.17)
        x, low, high = np.broadcast_arrays(x, low, high)
        self._outline = polygon(np.r_[x, x[::-1]], np.r_[low, high[::-1]])

    def draw(self, painter: QPainter, view: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self.ink, self.strength))
        painter.drawPolygon(self._outline)


class Dots(Mark):
    """Round dots, `size` pixels across."""

    def __init__(self, x: Floats, y: Floats, ink: str, size: float, opacity: float = 1.0) -> None:
        super().__init__(ink, opacity)
        self._x, self._y, self._size = x, y, size

    def draw(self, painter: QPainter, view: QRectF) -> None:
        to = painter.transform()
        x, y = to.m11() * self._x + to.dx(), to.m22() * self._y + to.dy()
        seen = np.abs(x) + np.abs(y) < _FAR
        painter.resetTransform()
        paint_marks(painter, x[seen], y[seen], self.ink, self._size, self.strength)
