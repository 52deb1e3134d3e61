"""Speed and regret of the learning automata, beside a numpy FILA and PyXAB's bandits.

uv run --group benchmarks -m benchmarks.automata speed regret unseen tuned endurance
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from dataclasses import replace
from itertools import chain
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np
import psutil

from antomata.models.automata.environments import Environment
from antomata.models.automata.environments.named import FORMULAS
from antomata.models.automata.experiment import REGRET, AutomataExperiment, CurveProblem
from antomata.models.automata.learners import LEARNERS, Band, Carla, Fila, Thompson
from antomata.models.automata.simulation import AutomataSimulation
from antomata.models.core.registry import warm_up
from antomata.models.core.work import CORES, silent
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.run import tuning
from antomata.models.experiments.run.batch import Batch
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.store.files import find_experiment, write_experiment
from antomata.models.experiments.store.results import BatchResults
from benchmarks.automata_curves import unseen_environments

RUNS, STEPS = 200, 20_000
REPEATS = 3
EIGHT = list(FORMULAS)[:8]
CURVES = {
    "preset": (
        Environment(),
        lambda x, n: 0.4 * (np.exp(-0.15 * (x + 4) ** 2) + np.exp(-0.15 * (x - 4) ** 2)) + 0.4,
    ),
    "moving formula": (
        Environment(formula="0.4 + 0.4 * exp(-0.15 * (x - 4 * cos(n / 3000))^2)"),
        lambda x, n: 0.4 + 0.4 * np.exp(-0.15 * (x - 4 * np.cos(n / 3000)) ** 2),
    ),
    "wavy formula": (
        Environment(formula="0.55 + 0.3 * sin(x) * tanh(abs(x)^1.5 / 5)"),
        lambda x, n: 0.55 + 0.3 * np.sin(x) * np.tanh(np.abs(x) ** 1.5 / 5),
    ),
    "drawn curve": (
        Environment(points=((-7, 0.4), (-2, 0.8), (2, 0.5), (7, 0.4))),
        lambda x, n: np.interp(x, (-7, -2, 2, 7), (0.4, 0.8, 0.5, 0.4)),
    ),
}
"""Each for Antomata and for numpy."""


def show(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*cells):
    print()
    show(*cells)
    show(*["---"] * len(cells))


def numpy_fila(curve):
    """All runs at once, with no bounds, regret or curves to keep. Returns seconds and the score."""
    began, random = perf_counter(), np.random.default_rng(1)
    left, right, successes = np.full(RUNS, -5.0), np.full(RUNS, 5.0), np.zeros(RUNS)
    for step in range(1, STEPS + 1):
        width = right - left
        x = left + random.random(RUNS) * width
        success = random.random(RUNS) < curve(x, step)
        successes += success
        third = width / 3
        past_left, past_right = x - left - third, x - right + third
        on_left, on_right = past_left < 0, past_right > 0
        k, penalty = 0.01 * (1 - 0.02 / third), -0.1 * (on_left | on_right)
        for end, past, outside in ((left, past_left, on_left), (right, past_right, on_right)):
            rate = np.where(outside == success, 0.03, k)
            end += past * np.where(success, rate, penalty * rate)
    return perf_counter() - began, successes.mean() / STEPS


def command_line(experiment, threads):
    """The least `seconds` that `antomata run` reports, and the first learner's score."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "experiment.toml"
        write_experiment(experiment, path)
        command = [sys.executable, "main.py", "run", path, "--json", "--threads", str(threads)]
        reports = [json.loads(subprocess.check_output(command)) for _ in range(REPEATS)]
    return min(each["seconds"] for each in reports), reports[0]["results"][0]["success_rate"][
        "mean"
    ]


def millions(seconds):
    return f"{RUNS * STEPS / seconds / 1e6:,.1f}"


def speed():
    head("FILA on", "numpy", "1 thread", "2 threads", "× numpy, 1", "× numpy, 2", "Success rates")
    baselines = {}
    for name, (environment, curve) in CURVES.items():
        baselines[name], theirs = min(numpy_fila(curve) for _ in range(REPEATS))
        experiment = AutomataExperiment(runs=RUNS, environment=environment)
        (one, ours), (two, _) = (command_line(experiment, threads) for threads in (1, 2))
        ratios = (f"{baselines[name] / seconds:.0f}" for seconds in (one, two))
        rates = map(millions, (baselines[name], one, two))
        show(name, *rates, *ratios, f"{theirs:.3f}, {ours:.3f}")
    head("Learner", "2 threads", "× numpy FILA")
    for learner in LEARNERS:
        seconds, _ = command_line(AutomataExperiment(runs=RUNS, learners=(learner(),)), 2)
        show(learner.name, millions(seconds), f"{baselines['preset'] / seconds:.1f}")
    print(f"\nfila-paper: {command_line(find_experiment('fila-paper'), 2)[0]:.3f} s")


def regrets(environment, learners, runs):
    experiment = AutomataExperiment(runs=runs, environment=environment, learners=learners)
    simulation = AutomataSimulation(experiment, CORES)
    simulation.advance(STEPS)
    return [outcome.values["regret"].mean() for outcome in simulation.results().outcomes]


