import sys

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from antomata.gui.base.preferences import preferences, remember
from antomata.gui.laboratory.animation import AnimationDialog
from antomata.gui.plot import Plot
from antomata.gui.plot.export import Picture, render_picture
from antomata.gui.shell.application import running_window
from antomata.gui.shell.faults import FaultDialog
from antomata.models.core.storage import data_folder
from antomata.models.experiments.store.files import presets, read_experiment


@pytest.fixture
def edited(laboratory, live_change, settle):
    """A laboratory whose settings were changed in the middle of a run."""
    laboratory.player.seek(20)
    laboratory.player.change(live_change)
    laboratory.player.seek(40)
    settle(laboratory)
    return laboratory


def test_saved_work_opens_as_the_same_run(
    edited, window, qtbot, settle, choose_file, contents, tmp_path
):
    seen, kind = edited.player.frame, window.tab_name
    assert window.isWindowModified()
    path = tmp_path / "我的 work" / "a b.toml"
    choose_file(path)
    assert window.document(kind).save()
    assert not window.isWindowModified()
    assert preferences().recent == (str(path),)

    window.open_experiment(presets(kind)[f"{kind}-tour"])
    settle(edited)
    window.open_paths([path])
    qtbot.waitUntil(lambda: window.document(kind).path == path)
    edited.player.seek(40)
    np.testing.assert_equal(contents(settle(edited).snapshot), contents(seen.snapshot))


def test_unsaved_work_is_not_lost_without_a_question(edited, window, answer, choose_file, tmp_path):
    work, kind = edited.player.experiment, window.tab_name
    asked = answer("Cancel")
    assert window.open_experiment(presets(kind)[f"{kind}-tour"]) is None
    assert not window.close()
    assert (len(asked), edited.player.experiment) == (2, work)
    answer("Save")
    choose_file(tmp_path / "kept.toml")
    assert window.close()
    assert read_experiment(tmp_path / "kept.toml") == work


def test_a_save_that_fails_keeps_the_window_open(edited, window, answer, choose_file, tmp_path):
    (tmp_path / "file").touch()
    choose_file(tmp_path / "file" / "inside.toml")
    answer("Save")
    assert not window.close()
    assert "inside.toml" in window.findChild(QMessageBox).text()


@pytest.mark.parametrize(
    "text",
    [
        "kind = ",
        'kind = "automata"\nstep = 5',
        'kind = "automata"\n[environment]\nformula = "2 + x"',
    ],
)
def test_a_bad_file_leaves_the_open_work(laboratory, window, qtbot, settle, tmp_path, text):
    work, kind = laboratory.player.experiment, window.tab_name
    (tmp_path / "bad.toml").write_text(text)
    window.open_paths([tmp_path / "bad.toml"])

    def is_refused():
        shown = window.laboratory
        return bool(window.findChild(QMessageBox) or (shown and shown.notice.error))

    qtbot.waitUntil(is_refused, timeout=120_000)
    settle(laboratory)
    assert (laboratory.player.experiment, window.document(kind).path) == (work, None)


def test_work_left_by_a_crash_comes_back_but_not_to_a_second_copy(edited, window, qtbot, settle):
    work, kind = edited.player.experiment, window.tab_name
    window.recovery.keep()
    qtbot.waitUntil(lambda: any((data_folder() / "recovery").glob("*.toml")))
    with running_window() as second:
        second.begin()
        assert not second.document(kind).modified
    window.recovery._lock.release()  # As the system does when a program dies.
    with running_window() as later:
        later.begin()
        assert settle(later.laboratory).experiment == work
        assert later.isWindowModified()


@pytest.mark.parametrize("damage", [b"\xff\x00\xfe", b"theme = 7\nrecent = 'x'", b"[[["])
def test_damaged_preferences_heal(damage):
    (data_folder() / "preferences.toml").write_bytes(damage)
    assert preferences().theme == "system"
    remember(theme="dark")
    assert preferences().theme == "dark"


def test_an_unexpected_error_shows_details_to_copy_and_keeps_the_work(edited, window):
    work, dialog = edited.player.experiment, FaultDialog(window)
    try:
        raise RuntimeError("<b>surprise</b>")
    except RuntimeError:
        dialog.report(*sys.exc_info())
    assert dialog.isVisible()
    dialog._copy()
    assert "RuntimeError: <b>surprise</b>" in QGuiApplication.clipboard().text()
    assert edited.player.experiment == work


def test_every_plot_exports_at_the_size_asked_for(edited, tmp_path):
    plots = [plot for plot in edited.findChildren(Plot) if plot.isVisible()]
    assert len(plots) >= 2
    for plot in plots:
        size, path = plot.size(), tmp_path / "plot.png"
        path.write_bytes(render_picture(plot, Picture(width=600, height=300))())
        with Image.open(path) as picture:
            assert picture.size == (1200, 600)
            assert len(picture.getcolors(2**24)) > 50
        svg = render_picture(plot, Picture(format="SVG", width=600, height=300))().decode()
        assert 'viewBox="0 0 600 300"' in svg
        assert "<text" in svg
        pdf = render_picture(plot, Picture(format="PDF", width=600, height=300))()
        assert b"/MediaBox [0 0 450.000000 225.000000]" in pdf
        assert plot.size() == size


def test_a_run_exports_as_an_animation_and_stays_where_it_was(edited, qtbot, settle, tmp_path):
    dialog = AnimationDialog(edited)
    dialog.animation.change({"seconds": 1, "width": 400})
    with qtbot.waitSignal(dialog.accepted, timeout=120_000):
        dialog.record(tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as animation:
        assert (animation.n_frames, animation.width) == (10, 400)
    assert settle(edited).step == 40
