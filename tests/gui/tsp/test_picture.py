"""The map shows what the engine did."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from antomata.gui.base.theme import source as source_ink
from antomata.gui.base.theme import theme
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.tsp.canvas.layers import Ants, Caption, Lines, Spots, Tags, loop, round_the_globe
from antomata.gui.tsp.canvas.painting import paint_layers
from antomata.gui.tsp.motion import film_of
from antomata.gui.tsp.scene import choice_loupe
from antomata.models.tsp.experiment import Stage


def lines(user, ink):
    return [each for each in user.plot.layers if isinstance(each, Lines) and each.ink == ink]


def method(user):
    return user.snapshot.methods[user.tab.map.method_index]


def colour_at(user, place):
    return user.plot.viewport().grab().toImage().pixelColor(user.pixel(user.plot, place))


def test_each_stage_is_one_click_away_and_gives_each_source_a_turn(user):
    for stage, button in user.tab.map.stages.buttons.items():
        user.do(button.click)
        assert user.snapshot.stage == stage and button.isChecked()
        if stage in (Stage.SIMILARITY, Stage.SELECTION):
            film = film_of(user.snapshot, method(user), None)
            captions = [film.layers(share)[-1] for share in (0, 1)]
            assert all(isinstance(each, Caption) for each in captions)
            assert "Near" in captions[0].text and "Far" in captions[1].text


def test_transferred_edges_have_their_sources_colour(user):
    user.seek(4)
    given = [(at, edges) for at, edges in enumerate(method(user).transferred) if len(edges.ends)]
    assert given
    for at, edges in given:
        assert [each.ends for each in lines(user, source_ink(at))] == [edges.ends]
    user.seek(6)
    assert not lines(user, source_ink(given[0][0]))
    user.do(user.tab.map.parts["transferred"].toggle)
    assert lines(user, source_ink(given[0][0]))


def test_ants_walk_their_own_tours_only_when_there_is_time(user):
    user.seek(6)
    points, walks = user.snapshot.target.points, method(user).activity.walks
    film = film_of(user.snapshot, method(user), None)
    for edge in range(13):
        ants = film.layers(edge / 12)[-1]
        assert ants.points == pytest.approx(points[walks[:, edge % 12]])
    assert film_of(user.snapshot, method(user), 50) is None
    user.wait_for(lambda: any(isinstance(each, Ants) for each in user.plot.moving))


def test_the_candidates_are_marked_with_the_engines_shares(user):
    user.seek(1)
    choice = method(user).activity.choice
    marks = choice_loupe(user.snapshot, method(user).activity, "text").marks
    (tags,) = [each for each in marks if isinstance(each, Tags)]
    assert np.array_equal(tags.points[0], user.snapshot.target.points[choice.chosen])
    share = choice.probabilities[choice.candidates == choice.chosen][0]
    name, percent = tags.texts[0].split(": ")
    assert name == user.snapshot.target.city_name(choice.chosen)
    assert float(percent.strip("<%")) == pytest.approx(100 * share, abs=0.5)


def test_an_earlier_run_stays_as_a_ghost(user):
    user.seek(100)
    earlier = method(user).tour
    user.seek(5)
    user.do(user.tab.change, {"solvers.3.greed": 0.9})
    (ghost,) = [each for each in lines(user, "muted") if each.dash]
    assert np.array_equal(ghost.ends, loop(earlier))


def test_a_row_of_the_results_puts_its_method_on_the_map(user):
    user.seek(100)
    user.do(user.tab.results.selectRow, 0)
    assert user.plot.title.startswith("NTAQ")
    assert any(
        np.array_equal(each.ends, loop(user.snapshot.methods[0].tour))
        for each in user.plot.layers
        if isinstance(each, Lines)
    )


def test_cities_are_painted_where_they_are_in_either_theme_and_after_zooming(user):
    for dark in (False, True):
        theme.apply(dark)
        user.press(user.plot, "Minus", "Left")
        for place in user.snapshot.target.points:
            assert (colour_at(user, place).lightness() > 128) == dark
        assert colour_at(user, (500, 500)) == theme.colour("surface")


def test_strength_is_opacity():
    image = QImage(100, 40, QImage.Format.Format_ARGB32)
    image.fill(0)
    points = np.array([[0, 10], [100, 10], [0, 30], [100, 30]], float)
    transform = ViewTransform(QRectF(image.rect()), (0, 100), (0, 40))
    layer = Lines(points, np.array([[0, 1], [2, 3]]), "text", 4, strengths=np.array([1, 0.5]))
    with QPainter(image) as painter:
        paint_layers(painter, transform, [layer, Spots(points[:0], "text")])
    assert [image.pixelColor(50, y).alphaF() for y in (30, 10)] == pytest.approx([1, 0.5], abs=0.01)


def test_a_line_across_the_date_line_goes_the_short_way():
    points = np.array([[170.0, 0], [-175, 5], [160, 9]])
    drawn = round_the_globe(Lines(points, np.array([[0, 1], [0, 2]]), "text"))
    assert drawn.points[drawn.ends, 0].tolist() == [[170, 185], [170, 160], [-190, -175]]


def test_lines_keep_their_width_on_a_dense_screen():
    image = QImage(40, 40, QImage.Format.Format_ARGB32)
    image.fill(0)
    image.setDevicePixelRatio(2)
    transform = ViewTransform(QRectF(0, 0, 20, 20), (0, 20), (0, 20))
    layer = Lines(np.array([[0.0, 10], [20, 10]]), np.array([[0, 1]]), "text", 3)
    with theme.painting_on(image), QPainter(image) as painter:
        paint_layers(painter, transform, [layer])
    assert sum(image.pixelColor(20, y).alphaF() for y in range(40)) == pytest.approx(6, abs=0.1)
