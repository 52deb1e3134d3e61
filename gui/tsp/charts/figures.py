"""The paper's bar chart of what each source is worth, as a plot that can be exported."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from antomata.gui.base.text import tr
from antomata.gui.base.theme import source, theme
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import Mark, MarkLayer
from antomata.gui.tsp.charts.measures import SOURCE_MEASURES, share_text
from antomata.models.core.results import Floats
from antomata.models.tsp.snapshot import SourceView

_GROUP_WIDTH = 0.84
_TOP = 1.3
_TICK_LETTERS = 3


def _bar_step(sources: int) -> float:
    return _GROUP_WIDTH / max(sources, 1)


def _bar_middle(group: int, index: int, sources: int) -> float:
    return group + (index - (sources - 1) / 2) * _bar_step(sources)


class _Bars(Mark):
    """Each group stands under its measure's name, and each bar under its value if that fits."""

    def __init__(self, values: Floats) -> None:
        super().__init__("text", smooth=False)
        self.values = values

    def draw(self, painter: QPainter, view: QRectF) -> None:
        to_pixels = painter.transform()
        painter.resetTransform()
        painter.setFont(theme.font(0.8))
        painter.setPen(theme.colour("text"))
        width, line = _bar_step(len(self.values)), painter.fontMetrics().height()
        for (index, group), value in np.ndenumerate(np.nan_to_num(self.values)):
            left = _bar_middle(group, index, len(self.values)) - 0.44 * width
            bar = to_pixels.mapRect(QRectF(left, min(value, 0.0), 0.88 * width, abs(value)))
            painter.fillRect(bar, theme.colour(source(index)))
            text = share_text(float(self.values[index, group])).replace("0.", ".")
            if painter.fontMetrics().horizontalAdvance(text.lstrip("−")) < 1.25 * bar.width():
                top = bar.bottom() if value < 0 else bar.top() - line
                area = QRectF(bar.center().x() - 2 * line, top, 4 * line, line)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
        painter.setFont(theme.font(0.88, bold=True))
        for group, measure in enumerate(SOURCE_MEASURES):
            area = to_pixels.mapRect(QRectF(group - 0.5, 1.0, 1.0, _TOP - 1.0))
            painter.drawText(area, Qt.AlignmentFlag.AlignHCenter, tr(measure.title))


class SourceBarChart(Plot):
    """The paper's figure 4, with the absolute fit added."""

    def __init__(self) -> None:
        super().__init__(tr("What each source is worth"), tr("Source"), tr("Mean of the runs"))
        self._sheet = MarkLayer(self.view)
        self.axes["bottom"].setGrid(False)

    def show_sources(self, sources: tuple[SourceView, ...]) -> None:
        values = [[getattr(view, measure.key) for measure in SOURCE_MEASURES] for view in sources]
        self.bars = _Bars(np.reshape(values, (-1, len(SOURCE_MEASURES))).round(2))
        self._sheet.show_marks([self.bars])
        ticks = [
            (_bar_middle(group, at, len(sources)), view.name[:_TICK_LETTERS])
            for group in range(len(SOURCE_MEASURES))
            for at, view in enumerate(sources)
        ]
        self.axes["bottom"].setTicks([ticks])
        lowest = float(np.nan_to_num(self.bars.values).min(initial=0.0))
        self.frame((-0.5, len(SOURCE_MEASURES) - 0.5), (1.1 * lowest - 0.12 * (lowest < 0), _TOP))
        self.set_legend([LegendEntry(v.name, source(at), "dot") for at, v in enumerate(sources)])
