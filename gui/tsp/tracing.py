"""Drawing a tour city by city."""

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from antomata.gui.plot import ARROWS
from antomata.gui.tsp.canvas import MapPlot, Tool
from antomata.gui.tsp.canvas.layers import Lines
from antomata.models.core.results import Floats


class Tracing(QObject, Tool):
    """A click or Enter goes to a city, and so does dragging over it."""

    changed = Signal()

    def __init__(self, plot: MapPlot, ink: str) -> None:
        super().__init__(plot)
        self._plot, self._ink = plot, ink
        self.changed.connect(self._drop_line)
        self.path: list[int] = []

    @property
    def is_whole(self) -> bool:
        return self._plot.city_map is not None and len(self.path) == len(self._plot.city_map)

    def clear(self) -> None:
        self._keep(0)

    def back(self) -> None:
        self._keep(len(self.path) - 1)

    def _keep(self, cities: int) -> None:
        del self.path[max(cities, 0) :]
        self.changed.emit()

    def _visit(self, city: int | None) -> None:
        if city is not None and city not in self.path:
            self.path.append(city)
            self.changed.emit()

    def press(self) -> bool:
        self._visit(self._plot.pointed)
        return True

    def drag(self, place: Floats, city: int | None) -> None:
        self._plot.point_at(city)
        self._visit(city)
        self.hover(place)

    def hover(self, place: Floats) -> None:
        """Draw the way from the last city to the pointer."""
        if self._plot.city_map and self.path and not self.is_whole:
            way = np.array([self._plot.city_map.points[self.path[-1]], place])
            self._plot.show_moving([Lines(way, np.array([[0, 1]]), self._ink, 1.5, 0.7, dash=5)])

    def _drop_line(self) -> None:
        self._plot.show_moving([])

    def key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._visit(self._plot.pointed)
        elif key == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo):
            self.back()
        elif key in ARROWS:
            if self._plot.pointed is None and self.path:
                self._plot.point_at(self.path[-1])
            self._plot.point_towards(key, self.path)
        else:
            return False
        return True
