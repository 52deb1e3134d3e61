import csv
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from antomata.models import VERSION
from antomata.models.core import registry
from antomata.models.experiments.store.files import (
    find_experiment,
    read_experiment,
    write_experiment,
)
from antomata.models.experiments.store.folder import read_folder

KINDS = ["automata", "transfer"]
STATISTICS = {"min", "max", "mean"}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*.*")
        if path.suffix != ".sqlite"
    }


def test_json_of_automata_has_the_numbers_of_a_simulation(run, write):
    file = write('kind = "automata"\nruns = 5\nsteps = 300')
    printed = run(file, "--json", "--seed", 3)
    simulation = registry.start(replace(read_experiment(file), seed=3))
    simulation.advance(300)
    (result,) = printed.numbers["results"]
    assert (result["method"], result["runs"]) == ("fila", 5)
    for key in ("success_rate", "regret"):
        values = simulation.results().outcomes[0].values[key]
        assert result[key] == {"min": values.min(), "max": values.max(), "mean": values.mean()}
    assert json.loads(printed.out)["seconds"] > 0


def test_json_of_transfer_lists_the_sources_in_order(run, files):
    numbers = run(files["transfer"], "--json").numbers
    first, second = numbers["sources"][:2]
    assert (first["name"], first["overlap"], second["name"]) == ("S1", 0.8, "S2")
    assert first["similarity"] + second["similarity"] == pytest.approx(1)
    assert "transfer_rate" in first
    result = numbers["results"][-1]
    assert (result["method"], result["sweep"]) == ("mskt-aq", {"sources.2.overlap": 0.9})
    assert set(result["length"]) == set(result["converged_at"]) == STATISTICS


def test_map_swaps_the_cities(run, write):
    file = write('kind = "transfer"\niterations = 2\nsolvers = [{method = "ntaq"}]')
    square = write("x,y\n0,0\n0,3\n4,3\n4,0\n", "square.csv")
    assert run(file, "--json", "--map", square).numbers["results"][0]["length"]["min"] == 14


@pytest.mark.parametrize("kind", KINDS)
def test_tables_have_a_line_for_each_row(run, files, kind):
    printed = run(files[kind])
    name, rows = {"automata": ("CALA-BM  ", 3), "transfer": ("MSKT-AQ  ", 2)}[kind]
    assert printed.out.count(name) == 2 * rows
    assert printed.out.splitlines()[-1].startswith("Seed 7, ")


@pytest.mark.parametrize("kind", KINDS)
def test_one_thread_two_and_a_moved_folder_agree(run, files, tmp_path, monkeypatch, kind):
    one = run(files[kind], "--json", "--threads", 1, "--out", tmp_path / "one")
    two = run(files[kind], "--json", "--threads", 2, "--out", tmp_path / "two")
    shutil.rmtree(files[kind].parent)
    moved = (tmp_path / "one").rename(tmp_path / "别处 moved")
    monkeypatch.setenv("ANTOMATA_DATA", str(tmp_path / "a colleague's"))
    again = run(moved / "experiment.toml", "--json", "--out", tmp_path / "again")
    assert one.numbers == two.numbers == again.numbers
    assert contents(moved) == contents(tmp_path / "two") == contents(tmp_path / "again")


@pytest.mark.parametrize("name", ["drawn-curve.toml", "edited-map.toml", "typed-sweep.toml"])
def test_a_run_replayed_alone_ends_as_it_did_among_the_others(run, tmp_path, name):
    run(Path(__file__).parent / "format-1" / name, "--out", tmp_path / "out")
    for sample in read_folder(tmp_path / "out").samples():
        simulation = registry.start(sample.replay(2))
        simulation.advance(simulation.remaining)
        (outcome,) = simulation.results().outcomes
        for key, values in outcome.values.items():
            np.testing.assert_array_equal(values, sample.outcome.values[key][1:2], outcome.label)


