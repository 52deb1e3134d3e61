"""Kills, Ctrl-C, full disks and damaged folders."""

import errno
import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from antomata.models.core.errors import InputError
from antomata.models.core.provenance import Provenance
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.store.files import read_experiment
from antomata.models.experiments.store.folder import DATABASE, Folder, read_folder

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

LONG = f"""
kind = "automata"
runs = 16
steps = 150000
sweep = [{{key = "seed", values = {list(range(40))}}}]
"""

# The program kills itself at the given call of a function, with the rest of it as it is.
KILLED = """
import os, signal, sys, cli
from pkgutil import resolve_name
owner, name, nth = resolve_name(sys.argv[1]), sys.argv[2], int(sys.argv[3])
real, calls = getattr(owner, name), []
def fatal(*arguments, **keywords):
    result = real(*arguments, **keywords)
    calls.append(1)
    if name == "connect":
        # Inside a transaction that has spilt onto the disk.
        result.execute("PRAGMA cache_size = 1")
        def trace(statement):
            if statement == "COMMIT" and result.total_changes and len(calls) >= nth:
                os.kill(os.getpid(), signal.SIGKILL)
        result.set_trace_callback(trace)
    elif len(calls) == nth:
        os.kill(os.getpid(), signal.SIGKILL)
    return result
setattr(owner, name, fatal)
cli.execute(cli.parse(sys.argv[4:]))
"""


def saved_runs(folder):
    try:
        return read_folder(folder).runs
    except InputError:
        return 0


def wait_for_runs(process, folder):
    while not (runs := saved_runs(folder)):
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)
    return runs


def exports(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".sqlite"}


@pytest.fixture
def long(write):
    return write(LONG)


def test_a_kill_mid_sweep_loses_no_finished_run(run, launch, long, tmp_path):
    out = tmp_path / "out"
    process = launch(long, "--out", out, "--threads", 1)
    seen = wait_for_runs(process, out)
    process.kill()
    process.wait()
    kept = saved_runs(out)
    assert seen <= kept < 640
    resumed = run(long, "--json", "--out", out)
    assert f"has {kept} of 640 runs already" in resumed.err
    assert resumed.numbers == run(long, "--json", "--out", tmp_path / "whole").numbers
    assert exports(out) == exports(tmp_path / "whole")


def test_a_comparison_resumes_after_a_kill(run, launch, files, tmp_path):
    file, out = files["problems"], tmp_path / "out"
    file.write_text(file.read_text().replace("draws = 3", "draws = 99").replace("200", "3000"))
    process = launch(file, "--out", out, "--threads", 1)
    wait_for_runs(process, out)
    process.kill()
    process.wait()
    assert 0 < saved_runs(out) < 600
    resumed, whole = run(file, "--json", "--out", out).numbers, run(file, "--json").numbers
    assert resumed["comparison"] == whole["comparison"]


@posix
@pytest.mark.parametrize(
    ("call", "complete"),
    [
        (("sqlite3", "connect", 1), False),
        (("sqlite3", "connect", 2), False),
        (("os", "fsync", 2), False),
        (("os", "fsync", 4), True),
    ],
    ids=["making the journal", "adding runs", "writing experiment.toml", "writing an export"],
)
def test_a_kill_mid_save_corrupts_nothing(run, files, tmp_path, call, complete):
    out, whole = tmp_path / "out", tmp_path / "whole"
    run(files["automata"], "--out", whole)
    words = [sys.executable, "-c", KILLED, *call, "run", files["automata"], "--out", out]
    killed = subprocess.run(list(map(str, words)), cwd=Path(__file__).parents[2])
    assert killed.returncode == -signal.SIGKILL
    for path in out.rglob("[!.]*.*"):
        if not path.name.startswith(DATABASE):
            assert path.read_bytes() == (whole / path.relative_to(out)).read_bytes()
    assert (saved_runs(out) == 126) == complete
    assert run(files["automata"], "--out", out).status == 0
    assert {path.name for path in out.iterdir()} == {path.name for path in whole.iterdir()}
    assert (out / "runs.csv").read_bytes() == (whole / "runs.csv").read_bytes()


