"""The last step, enlarged: a learner that has settled is a few pixels wide on the curve."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from antomata.gui.automata.canvas import spread_out
from antomata.gui.automata.racers import Racer
from antomata.gui.automata.stage.marks import paint_recent, paint_rule, paint_stem, step_span
from antomata.gui.automata.stage.shapes import paint_picture
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot.transform import Span, ViewTransform
from antomata.gui.widgets.controls import describe
from antomata.models.automata.pictures import Density
from antomata.models.automata.snapshot import LastStep


class Closeup(QWidget):
    def __init__(self) -> None:
        super().__init__()
        describe(self, tr("Close-up"), tr("The marks of this step, enlarged"))
        self._shown: tuple[Racer, LastStep, bool] | None = None
        self._reach = 1.0
        self.span: Span = (0.0, 1.0)
        self.hide()

    def show_step(self, racer: Racer | None, reach: float, binary: bool) -> None:
        """With no racer, or before its first step, there is nothing to show."""
        last = racer.view.last if racer else None
        self.setVisible(last is not None)
        if racer and last:
            self._shown, self._reach = (racer, last, binary), reach
            low, high = step_span(racer.view)
            moved = last.explanation.cuts or last.explanation.moves
            room = max(0.16 * (high - low), reach / (2000 if moved else 10))
            if isinstance(picture := racer.view.picture, Density) and last.explanation.cuts:
                room += np.ptp(picture.x[picture.height >= picture.height.max() / 2]) / 2
            self.span = low - room, high + room
            self.setFixedHeight(round(5.2 * theme.text_size))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        racer, last, binary = self._shown
        box = QRectF(self.rect()).adjusted(0, 0, 0, -1.3 * theme.text_size)
        canvas = ViewTransform(
            box.adjusted(0, 6 * theme.scale, 0, -5 * theme.scale), self.span, (0, 1)
        )
        with theme.painting_on(self), QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(0.88))
            painter.fillRect(canvas.box, theme.colour("window"))
            paint_picture(painter, canvas, racer.view.picture, racer.ink, self._reach)
            paint_rule(painter, canvas, last.explanation, racer.ink, numbered=False)
            paint_stem(painter, canvas, last.turn.action)
            paint_recent(painter, canvas, racer, binary, marked=True, count=1)
            self._paint_names(painter, canvas, last)

    def _paint_names(self, painter: QPainter, canvas: ViewTransform, last: LastStep) -> None:
        """The symbols of the formulas, each under its place."""
        told, size = last.explanation, theme.text_size
        named = {"x": last.turn.action}
        named |= zip(told.cut_names, told.cuts, strict=False)
        named |= zip(told.move_names, (before for before, _ in told.moves), strict=False)
        names = sorted(named, key=named.__getitem__)
        wanted = canvas.x([named[name] for name in names])
        places = spread_out(wanted, 1.3 * size, size, self.width() - size)
        painter.setPen(theme.colour("text"))
        for name, place in zip(names, places, strict=True):
            letter, _, subscript = name.partition("_")
            font = theme.font()
            font.setItalic(True)
            painter.setFont(font)
            width = painter.fontMetrics().horizontalAdvance(letter)
            start = QPointF(place - (width if subscript else width / 2), self.height() - 0.4 * size)
            painter.drawText(start, letter)
            painter.setFont(theme.font(0.72))
            painter.drawText(start + QPointF(width, 0.25 * size), subscript)
