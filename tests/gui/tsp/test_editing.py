"""Adding, moving and deleting cities."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from antomata.models.experiments.store.files import read_experiment, write_experiment

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def points(user):
    """The cities as they were when editing began."""
    user.do(user.tab.map.edit.click)
    return user.snapshot.target.points


def test_a_click_adds_and_a_drag_moves(user, points):
    sources = [source.city_map.points for source in user.snapshot.sources]
    user.drag(user.plot, (500, 500))
    user.drag(user.plot, points[3], (450, 450), (400, 600))
    after = user.snapshot.target.points
    assert after[[12, 3]] == pytest.approx(np.array([[500, 500], [400, 600]]), abs=6)
    assert np.array_equal(np.delete(after, [3, 12], 0), np.delete(points, 3, 0))
    assert all(
        map(
            np.array_equal,
            sources,
            (s.city_map.points for s in user.snapshot.sources),
            strict=False,
        )
    )


def test_dragging_the_ground_or_clicking_a_city_edits_nothing(user, points):
    user.drag(user.plot, points[0])
    user.drag(user.plot, (500, 500), (550, 500), (600, 500))
    assert user.snapshot.target.points is points


def test_the_keyboard_adds_moves_picks_and_deletes(user, points, qtbot):
    user.press(user.plot, "Return")
    added = user.snapshot.target.points[12]
    user.press(user.plot, "Right", "Right")
    qtbot.waitUntil(lambda: len(user.tab.history.past) == 2)
    user.wait()
    step = user.snapshot.target.points[12] - added
    assert step[0] > 0 and step[1] == 0
    user.press(user.plot, "Up", modifier=CONTROL)
    assert user.plot.pointed == points[:, 1].argmax()
    user.press(user.plot, "Delete")
    assert len(user.snapshot.target) == 12 and user.snapshot.target.points[:, 1].max() < 999


def test_undo_and_redo_retrace_every_edit(user, points):
    start = user.tab.player.experiment
    user.drag(user.plot, (500, 500))
    user.press(user.plot, "Delete")
    user.drag(user.plot, (300, 500))
    end = user.tab.player.experiment
    for count in (12, 13, 12):
        user.do(user.tab.map.undo.click)
        assert len(user.plot.city_map) == count
    assert user.tab.player.experiment == start and not user.window.isWindowModified()
    for _ in range(3):
        user.do(user.tab.map.redo.click)
    assert user.tab.player.experiment == end and not user.tab.map.redo.isEnabled()


def test_edits_in_quick_succession_all_count(user, points):
    for x in range(300, 700, 40):
        user.tab.map.editor.click(np.array([x, 500.0]))
    user.wait()
    assert user.snapshot.target.points[12:, 0].tolist() == list(range(300, 700, 40))


def test_undo_during_an_edit_that_is_not_yet_taken_drops_that_edit(user, points):
    user.drag(user.plot, (500, 500))
    user.tab.map.editor.click(np.array([300, 500.0]))
    user.do(user.tab.map.undo.click)
    assert len(user.snapshot.target) == len(user.plot.city_map) == 12


def test_the_last_city_stays(user):
    user.do(user.tab.paste, "1 2")
    user.do(user.tab.map.edit.click)
    user.press(user.plot, "Right", modifier=Qt.KeyboardModifier.ControlModifier)
    user.press(user.plot, "Delete")
    assert "at least one city" in user.message and len(user.snapshot.target) == 1


@pytest.mark.parametrize(
    "text",
    [
        'name,lat,lon\n=1+1,10.1,20\n"<b>Mill</b>, ""rear""",11,24\n西安,15,22',
        "DIMENSION: 3\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 10.1 20\n2 11 24\n3 15 22",
    ],
)
def test_an_edited_map_survives_saving_and_opening(user, text):
    file = user.file("round.txt", text)
    user.open(file)
    user.do(user.tab.map.edit.click)
    user.drag(user.plot, (22, 12))
    user.seek(100)
    before = user.snapshot
    write_experiment(user.tab.player.experiment, user.folder / "saved.toml")
    file.unlink()
    user.do(user.tab.paste, "0 0")
    user.do(user.tab.player.load, read_experiment(user.folder / "saved.toml"))
    user.seek(100)
    after = user.snapshot
    assert len(after.target) == 4 and np.array_equal(after.target.points, before.target.points)
    assert (after.target.names, after.target.metric) == (before.target.names, before.target.metric)
    assert [m.length for m in after.methods] == [m.length for m in before.methods]
