"""The success curve, with one learner drawn on it and all of them in lanes below."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from antomata.gui.automata.answers import answer_legend
from antomata.gui.automata.canvas import Layer, fit_left_axis, number, stroke
from antomata.gui.automata.racers import Racer, reach
from antomata.gui.automata.stage.handles import Handles
from antomata.gui.automata.stage.lanes import Lanes
from antomata.gui.automata.stage.marks import paint_recent, paint_rule, paint_stem, step_span
from antomata.gui.automata.stage.shapes import paint_picture, picture_legend
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.snapshot import AutomataSnapshot

MARGIN = 0.06
"""Room above and below the values, as a share of them, for the answers' marks."""
_ROOM_FOR_MARKS, _ROOM_FOR_NUMBERS = 5, 9
"""Marks that lie closer than so many letters are left to the close-up."""


class CurvePlot(Plot):
    chosen = Signal(int)
    """A learner's lane was clicked."""

    def __init__(self) -> None:
        super().__init__(tr("Success curve"), tr("Action x"), tr("Chance of success"))
        self._snapshot: AutomataSnapshot | None = None
        self._ghost: AutomataSnapshot | None = None
        self._racer: Racer | None = None
        self.marked = False
        """Whether the last step is marked."""
        self._layer = Layer(self, self._paint)
        self.lanes = Lanes(self)
        self.handles = Handles(self)

    def show_moment(
        self,
        snapshot: AutomataSnapshot,
        ghost: AutomataSnapshot | None,
        racer: Racer,
        marked: bool,
    ) -> None:
        self._snapshot, self._racer, self.marked = snapshot, racer, marked
        reshaped = ghost and not snapshot.moves and not np.array_equal(ghost.curve, snapshot.curve)
        self._ghost = ghost if reshaped else None
        if not self.handles.dragging:  # The scale follows the curve, which would flee the mouse.
            self._frame(snapshot)
        self.set_title(tr("Success curve") if snapshot.binary else tr("Value curve"))
        self.set_axis_names(tr("Action x"), tr("Chance") if snapshot.binary else tr("Value"))
        earlier = [LegendEntry(tr("Earlier run"), "faint", dash=1)] if self._ghost else []
        answers = answer_legend(racer.ink, snapshot.binary)
        self.set_legend([picture_legend(racer), *answers, *earlier])
        self._layer.update()

    def _frame(self, snapshot: AutomataSnapshot) -> None:
        low, high = snapshot.value_range
        room, space = MARGIN * theme.scale * (high - low), snapshot.space
        beside = reach(snapshot) / 100
        self.frame((space.low - beside, space.high + beside), (low - room, high + room))
        fit_left_axis(self, low, high, minimum=self.lanes.names_width)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        lane = self._lane_under(event)
        if lane is not None and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(lane)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_lane = self._lane_under(event) is not None
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if over_lane else Qt.CursorShape.ArrowCursor
        )
        super().mouseMoveEvent(event)

    def _lane_under(self, event: QMouseEvent) -> int | None:
        return self.lanes.lane_at(self.mapToScene(event.position().toPoint()).y())

    def _paint(self, painter: QPainter, canvas: ViewTransform) -> None:
        snapshot, racer = self._snapshot, self._racer
        if snapshot is None or racer is None:
            return
        low, high = snapshot.value_range
        bottom, top = ((edge - low) / (high - low) for edge in canvas.y_range)
        unit, last = canvas._replace(y_range=(bottom, top)), racer.view.last
        paint_picture(painter, unit, racer.view.picture, racer.ink, reach(snapshot))
        seen = canvas.seen(snapshot.x)
        x = canvas.x(snapshot.x[seen])
        if self._ghost:
            painter.setPen(theme.pen("faint", 1.5, dash=1))
            painter.drawPolyline(polygon(x[::3], canvas.y(self._ghost.curve[seen][::3])))
        stroke(painter, x, canvas.y(snapshot.curve[seen]), "text", 2.2)
        paint_recent(painter, unit, racer, snapshot.binary, self.marked)
        if self.marked and last and not self.handles.dragging:
            letters = np.ptp(canvas.x(step_span(racer.view))) / theme.text_size
            ruled = letters > _ROOM_FOR_MARKS
            action, below = last.turn.action, not ruled and last.value > low + 0.6 * (high - low)
            paint_stem(painter, unit, action, f"x = {number(action, reach(snapshot))}", below)
            if ruled:
                numbered = letters > _ROOM_FOR_NUMBERS
                paint_rule(painter, unit, last.explanation, racer.ink, numbered)
            painter.setPen(theme.pen("text", 1.5))
            painter.setBrush(theme.colour(racer.ink))
            radius = 3.5 * theme.scale
            painter.drawEllipse(canvas.point(action, last.value), radius, radius)
