"""Whole commands, start-up included, with an empty library of sources each time."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings.keys import with_values
from antomata.models.experiments.store.files import find_experiment, write_experiment
from benchmarks.breadth.samples import map_files

Words = list[str | Path]


def cases(folder: Path, times: int) -> Iterator[tuple[str, Words]]:
    def run(experiment: Experiment) -> Words:
        path = folder / f"{len(list(folder.iterdir()))}.toml"
        write_experiment(experiment, path)
        return ["run", path]

    files = map_files(folder, 1000 * times)
    for kind, path in files.items():
        yield f"`solve`, 1,000 cities: {kind}", ["solve", path, "--iterations", "1"]
    source = ["--source", files["TSPLIB, gzipped"]]
    yield "The same, with a source", ["solve", files["TSPLIB"], *source, "--iterations", "1"]
    for name in ("fila-paper", "transfer-paper", "sweep-fila-rates", "sweep-transfer-overlap"):
        preset = find_experiment(name)
        larger = replace(preset, runs=preset.runs * times)
        yield (
            f"`run {name} --out`, {preset.runs} runs",
            [*run(larger), "--out", folder / f"{name}{times}"],
        )
    for name, runs in (("fila-paper", 200), ("transfer-paper", 2)):
        preset = replace(find_experiment(name), runs=runs * times, baseline="")
        for method in laboratory_for(preset.kind).methods.values():
            alone = with_values(preset, {preset.methods_key: (method(),)})
            yield f"`{method.name}` in `{name}`, {runs} runs", run(alone)


def timed(command: Words) -> str:
    with tempfile.TemporaryDirectory() as data:
        start = perf_counter()
        output = subprocess.check_output(
            [*command, "--json"],
            env=os.environ | {"ANTOMATA_DATA": data},
            stderr=subprocess.DEVNULL,
        )
        return f"{perf_counter() - start:.2f} ({json.loads(output)['seconds']:.2f})"


def measure(program: Words) -> None:
    print("| Command | Usual, s (computing) | Ten times, s (computing) |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        usual, larger = (list(cases(Path(folder), times)) for times in (1, 10))
        for (name, small), (_, large) in zip(usual, larger, strict=True):
            print(f"| {name} | {timed(program + small)} | {timed(program + large)} |", flush=True)
    print()
