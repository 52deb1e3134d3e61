"""The Windows installer and programs, under Wine. `tools/wine check` builds them and runs this."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from antomata.models.teaching.answers import Answer, write_answer
from antomata.resources import RESOURCES
from tests.methods import GREEDY, learner, written
from tools.desktop import own_desktop, started, wait_for

ROOT, HOME = Path(__file__).parents[2], os.environ.get("ANTOMATA_WINE")
WINE = ROOT / "tools" / "wine"
USER = Path(HOME or "", "windows", "drive_c", "users", "张 三")
PROGRAM, WORK = USER / "AppData" / "Local" / "Programs" / "Antomata", USER / "我的 实验"
DATA = USER / "AppData" / "Local" / "antomata"

pytestmark = [
    pytest.mark.skipif(not HOME, reason="run `tools/wine check`"),
    pytest.mark.timeout(900),
]


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch):
    """The program is to use the Windows user's own folders."""
    monkeypatch.delenv("ANTOMATA_DATA", raising=False)
    monkeypatch.delenv("ANTOMATA_CACHE", raising=False)


@pytest.fixture(scope="module")
def desktop():
    shutil.rmtree(WORK, ignore_errors=True)
    shutil.rmtree(DATA, ignore_errors=True)
    for saved in USER.glob("*.toml"):
        saved.unlink()
    WORK.mkdir()
    with own_desktop() as desktop:
        wine(desktop, ROOT / "dist" / "antomata-windows-setup.exe", "/S")
        yield desktop


def wine(desktop, *words):
    environment = os.environ | {"DISPLAY": desktop.display}
    return subprocess.check_output([WINE, *words], cwd=WORK, env=environment, encoding="utf-8")


@contextmanager
def window(desktop, *words):
    with started(WINE, *words, cwd=WORK, env=os.environ | {"DISPLAY": desktop.display}) as program:
        wait_for(desktop.shows_play_button)
        yield
        desktop.xdotool("sleep", "2", "mousemove", "1100", "55", "click", "1", "key", "ctrl+q")
        wait_for(lambda: program.poll() is not None)
        assert program.returncode == 0


def titles(desktop):
    command = ["xdotool", "search", "--onlyvisible", "--name", ".", "getwindowname", "%@"]
    environment = os.environ | {"DISPLAY": desktop.display}
    return subprocess.run(command, env=environment, capture_output=True, text=True).stdout


def play(desktop):
    wait_for(lambda: desktop.shows_play_button() and not desktop.shows_progress())
    desktop.xdotool("key", "F5", "bracketright", "bracketright", "bracketright")
    wait_for(desktop.shows_progress)


def test_a_users_method_runs_and_a_report_is_exported(desktop):
    written(WORK, GREEDY)
    words = PROGRAM / "antomata.exe", "run", "automata-tour", "--method", "mine.py"
    assert "▲" in wine(desktop, *words, "--out", "结果 1")
    assert "my-learner" in (WORK / "结果 1" / "report.html").read_text("utf-8")
    printed = wine(desktop, PROGRAM / "antomata.exe", "run", "fila-paper", "--json")
    fila = json.loads(printed.splitlines()[-1])["results"][-1]
    assert fila["success_rate"]["mean"] == pytest.approx(0.778, abs=0.003)


def test_both_laboratories_play_and_an_experiment_is_saved_and_reopened(desktop):
    saved = USER / "with-help-and-without.toml"
    with window(desktop, PROGRAM / "antomataw.exe"):
        for tab in ("ctrl+1", "ctrl+2"):
            desktop.xdotool("key", tab)
            play(desktop)
        desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: "Save" in titles(desktop))
        desktop.xdotool("sleep", "2", "key", "Return")
        wait_for(saved.exists)
    assert 'kind = "transfer"' in saved.read_text("utf-8")
    with window(desktop, PROGRAM / "antomataw.exe", f"..\\{saved.name}"):
        wait_for(lambda: saved.stem in titles(desktop))
        play(desktop)


def test_the_windowed_program_steps_a_users_method(desktop):
    written(WORK, learner("self.steps == 900 and open('stepped', 'w').close(); return 1.0"))
    with window(desktop, PROGRAM / "antomataw.exe", "mine.py"):
        wait_for(lambda: len(titles(desktop).splitlines()) == 2)
        desktop.xdotool("sleep", "1", "key", "alt+y")
        wait_for((WORK / "stepped").exists)
        desktop.xdotool("key", "ctrl+s", "sleep", "4", "key", "Return", "sleep", "2")


def double_click(desktop, file):
    for key in (file.suffix, f"Antomata{file.suffix}"):  # Windows merges these, and Wine does not.
        places = (f"{root}\\Software\\Classes\\{key}" for root in ("HKCU", "HKLM"))
        wine(desktop, "reg", "copy", *places, "/s", "/f")
    return window(desktop, "start", "/wait", file.name)


def test_a_double_click_opens_a_lesson(desktop):
    text = (RESOURCES / "lessons" / "01-how-fila-moves" / "lesson.md").read_text("utf-8")
    lesson = written(WORK, f'{text}\n```toml setup\nkind = "automata"\n```\n', "第 1 课.lesson")
    with double_click(desktop, lesson):
        wait_for(
            lambda: any(lesson.name.encode() in each.read_bytes() for each in DATA.glob("*.toml"))
        )


def test_a_double_click_opens_an_answer(desktop):
    write_answer(
        Answer(lesson="Homework", method={"method": "fila"}), answer := WORK / "作业 1.answer"
    )
    with double_click(desktop, answer):
        wait_for(lambda: len(titles(desktop).splitlines()) == 2)
        desktop.xdotool("sleep", "1", "key", "Escape")


def test_it_is_small_compiles_nothing_and_leaves_the_users_data(desktop):
    files = [each for each in PROGRAM.rglob("*") if each.is_file()]
    assert sum(each.stat().st_size for each in files) < 500e6
    installed = (PROGRAM / "uninstall.exe").stat().st_mtime
    assert all(each.stat().st_mtime <= installed for each in USER.rglob("*.nb[ic]"))
    data = sorted(DATA.rglob("*"))
    wine(desktop, PROGRAM / "uninstall.exe", "/S")
    wait_for(lambda: not PROGRAM.exists())
    assert data and all(each.exists() for each in data)
