"""Many dots or crosses, stamped from one small picture, which is far faster than drawing each."""

from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen, QPixmap

from antomata.gui.base.theme import theme
from antomata.models.core.results import Floats

_FRAGMENTS = pg.Qt.internals.PrimitiveArray(QPainter.PixmapFragment, 10)


def is_raster(painter: QPainter) -> bool:
    """False while a picture is exported as SVG or PDF, which should hold true shapes."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def paint_marks(
    painter: QPainter, x: Floats, y: Floats, ink: str | None, size: float, opacity: ArrayLike = 1.0
) -> None:
    """Dots in `ink`, or with None, crosses."""
    size, cross, ink = size * theme.scale, ink is None, ink or "muted"
    if not is_raster(painter):
        for *place, strength in zip(*np.broadcast_arrays(x, y, opacity), strict=True):
            _paint_mark(painter, QPointF(*place), cross, theme.colour(ink, strength), size)
    elif len(x):
        sharpness = 2 * painter.deviceTransform().m11()
        stamp = _stamp(cross, theme.colour(ink).rgb(), size, sharpness)
        side, scale = stamp.width(), 1 / sharpness
        _FRAGMENTS.resize(len(x))
        table = _FRAGMENTS.ndarray()
        table[:] = 0, 0, 0, 0, side, side, scale, scale, 0, 1
        table[:, 0], table[:, 1], table[:, 9] = x, y, opacity
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmapFragments(*_FRAGMENTS.drawargs(), stamp)  # type: ignore[call-arg]


@lru_cache(maxsize=128)
def _stamp(cross: bool, colour: int, size: float, sharpness: float) -> QPixmap:
    side = round((size + 2) * sharpness)
    stamp = QPixmap(side, side)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_mark(painter, QPointF(side / 2, side / 2), cross, QColor(colour), size * sharpness)
    return stamp


def _paint_mark(painter: QPainter, at: QPointF, cross: bool, colour: QColor, size: float) -> None:
    if cross:
        painter.setPen(QPen(colour, size / 5))
        for tip in (QPointF(0.4, 0.4) * size, QPointF(0.4, -0.4) * size):
            painter.drawLine(QLineF(at - tip, at + tip))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(at, size / 2, size / 2)
