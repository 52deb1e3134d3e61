"""Names at the ends of lines, which are easier to match than a legend."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from antomata.gui.automata.canvas import font_within, spread_out
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.history import Samples, Steps

_LEADER = 10


class NamedLine(NamedTuple):
    name: str
    ink: str
    steps: Steps
    values: Samples
    bold: bool


class Names(pg.GraphicsObject):
    """Keeps a margin on the right of the plot for lines that have reached it."""

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot.page)
        self._view = plot.view
        self._margin = pg.GraphicsWidget()
        self._margin.setFixedWidth(0)
        plot.grid.addItem(self._margin, 1, 2)
        self._box = QRectF()
        self.lines: Sequence[NamedLine] = ()
        self.setZValue(1)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        plot.view.sigResized.connect(self._refit)
        plot.view.sigRangeChanged.connect(self._refit)

    def show_lines(self, lines: Sequence[NamedLine]) -> None:
        self.lines = lines
        metrics = QFontMetrics(theme.font(0.88, bold=True))
        widest = max((metrics.horizontalAdvance(line.name) for line in lines), default=0)
        width = max(min(widest, 7 * theme.text_size) + _LEADER - 1.4 * theme.text_size, 0)
        if width != self._margin.maximumWidth():
            self._margin.setFixedWidth(width)
        self.update()

    def _refit(self) -> None:
        self.prepareGeometryChange()
        self._box = self._view.geometry()
        self._box.setRight(self.parentItem().size().width())
        self.update()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(self, painter: QPainter, *_: Any) -> None:
        canvas = ViewTransform.of(self._view)._replace(box=self._view.geometry())
        if not self.lines or not len(self.lines[0].steps) or canvas.box.isEmpty():
            return
        step = min(float(self.lines[0].steps[-1]), canvas.x_range[1])
        if step < canvas.x_range[0]:
            return
        top, bottom, left = canvas.box.top(), canvas.box.bottom(), canvas.x(step)
        ends = canvas.y([np.interp(step, line.steps, line.values) for line in self.lines])
        ends, gap = ends.clip(top, bottom), min(theme.text_size, (bottom - top) / len(ends))
        order = np.argsort(ends, kind="stable")
        places = spread_out(ends[order], gap, top + gap / 2, bottom - gap / 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for at, place in zip(order, places, strict=True):
            line = self.lines[at]
            painter.setPen(theme.pen(line.ink, 1 / theme.scale, 0.7))
            painter.drawLine(QLineF(left + 1, ends[at], left + _LEADER - 2, place))
            painter.setFont(font_within(gap, line.bold))
            painter.setPen(theme.colour(line.ink))
            room = int(self._box.right() - left - _LEADER)
            name = painter.fontMetrics().elidedText(line.name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(QPointF(left + _LEADER, place + 0.3 * gap), name)
