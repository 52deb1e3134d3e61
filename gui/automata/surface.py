"""A success surface as a heat map, with where one learner is looking."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from antomata.gui.automata.answers import answer_legend, paint_answers
from antomata.gui.automata.canvas import Layer, fit_left_axis, stroke
from antomata.gui.automata.racers import Racer
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.environments.surface import Surface
from antomata.models.automata.pictures import Region
from antomata.models.automata.snapshot import AutomataSnapshot

_DEEPEST = 0.55


class SurfacePlot(Plot):
    """A context runs across, so that a policy is a curve. With two actions, x runs across."""

    def __init__(self) -> None:
        super().__init__(tr("Success surface"), tr("Action x"), tr("Action y"))
        self._shown: tuple[AutomataSnapshot, Surface, Racer] | None = None
        self._image = QImage()
        self._imaged: tuple[Surface | None, bool] = None, False
        self._layer = Layer(self, self._paint)

    def show_moment(self, snapshot: AutomataSnapshot, surface: Surface, racer: Racer) -> None:
        self._shown, is_context = (snapshot, surface, racer), surface.second.is_context
        names = (
            (tr("Context c"), tr("Action x")) if is_context else (tr("Action x"), tr("Action y"))
        )
        gains = tr("Proportional gain x"), tr("Integral gain y")
        self.set_title(tr("Success surface") if snapshot.binary else tr("Value surface"))
        self.set_axis_names(*(gains if surface.is_plant else names))
        across, up = self._spans()
        self.frame(across, up)
        fit_left_axis(self, *up)
        low, high = (f"{each:.2g}" for each in (surface.values.min(), surface.values.max()))
        self.set_legend(
            [
                LegendEntry(racer.name, racer.ink, "area"),
                LegendEntry(
                    tr("Best"), "text", "line" if is_context else "ring", dash=5 * is_context
                ),
                LegendEntry(tr("{low} to {high}", low=low, high=high), "muted", "area"),
                *answer_legend(racer.ink, snapshot.binary),
            ]
        )
        self._layer.update()

    def _spans(self) -> tuple[tuple[float, float], tuple[float, float]]:
        assert self._shown is not None
        space, second = self._shown[0].space, self._shown[1].second
        x, other = (space.low, space.high), (second.low, second.high)
        return (other, x) if second.is_context else (x, other)

    def _heat(self, surface: Surface) -> QImage:
        if self._imaged[0] is not surface or self._imaged[1] != theme.dark:
            values = (surface.values if surface.second.is_context else surface.values.T)[::-1]
            shares = (values - values.min()) / (np.ptp(values) or 1) * _DEEPEST
            cold, hot = (np.array(theme.colour(ink).getRgb()) for ink in ("surface", "muted"))
            pixels = (cold + shares[..., None] * (hot - cold)).astype(np.uint8, order="C")
            self._image = QImage(
                pixels.data, len(values), len(values), QImage.Format.Format_RGBX8888
            ).copy()
            self._imaged = surface, theme.dark
        return self._image

    def _paint(self, painter: QPainter, canvas: ViewTransform) -> None:
        if self._shown is None:
            return
        (snapshot, surface, racer), (across, up) = self._shown, self._spans()
        region, is_context = racer.view.picture, surface.second.is_context
        assert isinstance(region, Region)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        area = QRectF(canvas.point(across[0], up[1]), canvas.point(across[1], up[0]))
        painter.drawImage(area, self._heat(surface))
        (_paint_policy if is_context else _paint_box)(painter, canvas, surface, region, racer.ink)
        actions, rewards = racer.view.recent.T
        x, y = (region.seconds, actions) if is_context else (actions, region.seconds)
        failed = (rewards < 0.5) & snapshot.binary
        paint_answers(painter, canvas.x(x), canvas.y(y), failed, racer.ink, 7, 0.9)


def _paint_policy(
    painter: QPainter, canvas: ViewTransform, surface: Surface, region: Region, ink: str
) -> None:
    painter.setPen(theme.pen("text", 1.3, dash=5))
    painter.drawPolyline(polygon(canvas.x(surface.best[:, 1]), canvas.y(surface.best[:, 0])))
    shares, ends = np.linspace(0, 1, len(region.ends) + region.is_stepped), region.ends
    if region.is_stepped:
        shares, ends = shares.repeat(2)[1:-1], ends.repeat(2, axis=0)
    x, (low, centre, high) = canvas.x(surface.second.at(shares)), canvas.y(ends.T)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(ink, 0.25))
    painter.drawPolygon(polygon(np.r_[x, x[::-1]], np.r_[low, high[::-1]]))
    stroke(painter, x, centre, ink, 2.2)


def _paint_box(
    painter: QPainter, canvas: ViewTransform, surface: Surface, region: Region, ink: str
) -> None:
    low, _, high = (canvas.point(*each) for each in region.ends.T.tolist())
    painter.setPen(theme.pen(ink, 2))
    painter.setBrush(theme.colour(ink, 0.18))
    painter.drawRect(QRectF(low, high).normalized().adjusted(-2, -2, 2, 2))
    painter.setPen(theme.pen("text", 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(canvas.point(*surface.best[0].tolist()), 7 * theme.scale, 7 * theme.scale)
