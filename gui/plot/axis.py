"""A plot's axis, whose labels never touch and are never cut off."""

import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter

from antomata.gui.base.text import as_markup
from antomata.gui.base.theme import theme


class PlotAxis(pg.AxisItem):
    def __init__(self, side: str, view: pg.ViewBox) -> None:
        super().__init__(side, linkView=view, maxTickLength=0)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickAlpha=255)
        self.setTickDensity(1.5)
        self.setGrid(255)
        self.setZValue(-1000)

    def restyle(self) -> None:
        self.setPen(theme.pen("border", 1 / theme.scale))
        self.setTickPen(theme.pen("line", 1 / theme.scale))
        self.setTextPen(theme.colour("muted"))
        self.setTickFont(font := theme.font(0.88))
        self.label.setFont(font)

    def set_name(self, name: str) -> None:
        self.setLabel(name and as_markup(name), color=theme.colour("muted").name())
        self.resizeEvent()  # Centres the new name.

    def boundingRect(self) -> QRectF:
        """The whole plot, since pyqtgraph drops a label that reaches outside of this."""
        page = self.parentItem()
        return self.mapRectFromParent(page.rect()) if page else QRectF()

    def paint(self, painter: QPainter, *rest: object) -> None:
        painter.setClipRect(self.boundingRect())  # An SVG would keep the clip of the item before.
        super().paint(painter, *rest)

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        """Space ticks as pyqtgraph does, but never so close that the labels touch."""
        (spacing, offset), *finer = super().tickSpacing(low, high, size) or [(1.0, 0.0)]
        metrics, across = QFontMetrics(theme.font(0.88)), self.orientation == "bottom"
        for _ in range(6):
            last = max(abs(low), abs(high)) // spacing * spacing
            label = self.tickStrings([last], self.scale, spacing)[0]
            need = metrics.horizontalAdvance(f"−{label}") if across else metrics.height()
            if spacing * size >= need * abs(high - low):
                break
            spacing *= 2.5 if f"{spacing:.0e}"[0] == "2" else 2
        return [(spacing, offset), *finer]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        values, spacing = [value * scale for value in values], spacing * scale
        if spacing < 1:
            return super().tickStrings(values, 1, spacing)
        if spacing >= 1e5 and max(map(abs, values), default=0) >= 1e6:
            return [f"{value / 1e6:,g}M" if value else "0" for value in values]
        return [f"{value:,.0f}" if value % 1 == 0 else f"{value:g}" for value in values]
