"""Each input is read once, and only what runs have read is passed on."""

import csv
import errno
import os
import pickle
import shutil
from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core import registry
from antomata.models.core.errors import InputError
from antomata.models.core.inputs import hold
from antomata.models.core.timeline import Timeline
from antomata.models.core.work import silent
from antomata.models.experiments.analysis.summary import Baseline
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.run import batch
from antomata.models.experiments.run.batch import save_results
from antomata.models.experiments.run.study import Study
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.store.files import read_experiment, write_experiment
from antomata.models.experiments.store.folder import Folder, read_folder

KINDS = ["automata", "transfer"]
SECRET = "Dear diary"


def overwrite_inputs(file):
    data = file.parent / "data"
    (data / "curve.csv").write_text("x,value\n-2,0.9\n3,0.1\n")
    for day in ("today", "monday"):
        (data / day / "round.csv").write_text(
            "x,y\n" + "".join(f"{i},{i * i % 7}\n" for i in range(25))
        )


def finished(file):
    study = Study.of(make_plan(read_experiment(file)))
    study.resume(silent)
    return study


def headline_of(experiment):
    simulation = registry.start(experiment)
    simulation.advance(simulation.remaining)
    return simulation.results().outcomes[0].values[experiment.measures[0].key][0]


def first_run(results):
    sample = next(results.samples())
    return sample.replay(1), sample.outcome.values[results.plan.experiment.measures[0].key][0]


def all_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_saved_during_a_sweep_changes_nothing(run, files, tmp_path, monkeypatch, kind):
    calm = run(files[kind], "--json", "--out", tmp_path / "calm")
    real = Threads.begin

    def begin(*arguments):
        overwrite_inputs(files[kind])
        real(*arguments)

    monkeypatch.setattr(Threads, "begin", begin)
    assert run(files[kind], "--json", "--out", tmp_path / "busy").numbers == calm.numbers
    for name in ("report.html", "runs.csv"):
        assert (tmp_path / "busy" / name).read_bytes() == (tmp_path / "calm" / name).read_bytes()
    assert run(files[kind], "--json").numbers != calm.numbers


@pytest.mark.parametrize("kind", KINDS)
def test_a_replay_a_save_and_an_export_use_what_the_runs_read(run, files, tmp_path, kind):
    study = finished(files[kind])
    overwrite_inputs(files[kind])
    replay, expected = first_run(study.results)
    assert headline_of(replay) == expected
    write_experiment(replay, saved := tmp_path / "saved" / "replay.toml")
    assert headline_of(read_experiment(saved)) == expected
    save_results(study.results, Baseline.of(study.results.plan), tmp_path / "out")
    assert "These numbers repeat those in" in run(tmp_path / "out").err


def test_a_laboratory_keeps_its_curve_when_it_starts_anew(files):
    timeline = Timeline(replace(read_experiment(files["automata"]), sweep=(), runs=1))
    expected = headline_of(timeline.experiment)
    overwrite_inputs(files["automata"])
    timeline.edit({"environment.noise": 0.2})
    assert headline_of(timeline.experiment) == expected


def test_a_file_that_has_not_changed_is_saved_by_its_path(files):
    saved = files["transfer"].with_name("again.toml")
    write_experiment(read_experiment(files["transfer"]).holding_inputs(), saved)
    assert 'map = "data/today/round.csv"' in saved.read_text("utf-8")
    assert not saved.with_name("again inputs").exists()


def test_a_question_saved_from_the_last_results_outlives_them(run, files, tmp_path):
    (files["transfer"].parent / "data/monday/round.tour").write_text(
        "\n".join(map(str, range(1, 26)))
    )
    expected = run(files["transfer"], "--json").numbers
    last = Study.read(finished(files["transfer"]).path)
    write_experiment(last.results.plan.experiment, saved := tmp_path / "kept.toml")
    shutil.rmtree(last.path)
    shutil.rmtree(files["transfer"].parent)
    assert run(saved, "--json").numbers == expected


