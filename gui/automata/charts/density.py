"""Crowds of dots and of curves, as an image that counts how many cross each pixel.

Qt would need tens of milliseconds for them. The count takes one or two, at any zoom.
"""

from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from antomata.gui.automata.canvas import stroke
from antomata.gui.base.theme import theme
from antomata.gui.plot.items import polygon
from antomata.gui.plot.stamps import is_raster
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.history import Samples, Steps

_FEW_CURVES = 8
_LEVELS = 256


def paint_dots(painter: QPainter, canvas: ViewTransform, x: Steps, y: Samples, ink: str) -> None:
    if not is_raster(painter):
        painter.setPen(theme.pen(ink, 1.5, 0.5))
        painter.drawPoints(polygon(canvas.x(x), canvas.y(y)))
        return
    pixels, width, height = _in_device_pixels(painter, canvas)
    size = max(round(1.6 * theme.scale * width / canvas.box.width()), 1)
    column, row = pixels.x(x) + size / 2, pixels.y(y) + size / 2
    width, height = min(width, int(column[-1]) + 1) + size - 1, height + size - 1
    inside = (column >= 0) & (column < width) & (row >= 0) & (row < height)
    if inside.any():
        cells = row[inside].astype(np.intp) * width + column[inside].astype(np.intp)
        hits = np.zeros((height, width), np.uint16)
        np.add.at(hits.ravel(), cells, np.uint16(1))
        tall = reduce(np.add, (hits[at : height - size + 1 + at] for at in range(size)))
        counts = reduce(np.add, (tall[:, at : width - size + 1 + at] for at in range(size)))
        _paint_counts(painter, canvas, counts, ink, 0.3 if len(cells) > 5000 else 0.6)


def paint_curves(
    painter: QPainter, canvas: ViewTransform, x: Steps, curves: Samples, ink: str
) -> None:
    """`curves` has a row for each."""
    opacity = min(max(2.2 / np.sqrt(len(curves)), 0.14), 0.6)
    if len(curves) <= _FEW_CURVES or not is_raster(painter):
        for curve in curves:
            stroke(painter, canvas.x(x), canvas.y(curve), ink, 1, opacity)
        return
    pixels, width, height = _in_device_pixels(painter, canvas)
    places = (x - pixels.x_range[0]) * (width / (pixels.x_range[1] - pixels.x_range[0]))
    first, last = max(int(places[0]), 0), min(int(places[-1]) + 1, width)
    if len(x) < 2 or last <= first:
        return
    sample = np.interp(np.arange(first, last + 1), places, np.arange(len(x)))
    before = np.minimum(sample.astype(np.intp), len(x) - 2)
    (bottom, top), by_sample = canvas.y_range, curves.T
    rows = by_sample[before]
    rows += (by_sample[before + 1] - rows) * (sample - before).astype(np.float32)[:, None]
    rows = (np.float32(top) - rows) * np.float32(height / (top - bottom))
    half = np.float32(0.5 * theme.scale * width / canvas.box.width())
    # Each curve adds one where it enters a column of pixels, and takes it off where it leaves.
    changes = np.zeros((height + 1) * last, np.int16)
    columns = np.arange(first, last)[:, None]
    for ends, change in (
        (np.minimum(rows[:-1], rows[1:]) - half, 1),
        (np.maximum(rows[:-1], rows[1:]) + half, -1),
    ):
        cells = np.clip(ends + np.float32(0.5), 0, height).astype(np.intp) * last + columns
        np.add.at(changes, cells.ravel(), np.int16(change))
    counts = changes.reshape(-1, last)[:-1].cumsum(axis=0, dtype=np.int16)
    _paint_counts(painter, canvas, counts, ink, opacity)


def _in_device_pixels(painter: QPainter, canvas: ViewTransform) -> tuple[ViewTransform, int, int]:
    size = (canvas.box.size() * painter.deviceTransform().m11()).toSize()
    return canvas._replace(box=QRectF(0, 0, *size.toTuple())), size.width(), size.height()


def _paint_counts(
    painter: QPainter, canvas: ViewTransform, counts: NDArray[np.integer], ink: str, opacity: float
) -> None:
    levels = np.minimum(counts, _LEVELS - 1).astype(np.uint8)
    height, width = levels.shape
    image = QImage(levels.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(_shades(theme.colour(ink).rgb(), opacity))
    pixel = 1 / painter.deviceTransform().m11()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(QRectF(*canvas.box.topLeft().toTuple(), width * pixel, height * pixel), image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@lru_cache(maxsize=64)
def _shades(colour: int, opacity: float) -> list[int]:
    """The colour of each number of layers."""
    alphas = np.round(255 * (1 - (1 - opacity) ** np.arange(_LEVELS))).astype(np.uint32)
    return (alphas << 24 | colour & 0xFFFFFF).tolist()
