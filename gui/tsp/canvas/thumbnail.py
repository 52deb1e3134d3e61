"""A small picture of a map."""

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from antomata.gui.base.theme import theme
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.tsp.canvas.layers import Layer, Lines, Spots, loop
from antomata.gui.tsp.canvas.painting import paint_layers
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour

_MAX_CITIES = 1_000


def thumbnail(city_map: CityMap, tour: Tour | None, ink: str, size: QSize, ratio: float) -> QPixmap:
    """Draw the map's tour, or else its cities, at `ratio` device pixels for each of `size`."""
    order = np.arange(len(city_map)) if tour is None else tour
    points = city_map.points[order[:: len(order) // _MAX_CITIES + 1]]
    layers: list[Layer] = []
    if tour is not None:
        layers.append(
            Lines(points, loop(np.arange(len(points), dtype=np.int32)), ink, 1 / theme.scale)
        )
    if tour is None or len(points) < 30:
        layers.append(Spots(points, ink, 3 if len(points) < 30 else 1.6))
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(theme.colour("surface", 0.0))
    area = QRectF(0, 0, size.width(), size.height())
    with theme.painting_on(pixmap), QPainter(pixmap) as painter:
        paint_layers(painter, ViewTransform.fitting(area, points, city_map.aspect, 2), layers)
    return pixmap
