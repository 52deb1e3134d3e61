"""The marks of one step, which show what "This step" says in words."""

from itertools import chain

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from antomata.gui.automata.answers import paint_answers
from antomata.gui.automata.canvas import tag
from antomata.gui.automata.racers import Racer
from antomata.gui.base.theme import theme
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import Span, ViewTransform
from antomata.models.automata.explanation import Explanation
from antomata.models.automata.pictures import Interval
from antomata.models.automata.run_statistics import RECENT
from antomata.models.automata.snapshot import LearnerView

_FADING = np.linspace(0.15, 0.85, RECENT)


def step_span(view: LearnerView) -> Span:
    """The lowest and the highest action that the last step's marks touch."""
    assert view.last is not None
    told = view.last.explanation
    places = [view.last.turn.action, *told.cuts, *(told.zone or ()), *chain(*told.moves)]
    if isinstance(view.picture, Interval):
        places += [view.picture.left, view.picture.right]
    return min(places), max(places)


def paint_recent(
    painter: QPainter,
    canvas: ViewTransform,
    racer: Racer,
    binary: bool,
    marked: bool,
    count: int = RECENT,
) -> None:
    """Recent actions at the height of their answers, fading with age. The last may stand out."""
    actions, rewards = racer.view.recent[-count:].T
    x, failed = canvas.x(actions), (rewards == 0) & binary
    y = canvas.y(rewards).clip(canvas.box.top(), canvas.box.bottom())
    paint_answers(painter, x, y, failed, racer.ink, 7, _FADING[RECENT - len(x) :])
    if marked:
        paint_answers(painter, x[-1:], y[-1:], failed[-1:], racer.ink, 12)


def paint_rule(
    painter: QPainter,
    canvas: ViewTransform,
    explanation: Explanation,
    ink: str,
    numbered: bool = True,
) -> None:
    """The stretch that the rule speaks of, its cuts, and an arrow for each place that moved."""
    top, bottom = canvas.y(1.0), canvas.y(0.0)
    if explanation.zone:
        left, right = canvas.x(explanation.zone)
        painter.fillRect(QRectF(left, top, right - left, bottom - top), theme.colour(ink, 0.22))
    painter.setPen(theme.pen(ink, 1.2, dash=5))
    for place in canvas.x(explanation.cuts):
        painter.drawLine(QLineF(place, top, place, bottom))
    level = max(bottom - 2.6 * painter.fontMetrics().height(), (top + bottom) / 2)
    for before, after in explanation.moves:
        if before != after:
            below = _paint_arrow(painter, canvas.x(before), canvas.x(after), after > before, level)
            if numbered:
                tag(painter, f"{after - before:+.3g}".replace("-", "−"), below, canvas.box)


def _paint_arrow(painter: QPainter, start: float, end: float, rises: bool, level: float) -> QPointF:
    """Most moves are shorter than a pixel, so it has a least length. Returns a caption's place."""
    way, head = (1 if rises else -1), 4.5 * theme.scale
    tip = start + way * max(abs(end - start), 4 * head)
    base = tip - way * 1.8 * head
    painter.setPen(theme.pen("text", 1.8))
    painter.drawLine(QLineF(start, level, base, level))
    painter.setPen(theme.pen("text", 0.5))
    painter.setBrush(theme.colour("text"))
    painter.drawPolygon(polygon([tip, base, base], [level, level - head, level + head]))
    return QPointF((start + tip) / 2, level + head + 0.65 * painter.fontMetrics().height())


def paint_stem(
    painter: QPainter, canvas: ViewTransform, action: float, text: str = "", below: bool = False
) -> None:
    """A line at an action, with a caption near its top, or `below` its middle."""
    place, top = canvas.x(action), canvas.y(1.0)
    painter.setPen(theme.pen("text", 1.2))
    painter.drawLine(QLineF(place, top, place, canvas.y(0.0)))
    if text:
        side = painter.fontMetrics().horizontalAdvance(text) / 2 + 8
        side *= 1 if place < canvas.box.center().x() else -1
        level = canvas.y(0.3) if below else top + 1.2 * theme.text_size
        tag(painter, text, QPointF(place + side, level), canvas.box)
