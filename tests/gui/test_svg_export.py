import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPolygonF, QTransform

from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.export import Picture, render_picture
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import Curve, MarkLayer
from antomata.gui.widgets.controls import Card

TITLE = "Success rate"
LABELS = ["FILA/RP", "CALA-SST", "Thompson", "Finite LRI", "Band"]


def numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]+(?:e[-+]?\d+)?", text)]


def visible_texts(svg):
    """Where each text starts, of those that no clipping path hides."""
    root, clips, found = ElementTree.fromstring(svg), {}, {}
    for clip in root.iterfind(".//{*}clipPath"):
        corners = numbers(clip[0].get("d"))
        clips[f"url(#{clip.get('id')})"] = QPolygonF(
            list(map(QPointF, corners[::2], corners[1::2], strict=False))
        ).boundingRect()

    def visit(element, transform, room):
        if matrix := element.get("transform"):
            transform = QTransform(*numbers(matrix)) * transform
        room = room & clips.get(element.get("clip-path"), room)
        if element.tag.endswith("}text"):
            start = transform.map(QPointF(float(element.get("x")), float(element.get("y"))))
            if room.contains(start):
                found[element.text] = start
        for child in element:
            visit(child, transform, room)

    visit(root, QTransform(), QRectF(*numbers(root.get("viewBox"))))
    return found


@pytest.mark.parametrize(("width", "wraps"), [(1000, False), (300, True)])
def test_the_title_and_legend_stand_apart_above_the_plot(qtbot, width, wraps):
    plot = Plot(TITLE, "Step", "Share")
    card = Card(plot, margin=4)
    qtbot.addWidget(card)
    plot.set_legend([LegendEntry(label, "accent") for label in LABELS])
    MarkLayer(plot.view).show_marks([Curve([0, 1], [0, 1], "accent", 2)])
    plot.frame(x=(0, 1), y=(0, 1))
    card.resize(600, 400)
    card.show()
    starts = visible_texts(render_picture(plot, Picture(format="SVG", width=width, height=400))())
    fonts = {TITLE: theme.font(bold=True)} | dict.fromkeys(LABELS, theme.font(0.88))
    boxes = [
        QFontMetricsF(font).tightBoundingRect(text).translated(starts[text])
        for text, font in fonts.items()
    ]
    above_the_plot = QRectF(0, 0, width, starts["0.8"].y() - 40)
    assert all(map(above_the_plot.contains, boxes))
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
    assert (len({starts[text].y() for text in fonts}) > 1) == wraps
