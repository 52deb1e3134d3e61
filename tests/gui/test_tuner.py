"""A person at a bench, and a command, in the Tuner tab."""

import sys

import pytest

import antomata
from antomata.gui.shell.appearance import apply_language
from antomata.gui.tuner.new_study import NewStudy
from antomata.models.tuner.study import Design, TuningStudy


@pytest.fixture
def calm(window, qtbot):
    def wait():
        tab = window.show_tab("tuner")
        qtbot.waitUntil(lambda: bool(tab.shown and tab.settled), timeout=60_000)
        return tab

    return wait


@pytest.fixture
def tab(window, qtbot, calm):
    window.show_tab("tuner").new.click()
    dialog = window.findChild(NewStudy)
    for field, text in zip(dialog.rows[0], ("heat", "250", "160"), strict=False):
        field.setText(text)
    dialog.begin.click()
    assert "lower one first" in dialog.flag.text()
    dialog.rows[0][1].setText("100")
    dialog.begin.click()
    return calm()


def stored(tab):
    return [
        each.result for each in antomata.Tuner({"heat": (100, 160)}, out=tab.study.folder).trials
    ]


def test_typed_results_are_on_disk_at_once_and_lead_to_the_best(tab, calm, qtbot):
    for number in range(1, 11):
        heat = float(tab.entry.fields["heat"].text())
        qtbot.keyClicks(tab.entry.result, f"{-((heat - 140) ** 2):.1f}")
        tab.entry.record.click()
        assert len(stored(tab)) == number
        calm()
    assert tab.shown.advice.setting["heat"] == pytest.approx(140, abs=2)
    assert tab.headline.text().startswith("Best setting: heat = 1")


def test_pasted_trials_can_be_corrected_and_removed(tab, calm, answer):
    tab.paste("110\t1\n120\t22\n130\t3")
    calm().table.selectRow(1)
    tab.entry.result.setText("two")
    tab.entry.record.click()
    assert tab.entry.flag.isVisible() and stored(tab) == [1, 22, 3]
    tab.entry.result.setText("2")
    tab.entry.record.click()
    assert stored(tab) == [1, 2, 3]
    assert "cannot tell settings apart" in calm().details.text()
    answer("Yes")
    tab.table.selectRow(0)
    tab.entry.remove.click()
    assert stored(tab) == [1, 2]
    calm()


def test_a_study_is_opened_without_its_command_running(window, calm, qtbot, tmp_path):
    proof = tmp_path / "ran"
    words = (sys.executable, "-c", f"open({str(proof)!r}, 'w'); print({{x}})")
    TuningStudy(Design(parameters=("x=0:1",), command=words), tmp_path / "study")
    window.open_paths([tmp_path / "study"])
    tab = calm()
    assert tab.command.line.isVisible() and not proof.exists()
    tab.command.effort.change({"trials": 8})
    tab.command.button.click()
    window.set_language("zh")
    tab = calm()
    apply_language("en")
    assert proof.exists() and len(tab.shown.trials) == 8