@posix
def test_ctrl_c_prints_and_reports_the_finished_runs(launch, long, tmp_path):
    out = tmp_path / "out"
    process = launch(long, "--json", "--out", out, "--threads", 1)
    wait_for_runs(process, out)
    process.send_signal(signal.SIGINT)
    printed = json.loads(process.communicate()[0])
    assert (process.returncode, printed["interrupted"]) == (0, True)
    assert sum(result["runs"] for result in printed["results"]) == saved_runs(out) < 640
    assert "This experiment stopped after" in (out / "report.html").read_text("utf-8")


@posix
def test_ctrl_c_while_a_file_is_read_quits_quietly(launch, tmp_path):
    os.mkfifo(slow := tmp_path / "slow.toml")
    process = launch(slow)
    with slow.open("w"):  # This waits until the command has opened it too.
        process.send_signal(signal.SIGINT)
    assert (process.communicate(), process.returncode) == (("", ""), 130)


@posix
def test_ctrl_c_before_any_run_ends_prints_the_runs_as_they_stand(run, write, monkeypatch):
    from antomata.models.automata.simulation import AutomataSimulation

    real, pressed = AutomataSimulation.advance, []

    def advance(simulation, steps):
        real(simulation, steps)
        if simulation.step > 20_000 and not pressed:
            pressed.append(os.kill(os.getpid(), signal.SIGINT))

    monkeypatch.setattr(AutomataSimulation, "advance", advance)
    printed = run(write('kind = "automata"\nruns = 8\nsteps = 10_000_000_000'), "--json")
    assert "These results are of the first" in printed.err
    assert printed.numbers["results"][0]["success_rate"]["mean"] == pytest.approx(0.78, abs=0.03)


def test_a_full_disk_mid_sweep_is_explained_and_resumed(run, long, tmp_path, monkeypatch):
    out, real = tmp_path / "out", sqlite3.connect

    def cramped(path, **options):
        database = real(path, **options)
        if database.execute("PRAGMA page_count").fetchone()[0] > 10:
            database.execute("PRAGMA max_page_count = 1")  # It takes this as "no more".
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        printed = run(long, "--out", out, "--threads", 1)
    assert printed.status == 2
    assert "The disk is full" in printed.err
    assert 0 < saved_runs(out) < 640
    assert run(long, "--out", out).status == 0
    assert saved_runs(out) == 640


def test_a_full_disk_during_the_exports_keeps_the_runs(run, files, tmp_path, monkeypatch):
    out = tmp_path / "out"

    def fsync(_):
        if (out / "report.html").exists():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        printed = run(files["automata"], "--out", out)
    assert printed.status == 2
    assert "summary.csv: The disk is full" in printed.err
    assert not list(out.glob(".*"))
    assert "126 of 126 runs already" in run(files["automata"], "--out", out).err
    assert (out / "summary.csv").exists()


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        ("PRAGMA user_version = 2", "format 2, and this Antomata reads format 1"),
        ("PRAGMA application_id = 5", "not written by Antomata"),
        ("UPDATE blocks SET numbers = x'00'", "damaged"),
        ("UPDATE blocks SET place = '[9]'", "damaged"),
        ("UPDATE blocks SET layout = replace(layout, 'regret', 'other')", "damaged"),
        ("DELETE FROM about WHERE key = 'experiment'", "damaged"),
        ("UPDATE about SET value = '[]' WHERE key = 'inputs'", "damaged"),
        ("cut short", "damaged"),
    ],
)
def test_a_newer_or_damaged_folder_is_refused_by_name(run, files, tmp_path, harm, message):
    out = tmp_path / "out"
    run(files["automata"], "--out", out)
    if harm == "cut short":
        (out / DATABASE).write_bytes((out / DATABASE).read_bytes()[:9000])
    else:
        with closing(sqlite3.connect(out / DATABASE)) as database, database:
            database.execute(harm)
    with pytest.raises(InputError, match=message):
        read_folder(out)
    assert message in run(files["automata"], "--out", out).err


def test_runs_of_two_versions_are_not_mixed(run, files, tmp_path):
    run(files["automata"], "--out", tmp_path / "whole")
    plan = make_plan(read_experiment(files["automata"]))
    Folder(tmp_path / "old", plan, Provenance("0.0.1", "")).keep(
        [read_folder(tmp_path / "whole").blocks[0]]
    )
    assert (
        "Antomata 0.0.1 computed the runs" in run(files["automata"], "--out", tmp_path / "old").err
    )
