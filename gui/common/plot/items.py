"""Graphics items that take their look from the theme as they paint, and paint quickly.

Qt strokes a wide, smooth path that crosses itself very slowly, so noisy lines go as segments.
"""

from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPolygonF

from gui.common.theme import theme
from models.results import Floats


def is_raster(painter: QPainter) -> bool:
    """False while a picture is exported as SVG or PDF, which should hold true shapes."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def polygon(x: ArrayLike, y: ArrayLike) -> QPolygonF:
    points = pg.functions.create_qpolygonf(np.size(x))
    if np.size(x):
        memory = pg.functions.ndarray_from_qpolygonf(points)
        memory[:, 0], memory[:, 1] = x, y
    return points


def thin(x: Floats, y: Floats, buckets: int) -> tuple[Floats, Floats]:
    """At most about two points a bucket, which keep each bucket's extremes."""
    size = len(x) // max(buckets, 1)
    if size < 3:
        return x, y
    whole = len(x) // size * size
    rows, starts = y[:whole].reshape(-1, size), np.arange(0, whole, size)
    extremes = [starts + rows.argmin(axis=1), starts + rows.argmax(axis=1)]
    kept = np.unique(np.concatenate([[0], *extremes, np.arange(whole - 1, len(x))]))
    return x[kept], y[kept]


class Mark(pg.GraphicsObject):
    """An item that may paint anywhere in the view. Subclasses define `draw`."""

    def __init__(self, ink: str, opacity: float = 1.0, smooth: bool = True) -> None:
        super().__init__()
        self.ink, self.strength, self.smooth = ink, opacity, smooth

    def draw(self, painter: QPainter) -> None:
        """Paint in the plot's own coordinates."""
        raise NotImplementedError

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        super().viewTransformChanged()
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.smooth)
        self.draw(painter)


class Segments(Mark):
    """Any number of separate lines, such as edges. Width 1 without `smooth` is the fastest."""

    def __init__(
        self, ink: str, width: float = 1.5, opacity: float = 1.0, dash: int = 0, smooth: bool = True
    ) -> None:
        super().__init__(ink, opacity, smooth)
        self.width, self.dash = width, dash
        self._lines = pg.Qt.internals.PrimitiveArray(QLineF, 4)

    def set_lines(self, starts: ArrayLike, ends: ArrayLike) -> None:
        """Each is a row of x and y for every line."""
        self._lines.resize(np.size(starts) // 2)
        if len(self._lines):
            memory = self._lines.ndarray()
            memory[:, :2], memory[:, 2:] = starts, ends
        self.update()

    def draw(self, painter: QPainter) -> None:
        if len(self._lines):
            painter.setPen(theme.pen(self.ink, self.width, self.strength, self.dash))
            painter.drawLines(*self._lines.drawargs())


class Curve(Segments):
    """A line through points with rising x, thinned to the pixels in view."""

    x_values = y_values = np.empty(0)

    def set_data(self, x: ArrayLike, y: ArrayLike) -> None:
        self.x_values, self.y_values = np.asarray(x, float), np.asarray(y, float)
        self.update()

    def draw(self, painter: QPainter) -> None:
        view = self.boundingRect()
        first, last = np.searchsorted(self.x_values, [view.left(), view.right()])
        seen = slice(max(first - 1, 0), last + 1)
        x, y = thin(self.x_values[seen], self.y_values[seen], int(self.getViewBox().width()) // 2)
        painter.setPen(theme.pen(self.ink, self.width, self.strength, self.dash))
        if self.dash or self.strength < 1:  # Segments would restart dashes, and overlap.
            painter.drawPolyline(polygon(x, y))
        elif len(x) > 1:
            self._lines.resize(len(x) - 1)
            self._lines.ndarray()[:] = np.column_stack([x[:-1], y[:-1], x[1:], y[1:]])
            painter.drawLines(*self._lines.drawargs())


class Band(Mark):
    """The area between two curves."""

    def __init__(self, ink: str, opacity: float = 0.2, smooth: bool = False) -> None:
        super().__init__(ink, opacity, smooth)
        self._outline = QPolygonF()

    def set_data(self, x: ArrayLike, low: ArrayLike, high: ArrayLike) -> None:
        x, low, high = np.broadcast_arrays(x, low, high)
        self._outline = polygon(np.r_[x, x[::-1]], np.r_[low, high[::-1]])
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self.ink, self.strength))
        painter.drawPolygon(self._outline)


class Dots(Mark):
    """Round dots, `size` pixels across. Size 1 without `smooth` is the fastest."""

    def __init__(
        self, ink: str, size: float = 4, opacity: float = 1.0, smooth: bool = True
    ) -> None:
        super().__init__(ink, opacity, smooth)
        self.size = size
        self._points = QPolygonF()

    def set_data(self, x: ArrayLike, y: ArrayLike) -> None:
        self._points = polygon(x, y)
        self.update()

    def draw(self, painter: QPainter) -> None:
        pen = theme.pen(self.ink, self.size, self.strength)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap if self.smooth else Qt.PenCapStyle.SquareCap)
        painter.setPen(pen)
        points = painter.transform().map(self._points)
        painter.save()
        painter.resetTransform()  # Qt draws a point as a short line, which a scale would stretch.
        painter.drawPoints(points)
        painter.restore()
