import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLabel

from antomata import cli
from antomata.gui.experiments import export_menu
from antomata.gui.experiments.values import format_values, parse_values
from antomata.gui.shell.application import running_window
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Axis
from antomata.models.core.storage import data_folder
from antomata.models.experiments.plan.swept import sweepable
from antomata.models.experiments.run.study import latest_folder
from antomata.models.experiments.store.database import RunDatabase, disk_full
from antomata.models.experiments.store.files import (
    parse_experiment,
    presets,
    read_experiment,
    write_experiment,
)
from antomata.models.experiments.store.folder import read_folder

PATIENCE = 600_000
LEFT = Qt.MouseButton.LeftButton
GRID = parse_experiment("""
kind = "automata"
runs = 8
steps = 2000
sweep = [
    {key = "learners.1.shrink_rate", values = [0.003, 0.01, 0.03]},
    {key = "learners.1.expand_rate", values = [0.03, 0.1]},
]
""")
HOSTILE = parse_experiment("""
kind = "transfer"
title = "<b>Mill</b> {0}"
runs = 5
iterations = 3
target = {generator = "uniform", count = 15}
transfer = {sampling_iterations = 1}
sources = [{name = "<b>Mill</b>", overlap = 0.5}]
solvers = [{method = "ntaq", label = "=1+1 {x}"}, {method = "mskt-aq", label = "<i>a</i> & b"}]
sweep = [{key = "sources.1.overlap", values = [0.2, 1]}]
""")


@pytest.fixture
def tab(window, qtbot):
    shown = window.show_tab("experiments")
    qtbot.waitUntil(lambda: shown.settled, timeout=PATIENCE)
    return shown


@pytest.fixture
def rest(window, qtbot, tab):
    return lambda: qtbot.waitUntil(lambda: tab.settled, timeout=PATIENCE)


@pytest.fixture
def ask(qtbot, tab, rest):
    """Run an experiment, or the one that is set up, by a click on Run."""

    def call(experiment=None):
        if experiment:
            tab.take(experiment)
            rest()
        qtbot.mouseClick(tab.setup.run_bar.button, LEFT)
        rest()
        assert tab.notice.error is None
        return tab.results.sheet.summary

    return call


@pytest.fixture
def enter(qtbot, rest):
    def call(line, text):
        line.selectAll()
        qtbot.keyClicks(line, text)
        qtbot.keyClick(line, Qt.Key.Key_Return)
        rest()

    return call


def choose(choice, data):
    assert choice.findData(data) >= 0
    choice.select(data)
    choice.activated.emit(choice.currentIndex())


def pixel(plot, x, y):
    return plot.mapFromScene(plot.view.mapViewToScene(QPointF(x, y)))


def test_the_first_question_is_answered_by_one_click(tab, ask):
    summary = ask()
    assert summary.results.complete
    assert len(tab.results.table.rows) == 35
    assert tab.results.heading.answer.text().startswith("Best mean: 0.7")
    assert [card.views.currentData() for card in tab.results.figures] == ["heat 0", "curves 0"]


def test_a_laboratorys_set_up_is_swept_over_a_typed_range(window, qtbot, tab, ask, enter, rest):
    qtbot.mouseClick(tab.setup.take_transfer, LEFT)
    assert tab.setup.draft.settings.sources == window.document("transfer").experiment.sources
    rest()
    axis = tab.setup.axes[0]
    choose(axis.setting, "sources.*.overlap")
    enter(axis.first, "0.2")
    enter(axis.count, "3")
    for name, text in (("runs", "2"), ("iterations", "2")):
        enter(tab.setup.repeats.fields[name].controls[0].lineEdit(), text)
    assert axis.values.text() == "0.2, 0.6, 1"
    summary = ask()
    point, block = next(summary.results.by_point())
    assert {source.overlap for source in point.experiment.sources} == {0.2}
    assert block.runs.tolist() == [1, 2]
    assert "too few repeats" in tab.results.heading.answer.text()


