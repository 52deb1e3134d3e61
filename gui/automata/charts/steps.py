"""What the charts over steps have in common."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from antomata.gui.automata.canvas import Layer, fit_left_axis
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.transform import ViewTransform


def horizon(furthest: int, length: int) -> int:
    """The last step on the axis. It grows in leaps, so that the first steps can be told apart."""
    leaps = (factor * 10**power for power in range(1, 11) for factor in (2, 5, 10))
    return min(next((leap for leap in leaps if leap > furthest), length), length)


class StepChart(Plot):
    """Subclasses define `draw`. A dashed line marks each step at which a setting changed."""

    def __init__(self, title: str, y_name: str) -> None:
        super().__init__(title, tr("Step"), y_name)
        self.edits: Sequence[int] = ()
        self._layer = Layer(self, self._paint)

    def draw(self, painter: QPainter, canvas: ViewTransform) -> None:
        raise NotImplementedError

    def present(self, last_step: int, low: float, high: float) -> None:
        """Frame the chart, and have it drawn again."""
        self.frame((0, last_step), (low, high))
        fit_left_axis(self, low, high)
        self._layer.update()

    def _paint(self, painter: QPainter, canvas: ViewTransform) -> None:
        places = canvas.x(self.edits)
        # A drag of the curve is many changes in a row, of which the first is marked.
        starts = places[np.diff(places, prepend=-np.inf) > 6]
        painter.setPen(theme.pen("muted", 1.2, dash=5))
        for place in starts.round() + 0.5:
            painter.drawLine(QLineF(place, canvas.box.top(), place, canvas.box.bottom()))
        self.draw(painter, canvas)