CURVES = 'kind = "automata"\nsteps = 9\n'
MAPS = 'kind = "transfer"\niterations = 1\nsolvers = [{method = "ntaq"}]\n'


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (
            CURVES + 'environment.file = "../diary.txt"\n'
            'sweep = [{key = "environment.file", values = ["data/curve.csv"]}]',
            0,
        ),
        (
            MAPS + 'target.map = "../diary.txt"\n'
            'sweep = [{key = "target.map", values = ["data/today/round.csv"]}]',
            0,
        ),
        (
            CURVES + 'environment.formula = "0.5"\nsweep = [{key = "seed", values = [1]},'
            '{key = "environment.file", values = ["", "../diary.txt"]}]',
            0,
        ),
        (
            CURVES
            + 'sweep = [{key = "environment.file", values = ["data/curve.csv", "../diary.txt"]}]',
            2,
        ),
        (MAPS + 'target.map = "data/today/round.csv"', 0),
    ],
    ids=["a swept curve", "a swept map", "a row left out", "a later point", "a target's tour"],
)
def test_a_file_that_no_run_reads_is_not_copied(run, files, write, tmp_path, text, status):
    write(SECRET, "../diary.txt")
    write(SECRET, "data/today/round.tour")
    out = tmp_path / "out"
    assert run(write(text), "--out", out, "--threads", 1).status == status
    assert SECRET.encode() not in all_bytes(out)
    if not status:
        assert read_folder(out).complete
        assert "These numbers repeat those in" in run(out).err


@pytest.mark.parametrize("harm", [lambda path: path.write_text("0,1\n1,1\n"), os.remove])
def test_a_folder_whose_input_was_changed_opens_but_replays_nothing(run, files, tmp_path, harm):
    run(files["automata"], "--out", out := tmp_path / "out")
    harm(out / "inputs" / "curve.csv")
    results = read_folder(out)
    assert results.complete
    with pytest.raises(InputError, match="changed or deleted since the runs"):
        headline_of(first_run(results)[0])


def test_running_a_folder_says_that_its_input_was_changed(run, files, tmp_path):
    run(files["automata"], "--out", out := tmp_path / "out")
    (out / "inputs" / "curve.csv").write_text("0,1\n1,1\n")
    assert "from inputs that have changed since" in run(out).err


def test_a_tour_put_beside_a_source_is_a_change_of_input(run, files, tmp_path):
    run(files["transfer"], "--out", tmp_path / "out")
    tour = "\n".join(map(str, range(1, 26)))
    (files["transfer"].parent / "data/today/round.tour").write_text(tour)
    assert run(files["transfer"], "--out", tmp_path / "out").status == 0
    (files["transfer"].parent / "data/monday/round.tour").write_text(tour)
    assert "files that have changed" in run(files["transfer"], "--out", tmp_path / "out").err


def test_runs_that_a_full_disk_did_not_keep_can_be_exported(files, tmp_path, monkeypatch):
    class Full(Folder):
        def keep(self, blocks):
            raise InputError(os.strerror(errno.ENOSPC))

    study = Study.of(make_plan(read_experiment(files["automata"])))
    with monkeypatch.context() as patch, pytest.raises(InputError):
        patch.setattr(batch, "Folder", Full)
        study.resume(silent)
    save_results(study.results, Baseline.of(study.results.plan), tmp_path / "out")
    rows = list(csv.DictReader((tmp_path / "out" / "runs.csv").read_text().splitlines()))
    assert len(rows) == study.results.runs == read_folder(tmp_path / "out").runs > 0
    np.testing.assert_equal(float(rows[0]["success_rate"]), first_run(study.results)[1])


def test_inputs_are_equal_only_with_equal_content(tmp_path):
    (file := tmp_path / "a.csv").write_text("1")
    first, same = hold(str(file)), hold(str(file))
    file.write_text("2")
    assert first == same == pickle.loads(pickle.dumps(first)) == str(file)
    assert first != hold(str(file))
    assert len({first, same, hold(str(file))}) == 2
