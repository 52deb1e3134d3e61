"""A lane for each learner under the success curve, on the same axis of actions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from antomata.gui.automata.canvas import font_within
from antomata.gui.automata.racers import Racer, reach
from antomata.gui.automata.stage.shapes import paint_picture
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.stamps import paint_marks
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.snapshot import AutomataSnapshot

_RECENT = 8
_MAX_OF_PLOT = 0.42


class Lanes(pg.GraphicsWidget):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._plot = plot
        self._racers: Sequence[Racer] = ()
        self._focus = 0
        self._reach, self._binary = 1.0, True
        plot.grid.addItem(self, 2, 0, 1, 2)
        self.setFixedHeight(0)
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.setToolTip(tr("Click a lane to watch its learner"))
        plot.view.sigRangeChanged.connect(self._repaint)
        plot.view.sigResized.connect(self._repaint)
        plot.page.heightChanged.connect(self._fit)

    def show_racers(self, snapshot: AutomataSnapshot, racers: Sequence[Racer], focus: int) -> None:
        """A learner on its own needs no lane."""
        self._racers, self._focus = racers if len(racers) > 1 else (), focus
        self._reach, self._binary = reach(snapshot), snapshot.binary
        self._fit()
        self.update()

    @property
    def names_width(self) -> int:
        metrics = QFontMetrics(theme.font(0.88, bold=True))
        widest = max((metrics.horizontalAdvance(each.name) for each in self._racers), default=0)
        return min(widest, 9 * theme.text_size) + 14

    def lane_at(self, y: float) -> int | None:
        """The lane at this height in the scene."""
        box = self.mapRectToScene(self.rect())
        if not box.top() <= y < box.bottom():
            return None
        return int((y - box.top()) / box.height() * len(self._racers))

    def _repaint(self) -> None:
        self.update()

    def _fit(self) -> None:
        wanted = len(self._racers) * max(2 * theme.text_size, self._plot.height() / 15)
        height = round(min(wanted, _MAX_OF_PLOT * self._plot.height()))
        if height != self.maximumHeight():
            self.setFixedHeight(height)

    def paint(self, painter: QPainter, *_: Any) -> None:
        if not self._racers:
            return
        view, whole = self._plot.view, self.rect()
        inside = self.mapRectFromItem(view, view.rect())
        height = whole.height() / len(self._racers)
        for at, racer in enumerate(self._racers):
            row = QRectF(0, at * height, whole.width(), height)
            if at == self._focus:
                painter.fillRect(row, theme.colour(racer.ink, 0.1))
            painter.fillRect(QRectF(0, round(row.top()), row.width(), 1), theme.colour("line"))
            names = QRectF(4, row.top(), inside.left() - 10, height)
            self._paint_name(painter, names, racer, at == self._focus)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(QRectF(inside.left(), 0, inside.width(), whole.height()))
        x_range = ViewTransform.of(view).x_range
        for at, racer in enumerate(self._racers):
            box = QRectF(inside.left(), at * height + 2.5, inside.width(), height - 3)
            canvas = ViewTransform(box, x_range, (0, 1))
            paint_picture(painter, canvas, racer.view.picture, racer.ink, self._reach, small=True)
        actions, rewards = np.array([racer.view.recent[-_RECENT:] for racer in self._racers]).T
        lanes = np.tile(np.arange(len(self._racers)), len(actions))
        x, y = canvas.x(actions.ravel()), (lanes + 0.5) * height + 1
        failed = (rewards.ravel() == 0) & self._binary
        paint_marks(painter, x[failed], y[failed], None, 5)
        for at, racer in enumerate(self._racers):
            chosen = (lanes == at) & ~failed
            paint_marks(painter, x[chosen], y[chosen], racer.ink, 5)

    def _paint_name(self, painter: QPainter, box: QRectF, racer: Racer, chosen: bool) -> None:
        painter.setFont(font_within(box.height(), chosen))
        painter.setPen(theme.colour("text" if chosen else "muted"))
        name = painter.fontMetrics().elidedText(
            racer.name, Qt.TextElideMode.ElideRight, int(box.width())
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, name)
