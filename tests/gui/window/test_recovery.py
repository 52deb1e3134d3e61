"""Work is kept as far as it can be when files go missing, and the user is told the rest."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from antomata.models.core.storage import data_folder
from antomata.models.experiments.store.files import presets, read_experiment, write_experiment
from antomata.models.tsp.io.files import read_map

PATIENCE = 120_000
WEEK = """
kind = "transfer"
iterations = 7
target = {map = "today.csv"}
sources = [{map = "monday.csv"}, {map = "tuesday.csv"}, {name = "Guess", overlap = 0.5}]
solvers = [{method = "sskt-aq", source = 2, greed = 0.7}]
"""


@pytest.fixture
def week(tmp_path):
    for shift, day in enumerate(("today", "monday", "tuesday")):
        rows = (f"{at * 7 % 23},{at * at % 19}" for at in range(shift, shift + 12))
        (tmp_path / f"{day}.csv").write_text("\n".join(["x,y", *rows]))
    (path := tmp_path / "week.toml").write_text(WEEK)
    return path


@pytest.fixture
def message(window, qtbot):
    def wait():
        qtbot.waitUntil(lambda: bool(window.findChild(QMessageBox)), timeout=PATIENCE)
        (box,) = window.findChildren(QMessageBox)
        return box.text()

    return wait


@pytest.mark.parametrize("way", ["opened", "recovered"])
@pytest.mark.parametrize("fate", ["deleted", "emptied"])
def test_a_source_that_cannot_be_read_is_left_out_and_named(
    window, week, message, settle, way, fate
):
    if way == "recovered":
        write_experiment(read_experiment(week), data_folder() / "recovery" / "dead.transfer.toml")
    monday = week.with_name("monday.csv")
    monday.unlink() if fate == "deleted" else monday.write_text("")
    window.begin(week if way == "opened" else None)
    assert "monday.csv" in message()
    frame = settle(window.laboratory)
    tuesday, guess = frame.settings.sources
    assert (tuesday.map, guess.name) == (str(week.with_name("tuesday.csv")), "Guess")
    (solver,) = frame.settings.solvers
    assert (solver.source, solver.greed, frame.settings.iterations) == (1, 0.7, 7)
    document = window.document("transfer")
    assert (document.modified, document.path) == (True, None)


def test_a_missing_target_gets_a_stand_in_and_every_missing_file_is_named(
    window, week, message, settle
):
    for day in ("today", "tuesday"):
        week.with_name(f"{day}.csv").unlink()
    window.open_paths([week])
    assert "today.csv" in message() and "tuesday.csv" in message()
    assert "monday.csv" not in message()
    settings = settle(window.laboratory).settings
    assert (settings.target.generator, len(settings.sources)) == ("uniform", 2)


def test_a_missing_curve_keeps_the_learners(window, tmp_path, message, settle):
    (path := tmp_path / "work.toml").write_text(
        'kind = "automata"\nenvironment = {file = "gone.csv"}\n'
        'learners = [{method = "fila", expand_rate = 0.25}]'
    )
    window.open_paths([path])
    assert "gone.csv" in message()
    assert settle(window.laboratory).settings.learners[0].expand_rate == 0.25


def test_a_replay_that_cannot_start_plays_nothing_else(window, week, qtbot, settle):
    laboratory = window.show_tab("transfer")
    before = settle(laboratory).experiment
    run = read_experiment(week)
    week.with_name("monday.csv").unlink()
    window.show_tab("experiments").replay_requested.emit(run)
    qtbot.waitUntil(lambda: laboratory.notice.error is not None, timeout=PATIENCE)
    qtbot.waitUntil(lambda: laboratory.player.caught_up)
    assert not laboratory.player.playing
    assert (settle(laboratory).experiment, laboratory.player.frame.step) == (before, 0)
    assert "monday.csv" in str(laboratory.notice.error)


def test_a_damaged_copy_is_set_aside_and_reported(window, message):
    (folder := data_folder() / "recovery").mkdir(exist_ok=True)
    (folder / "dead.automata.toml").write_text("kind = ")
    window.begin()
    (aside,) = folder.glob("*.toml")
    assert str(aside) in message()
    assert aside.read_text() == "kind = "
    assert window.recovery.adopt_orphans() == {}


def test_a_copy_that_cannot_be_written_is_reported_once_and_tried_again(
    window, qtbot, message, monkeypatch
):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    window.document("experiments").edit(work := replace(presets("automata")["fila-paper"], runs=3))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        for _ in range(2):
            with qtbot.waitSignal(window.recovery._task.ended):
                window.recovery.keep()
        assert "No space left" in message()
    with qtbot.waitSignal(window.recovery._task.ended):
        window.recovery.keep()
    assert list(map(read_experiment, (data_folder() / "recovery").glob("*.toml"))) == [work]


def test_a_value_that_is_still_being_typed_is_saved(window, qtbot, settle, choose_file, tmp_path):
    laboratory = window.show_tab("automata")
    settle(laboratory)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    box = laboratory.bar.seed.controls[0]
    box.setFocus()
    box.selectAll()
    qtbot.keyClicks(box, "77")
    choose_file(tmp_path / "work.toml")
    window.menus._save(False)
    assert read_experiment(tmp_path / "work.toml").seed == 77


def test_a_live_change_is_saved_before_the_worker_has_made_it(
    laboratory, live_change, window, settle, choose_file, tmp_path
):
    laboratory.player.seek(20)
    settle(laboratory)
    choose_file(tmp_path / "work.toml")
    laboratory.player.change(live_change)
    assert window.document(window.tab_name).save()
    assert read_experiment(tmp_path / "work.toml") == settle(laboratory).experiment
    assert len(laboratory.player.experiment.edits) == 1
    assert not window.isWindowModified()


def test_recovered_work_that_cannot_start_is_still_kept(window, qtbot, settle):
    (folder := data_folder() / "recovery").mkdir(exist_ok=True)
    too_large = 'kind = "transfer"\ntarget = {generator = "uniform", count = 6000}'
    (folder / "dead.transfer.toml").write_text(too_large)
    window.begin()
    settle(window.laboratory)
    assert "5,000" in str(window.laboratory.notice.error)
    assert window.document("transfer").experiment.target.count == 6000
    assert window.isWindowModified()


def test_a_question_keeps_a_missing_source_and_names_it(window, week, message):
    week.write_text(WEEK + 'sweep = [{key = "seed", values = [1, 2]}]')
    week.with_name("monday.csv").unlink()
    window.open_paths([week])
    assert message().splitlines()[-1] == str(week.with_name("monday.csv"))
    assert window.show_tab("experiments").setup.draft.settings == read_experiment(week)


def test_a_file_deleted_while_it_is_in_use_is_recovered_and_saved(
    window, week, qtbot, settle, choose_file, tmp_path
):
    laboratory = window.open_experiment(read_experiment(week))
    before = settle(laboratory).snapshot.target.points.tolist()
    week.with_name("today.csv").unlink()
    laboratory.player.change({"iterations": 9})
    assert settle(laboratory).settings.iterations == 9
    with qtbot.waitSignal(window.recovery._task.ended):
        window.recovery.keep()
    (copy,) = (data_folder() / "recovery").glob("*.toml")
    copy.rename(copy.with_name("dead.transfer.toml"))
    recovered = window.recovery.adopt_orphans()["transfer"]
    window.recovery.close()
    assert not list((data_folder() / "recovery").iterdir())
    write_experiment(recovered, saved := tmp_path / "kept" / "week.toml")
    assert read_map(read_experiment(saved).target.map).points.tolist() == before


def test_a_map_is_read_again_only_when_it_is_opened_again(window, week, qtbot, settle):
    laboratory, today = window.show_tab("transfer"), week.with_name("today.csv")

    def cities_after_opening(count):
        window.open_paths([today])
        qtbot.waitUntil(lambda: len(settle(laboratory).snapshot.target) == count, timeout=PATIENCE)

    cities_after_opening(12)
    today.write_text(today.read_text() + "\n50,50")
    laboratory.player.change({"iterations": 9})
    assert len(settle(laboratory).snapshot.target) == 12
    cities_after_opening(13)
