"""A plot that draws any figure of a summary, and knows the row or run under the pointer."""

from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from antomata.gui.base.text import as_markup, tr
from antomata.gui.base.theme import series, theme
from antomata.gui.experiments.marks import BoxMark, HeatMark
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import Curve, Dots, MarkLayer, Ribbon
from antomata.models.core.figures import Cell, Curves, Key, padded
from antomata.models.core.results import Floats, Measure
from antomata.models.experiments.analysis.shapes import (
    Boxes,
    HeatMap,
    Plotted,
    shortened,
    spaced,
    staggered,
)
from antomata.models.experiments.analysis.summary import Summary

_REACH = 14
"""In pixels: how near the pointer must be to a dot."""
_MAX_DOTS = 3000


class _Targets(NamedTuple):
    """Dots that can be pointed at: those of one row's runs, or one row's mean."""

    x: Floats
    y: Floats
    cell: Cell
    runs: Any = None


def _ink(key: Key) -> str:
    return "muted" if key.colour is None else series(key.colour)


def _scales(figure: Plotted) -> object:
    return type(figure), figure.x, figure.y


class FigurePlot(Plot):
    cell_chosen = Signal(object)
    export_requested = Signal()
    run_chosen = Signal(object, int)
    """A cell and a run's number, by a double click."""

    def __init__(self) -> None:
        super().__init__("", " ", " ")
        self.figure: Plotted | None = None
        self._marks: list[Any] = []
        self._sheet = MarkLayer(self.view)
        self._targets: list[_Targets] = []
        self._pressed = QPoint()
        self._clicked: tuple[Cell, int | None] | None = None
        self.view.sigRangeChanged.connect(self._place_ticks)
        self.view.sigResized.connect(self._on_resized)

    def show_figure(self, figure: Plotted, summary: Summary, measure: Measure, focus: Cell) -> None:
        before, self.figure = self.figure, figure
        self._summary, self._measure, self._focus = summary, measure, focus
        self._marks, self._targets = [], []
        self.set_axis_names(tr(figure.x.title), tr(figure.y.title) + ", %" * figure.y.is_share)
        self.axes["left"].setScale(100 if figure.y.is_share else 1)
        if isinstance(figure, Curves):
            self._draw_curves(figure)
        elif isinstance(figure, Boxes):
            self._draw_boxes(figure)
        else:
            self._draw_heat_map(figure)
        self._sheet.show_marks(self._marks)
        if before is None or _scales(before) != _scales(figure):
            self.go_home()
        self._place_ticks()

    def export(self) -> None:
        self.export_requested.emit()

    def _draw_curves(self, figure: Curves) -> None:
        for each in figure.series:
            ink, dash = _ink(each.key), each.key.dash
            banded, known = np.isfinite(each.low), np.isfinite(each.mean)
            self._marks.append(Ribbon(each.x[banded], each.low[banded], each.high[banded], ink))
            if figure.style != "dots":
                self._marks.append(Curve(each.x[known], each.mean[known], ink, 2, dash=dash))
            if 0 < len(each.cells) <= 60 or figure.style == "dots":
                self._marks.append(Dots(each.x, each.mean, ink, 7))
                hollow = np.array(each.unclear)
                self._marks.append(Dots(each.x[hollow], each.mean[hollow], "surface", 4))
            for at, cell in enumerate(each.cells):
                self._targets.append(_Targets(each.x[at : at + 1], each.mean[at : at + 1], cell))
                if cell == self._focus:
                    self._marks.append(Dots(*self._targets[-1][:2], ink, 17, 0.3))
        sign: Any = "dot" if figure.style == "dots" else "line"
        legend = [LegendEntry(tr(key.label), _ink(key), sign, key.dash) for key in figure.keys]
        if any(any(each.unclear) for each in figure.series):
            legend.append(LegendEntry(tr("unclear"), "muted", "ring"))
        self._finish(
            legend, padded(each.x for each in figure.series), padded([np.array(figure.y_range)])
        )

    def _draw_boxes(self, figure: Boxes) -> None:
        crowded = sum(len(box.values) for box in figure.boxes) > _MAX_DOTS
        for box in figure.boxes:
            ink = _ink(box.key)
            shown = box.outliers | (not crowded)
            size = 4 if len(box.values) <= 100 else 3
            self._marks.append(Dots(box.dots[shown], box.values[shown], ink, size, 0.5))
            self._marks.append(BoxMark(box, ink, box.row.cell == self._focus))
            self._targets.append(_Targets(box.dots, box.values, box.row.cell, box.row.sample.runs))
        legend = [LegendEntry(tr(key.label), _ink(key), "area") for key in figure.keys]
        up = padded(box.values for box in figure.boxes)
        self._finish(legend, (-0.5, len(figure.x.ticks) - 0.5), up)

    def _finish(
        self, legend: list[LegendEntry], x: tuple[float, float], y: tuple[float, float]
    ) -> None:
        self.set_legend(legend)
        self.fit_ticks(max(map(self._measure.format, y), key=len) + "0")
        self.frame(x, y)

    def _draw_heat_map(self, figure: HeatMap) -> None:
        self._marks.append(HeatMark(figure, self._focus))
        self.set_legend([])
        self.fit_ticks(max((shortened(label, 12) for _, label in figure.y.ticks), key=len))
        self._on_resized()

    def _on_resized(self) -> None:
        if isinstance(self.figure, HeatMap):
            (columns, levels), key = self.figure.means.shape, self._marks[0].key_width
            across = columns * self.view.width() / max(self.view.width() - key, 1)
            self.frame((-0.5, across - 0.5), (-0.5, levels - 0.5))
        self._place_ticks()

    def _place_ticks(self) -> None:
        """Label as many of a scale's own ticks as have room."""
        if self.figure is None:
            return
        metrics = QFontMetrics(theme.font(0.88))
        (left, right), (bottom, top) = self.view.viewRange()
        across, up = self.view.width() / (right - left), self.view.height() / (top - bottom)
        lines = staggered(
            self.figure.x,
            lambda at: at * across,
            lambda label: metrics.horizontalAdvance(label) + 5,
        )
        x = [(at, "\n" * line + label) for line, ticks in enumerate(lines) for at, label in ticks]
        self.axes["bottom"].setHeight((1 + len(lines)) * metrics.height() + 6)
        ticks = tuple((at, shortened(label, 12)) for at, label in self.figure.y.ticks)
        y = spaced(ticks, lambda at: at * up, lambda _: metrics.height() + 2)
        for side, kept in (("bottom", x), ("left", y)):
            self.axes[side].setTicks([kept] if kept else None)

    def pointed_at(self, pixel: QPoint) -> tuple[Cell, int | None] | None:
        """The cell there, and the number of the run if one is."""
        scene = self.mapToScene(pixel)
        if not self.view.sceneBoundingRect().contains(scene):
            return None
        spot = self.view.mapSceneToView(scene)
        if isinstance(self.figure, HeatMap):
            cell = self.figure.cells.get((round(spot.x()), round(spot.y())))
            return cell and (cell, None)
        return self._nearest(spot)

    def _nearest(self, spot: QPointF) -> tuple[Cell, int | None] | None:
        wide, high = self.view.viewPixelSize()
        nearest, minimum = None, float(_REACH)
        for x, y, cell, runs in self._targets:
            gaps = np.nan_to_num(np.hypot((x - spot.x()) / wide, (y - spot.y()) / high), nan=_REACH)
            if gaps.min() < minimum:
                minimum = gaps.min()
                nearest = cell, None if runs is None else int(runs[gaps.argmin()])
        return nearest

    def _tip(self, cell: Cell, run: int | None) -> str:
        row, measure = self._summary.rows[cell], self._measure
        name = tr(self._summary.title(row))
        if run is None:
            mean = measure.format(row.estimates[measure.key].mean)
            return tr("{name}: mean {mean}", name=name, mean=mean)
        value = measure.format(row.sample.outcome.values[measure.key][row.sample.runs == run][0])
        return tr(
            "{name}, run {run}: {value}. Double-click to replay it.",
            name=name,
            run=run,
            value=value,
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            found = self.pointed_at(event.pos())
            QToolTip.showText(
                event.globalPos(), as_markup(self._tip(*found)) if found else "", self
            )
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        moved = (event.position().toPoint() - self._pressed).manhattanLength()
        is_click = (
            event.button() == Qt.MouseButton.LeftButton and moved < QApplication.startDragDistance()
        )
        self._clicked = self.pointed_at(self._pressed) if is_click else None
        if self._clicked:
            self.cell_chosen.emit(self._clicked[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have moved the figure, so the run is the one that it found.
        if self._clicked and self._clicked[1] is not None:
            self.run_chosen.emit(*self._clicked)
        else:
            super().mouseDoubleClickEvent(event)