def test_the_folder_has_tidy_tables_that_agree_with_the_json(run, files, tmp_path):
    out = tmp_path / "out"
    results = run(files["transfer"], "--json", "--per-step", "--out", out).numbers["results"]
    assert set(contents(out)) == {
        *("experiment.toml", "report.html", "table.tex", "inputs/round.csv", "inputs/2/round.csv"),
        *("runs.csv", "summary.csv", "sources.csv", "steps.csv", "run-steps.csv"),
    }
    runs, summary, steps = (
        list(csv.DictReader((out / f"{name}.csv").read_text().splitlines()))
        for name in ("runs", "summary", "run-steps")
    )
    assert len(runs) == 2 * 3 * 5
    assert {(row["seed"], row["version"]) for row in runs} == {("7", VERSION)}
    mean = np.mean([float(row["length"]) for row in runs[-5:]])
    assert mean == results[-1]["length"]["mean"] == float(summary[-2]["mean"])
    assert (steps[-1]["run"], steps[-1]["length"]) == ("5", runs[-1]["length"])


def test_a_finished_folder_is_not_computed_or_written_again(run, files, tmp_path):
    first = run(files["automata"], "--json", "--out", tmp_path / "out")
    (tmp_path / "out" / "table.tex").write_text("my own changes")
    second = run(tmp_path / "out", "--json", "--out", tmp_path / "out")
    assert second.numbers == first.numbers
    assert json.loads(second.out)["seconds"] == 0
    assert (tmp_path / "out" / "table.tex").read_text() == "my own changes"


@pytest.mark.parametrize("other", ["files", "seed", "input", "file"])
def test_other_work_is_never_overwritten(run, files, tmp_path, other):
    out = tmp_path / "out"
    if other == "files":
        out.mkdir()
        (out / "report.html").write_text("my thesis")
    elif other == "file":
        out.write_text("my thesis")
    else:
        run(files["automata"], "--out", out, *(["--seed", 8] if other == "seed" else []))
    if other == "input":
        (files["automata"].parent / "data" / "curve.csv").write_text("0,0.1\n1,0.2\n")

    def everything():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = everything()
    printed = run(files["automata"], "--out", out)
    assert (printed.status, printed.out) == (2, "")
    assert "Name a new or empty folder" in printed.err
    assert everything() == before


SWEEP = 'kind = "automata"\n[[sweep]]\n'
RATE = SWEEP + 'key = "learners.1.shrink_rate"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('kind = "automata"\nrun = 5', 'run: Unknown key. Did you mean "runs"?'),
        ('kind = "automata"\nruns = "5"', "runs: Must be a number, not '5'."),
        ('kind = "automata"\nruns = 5 5', "line 2"),
        ('kind = "automatta"', 'kind: "automatta" is not known here. Did you mean "automata"?'),
        ('format = 2\nkind = "quantum"', "format 2, and this Antomata reads format 1"),
        ('kind = "automata"\n[[learners]]\nmethod = "fial"', 'learners.1.method: "fial" is not'),
        ('kind = "automata"\nbaseline = "fial"', 'baseline: "fial" is not one of this'),
        ('kind = "automata"\n[environment]\nformula = "x +"', "environment.formula: "),
        ('kind = "transfer"\n[target]\nsample = 900', "target.sample: Is 900, but us532 has only"),
        (SWEEP + 'key = "shrinkrate"\nvalues = [0.1]', 'mean "learners.1.shrink_rate"?'),
        (SWEEP + 'key = "learners.2.penalty"\nvalues = [0.1]', 'mean "learners.1.penalty"?'),
        (RATE + "value = [0.1]", 'sweep.1.value: Unknown key. Did you mean "values"?'),
        (RATE + "values = 0.1", "sweep.1.values: Must be a list in brackets"),
        (RATE + "values = [0.1, 2]", "sweep.1.values.2: Must be less than 1."),
        (RATE + "values = [0.1, 0.10]", "sweep.1.values.2: 0.1 is listed twice."),
        (RATE + "values = [0.1]\nbaseline = 0.2", "sweep.1.baseline: Must be one of the values"),
        (RATE + 'values = [0.1]\n[[sweep]]\nkey = "learners.*.shrink_rate"', "swept already"),
        (
            RATE + 'values = [0.1]\n[[edits]]\nkey = "learners.1.shrink_rate"\nvalue = 0.2',
            "sweep.1.key: An edit at step 0 would undo",
        ),
        (SWEEP + f'key = "seed"\nvalues = {list(range(10_001))}', "the limit is 10,000"),
        (
            'kind = "transfer"\n[[sweep]]\nkey = "target.sample"\nvalues = [9, 900]',
            "With target.sample = 900: target.sample: Is 900",
        ),
    ],
    ids=lambda text: text[-30:],
)
def test_a_mistake_names_the_file_its_place_and_the_fix(run, write, text, message):
    file = write(text)
    printed = run(file, "--json")
    assert (printed.status, printed.out) == (2, "")
    assert printed.err.startswith(f"antomata: {file}: ")
    assert message in printed.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["fila-papr"], 'Did you mean "fila-paper"?'),
        (["missing.toml"], "missing.toml: No such file"),
        (["fila-paper", "--map", "a.tsp"], "--map is for transfer experiments"),
        (["transfer-paper", "--map", "missing.tsp"], "missing.tsp: No such file"),
        (["fila-paper", "--per-step"], "Name one with --out"),
    ],
)
def test_a_mistaken_command_is_explained(run, words, message):
    printed = run(*words)
    assert printed.status == 2
    assert message in printed.err


