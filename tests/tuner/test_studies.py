"""Studies on disk, pasted trials, and `antomata tune` with real commands."""

import json
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import antomata
from antomata.models.tuner.space import parse_parameter
from antomata.models.tuner.table import parse_trials

ROOT = Path(__file__).parents[2]
RANGES = [parse_parameter("rate=0:10"), parse_parameter("depth=1:9:int")]
TUNE = [sys.executable, str(ROOT / "main.py"), "tune"]


def command(folder, program, *options):
    words = [sys.executable, "-S", "-c", f"import sys, time; x = {{x}}\n{program}"]
    return [*TUNE, "--param", "x=0:1", "--out", str(folder), "--json", *options, "--", *words]


def tune(*arguments):
    return json.loads(subprocess.run(command(*arguments), capture_output=True, check=True).stdout)


def trials(folder, **options):
    return antomata.Tuner({"x": (0, 1)}, out=folder, **options).trials


def test_a_resumed_study_goes_on_as_if_it_had_not_stopped(tmp_path):
    whole = antomata.Tuner({"x": (0, 1)})
    for _ in range(9):
        resumed = antomata.Tuner({"x": (0, 1)}, out=tmp_path)
        setting = resumed.ask()
        assert setting == whole.ask()
        for each in (whole, resumed):
            each.tell(setting, abs(setting["x"] - 0.3) / 3)
    with pytest.raises(antomata.InputError, match="another study"):
        antomata.Tuner({"x": (0, 1)}, minimize=True, out=tmp_path)


def test_two_programs_share_a_study_and_lose_no_trial(tmp_path):
    tuners = [antomata.Tuner({"x": (0, 1)}, out=tmp_path) for _ in range(2)]
    for number in range(6):
        tuners[number % 2].tell({"x": 0.5}, number)
    assert [each.result for each in trials(tmp_path)] == list(range(6))


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2,0.25\n3,4,7",
        "Bench of Monday\n\nDepth;Rate;Yield\n2;1,5;0,25\n\n4;3;7\n",
        "trial\tresult\trate\tdepth\tnotes\r\n1\t0.25\t1.5\t2\tdamp\r\n2\t7\t3\t4\t\r\n",
    ],
)
def test_pasted_trials_are_read_as_people_keep_them(text):
    assert [each[:2] for each in parse_trials(text, RANGES, False)] == [
        ({"rate": 1.5, "depth": 2}, 0.25),
        ({"rate": 3, "depth": 4}, 7),
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("1,2,3\n1,2.5,3", "Line 2.*whole"),
        ("1,2,3\n1,2,", "Line 2"),
        ("1,2,3,4", "Line 1"),
        ("rate,depth,cost,time\n1,2,3,4", "Head the column"),
    ],
)
def test_unclear_rows_are_refused(text, told):
    with pytest.raises(antomata.InputError, match=told):
        parse_trials(text, RANGES, False)


def test_failures_and_timeouts_are_recorded_and_the_rest_go_on(tmp_path):
    program = """if x < 0.15: sys.exit("=too small")
if x > 0.85: time.sleep(60)
print("log"); print(-(x - 0.5) ** 2)"""
    told = tune(tmp_path, program, "--trials", "20", "--jobs", "3", "--timeout", "2")
    assert told["trials"] == 20 and told["best"]["x"] == pytest.approx(0.5, abs=0.05)
    errors = {each.error for each in trials(tmp_path)}
    assert errors == {"", "exit status 1: =too small", "timed out after 2 s"}


def test_an_exit_status_is_a_yes_or_no(tmp_path):
    tune(tmp_path, "sys.exit(x > 0.5)", "--trials", "8", "--binary")
    assert all(each.result == (each.setting["x"] <= 0.5) for each in trials(tmp_path, binary=True))


def test_a_kill_loses_no_finished_trial(tmp_path):
    log, folder = tmp_path / "begun.txt", tmp_path / "study"
    program = f"print(x, file=open({str(log)!r}, 'a'), flush=True); time.sleep(0.1); print(x)"
    process = psutil.Popen(command(folder, program, "--trials", "200"))
    while not log.exists() or len(log.read_text().split()) < 7:
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    process.wait()
    kept, begun = trials(folder), list(map(float, log.read_text().split()))
    assert [each.result for each in kept] in (begun, begun[:-1])
    assert tune(folder, program, "--trials", str(len(kept) + 3))["trials"] == len(kept) + 3
    assert trials(folder)[: len(kept)] == kept


def test_the_manual_tunes_its_program(tmp_path):
    page = (ROOT / "docs" / "tuner.md").read_text("utf-8")
    program, script = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (tmp_path / "anneal.py").write_text(program)
    (line,) = re.findall(r"```sh\nantomata tune (.*?)```", page, re.DOTALL)
    words = [sys.executable if each == "python" else each for each in shlex.split(line)]
    printed = subprocess.check_output([*TUNE, *words], cwd=tmp_path, text=True)
    assert 0.01 < float(re.search(r"heat = ([\d.]+)", printed)[1]) < 1
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
