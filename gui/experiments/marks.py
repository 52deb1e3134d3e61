"""The boxes of a box plot and the cells of a heat map."""

from collections import defaultdict

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from antomata.gui.base.theme import theme
from antomata.gui.plot.items import Mark
from antomata.models.core.figures import Cell
from antomata.models.experiments.analysis.shapes import Box, HeatMap

_CENTRED = Qt.AlignmentFlag.AlignCenter


class BoxMark(Mark):
    def __init__(self, box: Box, ink: str, focused: bool) -> None:
        super().__init__(ink, 0.38 if focused else 0.12)
        self._box = box
        self._width = 2.0 if focused else 1.2

    def draw(self, painter: QPainter, view: QRectF) -> None:
        box, estimate = self._box, self._box.estimate
        left, bottom, top = box.x - box.width / 2, estimate.first_quartile, estimate.third_quartile
        painter.setPen(theme.pen(self.ink, self._width))
        painter.setBrush(theme.colour(self.ink, self.strength))
        painter.drawRect(QRectF(left, bottom, box.width, top - bottom))
        for end, edge in zip(box.whiskers, (bottom, top), strict=True):
            painter.drawLine(QLineF(box.x, end, box.x, edge))
        painter.setPen(theme.pen(self.ink, 2.5))
        painter.drawLine(QLineF(left, estimate.median, left + box.width, estimate.median))


def _area(column: int, level: int) -> QRectF:
    return QRectF(column - 0.5, level - 0.5, 1, 1)


class HeatMark(Mark):
    """The cells, their numbers where these fit, and the key to the colours on their right."""

    def __init__(self, figure: HeatMap, focus: Cell) -> None:
        super().__init__("text", smooth=False)
        self._figure = figure
        self._focus = next((spot for spot, cell in figure.cells.items() if cell == focus), None)
        self._by_colour = defaultdict(list)
        colours = figure.colours(figure.means).tolist()
        for column, level in figure.cells:
            self._by_colour[colours[column][level]].append(_area(column, level))
        self._is_bright = figure.is_bright
        self._key = figure.ramp
        self._ends = [figure.measure.format(end) for end in figure.range]

    @property
    def key_width(self) -> float:
        """The width of the key to the colours, in pixels."""
        return (0.6 * max(map(len, self._ends)) + 2.2) * theme.text_size

    def draw(self, painter: QPainter, view: QRectF) -> None:
        painter.fillRect(view, theme.colour("surface"))
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, areas in self._by_colour.items():
            painter.setBrush(QColor(colour))
            painter.drawRects(areas)
        to_pixels = painter.transform()
        painter.resetTransform()  # So that text is upright.
        painter.setFont(theme.font(0.82))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        view = to_pixels.mapRect(view)
        self._draw_numbers(painter, to_pixels, view)
        if self._focus:
            area = to_pixels.mapRect(_area(*self._focus))
            for ink, inset in (("text", 0), ("surface", 2)):
                painter.setPen(theme.pen(ink, 2))
                painter.drawRect(area.adjusted(inset, inset, -inset, -inset))
        self._draw_key(painter, view.adjusted(view.width() - self.key_width, 0, 0, 0))

    def _draw_numbers(self, painter: QPainter, to_pixels: QTransform, view: QRectF) -> None:
        needed = painter.fontMetrics().size(0, max(self._ends, key=len))
        room = to_pixels.mapRect(_area(0, 0))
        if room.width() > needed.width() + 2 and room.height() > needed.height():
            for spot in self._figure.cells:
                if view.intersects(area := to_pixels.mapRect(_area(*spot))):
                    painter.setPen(QColor("black" if self._is_bright[spot] else "white"))
                    text = self._figure.measure.format(self._figure.means[spot])
                    painter.drawText(area, _CENTRED, text)

    def _draw_key(self, painter: QPainter, area: QRectF) -> None:
        unit = theme.text_size
        painter.fillRect(area, theme.colour("surface"))
        ys = np.linspace(area.bottom(), area.top(), len(self._key) + 1).round().tolist()
        for colour, bottom, top in zip(self._key, ys, ys[1:], strict=False):
            painter.fillRect(
                QRectF(area.left() + 0.7 * unit, top, 0.8 * unit, bottom - top), QColor(colour)
            )
        painter.setPen(theme.colour("muted"))
        sides = Qt.AlignmentFlag.AlignBottom, Qt.AlignmentFlag.AlignTop
        for text, side in zip(self._ends, sides, strict=True):
            painter.drawText(area.adjusted(1.8 * unit, 0, 0, 0), side, text)
