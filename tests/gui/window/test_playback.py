import math

import numpy as np
from PySide6.QtCore import Qt

from antomata.gui.shell.application import running_window
from antomata.gui.widgets.controls import Fold
from antomata.models.automata.learners import CalaBm, Fila
from antomata.models.core.registry import KINDS, start


def batch(experiment, step):
    simulation = start(experiment, threads=2)
    simulation.advance(step)
    return simulation.snapshot()


def test_stepping_playing_and_a_batch_agree(laboratory, settle, contents):
    player, bar = laboratory.player, laboratory.bar
    for _ in range(9):
        bar.step.click()
    bar.back.click()
    frame = settle(laboratory)
    assert frame.step == 8
    np.testing.assert_equal(contents(frame.snapshot), contents(batch(player.experiment, 8)))
    player.set_speed(math.inf)
    bar.play.click()
    frame = settle(laboratory)
    whole = batch(player.experiment, player.experiment.length)
    np.testing.assert_equal(contents(frame.snapshot), contents(whole))


def test_the_timeline_goes_back_and_an_edit_there_leaves_a_ghost(
    laboratory, live_change, settle, contents
):
    timeline = laboratory.bar.timeline
    timeline.setValue(timeline.maximum())
    first = settle(laboratory).snapshot
    timeline.setValue(timeline.maximum() // 2)
    half = settle(laboratory).step
    laboratory.player.change(live_change)
    frame = settle(laboratory)
    assert frame.step == half == frame.experiment.edits[0].step
    np.testing.assert_equal(contents(frame.ghost), contents(first))


def test_reset_during_a_run_shows_the_start_again(laboratory, qtbot, settle, contents):
    before = laboratory.player.frame.snapshot
    laboratory.bar.play.click()
    qtbot.waitUntil(lambda: laboratory.player.frame.step > 2)
    laboratory.bar.reset.click()
    frame = settle(laboratory)
    assert not laboratory.player.playing
    assert frame.ghost is None
    np.testing.assert_equal(contents(frame.snapshot), contents(before))


def test_play_rests_on_a_step_that_is_worth_a_look(window, qtbot, settle):
    laboratory = window.show_tab("automata")
    player = laboratory.player
    settle(laboratory)
    player.linger({700: 3600})
    player.set_speed(50_000)
    player.play()
    qtbot.waitUntil(lambda: player.frame.step >= 700)
    qtbot.wait(100)
    assert (player.frame.step, player.playing) == (700, True)
    player.set_speed(math.inf)
    assert settle(laboratory).step == player.settings.length


def test_space_plays_and_pauses(laboratory, window, qtbot):
    qtbot.keyClick(window, Qt.Key.Key_Space)
    assert laboratory.player.playing
    qtbot.keyClick(window, Qt.Key.Key_Space)
    assert not laboratory.player.playing


def test_closing_with_both_laboratories_playing_leaves_no_thread(qtbot, settle, own_threads):
    before = own_threads()
    with running_window() as window:
        for kind in KINDS:
            laboratory = window.show_tab(kind)
            settle(laboratory)
            laboratory.player.play()
        qtbot.waitUntil(lambda: laboratory.player.frame.step > 0)
        assert window.close()
    assert own_threads() <= before


def test_a_method_with_open_settings_can_give_its_place_to_another(window, settle):
    laboratory = window.show_tab("automata")
    settle(laboratory)
    laboratory.player.change({"learners": (CalaBm(), Fila())})
    for fold in laboratory.methods.findChildren(Fold):
        fold.setChecked(True)
    laboratory.methods.ticks["cala-bm"].click()  # Both have a `start`: a number, and a pair.
    assert settle(laboratory).settings.learners == (Fila(),)
    laboratory.player.change({"learners": (CalaBm(), Fila())})
    assert settle(laboratory).settings.learners == (CalaBm(), Fila())
