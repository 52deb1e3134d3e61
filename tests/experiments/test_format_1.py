"""Files as version 0.1.0 wrote them. Every later release must open them: never change them."""

import csv
import json
import shutil
import tomllib
from pathlib import Path

import pytest

from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.store.files import read_experiment, write_experiment
from antomata.models.experiments.store.folder import read_folder

FILES = ["drawn-curve.toml", "typed-sweep.toml", "edited-map.toml", "results/experiment.toml"]


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "samples")


def values(node, key=""):
    if isinstance(node, list) and node and isinstance(node[0], dict):
        node = dict(enumerate(node))
    if not isinstance(node, dict):
        return {(key, json.dumps(json.loads(json.dumps(node), parse_int=float)))}
    return {pair for name, each in node.items() for pair in values(each, f"{key}.{name}")}


@pytest.mark.parametrize("name", FILES)
def test_a_file_keeps_every_value(samples, name):
    file = samples / name
    write_experiment(read_experiment(file), again := file.with_name("again.toml"))
    before, after = (values(tomllib.loads(each.read_text("utf-8"))) for each in (file, again))
    assert before <= after


@pytest.mark.parametrize(("name", "rows"), list(zip(FILES, [9, 8, 11, 6], strict=True)))
def test_a_file_runs(run, samples, name, rows):
    assert len(run(samples / name, "--json").numbers["results"]) == rows


def test_edits_take_hold_at_their_steps(samples):
    experiment = read_experiment(samples / "drawn-curve.toml")
    assert experiment.at(99).environment.points[2] == (1.5, 0.4)
    assert experiment.at(100).environment.points[2] == (1.5, 0.9)
    assert experiment.at(150).learners[0].expand_rate == 0.06
    assert experiment.at(200).environment.source == "formula"


def test_a_results_folder_keeps_its_numbers(run, samples):
    folder = samples / "results"
    then = list(csv.DictReader((folder / "runs.csv").read_text().splitlines()))
    now = list(csv.DictReader(EXPORTS["runs.csv"](summarize(read_folder(folder))).splitlines()))
    assert [{key: row[key] for key in then[0]} for row in now] == then
    assert "30 of 30 runs already" in run(folder, "--out", folder).err
    assert "Antomata 0.1.0" in (folder / "report.html").read_text("utf-8")
