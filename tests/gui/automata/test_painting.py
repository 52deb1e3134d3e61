"""The quick ways of drawing, against what Qt draws slowly."""

from itertools import pairwise

import numpy as np
import pytest
import shiboken6
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from scipy.ndimage import binary_dilation

from antomata.gui.automata.canvas import spread_out, stroke
from antomata.gui.automata.charts.actions import ActionChart
from antomata.gui.automata.charts.density import paint_curves, paint_dots
from antomata.gui.automata.charts.measures import round_span
from antomata.gui.base.theme import theme
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import ViewTransform

STEPS = np.arange(1, 101) ** 2
VIEWS = [((0, 10_000), (-3, 3)), ((2000, 2600), (-0.5, 1)), ((-9000, 30_000), (-9, 2))]


@pytest.fixture
def inked(colours):
    def by(paint, sharpness):
        image = QImage(300 * sharpness, 200 * sharpness, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(sharpness)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter)
        return colours(image).min(axis=2) < 245

    return by


def assert_alike(first, second, pixels):
    assert first.sum() > 20
    for one, other in ((first, second), (second, first)):
        strays = one & ~binary_dilation(other, iterations=pixels)
        assert not strays[pixels:-pixels, pixels:-pixels].any()


@pytest.mark.parametrize("sharpness", [1, 2])
@pytest.mark.parametrize("view", VIEWS)
def test_curves_dots_and_strokes_lie_where_qt_puts_them(inked, view, sharpness):
    canvas = ViewTransform(QRectF(0, 0, 300, 200), *view)
    random = np.random.default_rng(1)
    curves = (np.sin(STEPS / 1500 + random.normal(size=(12, 1)))).astype(np.float32)
    steps, actions = np.arange(1, 10_001, 20), random.normal(size=500).astype(np.float32)

    def lines(painter, rows=curves):
        painter.setPen(theme.pen("text", sharpness))
        for curve in rows:
            painter.drawPolyline(polygon(canvas.x(STEPS), canvas.y(curve)))

    def points(painter):
        painter.setPen(theme.pen("text", 2 * sharpness))
        painter.drawPoints(polygon(canvas.x(steps), canvas.y(actions)))

    for quick, slow in (
        (lambda painter: paint_curves(painter, canvas, STEPS, curves, "text"), lines),
        (lambda painter: paint_dots(painter, canvas, steps, actions, "text"), points),
        (
            lambda painter: stroke(painter, canvas.x(STEPS), canvas.y(curves[0]), "text", 2),
            lambda painter: lines(painter, curves[:1]),
        ),
    ):
        assert_alike(inked(quick, sharpness), inked(slow, sharpness), 2 * sharpness)


@given(st.lists(st.floats(-50, 250), min_size=1, max_size=12))
def test_names_never_overlap_or_leave_their_room(wanted):
    places = spread_out(np.sort(wanted), 13, 0, 200)
    assert np.diff(places).min(initial=13) >= 13 - 1e-9
    assert places[0] >= 0 and places[-1] <= 200 + 1e-9


@given(st.floats(-1e6, 1e6), st.floats(1e-3, 1e6))
def test_a_round_span_holds_the_values_without_much_to_spare(low, height):
    bottom, top = round_span(low, low + height)
    assert bottom <= low + 1e-6 and low + height <= top + 1e-6
    assert top - bottom <= 2.01 * height


@pytest.mark.parametrize("last_step", [20, 10_000, 500_000, 10**9])
def test_the_labels_of_a_narrow_chart_do_not_touch(request, last_step):
    chart = ActionChart()
    request.addfinalizer(lambda: shiboken6.delete(chart))
    chart.resize(200, 150)
    chart.show()
    chart.present(last_step, -7, 7)
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        labels = chart.axes["bottom"].generateDrawSpecs(painter)[2]
    assert len(labels) >= 2
    assert all(one[0].right() <= other[0].left() for one, other in pairwise(labels))
