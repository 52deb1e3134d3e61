"""Learners on the curve, in the charts, in the table and in words."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from antomata.gui.automata.canvas import number
from antomata.gui.plot.export import Picture, render_picture
from antomata.models.automata.experiment import REGRET, SUCCESS_RATE
from antomata.models.automata.learners import LEARNERS
from antomata.models.core.registry import start

NAMES = [learner.name for learner in LEARNERS]


def words(tab):
    return " ".join(line.text for line in tab.step_card.panel.lines)


def test_the_interval_is_drawn_between_its_ends(tab, load, go, pixel, colours):
    load("fila")
    interval = go(600).snapshot.learners[0].picture
    picture = colours(tab.stage.viewport())

    def tinted(x):
        place = pixel(tab.stage, x, 0.92)
        red, _, blue = np.median(picture[place.y() + 8, place.x() - 3 : place.x() + 4], axis=0)
        return blue - red > 25

    assert tinted(interval.left + 0.2) and tinted(interval.right - 0.2)
    assert not tinted(interval.left - 0.2) and not tinted(interval.right + 0.2)


def test_each_learner_is_drawn_and_explained_as_the_engine_recorded_it(tab, load, go, colours):
    load(*NAMES)
    snapshot = go(150).snapshot
    pictures = set()
    for at, view in enumerate(snapshot.learners):
        tab.watch(at)
        told, action = view.last.explanation, view.last.turn.action
        outcome = "succeeded" if view.last.answer else "failed"
        assert f"x = {number(action, 14)} {outcome}" in words(tab)
        assert str(told.rule) in words(tab)
        formulas = [line.text for line in tab.step_card.panel.lines if line.kind == "formula"]
        assert formulas == list(told.formulas)
        low, high = tab.step_card.closeup.span
        assert all(low < place < high for place in (action, *told.cuts))
        assert view.label in tab.actions_chart.title
        pictures.add(colours(tab.step_card.closeup).tobytes())
    assert len(pictures) == len(NAMES)


def test_real_feedback_is_told_as_a_value(tab, load, go):
    load("fila-s", feedback="real", formula="100 - x^2", noise=2)
    last = go(40).snapshot.learners[0].last
    assert f"returned {last.answer:.2f}" in words(tab)
    bottom, top = tab.stage.view.viewRange()[1]
    assert bottom < 51 and 100 < top < 110


def test_real_feedback_has_a_mean_reward_and_no_success_rate(tab, load, go):
    load("fila-s", "band", feedback="real", formula="1000 + x / 14", noise=0.01)
    values = go(300).snapshot.learners[1].spreads["success_rate"].now
    assert tab.measure_chart.title == "Mean reward"
    assert tab.measure_chart.heading.itemText(1) == "Mean reward, each run"
    assert tab.results.rows[1][1].text == f"{values.mean():,.2f}"
    load("fila-s")
    assert tab.measure_chart.title == "Success rate"


def test_the_table_has_the_numbers_of_a_batch(tab, load, go):
    frame = load("fila", "thompson", runs=5)
    go(2000)
    batch = start(frame.experiment)
    batch.advance(2000)
    for row, outcome in zip(tab.results.rows, batch.results().outcomes, strict=True):
        means = [outcome.values[measure.key].mean() for measure in (SUCCESS_RATE, REGRET)]
        assert [cell.number for cell in row[1:]] == pytest.approx(means)
    least_regret = min(tab.results.rows, key=lambda row: row[2].number)
    assert [row[2].bold for row in tab.results.rows] == [
        row is least_regret for row in tab.results.rows
    ]


def test_a_learner_is_chosen_by_its_lane_its_row_or_its_tick(tab, load, qtbot, settle):
    load("fila", "cala-bm", "thompson")
    lanes = tab.stage.mapFromScene(tab.stage.lanes.sceneBoundingRect().center())
    qtbot.mouseClick(tab.stage.viewport(), Qt.MouseButton.LeftButton, pos=lanes)
    assert "CALA-BM" in tab.actions_chart.title
    qtbot.keyClick(tab.results, Qt.Key.Key_Down)
    assert "Thompson" in tab.actions_chart.title
    tab.methods.ticks["fila"].click()
    settle(tab)
    assert "Thompson" in tab.actions_chart.title
    tab.methods.ticks["carla"].click()
    settle(tab)
    assert "CARLA" in tab.actions_chart.title
    load("fila", "carla")
    assert "FILA/RP" in tab.actions_chart.title


def test_a_changing_curve_opens_on_regret_and_a_reset_keeps_the_choice(tab, load, settle):
    load("fila", preset="drift")
    assert tab.measure_chart.title == "Regret"
    load("fila")
    assert tab.measure_chart.title == "Success rate"
    tab.measure_chart.choose(REGRET, every_run=True)
    tab.player.reset()
    settle(tab)
    assert tab.measure_chart.title == "Regret, each run"


def test_the_earlier_run_stays_as_a_ghost(tab, load, go, settle, pixel, colours):
    load("fila")
    view = go(2000).snapshot.learners[0]
    earlier = SUCCESS_RATE.format(view.spreads["success_rate"].now.mean())
    go(500)
    tab.change({"learners.1.shrink_rate": 0.02})
    settle(tab)
    picture, centre = colours(tab.actions_chart.viewport()), float(view.trace.centre[1800])
    on, off = (pixel(tab.actions_chart, 1800, x) for x in (centre, -centre))
    assert picture[on.y(), on.x()].sum() < picture[off.y(), off.x()].sum() - 40
    assert earlier in tab.results.rows[0][1].tip
    assert list(tab.measure_chart.edits) == [500]


def test_fast_play_ends_with_every_view_at_the_last_step(tab, load, settle):
    load("fila", "band")
    tab.player.set_speed(10_000)
    tab.player.play()
    snapshot = settle(tab).snapshot
    assert tab.actions_chart.racer.view is snapshot.learners[0]
    assert tab.measure_chart.names.lines[0].steps[-1] == 2000
    assert tab.results.rows[1][1].number == snapshot.learners[1].spreads["success_rate"].now.mean()
    assert tab.step_card.closeup.isVisible()


@pytest.mark.parametrize(
    "environment",
    [
        {"range": (1e14, 1.001e14)},
        {"range": (0, 1e-11)},
        {"formula": "0"},
        {"preset": "narrow", "bounded": False},
        {"formula": "1e12 * sin(x)", "feedback": "real"},
        {"formula": "5", "feedback": "real", "noise": 0},
    ],
    ids=str,
)
def test_extreme_environments_are_drawn_at_any_zoom(tab, load, go, qtbot, colours, environment):
    load("fila-s", "cala-sst", "carla", "band", runs=12, **environment)
    for step in (1, 2, 2000):
        go(step)
        tab.watch(step % 4)
        tab.measure_chart.choose(REGRET, every_run=step > 1)
        tab.redraw()
        for plot in (tab.stage, tab.actions_chart, tab.measure_chart):
            whole = colours(plot)
            for zoom in (1e-7, 1e4):
                plot.view.scaleBy((zoom, zoom))
                assert not np.array_equal(colours(plot), whole)
                plot.go_home()


def test_vector_exports_hold_no_pixels(tab, load, go):
    load("fila", "band", runs=12)
    tab.measure_chart.choose(SUCCESS_RATE, every_run=True)
    go(1000)
    for plot in (tab.stage, tab.actions_chart, tab.measure_chart):
        drawing = render_picture(plot, Picture(format="SVG"))().decode()
        assert plot.title in drawing
        assert "<image" not in drawing


def test_the_rarer_methods_are_folded_away_unless_ticked(tab, settle):
    methods = tab.methods
    assert methods.ticks["carla"].isVisible() and not methods.ticks["ucb1"].isVisible()
    methods.more.click()
    methods.ticks["ucb1"].click()
    settle(tab)
    methods.more.click()
    assert methods.ticks["ucb1"].isVisible() and not methods.ticks["d-ucb"].isVisible()
