"""The same work through the Python API, a whole command and the window, at two sizes."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import tomli_w

import antomata
from antomata.gui.shell.window import Window
from antomata.models.core.own.loading import write_example
from antomata.models.core.settings.tables import parse_toml
from antomata.models.experiments.store.files import preset_paths, read_experiment
from antomata.models.tuner.study import Design, TuningStudy
from benchmarks.breadth.commands import Words
from benchmarks.stopwatch import fresh_window, is_idle, time_action, until
from benchmarks.worlds import one_way_streets


def _experiments(folder: Path, times: int) -> Iterator[tuple[str, dict[str, Any]]]:
    def preset(name: str, runs: int) -> dict[str, Any]:
        return parse_toml(preset_paths()[name].read_text("utf-8")) | {"runs": runs * times}

    def tour(target: dict[str, Any], sources: int = 0, **options: Any) -> dict[str, Any]:
        solvers, past = [{"method": "focused-aq"} | options], [{"overlap": 0.8}] * sources
        keys = {"kind": "transfer", "iterations": 20, "transfer": {"sampling_iterations": 1}}
        return keys | {"target": target, "sources": past, "solvers": solvers}

    rng, town = np.random.default_rng(times), {"generator": "uniform", "count": 200 * times}
    yield "A context, 10 runs", preset("automata-context", 10)
    yield "Two actions, 10 runs", preset("automata-two-actions", 10)
    yield "The plant, 10 runs", preset("automata-plant", 10)
    own = {"learners": [{"method": "my-learner"}]}
    yield "A learner in plain Python, 2 runs", preset("automata-tour", 2) | own
    yield "One ant, 2 runs", preset("transfer-one-ant", 2)
    yield "Learners over ten curves, 3 runs", preset("compare-learners", 3)
    yield "Solvers over eight maps, 1 run", preset("compare-solvers", 1)
    yield "An open path, 200 stops", tour(town | {"start": "1", "open": True})
    yield "Learning from five rounds of 200", tour(town, 5, learn=True)
    yield "Keeping 90% of a round of 200", tour(town, 1, keep=0.9)
    np.savetxt(table := folder / f"{times}.csv", one_way_streets(190 * times, rng), "%g", ",")
    yield "A one-way table of 190 stops", tour({"map": str(table)})
    places = {"type": "MultiPoint", "coordinates": rng.uniform(0, 60, (2000 * times, 2)).tolist()}
    (file := folder / f"{times}.geojson").write_text(json.dumps(places))
    yield "GeoJSON of 2,000 stops", tour({"map": str(file)})


def _forget_learned_sources() -> None:
    for kept in Path(os.environ["ANTOMATA_DATA"]).glob("learned/*"):
        kept.unlink()


def _in_window(window: Window, path: Path) -> tuple[float, float]:
    """Run it to its end, and return the ms that this took and the longest stall."""
    experiment = read_experiment(path)
    if experiment.problem_set:
        tab = window.show_tab("experiments")
        window.document("experiments").open(experiment)
        tab.take(experiment)
        until(lambda: tab.settled)
        return time_action(tab.toggle, lambda: tab.settled)

    def run() -> None:
        window.document(experiment.kind).open(experiment)
        window.laboratory.player.seek(experiment.length)

    window.show_tab(experiment.kind)
    return time_action(run, partial(is_idle, window))


def _cell(api: Any, command: Words, in_window: Any) -> str:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    seconds = []
    for action in (api, partial(subprocess.run, command, check=True, **quiet)):
        _forget_learned_sources()
        began = perf_counter()
        action()
        seconds.append(perf_counter() - began)
    _forget_learned_sources()
    took, stall = in_window()
    return " | ".join(f"{each:.2f}" for each in (*seconds, took / 1000)) + f" ({stall:.0f})"


def _study(window: Window, program: Words, folder: Path, trials: int) -> str:
    """Open a study, and give its advice."""
    design = Design(parameters=("a=0:1", "b=0:1"), command=("echo", "{a}{b}"))
    study, rng = TuningStudy(design, folder), np.random.default_rng(1)
    study.add(*(study.trial({"a": a, "b": b}, a * b + e) for a, b, e in rng.random((trials, 3))))
    options = [f"--param={each}" for each in design.parameters]
    tab = window.show_tab("tuner")
    return _cell(
        lambda: antomata.Tuner({"a": (0, 1), "b": (0, 1)}, out=folder).advice,
        [*program, "tune", *options, "--out", folder, "--", *design.command],
        lambda: time_action(partial(tab.open_folder, folder), lambda: tab.settled),
    )


def measure(program: Words) -> None:
    print("| Work | API | Command | Window | Ten times: API | Command | Window |")
    print("|---" * 7 + "|")
    with fresh_window() as window, tempfile.TemporaryDirectory() as name:
        folder, path = Path(name), Path(name, "work.toml")
        window.own_methods.files.load(write_example("automata"))
        until(
            lambda: len(window.laboratory.player.settings.learners) > 3 if window.laboratory else 0
        )
        sizes = (list(_experiments(folder, times)) for times in (1, 10))
        for (title, small), (_, large) in zip(*sizes, strict=True):
            cells = []
            for keys in (small, small, large):  # The first loads the kernels.
                path.write_text(tomli_w.dumps(keys), "utf-8")
                api = partial(antomata.run, path, quiet=True)
                cells.append(_cell(api, [*program, "run", path], partial(_in_window, window, path)))
            print(f"| {title} | {cells[1]} | {cells[2]} |", flush=True)
        cells = [_study(window, program, folder / str(each), each) for each in (999, 1000, 10_000)]
        print(f"| The advice of 1,000 trials | {cells[1]} | {cells[2]} |\n")
