"""A view that paints its scene in one way for the screen, screenshots and exported pictures."""

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from antomata.gui.base.theme import theme


class SceneView(pg.GraphicsView):
    """Any change of the scene repaints the whole view."""

    def __init__(self) -> None:
        super().__init__(background=None)
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self.scene().changed.connect(self._repaint)

    def paint_on(self, painter: QPainter) -> None:
        area = QRectF(self.rect())
        painter.setRenderHint(QPainter.RenderHint.TextAntialiasing)
        painter.fillRect(area, theme.colour("surface"))
        self.scene().render(painter, area, area)

    def _repaint(self, areas: list[QRectF]) -> None:
        if areas:
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with theme.painting_on(self), QPainter(self.viewport()) as painter:
            # A screenshot may be scaled, and cached items with it.
            is_scaled = painter.deviceTransform().m11() != self.devicePixelRatioF()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_scaled)
            self.paint_on(painter)
