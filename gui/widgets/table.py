"""A read-only table of results."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QStandardItemModel,
)
from PySide6.QtWidgets import QTableView

from antomata.gui.base.icons import icon
from antomata.gui.base.text import as_markup
from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import describe
from antomata.models.tabular.spreadsheet import text_cell

Index = QModelIndex | QPersistentModelIndex


class Cell(NamedTuple):
    text: str
    number: float | None = None
    """Sorts the cell, and aligns it right. Give each heading of numbers one too."""
    ink: str = ""
    """Puts a dot of this colour before the text."""
    tip: str = ""
    bold: bool = False
    tone: str = ""
    """The ink of the text."""


class _Model(QStandardItemModel):
    """Qt keeps the shape, which it asks for very often, and the cells stay in Python's lists."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.headings: Sequence[Cell] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.order: list[int] = []
        self._sorting = -1, Qt.SortOrder.AscendingOrder

    def fill(self, headings: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> bool:
        """Say whether the table's shape has changed."""
        reshaped = headings != self.headings or len(rows) != len(self.rows)
        if reshaped:
            self.clear()
        self.headings, self.rows = headings, rows
        self._put_in_order()
        self.setColumnCount(len(headings))
        self.setRowCount(len(rows))
        return reshaped

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._sorting = column, order
        self._put_in_order()
        self.endResetModel()

    def _put_in_order(self) -> None:
        column, direction = self._sorting
        self.order = list(range(len(self.rows)))
        if 0 <= column < len(self.headings):
            cells = [row[column] for row in self.rows]
            self.order.sort(
                key=lambda at: (cells[at].number is None, cells[at].number or 0, cells[at].text),
                reverse=direction == Qt.SortOrder.DescendingOrder,
            )

    def data(self, index: Index, role: int = 0) -> Any:
        answer = _ANSWERS.get(role)
        return answer and answer(self.rows[self.order[index.row()]][index.column()])

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        answer = _ANSWERS.get(role)
        if answer and orientation == Qt.Orientation.Horizontal and section < len(self.headings):
            return answer(self.headings[section])
        return None


_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ANSWERS: dict[int, Callable[[Cell], Any]] = {
    Qt.ItemDataRole.DisplayRole: lambda cell: cell.text,
    Qt.ItemDataRole.ToolTipRole: lambda cell: as_markup(cell.tip or cell.text),
    Qt.ItemDataRole.DecorationRole: lambda cell: icon("dot", cell.ink) if cell.ink else None,
    Qt.ItemDataRole.ForegroundRole: lambda cell: theme.colour(cell.tone) if cell.tone else None,
    Qt.ItemDataRole.FontRole: lambda cell: theme.font(bold=True) if cell.bold else None,
    Qt.ItemDataRole.TextAlignmentRole: lambda cell: _LEFT if cell.number is None else _RIGHT,
}


class TableView(QTableView):
    """Sorts by a click on a heading, and copies by Ctrl+C. Rows are counted as they were given."""

    row_activated = Signal(int)
    """A row was double-clicked, or Enter was pressed on it."""
    row_selected = Signal(int)
    cell_selected = Signal(int)
    """The row of the present cell, whenever that has moved."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__()
        describe(self, name, tip)
        self._model = _Model(self)
        self._lengths: list[int] = []
        self.setModel(self._model)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.setSectionsClickable(True)
        header.sortIndicatorChanged.connect(self._model.sort)
        self.activated.connect(self._on_activated)
        self.selectionModel().currentRowChanged.connect(self._on_selected)
        self.selectionModel().currentChanged.connect(self._on_moved)
        theme.changed.connect(self._fit)

    @property
    def rows(self) -> Sequence[Sequence[Cell]]:
        return self._model.rows

    def fill(self, headings: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> None:
        if headings == self._model.headings and rows == self._model.rows:
            return
        current = self.currentIndex().row()
        with QSignalBlocker(self):
            if self._model.fill(headings, rows):
                self._lengths = []
                self.selectRow(current)
        lengths = [len(cell.text) for cell in headings]
        lengths += [max(len(cell.text) for cell in cells) for cells in zip(*rows, strict=True)]
        if not self._lengths or any(map(int.__gt__, lengths, self._lengths, strict=False)):
            self._lengths = lengths
            self._fit()
        self.viewport().update()

    def select(self, row: int) -> None:
        """Select a row and scroll to it, without a signal."""
        with QSignalBlocker(self):
            column = max(self.currentIndex().column(), 0)
            self.setCurrentIndex(self._model.index(self._model.order.index(row), column))

    def _fit(self) -> None:
        """Give each column what its texts need, and share out what is left."""
        metrics = QFontMetrics(theme.font())
        self.setIconSize(QSize(1, 1) * theme.text_size)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(metrics.height() + 7)
        needs = []
        for cells in zip(self._model.headings, *self._model.rows, strict=True):
            longest = nlargest(4, cells, key=lambda cell: len(cell.text))
            width = max(metrics.size(0, cell.text).width() for cell in [cells[0], *longest])
            width += width // 7 if any(cell.bold for cell in cells) else 0
            needs.append(width + 12 + (theme.text_size + 6 if cells[-1].ink else 0))
        spare = self.viewport().width() - sum(needs)
        for at, need in enumerate(needs):
            # Too little room is taken from the first column, whose names can be cut short.
            extra = spare // len(needs) if spare >= 0 else 0 if at else max(spare, -need // 2)
            self.setColumnWidth(at, need + extra)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            rows = [self._model.headings, *(self.rows[at] for at in self._model.order)]
            QGuiApplication.clipboard().setText(
                "\n".join("\t".join(map(_pasted, row)) for row in rows)
            )
        else:
            super().keyPressEvent(event)

    def _on_activated(self, index: QModelIndex) -> None:
        self.row_activated.emit(self._model.order[index.row()])

    def _on_moved(self, index: QModelIndex) -> None:
        if index.isValid():
            self.cell_selected.emit(self._model.order[index.row()])

    def _on_selected(self, index: QModelIndex) -> None:
        if index.isValid():
            self.row_selected.emit(self._model.order[index.row()])


def _pasted(cell: Cell) -> str:
    text = " ".join(cell.text.split())
    return text if cell.number is not None else text_cell(text)
