"""A plot's title and legend."""

from typing import Any, Literal, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from antomata.gui.base.theme import theme


class LegendEntry(NamedTuple):
    label: str
    ink: str
    mark: Literal["line", "dot", "ring", "cross", "area"] = "line"
    dash: int = 0


class Header(pg.GraphicsWidget):
    """Paints plain text. The legend follows the title if it fits there, and wraps below."""

    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.entries: list[LegendEntry] = []
        self.is_stacked = False
        """Always keeps a line for the legend, so that the plot stays put as entries come and go."""
        self._places: list[QPointF] = []
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.widthChanged.connect(self._arrange)

    def show_text(self, title: str, entries: list[LegendEntry]) -> None:
        self.title, self.entries = title, entries
        self._arrange()
        self.update()

    @property
    def _mark_width(self) -> float:
        return 1.4 * theme.text_size

    def _arrange(self) -> None:
        metrics = QFontMetricsF(theme.font(0.88))
        line = metrics.height() + 2
        widths = [
            self._mark_width + metrics.horizontalAdvance(each.label) + 15 for each in self.entries
        ]
        title = QFontMetricsF(theme.font(bold=True)).horizontalAdvance(self.title) + 24
        x, y = self.size().width() - sum(widths), theme.text_size + 4.0
        if self.is_stacked:
            x, y = 4.0, y + line
        elif x < title:
            x, y = 4.0, y + (line if self.title and widths else 0)
        self._places = []
        for width in widths:
            if x > 4 and x + width > self.size().width() + 10:
                x, y = 4.0, y + line
            self._places.append(QPointF(x, y))
            x += width
        self.setFixedHeight(y + 9 if self.title or widths else 4)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setClipRect(self.boundingRect())  # An SVG would keep the clip of the item before.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(bold=True))
        painter.setPen(theme.colour("text"))
        room = int(self.size().width()) - 4
        title = painter.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideRight, room)
        painter.drawText(QPointF(4, theme.text_size + 4), title)
        painter.setFont(theme.font(0.88))
        for entry, place in zip(self.entries, self._places, strict=True):
            self._paint_mark(painter, entry, place - QPointF(0, 0.32 * theme.text_size))
            painter.setPen(theme.colour("muted"))
            painter.drawText(place + QPointF(self._mark_width + 4, 0), entry.label)

    def _paint_mark(self, painter: QPainter, entry: LegendEntry, left: QPointF) -> None:
        width, radius = self._mark_width, 0.25 * theme.text_size
        centre = left + QPointF(width - 2 * radius, 0)
        painter.setPen(theme.pen(entry.ink, 2 if entry.mark == "line" else 1.2, dash=entry.dash))
        painter.setBrush(theme.colour(entry.ink, {"dot": 1.0, "area": 0.3}.get(entry.mark, 0.0)))
        if entry.mark == "line":
            painter.drawLine(QLineF(left, left + QPointF(width, 0)))
        elif entry.mark == "area":
            painter.drawRect(QRectF(left.x() + 4, left.y() - radius - 1, width - 5, 2 * radius + 2))
        elif entry.mark == "cross":
            for slope in (QPointF(radius, radius), QPointF(radius, -radius)):
                painter.drawLine(QLineF(centre - slope, centre + slope))
        else:
            painter.drawEllipse(centre, radius, radius)
