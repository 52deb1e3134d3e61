"""A view that lets its painting wait, since a window full of plots takes too long in one go."""

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QShowEvent

from gui.common.chores import Chore, is_turn_over
from gui.common.pacing import is_screen_painted, pace
from gui.common.theme import theme


class PatientView(pg.GraphicsView):
    """While the window is busy it shows its last picture, and paints the next in its own turn."""

    def __init__(self) -> None:
        super().__init__(background=None)
        self._picture = QPixmap()
        self._is_stale = True
        self._later = Chore(self)
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self.scene().changed.connect(self._outdate)
        theme.follow(self._forget)

    def paint_on(self, painter: QPainter) -> None:
        area = QRectF(self.rect())
        painter.setRenderHint(QPainter.RenderHint.TextAntialiasing)
        painter.fillRect(area, theme.colour("surface"))
        self.scene().render(painter, area, area)

    def _outdate(self, areas: list[QRectF]) -> None:
        if areas:
            self._is_stale = True
            self.viewport().update()

    def _forget(self) -> None:
        self._picture = QPixmap()
        self.viewport().update()

    @property
    def _fits(self) -> bool:
        return self._picture.size() == self.size() * self.devicePixelRatioF()

    def _renew(self) -> None:
        if not self._fits:
            self._picture = QPixmap(self.size() * self.devicePixelRatioF())
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        self._is_stale = False
        with theme.painting_on(self), QPainter(self._picture) as painter:
            self.paint_on(painter)

    def _catch_up(self) -> None:
        if self._is_stale or not self._fits:
            self._renew()
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with theme.painting_on(self), QPainter(self.viewport()) as painter:
            if not is_screen_painted():  # A screenshot may be scaled, and cached items with it.
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                self.paint_on(painter)
                return
            if self._is_stale or not self._fits:
                if is_turn_over():
                    self._later.soon(self._catch_up)
                else:
                    self._renew()
            if self._picture.isNull():
                painter.fillRect(self.rect(), theme.colour("surface"))
            else:
                painter.drawPixmap(self.rect(), self._picture)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        pace(self.window())
