"""Typesets LaTeX."""

from base64 import b64encode
from functools import lru_cache
from threading import Lock

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QTextImageFormat, QTextLength
from PySide6.QtSvg import QSvgRenderer

from antomata.gui.base.theme import theme

_TYPESETTER = Lock()
SIZE = 16
"""Formulas are typeset at this size, and scaled to the theme's."""
_SHARPNESS = 3


@lru_cache(maxsize=256)
def typeset(latex: str) -> bytes:
    """Return the formula as SVG. Any thread may call this."""
    import ziamath  # Slow to import.

    ziamath.config.svg2 = False  # Qt reads SVG Tiny, which has no <symbol>.
    with _TYPESETTER:
        return ziamath.Latex(latex, size=SIZE, color="currentColor").svg().encode()


def in_text_colour(drawing: bytes) -> bytes:
    return drawing.replace(b"currentColor", theme.colour("text").name().encode())


def formula_picture(latex: str) -> QTextImageFormat:
    """Return the formula as a picture that can stand in a line of rich text."""
    renderer = QSvgRenderer(in_text_colour(typeset(latex)))
    size = renderer.viewBoxF().size() * (1.1 * theme.text_size / SIZE)
    image = QImage((size * _SHARPNESS).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    smooth = Qt.TransformationMode.SmoothTransformation
    density = QGuiApplication.primaryScreen().devicePixelRatio()
    buffer, picture = QBuffer(), QTextImageFormat()
    image.scaledToWidth(round(size.width() * density), smooth).save(buffer, "PNG")  # type: ignore[call-overload]
    picture.setName("data:image/png;base64," + b64encode(buffer.data().data()).decode())
    picture.setWidth(round(size.width()))
    picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    picture.setVerticalAlignment(picture.VerticalAlignment.AlignMiddle)
    return picture
