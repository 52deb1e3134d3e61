"""From the coordinates of a plot or a map to pixels, and back."""

from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF

from antomata.models.core.results import Floats

Span = tuple[float, float]
_FAR = 20_000.0
"""Qt slows down, or draws nothing, when a shape reaches many more pixels out of view."""


class ViewTransform(NamedTuple):
    """A box of pixels, and the values at its edges."""

    box: QRectF
    x_range: Span
    y_range: Span

    @classmethod
    def of(cls, view: pg.ViewBox) -> ViewTransform:
        x, y = view.viewRange()
        return cls(view.rect(), (x[0], x[1]), (y[0], y[1]))

    def x(self, values: ArrayLike) -> Any:
        return _scale(values, self.x_range, self.box.left(), self.box.width())

    def y(self, values: ArrayLike) -> Any:
        return _scale(values, self.y_range, self.box.bottom(), -self.box.height())

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.x(x), self.y(y))

    @classmethod
    def fitting(cls, box: QRectF, points: Floats, aspect: float, margin: float) -> ViewTransform:
        """Show all of `points`, centred. `aspect` is the length of a unit of x in units of y."""
        (low, high), size = bounds(points), np.array([box.width() / aspect, box.height()])
        room = np.maximum(size - [2 * margin / aspect, 2 * margin], 1e-3)
        half = size * ((high - low) / room).max() / 2
        x, y = np.transpose([(low + high) / 2 - half, (low + high) / 2 + half]).tolist()
        return cls(box, tuple(x), tuple(y))

    @property
    def scale(self) -> Floats:
        """The pixels for a unit of x and of y. The second is negative, since y points up."""
        (left, right), (bottom, top), box = self.x_range, self.y_range, self.box
        return np.array([box.width() / (right - left), box.height() / (bottom - top)])

    def pixels(self, points: Floats) -> Floats:
        pixels, corner = np.empty(points.shape), (self.box.left(), self.box.bottom())
        for axis, (low, _) in enumerate(self[1:]):  # Broadcasting rows of two is far slower.
            pixels[..., axis] = (points[..., axis] - low) * self.scale[axis] + corner[axis]
        return pixels

    def place(self, pixel: QPointF) -> Floats:
        offset = pixel - self.box.bottomLeft()
        return np.array([offset.x(), offset.y()]) / self.scale + [self.x_range[0], self.y_range[0]]

    def sides(self, points: Floats, margin: float = 10) -> NDArray[np.uint8]:
        """A bit for each side of the area that a point lies beyond."""
        area = self.box.adjusted(-margin, -margin, margin, margin)
        (left, bottom), (right, top) = self.place(area.bottomLeft()), self.place(area.topRight())
        x, y = points.T
        sides = np.zeros(len(points), np.uint8)
        for beyond in (x < left, x > right, y < bottom, y > top):
            sides += sides + beyond
        return sides

    def seen(self, x: Floats | Any) -> slice:
        """The part of a rising `x` that is in view, and one more on each side."""
        first, last = np.searchsorted(x, self.x_range)
        return slice(max(first - 1, 0), last + 1)


def _scale(values: Any, span: Span, start: float, length: float) -> Any:
    factor = length / (span[1] - span[0])
    if isinstance(values, float | int):
        return min(max(start + (values - span[0]) * factor, -_FAR), _FAR)
    pixels = start + (np.asarray(values, float) - span[0]) * factor
    return np.minimum(np.maximum(pixels, -_FAR), _FAR)


def bounds(points: Floats) -> tuple[Floats, Floats]:
    """The corners of a box around `points`, which has an area even if they lie on a line."""
    x, y = points.T
    low, high = np.array([x.min(), y.min()]), np.array([x.max(), y.max()])
    minimum = max((high - low).max() / 20, np.abs(high).max() * 1e-9)
    extra = np.maximum((minimum if minimum > 1e-100 else 1.0) - (high - low), 0) / 2
    return low - extra, high + extra
