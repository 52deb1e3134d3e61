"""From a map's coordinates to pixels, and back."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF

from antomata.gui.tsp.canvas.layers import bounds
from antomata.models.core.results import Floats

_MARGIN = 10


class ViewTransform(NamedTuple):
    """Shows a part of a map in a rectangle of pixels."""

    area: QRectF
    scale: Floats
    shift: Floats

    @classmethod
    def showing(cls, area: QRectF, low: Floats, high: Floats) -> "ViewTransform":
        scale = np.array([area.width(), -area.height()]) / (high - low)
        return cls(area, scale, np.array([area.left(), area.bottom()]) - low * scale)

    @classmethod
    def fitting(cls, area: QRectF, points: Floats, aspect: float, margin: float) -> "ViewTransform":
        """All of `points`, centred. `aspect` is the length of a unit of x in units of y."""
        low, high = bounds(points)
        room = np.maximum(np.array([area.width(), area.height()]) - 2 * margin, 1)
        scale = np.array([aspect, -1]) * (room / ((high - low) * [aspect, 1])).min()
        centre = np.array([area.center().x(), area.center().y()])
        return cls(area, scale, centre - (low + high) / 2 * scale)

    def pixels(self, points: Floats) -> Floats:
        pixels = np.empty(points.shape)
        for axis in range(2):  # Broadcasting over rows of two is several times slower.
            pixels[..., axis] = points[..., axis] * self.scale[axis] + self.shift[axis]
        return pixels

    def place(self, pixel: QPointF) -> Floats:
        return (np.array([pixel.x(), pixel.y()]) - self.shift) / self.scale

    def sides(self, points: Floats, margin: float = _MARGIN) -> NDArray[np.uint8]:
        """A bit for each side of the area that a point lies beyond."""
        area = self.area.adjusted(-margin, -margin, margin, margin)
        (left, bottom), (right, top) = self.place(area.bottomLeft()), self.place(area.topRight())
        x, y = points.T
        sides = np.zeros(len(points), np.uint8)
        for beyond in (x < left, x > right, y < bottom, y > top):
            sides += sides + beyond
        return sides
