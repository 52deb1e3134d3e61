"""A learner drawn as what it is. Heights run from 0 to 1 on the canvas."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from antomata.gui.automata.canvas import fill_between, stroke
from antomata.gui.automata.racers import Racer
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.pictures import Bars, Belief, Density, Interval, Picture
from antomata.models.core.text import mark

_CAPTIONS = {
    Interval: mark("{learner}: its interval"),
    Density: mark("{learner}: where it tries"),
    Belief: mark("{learner}: its estimate"),
}


def picture_legend(racer: Racer) -> LegendEntry:
    picture = racer.view.picture
    caption = picture.caption if isinstance(picture, Bars) else _CAPTIONS[type(picture)]
    return LegendEntry(tr(caption, learner=racer.name), racer.ink, "area")


def paint_picture(
    painter: QPainter,
    canvas: ViewTransform,
    picture: Picture,
    ink: str,
    reach: float,
    small: bool = False,
) -> None:
    """`reach` is the width of the range of actions. A `small` picture is inked more strongly."""
    opacity, width = (0.45, 1.0) if small else (0.2, 1.6)
    match picture:
        case Interval(left, right):
            _paint_stretch(painter, canvas, left, right, ink, opacity, 2.0)
        case Density(x, height):
            # A wide bell stays visible, and a narrow one is still the taller.
            lift = 0.96 / (height.max() + (0.0 if small else 3 / reach) + 1e-300)
            x, y = canvas.x(x), canvas.y(height * lift)
            fill_between(painter, x, canvas.y(0.0), y, ink, opacity + 0.08)
            stroke(painter, x, y, ink, width)
        case Bars():
            _paint_bars(painter, canvas, picture, ink, small)
        case Belief(x, estimate, doubt, active):
            half = (x[1] - x[0]) / 2
            _paint_stretch(painter, canvas, x[active] - half, x[active] + half, ink, 0.5, 0.0)
            edges = [canvas.y(np.clip(estimate + side * doubt, 0, 1)) for side in (-1, 1)]
            x = canvas.x(x)
            fill_between(painter, x, edges[0], edges[1], ink, opacity)
            stroke(painter, x, canvas.y(np.clip(estimate, 0, 1)), ink, width)


def _paint_stretch(
    painter: QPainter,
    canvas: ViewTransform,
    low: float,
    high: float,
    ink: str,
    opacity: float,
    edge: float,
) -> None:
    left, right, top, bottom = canvas.x(low), canvas.x(high), canvas.y(1.0), canvas.y(0.0)
    painter.fillRect(QRectF(left, top, right - left, bottom - top), theme.colour(ink, opacity))
    if edge := edge * theme.scale:
        for place in (left, right):
            painter.fillRect(QRectF(place - edge / 2, top, edge, bottom - top), theme.colour(ink))


def _paint_bars(
    painter: QPainter, canvas: ViewTransform, bars: Bars, ink: str, small: bool
) -> None:
    x, floor = canvas.x(bars.x), canvas.y(0.0)
    tops = canvas.y(bars.height / max(bars.height.max(), 1e-300) if small else bars.height)
    width = max(0.7 * np.diff(x).max(initial=0.0), 1.0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    pen = theme.pen(ink, min(width, 6.0 if small else 30.0) / theme.scale, 0.7 if small else 0.4)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    places = zip(x.tolist(), np.minimum(tops, floor - 1).tolist(), strict=True)
    painter.drawLines([QLineF(place, floor, place, top) for place, top in places])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
