"""What a sweep costs beyond its computing, in the window and on the command line.

uv run python -m benchmarks.experiments [PRESET|FILE] [--side N] [--rounds N] [--cluster]

Without an experiment it sweeps FILA's two rates, with 50 repeats of 20,000 steps at each point.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer

from antomata.display import TextTable
from antomata.models.core import registry
from antomata.models.core.experiment import Axis
from antomata.models.core.storage import data_folder
from antomata.models.core.work import CORES, in_parallel
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.plan.spacing import spread
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.store.files import (
    find_experiment,
    parse_experiment,
    write_experiment,
)
from antomata.models.experiments.store.folder import read_folder
from antomata.models.tsp.experiment import MapProblem
from benchmarks.stopwatch import fresh_window, time_action, until, wait
from benchmarks.timing import timed

MAIN = Path(__file__).parents[1] / "main.py"
AT_ONCE = 400
"""So many simulations fit in memory."""


def fila_sweep(side):
    axes = tuple(
        Axis(key=f"learners.1.{name}", values=spread(low, high, side, True, False))
        for name, low, high in (("shrink_rate", 0.001, 0.1), ("expand_rate", 0.003, 0.3))
    )
    return replace(parse_experiment('kind = "automata"'), runs=50, steps=20_000, sweep=axes)


def many_problems(count):
    problems = (MapProblem(generator="uniform", count=100, draws=count),)
    return replace(find_experiment("compare-solvers"), problems=problems, runs=3)


def bare(experiment):
    """The steps alone, on every core: each simulation is set up before, and never read."""
    points, seconds = make_plan(experiment).points, 0.0
    for first in range(0, len(points), AT_ONCE):
        ready = [registry.start(point.experiment) for point in points[first : first + AT_ONCE]]
        seconds += timed(in_parallel, lambda each: each.advance(each.remaining), ready, CORES)[0]
    return seconds


def command(experiment, *options):
    """The `seconds` that `antomata run` reports, and the time of the whole process."""
    write_experiment(experiment, file := data_folder() / "sweep.toml")
    start = perf_counter()
    words = [sys.executable, MAIN, "run", file, "--json", *options]
    printed = subprocess.run(words, capture_output=True, check=True).stdout
    return json.loads(printed)["seconds"], perf_counter() - start


def in_the_window(tab):
    """Seconds from Run to the last figure, and the ms between frames.

    It looks once a frame, since looking more often would itself slow the workers.
    """
    loop, frames = QEventLoop(), [perf_counter()]
    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: (frames.append(perf_counter()), tab.settled and loop.quit()))
    timer.start()
    tab.toggle()
    loop.exec()
    assert tab.results.sheet.summary.results.complete
    return frames[-1] - frames[0], 1000 * np.diff(frames)


def sweeps(tab, experiment, rounds, address):
    """Each round takes every timing once, so that a slow spell of the machine hits them alike."""
    times, gaps = [], []
    for seed in range(1, rounds + 1):
        seeded = replace(experiment, seed=seed)
        tab.take(seeded)
        until(lambda: tab.settled)
        taken = {"bare computing": bare(seeded)}
        taken["window, from Run to the last figure"], between = in_the_window(tab)
        gaps.append(between)
        seconds, whole = command(seeded, "--out", data_folder() / str(seed))
        taken |= {"run --out, its seconds": seconds, "run --out, the whole process": whole}
        if address:
            taken["run --scheduler, its seconds"] = command(seeded, "--scheduler", address)[0]
        times.append(taken)
    rows = [
        [name, f"{median(each[name] for each in times):.2f}"]
        + [
            f"{pick(t[name] / t['bare computing'] for t in times):.2f}"
            for pick in (median, min, max)
        ]
        for name in times[0]
    ]
    print(TextTable(["Sweep", "Seconds", "Over bare", "Best round", "Worst round"], rows))
    usual, rare, longest = np.percentile(np.concatenate(gaps), [50, 99, 100])
    print(f"Between frames: median {usual:.0f}, 99% {rare:.0f}, longest {longest:.0f} ms\n")


def actions(tab, folder):
    heading, card, table = tab.results.heading, tab.results.figures[0], tab.results.table

    def choose(choice, index):
        choice.setCurrentIndex(index)
        choice.activated.emit(index)

    named = {
        "open the folder": partial(tab.open_folder, folder),
        "another baseline": partial(choose, heading.baselines, 2),
        "another row": partial(table.selectRow, 7),
        "sort": partial(table.sortByColumn, 2, Qt.SortOrder.AscendingOrder),
    }
    named |= {
        card.views.itemText(at): partial(choose, card.views, at) for at in range(card.views.count())
    }
    named["another measure"] = partial(choose, heading.measures, 1)
    rows = [
        [name, *(f"{each:.0f}" for each in time_action(action, lambda: tab.settled))]
        for name, action in named.items()
    ]
    print(TextTable(["In the window", "Done after, ms", "Longest stall, ms"], rows))
    print()


def exports(folder):
    summary = summarize(read_folder(folder))
    rows = [[name, f"{timed(export, summary)[0]:.2f}"] for name, export in EXPORTS.items()]
    print(TextTable(["Export", "Seconds"], rows))


def local_scheduler(stack, experiment):
    """The address of a cluster with a process for each core, whose kernels are loaded."""
    from distributed import LocalCluster

    pages = dict.fromkeys(["dashboard_address", "worker_dashboard_address"], "127.0.0.1:0")
    loopback = {"host": "127.0.0.1", **pages}
    cluster = stack.enter_context(LocalCluster(n_workers=CORES, threads_per_worker=1, **loopback))
    stack.enter_context(cluster.get_client()).run(registry.warm_up, experiment)
    return cluster.scheduler_address


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("experiment", nargs="?")
    parser.add_argument("--side", type=int, default=20, help="values of each of FILA's rates")
    parser.add_argument("--problems", type=int, help="compare five solvers on so many maps")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cluster", action="store_true", help="also on a local Dask cluster")
    options = parser.parse_args()
    named = options.experiment
    experiment = find_experiment(named) if named else fila_sweep(options.side)
    experiment = many_problems(options.problems) if options.problems else experiment
    with fresh_window() as window, ExitStack() as stack:
        until(lambda: window.laboratory.player.settled)
        tab = window.show_tab("experiments")
        registry.warm_up(experiment)
        address = options.cluster and local_scheduler(stack, experiment)
        wait(1)
        sweeps(tab, experiment, options.rounds, address)
        actions(tab, data_folder() / "1")
        exports(data_folder() / "1")


if __name__ == "__main__":
    main()