def test_a_bad_value_is_flagged_beside_its_field(tab, enter):
    axis = tab.setup.axes[0]
    for text, message in (("0.1, two", "Must be a number"), ("0.1, 2", "Must be less than 1")):
        enter(axis.values, text)
        assert axis.flag.isVisible() and message in axis.flag.text()
    enter(axis.values, "0.1 0.2")
    assert not axis.flag.isVisible()
    assert tab.setup.draft.plan.axes[0].values == (0.1, 0.2)


def test_the_window_and_the_command_line_agree(tab, ask, rest, tmp_path, capsys):
    summary = ask(GRID)
    tab.exports.save_folder(tmp_path / "out")
    rest()
    cli.execute(cli.parse(["run", str(tmp_path / "out"), "--json"]))
    printed = [each["regret"]["mean"] for each in json.loads(capsys.readouterr().out)["results"]]
    assert printed == [row.sample.outcome.values["regret"].mean() for row in summary.rows.values()]
    assert (tmp_path / "out" / "report.html").exists()


def test_a_moved_folder_opens_with_the_chosen_baseline(window, tab, ask, rest, tmp_path):
    ask(GRID)
    baselines = tab.results.heading.baselines
    baselines.setCurrentIndex(baselines.findText("λ₂ = 0.01"))
    baselines.activated.emit(baselines.currentIndex())
    rest()
    rows = tab.results.table.rows
    tab.exports.save_folder(tmp_path / "out")
    rest()
    ask(replace(GRID, seed=2))
    window.open_paths([(tmp_path / "out").rename(tmp_path / "moved")])
    rest()
    assert (tab.results.table.rows, baselines.currentText()) == (rows, "λ₂ = 0.01")
    assert tab.setup.draft.settings.seed == 1


def test_a_folder_that_cannot_be_used_leaves_the_results(tab, ask, rest, tmp_path):
    summary = ask(GRID)
    (tmp_path / "thesis.tex").write_text("mine")
    for action in (tab.open_folder, tab.exports.save_folder):
        action(tmp_path)
        rest()
        assert str(tmp_path) in str(tab.notice.error)
        tab.notice.dismiss()
    assert tab.results.sheet.summary is summary
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_results_fill_in_and_a_stopped_sweep_resumes(qtbot, tab, ask, rest):
    tab.take(replace(GRID, runs=16, steps=1_500_000))
    rest()
    tab.toggle()
    qtbot.waitUntil(lambda: tab.study is not None, timeout=PATIENCE)
    tab.toggle()
    rest()
    assert 0 < tab.results.sheet.summary.results.runs == read_folder(latest_folder()).runs < 96
    assert tab.setup.run_bar.button.accessibleName() == "Resume"
    assert ask().results.runs == 96


def test_every_view_draws_for_every_measure(tab, ask, rest):
    card = tab.results.figures[0]
    for experiment in (GRID, HOSTILE, replace(GRID, sweep=(), runs=1)):
        ask(experiment)
        for measure in experiment.measures:
            choose(tab.results.heading.measures, measure.key)
            rest()
            for at in range(card.views.count()):
                choose(card.views, card.views.itemData(at))
                assert not card.grab().isNull()
                assert card.plot.title.startswith(measure.title)


def test_a_click_on_the_heat_map_chooses_its_row(qtbot, tab, ask):
    ask(GRID)
    plot = tab.results.figures[0].plot
    qtbot.mouseClick(plot.viewport(), LEFT, pos=pixel(plot, 2, 0))
    assert tab.results.focus.values == ("0.03", "0.03")
    assert tab.results.table.currentIndex().data() == "0.03"


