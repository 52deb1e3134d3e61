"""Bars of what each source is worth, narrow enough for a side panel."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from antomata.gui.base.text import tr
from antomata.gui.base.theme import source, theme
from antomata.gui.tsp.charts.measures import SOURCE_MEASURES, share_text
from antomata.gui.widgets.controls import Label, column, describe, restyle
from antomata.models.tsp.snapshot import TransferSnapshot
from antomata.models.tsp.transfer.fit import USEFUL_FIT
from antomata.models.tsp.transfer.relation import BADLY_SOLVED

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALL = 0.85
_GAP = 4


class _SourceValues(NamedTuple):
    name: str
    texts: tuple[str, ...]
    values: tuple[float, ...]
    """The lengths of the bars, from -1 to 1."""
    verdict: str


class SourceBars(QWidget):
    """A row of bars for each source, and a verdict where one is needed."""

    def __init__(self) -> None:
        super().__init__()
        self.grid = _Grid()
        self.note = Label(role="muted", wrap=True)
        self.setLayout(column(self.grid, self.note, gap=4))
        self.note.hide()

    def show_snapshot(self, snapshot: TransferSnapshot) -> None:
        rows, is_judged = [], bool(snapshot.sample_count)
        for view in snapshot.sources:
            values = [getattr(view, measure.key) for measure in SOURCE_MEASURES]
            shown = (max(round(value, 2), -1.0) if abs(value) > 0 else 0.0 for value in values)
            verdict = tr("poor fit") if view.fit < USEFUL_FIT else ""
            verdict = tr("badly solved") if is_judged and view.excess > BADLY_SOLVED else verdict
            rows.append(
                _SourceValues(view.name, tuple(map(share_text, values)), tuple(shown), verdict)
            )
        self.grid.show_rows(rows)
        warning = _warning(snapshot)
        self.note.setText(warning or _note(snapshot))
        restyle(self.note, "role", "error" if warning else "muted")
        self.note.setVisible(bool(self.note.text()))


def _warning(snapshot: TransferSnapshot) -> str:
    if not snapshot.sample_count:
        return ""
    if (worst := max(snapshot.sources, key=lambda view: view.excess)).excess > BADLY_SOLVED:
        return tr(
            "{source} was solved badly: its tour is {times:.1f} times as long as a quick one.",
            source=worst.name,
            times=worst.excess,
        )
    if all(view.fit < USEFUL_FIT for view in snapshot.sources):
        return tr("No source fits this target. Similarity only ranks them, and still adds up to 1.")
    return ""


def _note(snapshot: TransferSnapshot) -> str:
    if not snapshot.sample_count:
        return tr("The rest is measured after sampling.")
    return "" if snapshot.unaided else tr("Tick SSKT-AQ to measure transfer.")


class _Grid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[_SourceValues] = ()
        tips = (f"{tr(measure.title)}\n{tr(measure.help)}" for measure in SOURCE_MEASURES)
        describe(self, tr("What each source is worth"), "\n\n".join(tips))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._fit()
        theme.changed.connect(self._fit)

    def show_rows(self, rows: Sequence[_SourceValues]) -> None:
        if rows != self.rows:
            self.rows = rows
            titles = [tr(measure.title) for measure in SOURCE_MEASURES]
            spoken = (
                f"{row.name}: " + ", ".join(map(" ".join, zip(titles, row.texts, strict=True)))
                for row in rows
            )
            self.setAccessibleDescription("\n".join(spoken))
            self._fit()

    @property
    def _line(self) -> float:
        return 1.3 * theme.text_size

    def _fit(self) -> None:
        lines = 1 + 2 * len(self.rows) if self.rows else 0
        self.setFixedHeight(round(lines * self._line + _GAP * len(self.rows)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() + _GAP) / len(SOURCE_MEASURES)

        def cell(at: int, top: float) -> QRectF:
            return QRectF(at * width, top, width - _GAP, self._line - 1)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, measure in enumerate(SOURCE_MEASURES):
                _write(painter, cell(at, 0), tr(measure.title), "muted")
            for index, row in enumerate(self.rows):
                top = self._line + _GAP + index * (2 * self._line + _GAP)
                self._paint_name(painter, QRectF(0, top, self.width(), self._line), row)
                for at, (text, value) in enumerate(zip(row.texts, row.values, strict=True)):
                    _paint_bar(painter, cell(at, top + self._line), text, value, source(index))

    def _paint_name(self, painter: QPainter, area: QRectF, row: _SourceValues) -> None:
        if verdict := row.verdict:
            _write(painter, area, verdict, "bad", _RIGHT)
            area = area.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(verdict) - 8, 0)
        _write(painter, area, row.name, "text", bold=True)


def _paint_bar(painter: QPainter, area: QRectF, text: str, value: float, ink: str) -> None:
    """A negative value is hatched, and grows from the right."""
    painter.fillRect(area, theme.colour("line", 0.7))
    bar = QRectF(area)
    bar.setWidth(abs(value) * area.width())
    if value < 0:
        bar.moveRight(area.right())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(theme.colour("bad", 0.45), Qt.BrushStyle.BDiagPattern))
        painter.drawRect(bar)
    else:
        painter.fillRect(bar, theme.colour(ink, 0.4))
        painter.fillRect(bar.adjusted(0, bar.height() - 2, 0, 0), theme.colour(ink))
    _write(painter, area.adjusted(3, 0, 0, -1), text, "text")


def _write(
    painter: QPainter,
    area: QRectF,
    text: str,
    ink: str,
    side: Qt.AlignmentFlag = _LEFT,
    bold: bool = False,
) -> None:
    painter.setFont(theme.font(0.92 if bold else _SMALL, bold))
    painter.setPen(theme.colour(ink))
    metrics = QFontMetricsF(painter.font())
    painter.drawText(
        area, side, metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    )
