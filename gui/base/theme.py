"""Colours, type and line widths: light or dark, for the desk or the projector.

A colour is named by an *ink*: a role such as "text", or `series(n)` or `source(n)`.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from string import Template

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPaintDevice, QPalette, QPen
from PySide6.QtWidgets import QApplication, QWidget

from antomata.models.core.experiment import Experiment
from antomata.models.core.palette import DASHES, SERIES, SOURCES, method_places
from antomata.resources import RESOURCES

# Each ink as (light, dark).
_ROLES = {
    "window": ("#f1f3f7", "#14171d"),
    "surface": ("#ffffff", "#1e222b"),
    "field": ("#ffffff", "#171a21"),
    "text": ("#1b2230", "#e6e9ef"),
    "muted": ("#596375", "#a0a9b9"),
    "faint": ("#98a1b1", "#687183"),
    "border": ("#cbd1dc", "#3e4555"),
    "line": ("#e3e7ee", "#2c313d"),
    "tint": ("#e6effc", "#25344d"),
    "accent": ("#1f66c7", "#6aa9ff"),
    "fill": ("#1f66c7", "#2f74d6"),
    "good": ("#00805e", "#3ccb9f"),
    "bad": ("#c2410c", "#ff8f5e"),
    "trail": ("#f7c23e", "#a8801f"),
}
TYPE_SIZES = {"small": 0.85, "normal": 1.0, "large": 1.2, "largest": 1.4}
_PALETTE = {
    "window": ("Window", "AlternateBase"),
    "surface": ("Base", "Button", "ToolTipBase"),
    "field": ("Light",),
    "text": ("Text", "WindowText", "ButtonText", "ToolTipText"),
    "muted": ("Dark",),
    "faint": ("PlaceholderText",),
    "border": ("Mid",),
    "line": ("Midlight",),
    "tint": ("LinkVisited",),
    "accent": ("Link", "Accent"),
    "fill": ("Highlight",),
    "bad": ("BrightText",),
}
"""The roles of Qt's palette that carry each ink. The style sheet reads it from the first."""


def series(index: int) -> str:
    return f"series {index % len(SERIES)}"


def source(index: int) -> str:
    return f"source {index % len(SOURCES)}"


def method_inks(experiment: Experiment) -> list[str]:
    return [series(place) for place in method_places(experiment)]


_INKS = (
    _ROLES
    | {series(index): pair for index, pair in enumerate(SERIES)}
    | {source(index): pair for index, pair in enumerate(SOURCES)}
)


class Theme(QObject):
    changed = Signal()

    dark = False
    presenting = False
    type_size = "normal"
    density = 1.0
    """The painted device's pixels for each of ours. Qt scales no cosmetic pen by it."""

    @contextmanager
    def painting_on(self, device: QPaintDevice) -> Iterator[None]:
        before, self.density = self.density, device.devicePixelRatioF()
        try:
            yield
        finally:
            self.density = before

    @property
    def scale(self) -> float:
        """The factor on marker sizes and line widths."""
        return (1.6 if self.presenting else 1.0) * TYPE_SIZES[self.type_size]

    @property
    def text_size(self) -> int:
        return round((17 if self.presenting else 13) * TYPE_SIZES[self.type_size])

    def colour(self, ink: str, opacity: float = 1.0) -> QColor:
        colour = QColor(_INKS[ink][self.dark])
        colour.setAlphaF(opacity)
        return colour

    def pen(self, ink: str, width: float = 1.5, opacity: float = 1.0, dash: int = 0) -> QPen:
        """A pen that is `width` pixels wide at any zoom. Each `dash` above 0 is a pattern."""
        width *= self.scale
        # A hairline stays one, since it is painted ten times as fast as any wider line.
        pen = QPen(self.colour(ink, opacity), width * self.density if width > 1 else width)
        pen.setCosmetic(True)
        if pattern := DASHES[dash % len(DASHES)]:
            pen.setDashPattern(pattern)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        return pen

    def font(self, factor: float = 1.0, bold: bool = False) -> QFont:
        font = QApplication.font()
        font.setPixelSize(round(self.text_size * factor))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def apply(self, dark: bool, presenting: bool = False) -> None:
        self.dark, self.presenting = dark, presenting
        QApplication.setFont(self.font())
        QApplication.setPalette(self._palette())
        for widget in QApplication.allWidgets():
            polish(widget)
            QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
        self.changed.emit()

    def _palette(self) -> QPalette:
        palette = QPalette(self.colour("surface"), self.colour("window"))
        for ink, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(QPalette.ColorRole[role], self.colour(ink))
        palette.setColor(QPalette.ColorRole.HighlightedText, QColor("white"))
        for role in _PALETTE["text"]:
            palette.setColor(
                QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], self.colour("faint")
            )
        return palette


def apply_style(window: QWidget) -> None:
    """Give a window its style sheet. One for the whole application would slow every new widget.

    The sheet names only the palette's colours, since changing it stalls the window.
    """
    colours = {ink: f"palette({_kebab(roles[0])})" for ink, roles in _PALETTE.items()}
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    window.setStyleSheet(sheet.safe_substitute(colours, icons=(RESOURCES / "icons").as_posix()))


def _kebab(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "-", name).lower()


def polish(widget: QWidget) -> None:
    """Have the style sheet applied to it anew."""
    widget.style().unpolish(widget)
    widget.style().polish(widget)


theme = Theme()
