"""A magnified detail in the emptiest corner of a map."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from antomata.gui.base.theme import theme
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.tsp.canvas.layers import Layer, Loupe
from antomata.models.core.results import Floats

_MIN_GAIN = 1.5
_SAMPLE = 500


def paint_loupe(
    painter: QPainter,
    transform: ViewTransform,
    loupe: Loupe,
    paint: Callable[[QPainter, ViewTransform, Sequence[Layer]], None],
) -> None:
    frame = _emptiest_corner(transform, loupe.city_map.points)
    inner = frame.adjusted(1, theme.text_size + 8, -1, -1)
    close = ViewTransform.fitting(
        inner, loupe.subject, loupe.city_map.aspect, 1.3 * theme.text_size
    )
    if (
        close.scale[0] < _MIN_GAIN * transform.scale[0]
        or frame.height() > transform.box.height() / 1.6
    ):
        paint(painter, transform, loupe.marks)
        return
    corners = (close.place(corner) for corner in (inner.topLeft(), inner.bottomRight()))
    outline = QRectF(*(QPointF(*transform.pixels(corner)) for corner in corners))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.pen("text", 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(outline.adjusted(-2, -2, 2, 2), 3, 3)
    painter.setPen(theme.pen("muted", 1, 0.7, dash=5))
    painter.drawLine(_nearest(outline, frame.center()), _nearest(frame, outline.center()))
    painter.setPen(theme.pen("muted", 1))
    painter.setBrush(theme.colour("surface"))
    painter.drawRoundedRect(frame, 6, 6)
    painter.setFont(theme.font(0.85, bold=True))
    painter.setPen(theme.colour("text"))
    painter.drawText(frame.topLeft() + QPointF(7, theme.text_size + 2), loupe.title)
    painter.save()
    painter.setClipRect(inner, Qt.ClipOperation.IntersectClip)
    paint(painter, close, [*loupe.context, *loupe.marks])
    painter.restore()


def _emptiest_corner(transform: ViewTransform, points: Floats) -> QRectF:
    area, width, height = (
        transform.box.adjusted(2, 2, -2, -2),
        13 * theme.text_size,
        9.5 * theme.text_size,
    )
    corners = [
        QRectF(left, top, width, height)
        for top in (area.bottom() - height, area.top())
        for left in (area.left(), area.right() - width)
    ]
    sample = transform.pixels(points[:: len(points) // _SAMPLE + 1]).tolist()
    return min(corners, key=lambda corner: sum(corner.contains(*pixel) for pixel in sample))


def _nearest(box: QRectF, to: QPointF) -> QPointF:
    return QPointF(
        min(max(to.x(), box.left()), box.right()), min(max(to.y(), box.top()), box.bottom())
    )
