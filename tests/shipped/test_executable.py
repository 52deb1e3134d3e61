"""The built program, moved, with an empty home and no Python on the path, under a real X server."""

import json
import os
import shutil
import subprocess

import pytest

from antomata.models.core.registry import KINDS, laboratory_for
from antomata.models.experiments.store.files import preset_paths
from antomata.models.teaching.answers import Answer, write_answer
from tests.methods import GREEDY, TWO_OPT, written
from tools.desktop import PATIENCE, own_desktop, started, wait_for

BUILT = os.environ.get("ANTOMATA_EXECUTABLE")

pytestmark = pytest.mark.skipif(
    not BUILT, reason="set ANTOMATA_EXECUTABLE to the folder that PyInstaller built"
)


def files_in(folder):
    return {path: path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()}


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    folder = shutil.copytree(BUILT, tmp_path_factory.mktemp("moved") / "我的 程序", symlinks=True)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def program(moved, tmp_path):
    """A command line and its environment. Afterwards, nothing must have been compiled."""
    before = files_in(moved)
    yield moved / "antomata", {"HOME": str(tmp_path), "PATH": "/nowhere", "LANG": "C.UTF-8"}
    assert files_in(moved) == before
    assert not list(tmp_path.rglob("*.nbi"))


def test_it_is_small_enough_and_carries_its_licences(moved):
    assert sum(files_in(moved).values()) < 500e6
    notices = (moved / "THIRD-PARTY-LICENCES.txt").read_text("utf-8")
    for name in ("numba", "PySide6", "LESSER GENERAL", "GeoNames", "UNICODE", "OpenSSL", "GLib"):
        assert name.lower() in notices.lower()
    assert not list(moved.rglob("libreadline*"))


def test_a_tuned_command_does_not_get_its_libraries(program):
    executable, environment = program
    words = "tune", "--param", "x=0:1", "--trials", "6", "--json", "--"
    command = executable, *words, "/bin/sh", "-c", 'test -z "$LD_LIBRARY_PATH" && echo {x}'
    told = json.loads(subprocess.check_output(command, env=environment))
    assert (told["failed"], told["best"]["x"] > 0.7) == (0, True)


def test_it_serves_every_command_and_method(program, tmp_path):
    executable, environment = program

    def run(*words):
        command = [executable, *words, "--json"]
        return json.loads(subprocess.check_output(command, env=environment, cwd=tmp_path))

    assert {each["name"] for each in run("presets")["presets"]} == set(preset_paths())
    fila = run("run", "fila-paper", "--out", "结果 1")["results"][-1]
    assert (fila["method"], fila["success_rate"]["mean"]) == (
        "fila",
        pytest.approx(0.778, abs=0.003),
    )
    assert (tmp_path / "结果 1" / "report.html").exists()
    assert list(tmp_path.rglob("fontlist*.json")), "Each report would take a second longer."
    for kind in KINDS:
        experiment = laboratory_for(kind).experiment_type()
        names = list(laboratory_for(experiment.kind).methods)
        tables = [f'[[{experiment.methods_key}]]\nmethod = "{name}"' for name in names]
        sources = ["[[sources]]\noverlap = 0.9"] if kind == "transfer" else []
        (tmp_path / "all.toml").write_text("\n".join([f'kind = "{kind}"', *sources, *tables]))
        assert [each["method"] for each in run("run", "all.toml")["results"]] == names
    (tmp_path / "城市.csv").write_text("x,y\n0,0\n3,4\n3,0\n0,4\n1,4\n")
    assert run("solve", "城市.csv", "--source", "城市.csv", "--iterations", "5")["length"] == 14


def test_it_runs_the_manual_s_methods_and_marks_them(program, tmp_path):
    executable, environment = program
    for source, preset, lesson in (
        (GREEDY, "automata-race", "learner"),
        (TWO_OPT, "transfer-tour", "solver"),
    ):
        written(tmp_path, "import random, statistics, networkx\n" + source)
        answer = Answer(
            lesson=f"Assignment: write a {lesson}", method={"method": f"my-{lesson}"}, source=source
        )
        write_answer(answer, tmp_path / "a.answer")
        race, marks = (
            json.loads(
                subprocess.check_output(
                    [executable, *words, "--json"], env=environment, cwd=tmp_path
                )
            )
            for words in (
                ("run", preset, "--method", "mine.py"),
                ("mark", f"write-a-{lesson}", "a.answer"),
            )
        )
        assert race["results"][-1]["method"] == f"my-{lesson}"
        assert (marks["marks"][0]["error"], marks["marks"][0]["goals_met"]) == ("", 1)


def test_both_laboratories_play_in_its_window(program):
    executable, environment = program
    with (
        own_desktop() as desktop,
        started(
            executable, env=environment | {"DISPLAY": desktop.display}, stderr=subprocess.PIPE
        ) as window,
    ):
        for tab in ("ctrl+1", "ctrl+2"):
            wait_for(desktop.shows_play_button)
            desktop.xdotool("key", tab)
            wait_for(lambda: not desktop.shows_progress())
            desktop.xdotool("key", "F5", "bracketright", "bracketright", "bracketright")
            wait_for(desktop.shows_progress)
        for key in ("ctrl+3", "ctrl+4", "ctrl+5", "ctrl+q"):
            desktop.xdotool("sleep", "1", "key", key)
        assert "Traceback" not in window.communicate(timeout=PATIENCE)[1]
        assert window.returncode == 0
