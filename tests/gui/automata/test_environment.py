"""Picking, typing, drawing and opening the success curve."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from antomata.gui.widgets import dialogs
from antomata.models.experiments.store.files import presets

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key


def curve_at(frame, x):
    return np.interp(x, frame.snapshot.x, frame.snapshot.curve)


@pytest.fixture
def pick(tab, settle, qtbot):
    def item(data):
        tab.environment.curves.select(data)
        tab.environment.curves.activated.emit(tab.environment.curves.currentIndex())
        qtbot.waitUntil(lambda: not tab.environment.reading.running)
        return settle(tab)

    return item


@pytest.fixture
def enter(tab, qtbot):
    def formula(text):
        tab.environment.formula.selectAll()
        qtbot.keyClicks(tab.environment.formula, text)
        qtbot.keyClick(tab.environment.formula, Key.Key_Return)

    return formula


def test_a_preset_takes_over_at_the_present_step(tab, go, pick):
    go(100)
    frame = pick("narrow")
    assert frame.step == 100
    assert curve_at(frame, 1.7) == pytest.approx(0.85)
    assert "1.7" in tab.environment.formula.text()


@pytest.mark.parametrize(
    ("broken", "cause"), [("0.5 + sinn(x)", "sin"), ("x", "between 0 and 1"), (" ", "formula")]
)
def test_a_broken_formula_is_flagged_while_the_last_good_one_runs(
    tab, enter, qtbot, settle, broken, cause
):
    card = tab.environment
    tab.player.play()
    enter("0.5 + x / 20")
    enter(broken)
    assert card.flag.isVisible() and cause in card.flag.text()
    step = tab.player.frame.step
    qtbot.waitUntil(lambda: tab.player.frame.step > step + 20)
    assert card.flag.isVisible() and card.formula.toPlainText() == broken
    assert curve_at(tab.player.frame, 4) == pytest.approx(0.7)
    qtbot.keyClick(card.formula, Key.Key_Escape)
    assert not card.flag.isVisible() and card.formula.text() == "0.5 + x / 20"


def test_going_back_shows_the_curve_of_that_time(tab, go, enter, settle):
    go(100)
    enter("0.25")
    settle(tab)
    go(50)
    assert tab.environment.curves.currentData() == "twin-peaks"
    go(200)
    assert tab.environment.formula.text() == "0.25"


def test_dragging_a_point_reshapes_the_curve_during_play(tab, load, qtbot, settle, pixel):
    load("fila", steps=20_000, points=((-7, 0.5), (0, 0.5), (7, 0.5)))
    stage = tab.stage
    tab.player.play()
    qtbot.waitUntil(lambda: tab.player.frame.step > 0)
    qtbot.mousePress(stage.viewport(), LEFT, pos=pixel(stage, 0, 0.5))
    for share in np.linspace(0.1, 1, 10):
        qtbot.mouseMove(stage.viewport(), pixel(stage, 3 * share, 0.5 + 0.4 * share))
    qtbot.mouseRelease(stage.viewport(), LEFT, pos=pixel(stage, 3, 0.9))
    qtbot.waitUntil(lambda: abs(curve_at(tab.player.frame, 3) - 0.9) < 0.01)
    assert tab.player.playing
    assert all(edit.step > 0 for edit in tab.player.frame.experiment.edits)
    assert stage.view.viewRange()[0] == pytest.approx([-7, 7], abs=0.2)


def test_double_clicks_add_and_remove_points(tab, load, qtbot, settle, pixel):
    load("fila", points=((-7, 0.5), (7, 0.5)))
    for count, height in ((3, 0.8), (2, 0.5)):
        qtbot.mouseDClick(tab.stage.viewport(), LEFT, pos=pixel(tab.stage, 2, 0.8))
        frame = settle(tab)
        assert len(frame.settings.environment.points) == count
        assert curve_at(frame, 2) == pytest.approx(height, abs=0.01)


def test_the_keyboard_reshapes_the_curve_and_keeps_it_sound(tab, load, qtbot, settle):
    load("fila", points=((-7, 0.5), (0, 0.5), (7, 0.5)))

    def press(key, times=1, modifier=Qt.KeyboardModifier.NoModifier):
        for _ in range(times):
            qtbot.keyClick(tab.stage, key, modifier)
        return settle(tab).settings.environment.points

    shift = Qt.KeyboardModifier.ShiftModifier
    assert press(Key.Key_Up, 5)[1] == (0, 0.6)
    assert press(Key.Key_Up, 40)[1] == (0, 1)
    assert 6.9 < press(Key.Key_Right, 40, shift)[1][0] < 7
    press(Key.Key_Left)
    assert press(Key.Key_Left, 1, shift)[0] == (-7, 0.5)
    assert len(press(Key.Key_Delete)) == 3
    assert len(press(Key.Key_Return)) == 4
    assert len(press(Key.Key_Delete)) == 3
    assert not tab.environment.flag.isVisible()


def test_draw_traces_the_curve_and_a_drawing_can_be_had_back(tab, qtbot, settle, pick):
    before = tab.player.frame.snapshot.curve
    tab.environment.draw.click()
    assert settle(tab).snapshot.curve == pytest.approx(before, abs=0.04)
    qtbot.keyClick(tab.stage, Key.Key_Up)
    drawn = settle(tab).settings.environment.points
    pick("edge")
    assert not tab.stage.handles.points
    assert pick("points").settings.environment.points == drawn == tab.stage.handles.points


def test_a_table_brings_its_range_and_a_bad_one_loses_nothing(tab, go, pick, monkeypatch, tmp_path):
    table = tmp_path / "dose.csv"
    monkeypatch.setattr(dialogs, "_chosen", lambda _: [table])
    table.write_text("dose,response\n100,0.2\nmany,0.9\n")
    go(70)
    assert pick("file").step == 70
    assert "Line 3" in tab.notice.label.text()
    assert tab.environment.curves.currentData() == "twin-peaks"
    table.write_text("dose,response\n100,0.2\n300,0.9\n500,0.4\n")
    assert curve_at(pick("file"), 200) == pytest.approx(0.55)
    assert tab.stage.view.viewRange()[0] == pytest.approx([100, 500], abs=5)
    assert pick("edge").snapshot.space[:2] == (100, 500)


def test_a_table_with_two_readings_is_asked_about(tab, pick, settle, qtbot, tmp_path):
    def choose(reading):
        qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
        dialog = QApplication.activeModalWidget()
        reading(dialog)
        qtbot.waitUntil(dialog.use.isEnabled)
        title = dialog.plot.title
        dialog.use.click()
        return title, curve_at(settle(tab), 2)

    def swap(dialog):
        assert dialog.choices[2].currentData() == "value"
        dialog.choices[1].select("value")
        dialog.choices[1].activated.emit(0)

    (tmp_path / "c.csv").write_text("dose,a,b\n1,0.1,0.2\n2,0.5,0.75\n3,0.6,0.3")
    tab.environment.open_table(tmp_path / "c.csv")
    shown = choose(lambda dialog: dialog.offers[1].click())
    assert shown == ("Highest: 0.75 at x = 2", pytest.approx(0.75, abs=0.01))
    assert tab.player.settings.environment.columns == ("x", "skip", "value")
    tab.environment.columns.click()
    assert choose(swap) == ("Highest: 0.6 at x = 3", pytest.approx(0.5, abs=0.01))
    assert pick("edge").settings.environment.columns == ()


def test_a_learner_says_when_it_cannot_take_real_feedback(tab, load, settle):
    load("fila", "band")
    card = tab.environment
    card.more.click()
    feedback = card.form.fields["feedback"].controls[0]

    def choose_real():
        feedback.select("real")
        feedback.activated.emit(1)
        return settle(tab).snapshot

    assert choose_real().binary
    assert feedback.property("invalid")
    tab.methods.ticks["fila"].click()
    assert not choose_real().binary
    assert card.form.fields["noise"].isVisible()


def test_a_preset_is_no_longer_named_once_its_curve_is_another(window, settle):
    preset = presets("automata")["automata-changing"]
    tab = window.open_experiment(preset)
    tab.player.seek(preset.length)
    settle(tab)
    assert tab.presets.currentText() == preset.title
    tab.environment.draw.click()
    settle(tab)
    assert tab.presets.currentIndex() == -1