def test_a_double_click_replays_the_run_in_its_laboratory(window, qtbot, tab, ask, settle):
    ask(GRID)
    runs = tab.results.runs
    expected = tab.results.focus.sample.outcome.values["success_rate"][2]
    spot = runs.visualRect(runs.model().index(2, 0)).center()
    qtbot.mouseClick(runs.viewport(), LEFT, pos=spot)
    qtbot.mouseDClick(runs.viewport(), LEFT, pos=spot)
    laboratory = window.laboratory
    laboratory.player.seek(2000)
    qtbot.waitUntil(lambda: getattr(laboratory.player.frame, "step", 0) == 2000, timeout=PATIENCE)
    (view,) = settle(laboratory).snapshot.learners
    assert view.trace.rewards.mean() == pytest.approx(expected)


def test_a_double_click_on_a_dot_asks_for_that_run(qtbot, tab, ask):
    ask(GRID)
    card = tab.results.figures[1]
    choose(card.views, "boxes 0")
    card.grab()
    box = max(card.plot.figure.boxes, key=lambda box: box.estimate.sd)
    lowest = box.values.argmin()
    spot = pixel(card.plot, box.dots[lowest], box.values[lowest])
    with qtbot.waitSignal(tab.replay_requested) as asked:
        qtbot.mouseClick(card.plot.viewport(), LEFT, pos=spot)
        qtbot.mouseDClick(card.plot.viewport(), LEFT, pos=spot)
    assert replace(asked.args[0], description="") == box.row.sample.replay(int(lowest) + 1)


def test_every_export_is_written(tab, ask, rest, tmp_path, monkeypatch):
    def save_path(_parent, name, kinds):
        return tmp_path / f"{name}{next(iter(kinds))}"

    monkeypatch.setattr(export_menu, "ask_save_path", save_path)
    monkeypatch.setattr(export_menu, "ask_new_folder", lambda *_: tmp_path / "folder")
    ask(GRID)
    tab.exports.aboutToShow.emit()
    for action in tab.exports.actions():
        if action.isVisible() and not action.isSeparator():
            action.trigger()
    rest()
    for name in ("report.html", "summary.csv", "table.tex", "runs.csv", "steps.csv"):
        assert (tmp_path / name).read_bytes() == (tmp_path / "folder" / name).read_bytes()
    trace = tmp_path / f"run {tab.results.chosen_run.first_run}.csv"
    assert len(list(csv.DictReader(trace.read_text().splitlines()))) == 2000
    assert read_experiment(tmp_path / "experiment.toml") == GRID


def test_names_stay_text(tab, ask):
    ask(HOSTILE)
    assert tab.results.heading.title.text() == "<b>Mill</b> {0}"
    assert "<i>a</i> & b against =1+1 {x}" in tab.results.heading.answer.text()
    assert [row[0].text for row in tab.results.table.rows[:2]] == ["=1+1 {x}", "<i>a</i> & b"]
    axis = tab.results.figures[0].plot.axes["bottom"]
    assert axis.label.toPlainText().strip() == "<b>Mill</b>: Overlap Ω"
    for label in tab.findChildren(QLabel):
        assert "<" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
        assert "<i>" not in label.toolTip()


@pytest.mark.parametrize(
    ("key", "text", "values"),
    [
        ("learners.1.penalty", "0.1, 0.2", (0.1, 0.2)),
        ("learners.1.penalty", "0.1,0.2,", (0.1, 0.2)),
        ("learners.1.penalty", "[0.1, 2e-1]", (0.1, 0.2)),
        ("learners.1.penalty", "0,1; 0,2", (0.1, 0.2)),
        ("learners.1.penalty", "0.1，0.2", (0.1, 0.2)),
        ("learners.1.penalty", "0.1\t0.2\n", (0.1, 0.2)),
        ("steps", "10,000, 20,000", (10_000, 20_000)),
        ("environment.bounded", "True, false", (True, False)),
        ("environment.range", "[-1, 1]; 0 5", ((-1, 1), (0, 5))),
        ("environment.formula", "min(x, 1); 0.5", ("min(x, 1)", "0.5")),
    ],
)
def test_values_as_people_type_them(key, text, values):
    parameter = sweepable(GRID)[key]
    assert parse_values(parameter, text) == values
    assert parse_values(parameter, format_values(parameter, values)) == values


