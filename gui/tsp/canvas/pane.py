"""Transparent sheets over a view, which are painted in the view's pixels."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap

from antomata.gui.base.theme import theme
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.tsp.canvas.layers import Layer, are_alike
from antomata.gui.tsp.canvas.painting import paint_layers

_GLIDE_MILLISECONDS = 70
"""While the view moves, a picture is slid and stretched for so long before it is painted anew."""


class Pane(pg.GraphicsObject):
    """A pane for what is quick to paint, or changes at every frame."""

    def __init__(self, view: pg.ViewBox) -> None:
        super().__init__(view)
        self.layers: Sequence[Layer] = ()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.hide()
        view.sigResized.connect(self._renew)
        view.sigRangeChanged.connect(self._follow)
        theme.changed.connect(self._renew)

    def show_layers(self, layers: Sequence[Layer]) -> None:
        if len(layers) != len(self.layers) or not all(
            map(are_alike, layers, self.layers, strict=False)
        ):
            self.layers = layers
            self.setVisible(bool(layers))
            self._renew()

    def _renew(self) -> None:
        self.prepareGeometryChange()
        self.update()

    def _follow(self) -> None:
        self._renew()

    def boundingRect(self) -> QRectF:
        return self.parentItem().rect()

    def paint(self, painter: QPainter, *_: Any) -> None:
        if not self.boundingRect().isEmpty():
            paint_layers(painter, ViewTransform.of(self.parentItem()), self.layers)


class KeptPane(Pane):
    """Keeps its picture. With `glides`, that moves with the map as it is panned and zoomed."""

    def __init__(self, view: pg.ViewBox, glides: bool = True) -> None:
        super().__init__(view)
        self._glides = glides
        self._kept: tuple[QPixmap, ViewTransform] | None = None
        self._glide = QTimer(self, singleShot=True, interval=_GLIDE_MILLISECONDS)
        self._glide.timeout.connect(self._renew)

    def _renew(self) -> None:
        self._kept = None
        self._glide.stop()
        super()._renew()

    def _follow(self) -> None:
        if not (self._glides and self._kept):
            self._renew()
            return
        if not self._glide.isActive():
            self._glide.start()
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        area = self.boundingRect()
        if area.isEmpty() or not isinstance(painter.device(), QPixmap):
            super().paint(painter)  # An export or a screenshot, which is painted only once.
            return
        ratio, transform = theme.density, ViewTransform.of(self.parentItem())
        if not self._kept or self._kept[0].devicePixelRatio() != ratio:
            picture = QPixmap((area.size() * ratio).toSize())
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as own:
                super().paint(own)
            self._kept = picture, transform
        picture, then = self._kept
        painter.translate(*np.round(transform.pixels(then.place(QPointF())), 6))
        painter.scale(*np.round(transform.scale / then.scale, 6))
        painter.drawPixmap(0, 0, picture)