def test_the_map_option_takes_a_bundled_map_unless_the_map_is_swept(run, write):
    nearest = 'kind = "transfer"\n[[solvers]]\nmethod = "nearest-neighbour"\n'
    named = run(write(nearest + '[target]\nmap = "bundled:us80"'), "--json")
    assert run(write(nearest), "--map", "bundled:us80", "--json").numbers == named.numbers
    swept = write(nearest + '[[sweep]]\nkey = "target.map"\nvalues = ["bundled:us532"]')
    assert "Leave out --map" in run(swept, "--map", "bundled:us80").err


def test_swept_paths_are_relative_to_the_file_however_the_key_is_typed(run, write, files):
    text = 'kind = "automata"\n[[sweep]]\nkey = "Environment.File"\nvalues = ["data/curve.csv"]'
    assert run(write(text)).status == 0


def test_a_set_up_saved_without_its_baseline_method_runs(run, tmp_path):
    preset = find_experiment("transfer-tour")
    assert preset.baseline_position == 0
    small = replace(preset, runs=1, iterations=1, sources=(), solvers=preset.solvers[1:])
    write_experiment(small, tmp_path / "mine.toml")
    printed = run(tmp_path / "mine.toml", "--json")
    assert [each["method"] for each in printed.numbers["results"]] == ["sskt-aq", "mskt-aq"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems take only names that are text")
def test_a_file_named_in_another_encoding_runs_and_says_why_it_is_not_kept(run, write, tmp_path):
    towns = write("0 0\n3 0\n0 4", os.fsdecode("城市.txt".encode("gbk")))
    words = write('kind = "transfer"'), "--map", towns
    assert run(*words, "--json").numbers["results"][0]["length"]["mean"] == 12
    assert "Rename that file" in run(*words, "--out", tmp_path / "out").err


def test_chinese_labels_keep_the_columns_in_line(run, write):
    learners = "".join(f'[[learners]]\nmethod = "fila"\nlabel = "{n}"\n' for n in ("快速", "slow"))
    lines = run(write(f'kind = "automata"\n{learners}')).out.splitlines()
    assert lines[4].startswith(lines[3].replace("快速", "slow").removesuffix("baseline").rstrip())


def test_a_reader_that_stops_early_gets_no_complaint(launch):
    process = launch("fila-paper")
    process.stdout.close()
    assert process.wait() == 141
    assert "Error" not in process.stderr.read()
    process.stdout = None


def test_listing_the_presets_loads_no_compiler():
    script = "import cli, sys; cli.execute(cli.parse(['presets'])); print('numba' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert b"fila-paper" in printed
    assert printed.split()[-1] == b"False"


def test_run_loads_no_qt(files, tmp_path):
    words = ["run", str(files["automata"]), "--out", str(tmp_path / "out")]
    script = f"import cli, sys; cli.execute(cli.parse({words!a})); print('PySide6' in sys.modules)"
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root)
    assert printed.split()[-1] == b"False"


def test_methods_are_tested_against_the_first_when_no_baseline_is_named(run, write):
    learners = 'learners = [{method = "r-cala"}, {method = "fila"}]'
    printed = run(write(f'kind = "automata"\nruns = 12\nsteps = 3000\n{learners}'))
    assert "Verdict" in printed.out
    assert " R-CALA: FILA/RP." in printed.out