def test_a_word_among_numbers_is_refused():
    with pytest.raises(InputError, match="'to'"):
        parse_values(sweepable(GRID)["steps"], "1 to 5")


def test_a_change_of_language_keeps_the_set_up_and_the_results(window, qtbot, tab, ask):
    results = ask(GRID).results
    tab.setup.draft.change({"runs": 9})
    window.set_language("zh")
    window.set_language("en")
    again = window.show_tab("experiments")
    qtbot.waitUntil(lambda: again.settled, timeout=PATIENCE)
    assert again is not tab
    assert again.setup.draft.settings == replace(GRID, runs=9)
    assert again.results.sheet.summary.results is results


def test_results_of_an_earlier_release_open_and_say_so(window, tab, rest, tmp_path):
    released = Path(__file__).parents[2] / "experiments" / "format-1" / "results"
    window.open_paths([Path(shutil.copytree(released, tmp_path / "old"))])
    rest()
    assert tab.study.results.complete
    assert "Antomata 0.1.0 computed these runs" in tab.results.heading.status.text()
    assert "Antomata 0.1.0 computed these runs" in tab.results.chosen_run.description


def test_a_replay_uses_the_curve_that_the_sweep_read(window, qtbot, tab, ask, settle, tmp_path):
    (curve := tmp_path / "curve.csv").write_text("0,1\n1,1\n")
    question = replace(GRID, environment=replace(GRID.environment, file=str(curve)))
    ask(question)
    curve.write_text("0,0\n1,0\n")
    qtbot.mouseClick(tab.results.replay, LEFT)
    qtbot.waitUntil(lambda: bool(window.laboratory), timeout=PATIENCE)
    window.laboratory.player.seek(2000)
    assert settle(window.laboratory).snapshot.learners[0].trace.rewards.min() == 1
    window.show_tab("experiments")
    assert ask().best(question.measures[0]).estimates["success_rate"].max == 0


@pytest.mark.parametrize("cause", ["777", "disk"])
def test_a_failure_is_in_view_above_the_first_results(window, tab, rest, monkeypatch, cause):
    last = "where(n == 777, 2, 0.5)" if cause == "777" else "0.7"
    if cause == "disk":
        monkeypatch.setattr(RunDatabase, "add", Mock(side_effect=disk_full()))
    tab.take(replace(GRID, sweep=(Axis(key="environment.formula", values=("0.5", "0.6", last)),)))
    rest()
    tab.toggle()
    rest()
    assert tab.results.isVisible()
    assert cause in tab.notice.label.text()
    middle = tab.notice.label.mapTo(window, tab.notice.label.rect().center())
    assert window.childAt(middle) is tab.notice.label


def test_a_sweep_goes_on_through_a_change_of_language(window, qtbot, tab, rest):
    tab.take(replace(GRID, runs=16, steps=500_000))
    rest()
    tab.toggle()
    window.set_language("zh")
    window.show_tab("experiments")
    window.set_language("en")
    again = window.show_tab("experiments")
    assert again.setup.run_bar.button.accessibleName() == "Stop"
    qtbot.waitUntil(lambda: again.settled, timeout=PATIENCE)
    assert again.results.sheet.summary.results.runs == 96


def test_an_export_outlasts_a_change_of_language_and_holds_up_quitting(
    window, qtbot, tab, ask, answer, tmp_path
):
    ask(GRID)
    tab.exports.save_trace(tmp_path / "run.csv")
    asked = answer("No")
    assert not window.close()
    assert len(asked) == 1
    window.set_language("en")
    again = window.show_tab("experiments")
    qtbot.waitUntil(lambda: again.settled, timeout=PATIENCE)
    assert (tmp_path / "run.csv").exists()
    assert window.close()