def pyxab_regret(bandit_type, environment, seed):
    """One run at the library's defaults. Also returns the seconds inside the library."""
    np.random.seed(seed)  # noqa: NPY002
    random, bandit = np.random.default_rng(seed), bandit_type(domain=[[-7.0, 7.0]])
    program, grid = environment.program(environment.space()), np.linspace(-7, 7, 1401)
    best = np.mean([program.values(grid, step).max() for step in range(50, STEPS, 100)])
    earned = seconds = 0.0
    for step in range(1, STEPS + 1):
        seconds -= process_time()
        (x,) = bandit.pull(step)
        seconds += process_time()
        chance = float(program.values(x, step))
        reward, earned = float(random.random() < chance), earned + chance
        seconds -= process_time()
        bandit.receive_reward(step, reward)
        seconds += process_time()
    return best - earned / STEPS, seconds


def regret():
    from PyXAB.algos.HCT import HCT
    from PyXAB.algos.Zooming import Zooming

    learners, peers = tuple(learner() for learner in LEARNERS), {HCT: 2, Zooming: 4}
    head("Environment", *(each.name for each in learners), *(each.__name__ for each in peers))
    rows, times = {}, {peer: [] for peer in peers}
    for name in FORMULAS:
        environment = Environment(preset=name)
        rows[name] = regrets(environment, learners, RUNS)
        for peer, runs in peers.items():
            found = np.array([pyxab_regret(peer, environment, seed) for seed in range(runs)])
            rows[name].append(found[:, 0].mean())
            times[peer].extend(found[:, 1])
        show(name, *(f"{value:.3f}" for value in rows[name]))
    means = map(geometric_mean, zip(*(rows[name] for name in EIGHT), strict=True))
    show("geometric mean of the first eight", *(f"{value:.3f}" for value in means))
    for peer, seconds in times.items():
        print(f"{peer.__name__}: {STEPS / np.mean(seconds):,.0f} steps a second")


def unseen():
    learners = Band(), Thompson(), Fila(), Carla()
    head("Kind", *(each.name for each in learners), "band / thompson", "band / fila")

    def show_mean(name, rows):
        means = [geometric_mean(column) for column in zip(*rows, strict=True)]
        ratios = (f"{means[0] / other:.2f}" for other in means[1:3])
        show(name, *(f"{value:.4f}" for value in means), *ratios)

    every = []
    for kind, environments in unseen_environments(each=4, seed=1).items():
        every += (rows := [regrets(environment, learners, 48) for environment in environments])
        show_mean(kind, rows)
    show_mean("all", every)


def tuned():
    """Each rival tries 100 settings on 24 curves, and then all meet 48 fresh ones."""

    def problems(each, seed):
        curves = chain.from_iterable(unseen_environments(each, seed).values())
        return tuple(CurveProblem(formula=curve.formula, range=curve.range) for curve in curves)

    def regrets(learners):
        fresh = AutomataExperiment(runs=12, problems=problems(4, 2), learners=learners)
        batch = Batch(BatchResults(make_plan(fresh)))
        batch.run(Threads(CORES), silent)
        means = Standings(summarize(batch.results), REGRET).means
        return np.exp(np.log(means).mean(axis=0)), (means[:, 0, None] < means).sum(axis=0)

    rivals = tuple(each() for each in LEARNERS if each is not Band)
    training = AutomataExperiment(runs=6, problems=problems(2, 3), learners=rivals, tuning=100)
    best = tuning.tuned(make_plan(training), lambda: Threads(CORES), silent).experiment.learners
    (before, _), (after, wins) = (regrets((Band(), *each)) for each in (rivals, best))
    head("Learner", "Default", "Tuned", "Band / tuned", "Band wins, of 48")
    for at, learner in enumerate((Band, *rivals)):
        figures = f"{before[at]:.4f}", f"{after[at]:.4f}", f"{after[0] / after[at]:.2f}"
        show(learner.name, *figures, wins[at])


def endurance():
    """Runs of 100 million steps where a learner is most likely to stray."""
    head("Environment", "Learner", "Seconds", "Growth, MB", "Finite", "Regret")
    cases = {
        "narrow, unbounded": (Environment(preset="narrow", bounded=False), LEARNERS),
        "drift": (Environment(preset="drift"), (Band,)),
        "edge, real": (Environment(preset="edge", feedback="real"), (Band,)),
    }
    for name, (environment, learners) in cases.items():
        for learner in learners:
            experiment = AutomataExperiment(environment=environment, learners=(learner(),))
            show(name, learner.name, *_endure(replace(experiment, steps=100_000_000)))


def _endure(experiment):
    warm_up(experiment)
    simulation, process, began = AutomataSimulation(experiment), psutil.Process(), process_time()
    sizes, finite = [], True
    while simulation.remaining:
        simulation.advance(1_000_000)
        view, (block,) = simulation.snapshot().learners[0], simulation.state
        arrays = [*block.memory.values(), view.regret, view.centres, view.trace.actions]
        finite &= all(np.isfinite(np.array(array.tolist(), float)).all() for array in arrays)
        sizes.append(process.memory_info().rss / 2**20)
    seconds, growth = process_time() - began, sizes[-1] - sizes[9]
    return f"{seconds:.0f}", f"{growth:.1f}", finite, f"{view.regret[0, -1]:.4f}"


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, regret, unseen, tuned, endurance)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    for name in parser.parse_args().parts:
        parts[name]()
