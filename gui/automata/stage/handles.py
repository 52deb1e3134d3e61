"""The points of a drawn curve, which the mouse and the keyboard move."""

from bisect import bisect

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from antomata.gui.automata.canvas import Layer, number, tag
from antomata.gui.base.theme import theme
from antomata.gui.plot import ARROWS, Plot
from antomata.gui.plot.transform import Span, ViewTransform
from antomata.models.automata.environments import MAX_POINTS, Points

_GRIP = 12
"""How near the pointer must be, in pixels."""
_KEY_STEPS = 50
"""Key presses that cross the whole range."""
_Key = Qt.Key


class Handles(QObject):
    """The two outer points keep their x, since they span the range."""

    moved = Signal()

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot)
        self._plot = plot
        self._layer = Layer(plot, self._paint)
        self.points: Points = ()
        self.chosen = 0
        self.dragging = False
        self._limits: Span = (0.0, 1.0)
        plot.installEventFilter(self)
        plot.viewport().installEventFilter(self)

    def show_points(self, points: Points, limits: Span) -> None:
        self._limits = limits
        if (points := tuple(sorted(points))) != self.points:
            if not self.points:
                self.chosen = len(points) // 2
            self.points, self.chosen = points, min(self.chosen, len(points) - 1)
            self._layer.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.points:
            return False
        if isinstance(event, QMouseEvent) and watched is not self._plot:
            return self._follow_mouse(event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._follow_key(event)
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._layer.update()
        return False

    def _follow_mouse(self, event: QMouseEvent) -> bool:
        view, kind = self._plot.view, event.type()
        in_scene = self._plot.mapToScene(event.position().toPoint())
        pixel, canvas = view.mapFromScene(in_scene), ViewTransform.of(view)
        place, near = canvas.place(pixel).tolist(), self._near(canvas, pixel)
        if kind == QEvent.Type.MouseMove:
            if self.dragging:
                self._move(*place)
            elif near is None:
                self._plot.viewport().unsetCursor()
            else:
                self._plot.viewport().setCursor(Qt.CursorShape.SizeAllCursor)
            return self.dragging
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if kind == QEvent.Type.MouseButtonRelease:
            was_dragging, self.dragging = self.dragging, False
            return was_dragging
        if near is not None:
            self._choose(near)
            self.dragging = kind == QEvent.Type.MouseButtonPress
            if not self.dragging:
                self._remove()
            return True
        if kind == QEvent.Type.MouseButtonDblClick and canvas.box.contains(pixel):
            self._add(*place)
            return True
        return False

    def _follow_key(self, event: QKeyEvent) -> bool:
        key, (x, value) = _Key(event.key()), self.points[self.chosen]
        if key in ARROWS:
            right, up = ARROWS[key]
            if right and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._choose((self.chosen + right) % len(self.points))
            else:
                low, high = self._limits
                x += right * self._reach / _KEY_STEPS
                self._move(x, value + up * (high - low) / _KEY_STEPS)
        elif key in (_Key.Key_Insert, _Key.Key_Return, _Key.Key_Enter):
            at = min(self.chosen, len(self.points) - 2)
            self._add(*np.mean(self.points[at : at + 2], axis=0).tolist())
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._remove()
        else:
            return False
        return True

    @property
    def _reach(self) -> float:
        return self.points[-1][0] - self.points[0][0]

    @property
    def _gap(self) -> float:
        """The least room between two points."""
        return self._reach / 500

    def _near(self, canvas: ViewTransform, pixel: QPointF) -> int | None:
        x, value = np.transpose(self.points)
        distances = np.hypot(canvas.x(x) - pixel.x(), canvas.y(value) - pixel.y())
        return int(distances.argmin()) if distances.min() <= _GRIP * theme.scale else None

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._layer.update()

    def _tidy(self, x: float, value: float) -> tuple[float, float]:
        """Inside the limits, and with no more digits than a saved file needs."""
        low, high = self._limits
        return _rounded(x, self._reach), min(max(_rounded(value, high - low), low), high)

    def _move(self, x: float, value: float) -> None:
        at, points = self.chosen, self.points
        x, value = self._tidy(x, value)
        inner = 0 < at < len(points) - 1
        if inner and points[at + 1][0] - points[at - 1][0] > 2 * self._gap:
            x = min(max(x, points[at - 1][0] + self._gap), points[at + 1][0] - self._gap)
        else:
            x = points[at][0]
        self._set((*points[:at], (x, value), *points[at + 1 :]), at)

    def _add(self, x: float, value: float) -> None:
        points, point = self.points, self._tidy(x, value)
        at = bisect(points, point)
        has_room = min(abs(point[0] - other) for other, _ in points) >= self._gap
        if has_room and 0 < at < len(points) < MAX_POINTS:
            self._set((*points[:at], point, *points[at:]), at)

    def _remove(self) -> None:
        at = self.chosen
        if 0 < at < len(self.points) - 1:
            self._set((*self.points[:at], *self.points[at + 1 :]), at - 1)

    def _set(self, points: Points, chosen: int) -> None:
        self._choose(chosen)
        if points != self.points:
            self.points = points
            self.moved.emit()

    def _paint(self, painter: QPainter, canvas: ViewTransform) -> None:
        radius, active = 5 * theme.scale, self._plot.hasFocus() or self.dragging
        painter.setPen(theme.pen("text", 1.8))
        for at, point in enumerate(self.points):
            chosen = active and at == self.chosen
            painter.setBrush(theme.colour("text" if chosen else "surface"))
            painter.drawEllipse(canvas.point(*point), radius + chosen, radius + chosen)
        if active and self.points:
            (x, value), (low, high) = self.points[self.chosen], self._limits
            text = f"d({number(x, self._reach)}) = {number(value, 10 * (high - low))}"
            away = 1.5 * theme.text_size * (1 if value > low + 0.8 * (high - low) else -1)
            tag(painter, text, canvas.point(x, value) + QPointF(0, away), canvas.box)


def _rounded(value: float, span: float) -> float:
    return round(value, 4 - int(np.floor(np.log10(span))))