def test_an_edited_question_is_not_replaced_without_a_question(
    window, tab, ask, enter, rest, answer, choose_file, tmp_path
):
    ask(GRID)
    write_experiment(GRID, tmp_path / "other.toml")
    assert not window.isWindowModified()
    enter(tab.setup.axes[0].values, "0.001 0.002")
    assert window.isWindowModified()
    work, asked = tab.setup.draft.settings, answer("Cancel")
    replacing = [
        window.close,
        lambda: choose(tab.setup.questions, tab.setup.questions.itemData(0)),
        tab.setup.take_transfer.click,
        lambda: tab.take(GRID, tmp_path / "other.toml"),
        lambda: tab.open_folder(latest_folder()),
    ]
    for count, act in enumerate(replacing, 1):
        act()
        rest()
        assert (len(asked), tab.setup.draft.settings, window.isVisible()) == (count, work, True)
        assert tab.setup.questions.currentIndex() == -1
    answer("Save")
    choose_file(tmp_path / "kept.toml")
    assert window.close()
    assert read_experiment(tmp_path / "kept.toml") == work


def test_a_question_that_went_out_with_its_results_is_saved(window, tab, ask, rest, tmp_path):
    ask(GRID)
    tab.setup.draft.change({"runs": 3})
    ask()
    assert window.isWindowModified()
    tab.exports.save_folder(tmp_path / "out")
    rest()
    assert not window.isWindowModified()


def test_a_question_comes_back_after_a_crash_though_it_needs_mending(window, qtbot, tab, rest):
    tab.setup.draft.change({"sweep.1.values": (0.1, 2)})
    work = tab.setup.draft.settings
    window.recovery.keep()
    qtbot.waitUntil(lambda: any((data_folder() / "recovery").glob("*.toml")))
    window.recovery._lock.release()  # As the system does when a program dies.
    with running_window() as later:
        later.begin()
        assert later.tab_name == "experiments"
        assert later.show_tab("experiments").setup.draft.settings == work
        assert later.isWindowModified()


def test_a_question_that_was_saved_with_a_bad_value_opens_to_be_mended(
    window, qtbot, tab, enter, rest, choose_file, tmp_path
):
    axis = tab.setup.axes[0]
    enter(axis.values, "0.1, 2")
    work = tab.setup.draft.settings
    choose_file(tmp_path / "half-done.toml")
    tab.save()
    tab.take(GRID)
    rest()
    window.open_paths([tmp_path / "half-done.toml"])
    qtbot.waitUntil(lambda: tab.setup.draft.settings == work)
    rest()
    assert "Must be less than 1" in axis.flag.text()
    tab.take(replace(GRID, sweep=(Axis(key="stepz", values=(1,)),)))
    rest()
    assert "stepz" in str(tab.notice.error)
    assert tab.setup.draft.settings == work


def test_a_dropped_folder_of_maps_is_compared_and_a_cell_replays(tab, rest, ask, tmp_path, window):
    for count in (9, 12):
        rows = "".join(f"{at * 37 % 23},{at * at % 19}\n" for at in range(count))
        (tmp_path / f"town{count}.csv").write_text("x,y\n" + rows)
    tab.take(replace(presets("transfer")["compare-solvers"], runs=2, evaluations=100))
    rest()
    tab.open_folder(tmp_path)
    ask()
    table = tab.results.table
    assert [row[0].text for row in table.rows[1::2]] == ["Mean rank", "p", "town12"]
    assert not tab.results.figures[0].drawn.image.isNull()
    table.setCurrentIndex(table.model().index(5, 3))
    table.activated.emit(table.currentIndex())
    replayed = window.laboratory.player.experiment
    assert (Path(replayed.target.map).stem, replayed.solvers[0].name) == ("town12", "acs")


def test_an_axis_of_shares_counts_in_percent(tab):
    axis = tab.results.figures[0].plot.axes["left"]
    assert axis.tickStrings([0, 2, 4], 100, 2) == ["0", "200", "400"]
    assert axis.tickStrings([0, 0.07], 100, 0.01) == ["0", "7"]
