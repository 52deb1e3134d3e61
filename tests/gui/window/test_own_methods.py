"""Writing a method, and a lesson around it, in the window."""

import math

import pytest

import antomata
from antomata.gui.base.preferences import preferences
from antomata.gui.lessons.editor import LessonEditor
from antomata.gui.lessons.hand_in import AnswerView, HandInDialog
from antomata.gui.lessons.marking import MarkingDialog
from antomata.gui.shell import own_methods
from antomata.models.core.own.code import LOADED
from antomata.models.experiments.store.files import experiment_from
from antomata.models.teaching.answers import Answer, write_answer
from antomata.models.teaching.lessons import own_lessons_folder
from tests.api.test_marking import LESSON
from tests.methods import GREEDY, learner, telltale, written


@pytest.fixture
def write(window, qtbot, settle, monkeypatch):
    """Choose "New method", and give a function that saves other code in its file."""
    opened = []
    monkeypatch.setattr(own_methods, "open_in_editor", opened.append)
    files = window.own_methods.files

    def save(source):
        if not opened:
            with qtbot.waitSignal(files.ended, timeout=300_000):
                window.own_methods.write_new("automata")
            window.laboratory.player.set_speed(math.inf)
            settle(window.laboratory)
        with qtbot.waitSignal(files.ended, timeout=60_000):
            opened[0].write_text(source.replace('"mine"', '"my-learner"'))

    return save


@pytest.fixture
def tab(window, settle):
    laboratory = window.open_experiment(experiment_from({"kind": "automata", "steps": 300}))
    settle(laboratory)
    return laboratory


def test_saving_reruns_with_a_ghost_and_an_error_keeps_the_last_good_version(
    window, tab, write, settle
):
    write(learner("return 4.0"))
    frame = settle(tab)
    assert frame.step == 300 and set(frame.snapshot.learners[1].trace.actions) == {4}
    assert len(set(frame.ghost.learners[1].trace.actions)) > 100
    assert tab.methods.ticks["my-learner"].isChecked()
    for source in (learner("return ("), learner("return missing")):
        write(source)
        assert "my-learner.py: line 7" in window.own_methods.notice.label.text()
        assert settle(tab) is frame
    write(GREEDY)
    assert settle(tab).settings.learners[1].epsilon == 0.1
    assert window.own_methods.notice.isHidden()


@pytest.mark.parametrize(
    "fault", ["while self.steps > 50: pass", "self.steps > 50 and os._exit(1)"]
)
def test_a_method_that_hangs_or_crashes_costs_no_work(tab, write, settle, qtbot, fault):
    write(learner(f"{fault}\n        return 0.0"))
    if "while" in fault:
        qtbot.waitUntil(lambda: "stuck" in tab.notice.label.text(), timeout=60_000)
        tab.notice.cancelled.emit()
    settle(tab)
    assert "while" in fault or "crashed" in str(tab.notice.error)
    tab.player.seek(40)
    assert settle(tab).snapshot.learners[1].trace.actions.tolist() == [0] * 40


def test_no_file_that_is_opened_runs_code(window, qtbot, settle, tmp_path, answer):
    sign, out = tmp_path / "ran", tmp_path / "out"
    path = written(tmp_path, source := telltale(sign))
    antomata.run({"kind": "automata", "steps": 50}, method=path, out=out)
    sign.unlink()
    LOADED.clear()
    setup = (out / "experiment.toml").read_text()
    lesson = written(
        out, f"{LESSON.partition('```toml')[0]}```toml setup\n{setup}```\n", "a.lesson"
    )
    write_answer(Answer(method={"method": "mine"}, source=source), out / "a.answer")
    tab = window.show_tab("automata")
    for file in (out / "experiment.toml", lesson):
        with qtbot.waitSignal(tab.player.failed, timeout=300_000) as failure:
            window.open_paths([file])
        assert "not loaded" in str(failure.args[0])
    window.open_paths([out / "a.answer"])
    assert source in window.findChild(AnswerView).text.toPlainText()
    window.open_paths([out])
    qtbot.waitUntil(
        lambda: window.show_tab("experiments").results.sheet is not None, timeout=60_000
    )
    asked = answer("No")
    window.open_paths([path])
    assert "runs its code" in asked[0][2] and window.own_methods.files.settled
    assert not sign.exists()


def test_a_teacher_makes_a_lesson_and_marks_what_a_student_hands_in(
    window, tab, qtbot, settle, tmp_path, choose_file, answer
):
    answer("Discard")
    tab.change({"steps": 3000})
    editor = LessonEditor(tab.player.experiment, tab)
    assert editor.flag.isHidden()
    second = "## Predict again\n\nAnd?\n\n- [x] Yes\n- [ ] No\n\n## Watch"
    editor.text.setPlainText(LESSON.partition("```toml setup")[0].replace("## Watch", second))
    choose_file(path := own_lessons_folder() / "peaks.lesson")
    editor.save.click()
    window.open_paths([path])
    qtbot.waitUntil(lambda: tab.guide is not None)
    pane = tab.guide
    for question in pane.questions:
        assert not pane.go_on.isEnabled()
        question.answers.button(0).click()
    tab.player.set_speed(math.inf)
    pane.go_on.click()
    assert settle(tab).step == 500 and "Which end" in pane.aside.text()
    with qtbot.waitSignal(pane.goals.checked, timeout=60_000):
        pane.go_on.click()
    assert "The valley" in pane.verdict.text() and "You were right" in pane.verdict.text()
    assert pane.goals.lines[0].text().startswith("○") and not preferences().lessons_done
    for change, mark in (
        ({"environment.formula": "0.5"}, "○"),
        ({"environment.formula": "", "learners.1.start": (3.9, 4.1)}, "✓"),
    ):
        with qtbot.waitSignal(pane.goals.checked, timeout=60_000):
            tab.change(change)
            tab.player.play()
        assert pane.goals.lines[0].text().startswith(mark)
    assert preferences().lessons_done == ("peaks.lesson",)
    pane.hand_in.click()
    dialog = window.findChild(HandInDialog)
    dialog.student.setText("Ann")
    choose_file(tmp_path / "ann.answer")
    dialog.save.click()
    marking = MarkingDialog(window)
    marking.assignment.select(str(path))
    choose_file(tmp_path)
    marking.begin.click()
    qtbot.waitUntil(lambda: bool(marking.table.rows), timeout=300_000)
    assert [cell.text for cell in marking.table.rows[0][:5]] == [
        "1",
        "Ann",
        "fila",
        "1 / 2",
        "1 / 1",
    ]
