"""Small widgets that keep the house rules: plain text, tooltips, accessible names, the theme."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSlider,
    QStyle,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from antomata.gui.base.icons import icon
from antomata.gui.base.text import as_caption, as_markup, tr
from antomata.gui.base.theme import polish, theme
from antomata.models.core.errors import InputError

Part = QWidget | QLayout | None
"""A part of a row or column. None is a stretch."""

GAP = 8


def describe[W: QWidget](widget: W, name: str, tip: str) -> W:
    """Give a control its accessible name and its tooltip."""
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(as_markup(tip))
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        polish(widget)


def _fill[L: QBoxLayout](layout: L, parts: tuple[Part, ...], margin: int, gap: int) -> L:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: Part, margin: int = 0, gap: int = GAP) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin, gap)


def column(*parts: Part, margin: int = 0, gap: int = GAP) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin, gap)


def clear(layout: QLayout) -> None:
    """Delete everything in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def show_error(parent: QWidget, error: InputError) -> None:
    """A message box that does not block the caller."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Antomata", tr(error), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


class Label(QLabel):
    """A label that shows plain text, even if that looks like HTML."""

    def __init__(
        self,
        text: str = "",
        role: Literal["", "title", "heading", "muted", "error"] = "",
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        if role == "title":
            self._enlarge()
            theme.changed.connect(self._enlarge)

    def _enlarge(self) -> None:
        self.setFont(theme.font(1.3, bold=True))


class Flag(Label):
    """Says what is wrong with a value, and outlines the controls that hold it."""

    def __init__(self, *controls: QWidget) -> None:
        super().__init__(role="error", wrap=True)
        self._controls = controls
        self.hide()

    def show_error(self, error: InputError | None) -> None:
        self.setText(tr(error.message) if error else "")
        self.setVisible(error is not None)
        for control in self._controls:
            restyle(control, "invalid", error is not None or None)


class Card(QFrame):
    """A raised panel, with its parts in the column `body`."""

    def __init__(self, *parts: Part, title: str = "", margin: int = 10) -> None:
        super().__init__()
        self.setProperty("role", "card")
        heading = [Label(title, "heading")] if title else []
        self.body = column(*heading, *parts, margin=margin, gap=6)
        self.setLayout(self.body)


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        tip: str,
        action: Callable[[], object] | None = None,
        icon_name: str = "",
        primary: bool = False,
    ) -> None:
        super().__init__()
        self._primary = primary
        self._labelled: tuple[str, ...] = ()
        self.setProperty("role", "primary" if primary else "")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.relabel(text, tip, icon_name)
        theme.changed.connect(self._paint_icon)
        if action:
            self.clicked.connect(action)

    def relabel(self, text: str, tip: str, icon_name: str = "") -> None:
        if (text, tip, icon_name) != self._labelled:
            self._labelled, self._icon_name = (text, tip, icon_name), icon_name
            self.setText(as_caption(f" {text}" if icon_name else text))
            describe(self, text, tip)
            self._paint_icon()

    def _paint_icon(self) -> None:
        if self._icon_name:
            self.setIcon(icon(self._icon_name, "white" if self._primary else "text"))
            self.setIconSize(QSize(1, 1) * (theme.text_size + 3))


class IconButton(QToolButton):
    def __init__(
        self, icon_name: str, name: str, tip: str, action: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set_icon(icon_name)
        describe(self, name, tip)
        theme.changed.connect(self._paint_icon)
        if action:
            self.clicked.connect(action)

    def set_icon(self, icon_name: str) -> None:
        self._icon_name = icon_name
        self._paint_icon()

    def _paint_icon(self) -> None:
        self.setIcon(icon(self._icon_name))
        self.setIconSize(QSize(1, 1) * (theme.text_size + 5))


class Fold(IconButton):
    """A disclosure arrow, with or without a caption. Connect `toggled` to what it unfolds."""

    def __init__(self, name: str, tip: str, captioned: bool = True) -> None:
        super().__init__("right", name, tip)
        self.setProperty("role", "fold")
        self.setCheckable(True)
        if captioned:
            self.setText(as_caption(name))
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggled.connect(self._turn)

    def _turn(self, unfolded: bool) -> None:
        self.set_icon("down" if unfolded else "right")

    def _paint_icon(self) -> None:
        self.setIcon(icon(self._icon_name, "muted"))
        self.setIconSize(QSize(1, 1) * (theme.text_size + 1))


class Slider(QSlider):
    """A click goes straight to its place, and scrolling the page does not move it."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        describe(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        grip = 16
        place, span = round(event.position().x()) - grip // 2, self.width() - grip
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, span))
        super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class Choice(QComboBox):
    """A drop-down list that can be narrow, and that scrolling the page does not change."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__()
        describe(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)

    def select(self, data: object) -> None:
        """Show the item with this data, or none. Only the user's choice emits `activated`."""
        self.setCurrentIndex(self.findData(data))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 3 * GAP)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
