"""The line icons of resources/icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from antomata.gui.base.theme import theme
from antomata.resources import RESOURCES

_PIXELS = 64


def icon(name: str, ink: str = "text") -> QIcon:
    """`ink` may also be "white". Ask again when the theme changes, as `Button` does."""
    return _icon(name, ink if ink == "white" else theme.colour(ink).name())


@cache
def _icon(name: str, colour: str) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8")
    pixmap = QPixmap(_PIXELS, _PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        renderer = QSvgRenderer(drawing.replace("currentColor", colour).encode())
        renderer.render(painter, QRectF(pixmap.rect()))
    drawn = QIcon(pixmap)
    drawn.addPixmap(pixmap, QIcon.Mode.Selected)  # A method keeps its colour in a chosen row.
    return drawn
