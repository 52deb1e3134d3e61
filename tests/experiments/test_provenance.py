"""Stored runs of other code never pass for today's."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from antomata.models.core.provenance import current
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.store.folder import DATABASE, read_folder

ROOT = Path(__file__).parents[2]
CAVEAT = "so a replay or a repeat may give other numbers"


def change(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        database.execute(statement)


@pytest.fixture
def folder(run, files, tmp_path):
    printed = run(files["automata"], "--out", tmp_path / "out")
    assert CAVEAT not in printed.out + printed.err
    return tmp_path / "out"


def test_the_hash_follows_the_code_but_not_its_place_or_line_ends(tmp_path):
    for package in ("models", "resources"):
        shutil.copytree(ROOT / package, tmp_path / package)
    file = tmp_path / "models/automata/learners/fila.py"

    def code_with(source):
        file.write_bytes(source)
        words = ["-c", "from models.core.provenance import current; print(current().code)"]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=environment)

    source = file.read_bytes()
    assert code_with(source.replace(b"\n", b"\r\n")).decode().strip() == current().code
    assert code_with(source.replace(b"0.03", b"0.04")).decode().strip() != current().code


def test_edited_code_is_not_answered_with_the_old_numbers(run, files, folder):
    change(folder, "UPDATE about SET value = 'edited' WHERE key = 'code'")
    printed = run(files["automata"], "--out", folder)
    assert (printed.status, printed.out) == (2, "")
    assert "with other code computed the runs in this folder" in printed.err
    assert CAVEAT in run(folder, "--out", folder).out


def test_runs_of_an_earlier_release_say_so_wherever_they_are_shown(run, files, folder):
    change(folder, "DELETE FROM about WHERE key = 'code'")
    change(folder, "UPDATE about SET value = '0.1.0' WHERE key = 'version'")
    assert CAVEAT in run(files["automata"], "--out", folder).out
    printed = run(files["automata"], "--out", folder, "--json")
    assert (printed.numbers["stale"], printed.numbers["version"]) == (True, "0.1.0")
    summary = summarize(read_folder(folder))
    assert all(CAVEAT in EXPORTS[name](summary) for name in ("report.html", "table.tex"))


def test_running_a_folder_says_whether_its_numbers_came_again(run, folder):
    assert "These numbers repeat those in" in run(folder).err
    assert "These numbers" not in run(folder, "--seed", 8).err
    change(folder, "UPDATE about SET value = '0.1.0' WHERE key = 'version'")
    change(folder, "UPDATE blocks SET place = iif(place = '[0]', '[1]', '[0]') WHERE place < '[2]'")
    for name in (folder, folder / "experiment.toml"):
        assert f"differ from those in {folder}, which Antomata 0.1.0 computed." in run(name).err


def test_what_file_managers_leave_does_not_fill_a_folder(run, files, tmp_path):
    (out := tmp_path / "out").mkdir()
    for name in ("._.DS_Store", ".DS_Store", "Thumbs.db", "desktop.ini"):
        (out / name).touch()
    assert run(files["automata"], "--out", out).status == 0
