"""A themed pyqtgraph plot, with its title and legend inside the picture so that they export."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFontMetrics, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent

from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot.axis import PlotAxis
from antomata.gui.plot.export import ExportDialog, copy_picture
from antomata.gui.plot.header import Header, LegendEntry
from antomata.gui.plot.view import SceneView

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, -1),
    Qt.Key.Key_Up: (0, 1),
}
_ZOOMS = {Qt.Key.Key_Plus: 0.8, Qt.Key.Key_Equal: 0.8, Qt.Key.Key_Minus: 1.25}


class Plot(SceneView):
    """Put it in a `Card(plot, margin=4)`. Without axis names it is a map, with equal scales.

    The mouse and the keys pan and zoom; a double click or 0 returns to the `frame`.
    `grid` has the header in row 0, the view in row 1 and column 1, and the lower axis in row 3.
    """

    def __init__(self, title: str, x_name: str = "", y_name: str = "") -> None:
        super().__init__()
        self._names = {"bottom": x_name, "left": y_name}
        self._home: dict[str, tuple[float, float]] = {}
        self._is_home = True
        self._widest_tick = "0.00"
        self._header = Header()
        self.view = pg.ViewBox(enableMenu=False, lockAspect=not (x_name or y_name))
        self.view.disableAutoRange()
        self.view.sigRangeChangedManually.connect(self._leave_home)
        # Left until the plot is painted, this would change the scene and have it painted twice.
        self.scene().changed.connect(self.view.prepareForPaint)
        self.page, self.grid = self.centralWidget, self.centralLayout
        self.grid.setSpacing(0)
        self.grid.addItem(self._header, 0, 0, 1, 3)
        self.grid.addItem(self.view, 1, 1)
        self.grid.setRowStretchFactor(1, 1)
        self.grid.setColumnStretchFactor(1, 1)
        self.axes = {side: PlotAxis(side, self.view) for side in self._names if x_name or y_name}
        for side, axis in self.axes.items():
            self.grid.addItem(axis, *((1, 0) if side == "left" else (3, 1)))
        self.setMinimumSize(160, 110)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.set_title(title)
        self._add_actions()
        self._restyle()
        theme.changed.connect(self._restyle)

    @property
    def title(self) -> str:
        return self._header.title

    def set_title(self, title: str) -> None:
        if title != self.title:
            self._header.show_text(title, self._header.entries)
            self.setAccessibleName(title)

    def set_legend(self, entries: Sequence[LegendEntry]) -> None:
        if list(entries) != self._header.entries:
            self._header.show_text(self.title, list(entries))

    def stack_header(self) -> None:
        self._header.is_stacked = True

    def set_axis_names(self, x_name: str, y_name: str) -> None:
        if self._names != (names := {"bottom": x_name, "left": y_name}):
            self._names = names
            for side, axis in self.axes.items():
                axis.set_name(names[side])

    def fit_ticks(self, widest: str) -> None:
        """Make room for labels such as `widest` on the left axis, which keeps one width."""
        if len(widest) != len(self._widest_tick):
            self._widest_tick = widest
            self._fit_axes()

    def frame(self, x: tuple[float, float], y: tuple[float, float]) -> None:
        """The range to show unless the user has moved away. Each change redraws the axes."""
        if self._home != (home := {"xRange": x, "yRange": y}):
            self._home = home
            if self._is_home:
                self.go_home()

    def go_home(self) -> None:
        self._is_home = True
        if self._home:
            self.view.setRange(**self._home, padding=0)

    def look_like(self, other: Plot) -> None:
        """Show the range that `other` shows, or all if that does."""
        if other._is_home:
            self.go_home()
        else:
            self._leave_home()
            self.view.setRange(other.view.viewRect(), padding=0)

    def _leave_home(self) -> None:
        self._is_home = False

    def _add_actions(self) -> None:
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for name, keys, slot in (
            (tr("Show all"), "0", self.go_home),
            (tr("Copy picture"), "Ctrl+C", self._copy),
            (tr("Export picture…"), "Ctrl+E", self.export),
        ):
            action = QAction(name, self)
            action.setShortcut(QKeySequence(keys))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(slot)
            self.addAction(action)
        self.setAccessibleDescription(tr("Arrow keys pan, + and − zoom, and 0 shows all."))

    def _copy(self) -> None:
        copy_picture(self, self.size())

    def export(self) -> None:
        ExportDialog(self, self.title).open()

    def _restyle(self) -> None:
        for side, axis in self.axes.items():
            axis.restyle()
            axis.set_name(self._names[side])
        self._fit_axes()
        self._header.show_text(self.title, self._header.entries)

    def _fit_axes(self) -> None:
        metrics, right = QFontMetrics(theme.font(0.88)), 4
        if self.axes:
            left = metrics.horizontalAdvance(self._widest_tick) + metrics.height() + 12
            self.axes["left"].setWidth(left)
            self.axes["bottom"].setHeight(2 * metrics.height() + 6)
            right = metrics.horizontalAdvance("000") + 2
        self.grid.setContentsMargins(4, 2, right, 2)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if vars(self).get("_home") and self._is_home:  # pyqtgraph calls this while it is built.
            self.go_home()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self.go_home()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            (right, up), shown = ARROWS[Qt.Key(key)], self.view.viewRect()
            self._leave_home()
            self.view.translateBy(x=right * shown.width() / 10, y=up * shown.height() / 10)
        elif key in _ZOOMS:
            self._leave_home()
            self.view.scaleBy((_ZOOMS[Qt.Key(key)],) * 2)
        else:
            event.ignore()
