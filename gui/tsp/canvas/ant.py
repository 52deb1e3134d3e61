"""The figure of an ant."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from antomata.gui.base.theme import theme

# In pixels, facing right: each part's centre and radii, and the joints of one side's limbs.
_BODY = ((-7.4, 4.0, 2.7), (-0.4, 2.6, 1.4), (4.8, 2.1, 2.0))
_LIMBS = (
    ((1, 0), (2, 3.5), (4, 5)),
    ((0, 0), (-0.5, 3.5), (-1.5, 5.5)),
    ((-1, 0), (-3.5, 3.5), (-6, 5.5)),
    ((6, 1), (8.5, 1.5), (10.5, 3)),
)


def paint_ant(painter: QPainter, place: QPointF, degrees: float, ink: str) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(place)
    painter.rotate(degrees)
    painter.scale(theme.scale, theme.scale)
    painter.setBrush(theme.colour(ink))
    for pen in (theme.pen("surface", 3.5), theme.pen("text", 0.9)):
        painter.setPen(pen)
        for limb in _LIMBS:
            for side in (1, -1):
                painter.drawPolyline([QPointF(x, side * y) for x, y in limb])
        for x, length, width in _BODY:
            painter.drawEllipse(QPointF(x, 0), length, width)
    painter.restore()
