"""Release 0.2.0 saved the files in format-1/guessed. It guessed at their maps and curves."""

import csv
import shutil
from pathlib import Path

import pytest

from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.store.files import (
    format_experiment,
    parse_experiment,
    read_experiment,
)
from antomata.models.experiments.store.folder import read_folder
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io.resolve import resolve_maps

TYPED = 'format = 1\nkind = "automata"\nsteps = 5\n[environment]\nfile = "trial.csv"\n'


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(Path(__file__).parent / "format-1" / "guessed", tmp_path / "samples")


def rows(text):
    return list(csv.DictReader(text.splitlines()))


@pytest.mark.parametrize("saved_again", [False, True])
def test_saved_maps_keep_their_reading(samples, saved_again):
    experiment = read_experiment(samples / "map.toml")
    if saved_again:
        experiment = parse_experiment(format_experiment(experiment))
    target, (hills, pasted) = resolve_maps(experiment.target, experiment.sources, 1)
    assert target.names == ("Mill", "Quay", "Gate", "Ford")
    assert target.points[0].tolist() == [61.62, 15.07]
    assert hills.points.tolist() == [[0, 0], [3, 0], [3, 4], [0, 4]]
    assert {target.metric, pasted.metric} == {Metric.EUCLIDEAN}


def test_saved_curves_keep_their_reading(run, samples):
    points = run(samples / "curve.toml", "--json").numbers["results"]
    assert len(points) == 2
    environment = read_experiment(samples / "curve.toml").environment
    assert environment.table().knots[1].tolist() == [0.9, 0.04, 0.5]


def test_a_results_folder_opens_whole(samples):
    summary = summarize(read_folder(samples / "results"))
    then, now = rows((samples / "results/runs.csv").read_text()), rows(EXPORTS["runs.csv"](summary))
    assert [row["regret"] for row in now] == [row["regret"] for row in then]
    assert "<svg" in EXPORTS["report.html"](summary)


def test_a_typed_file_gets_the_question_and_can_answer_it(run, samples):
    (file := samples / "typed.toml").write_text(TYPED)
    answer = 'columns = ["x", "value", "skip"]'
    assert f"  {answer}\n" in run(file).err
    file.write_text(f'{TYPED}{answer}\nencoding = "gbk"')
    assert run(file).status == 0


def test_a_file_that_is_saved_today_is_not_taken_for_an_old_one():
    typed = parse_experiment(TYPED)
    assert parse_experiment(format_experiment(typed)) == typed
