"""The figure of a roulette wheel."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from antomata.gui.base.theme import theme
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.tsp.canvas.layers import Wheel

_LEAST_NAMED = 0.045
"""A thinner slice has no room for its name."""


def paint_wheel(painter: QPainter, transform: ViewTransform, wheel: Wheel) -> None:
    box = transform.box
    radius = min(0.13 * box.width(), 0.33 * box.height())
    centre = QPointF(box.right() - radius - theme.text_size, box.center().y())

    def at(turns: float, reach: float) -> QPointF:
        angle = 2 * np.pi * turns
        return centre + QPointF(np.sin(angle), -np.cos(angle)) * reach * radius

    def write(place: QPointF, text: str, ink: str) -> None:
        area = QRectF(0, 0, 2.2 * radius, 3 * theme.text_size)
        area.moveCenter(place)
        painter.setPen(theme.colour(ink))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(theme.font(bold=True))
    write(at(0, 1) - QPointF(0, 1.5 * theme.text_size), wheel.title, "text")
    disc = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    painter.setPen(theme.pen("surface", 1.5))
    painter.setBrush(theme.colour("surface"))
    painter.drawEllipse(disc)
    starts = np.cumsum(wheel.shares) - wheel.shares
    for index, (start, share) in enumerate(zip(starts, wheel.shares, strict=True)):
        painter.setBrush(theme.colour(wheel.ink, 0.6 if index == wheel.chosen else 0.17))
        painter.drawPie(disc, round(5760 * (0.25 - start)), -round(5760 * share))
    if wheel.needle is not None:
        painter.setPen(theme.pen("text", 2.5))
        painter.setBrush(theme.colour("text"))
        painter.drawLine(centre, at(wheel.needle, 0.55))
        painter.drawEllipse(centre, 3.0, 3.0)
    for name, start, share in zip(wheel.names, starts, wheel.shares, strict=True):
        if share >= _LEAST_NAMED:
            short = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(radius))
            write(at(start + share / 2, 0.76), short, "text")
