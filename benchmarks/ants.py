"""Speed and quality of the ant methods, and the cost of transfer. See ants.md."""

import os
import re
import shutil
import subprocess
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np

from antomata.models.core import registry
from antomata.models.core.results import Floats, Outcome, Results
from antomata.models.core.storage import data_folder
from antomata.models.core.work import CORES
from antomata.models.experiments.store.files import find_experiment
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.solvers.target_sampler import TargetSampler
from antomata.models.tsp.transfer.relation import Source, Target, compare
from antomata.models.tsp.transfer.settings import TransferSettings
from benchmarks.timing import timed

REPEATS = 3
SEEDS = range(1, 7)
RACES = {
    "acs": {"att532": 1000, "pr1002": 500, "pr2392": 200},
    "ant-system": {"att532": 100, "pr1002": 40, "pr2392": 20},
    "mmas": {"att532": 100, "pr1002": 40, "pr2392": 20},
}
"""Iterations for each method and map."""
VARIANTS = {
    "ntaq": {},
    "sskt-aq": {},
    "mskt-aq": {},
    "ntaq, greed 0.9": {"greed": 0.9},
    "mskt-aq, greed 0.9": {"greed": 0.9},
    "spliced-aq": {},
    "spliced-aq, trail_weight 0": {"trail_weight": 0},
    "spliced-tour": {},
    "ant-system": {"ants": 4},
    "acs": {"ants": 4},
    "mmas": {"ants": 4},
    "nearest-neighbour": {},
    "christofides": {},
    "lower-bound": {},
}


def finished(experiment: TransferExperiment, threads: int = 1) -> Results:
    simulation = registry.start(experiment, threads)
    simulation.advance(simulation.remaining)
    return simulation.results()


def paper_on_att532(arguments: Namespace) -> TransferExperiment:
    return find_experiment("transfer-paper").with_map(arguments.tsplib / "att532.tsp")


def race_ours(solver: Any, path: Path, iterations: int, seed: int) -> tuple[float, float]:
    """Seconds, with reading the map and all set-up, and the best length."""
    experiment = TransferExperiment(
        seed=seed, iterations=iterations, target=MapChoice(map=str(path)), solvers=(solver,)
    )
    registry.warm_up(experiment)
    seconds, results = timed(finished, experiment)
    return seconds, results.outcomes[0].values["length"][0]


def race_acotsp(program: Path, solver: Any, path: Path, iterations: int) -> tuple[float, float]:
    """The seconds that it reports for its set-up and its one try, and the best length."""
    options = {"-i": path, "-s": iterations * solver.ants, "-m": solver.ants, "-q": solver.greed}
    options |= {"-e": solver.evaporation, "-g": solver.candidates, "-l": int(solver.local_search)}
    options |= {"-r": 1, "-t": 0.001}
    command = [
        program,
        f"--{solver.name.replace('ant-system', 'as')}",
        *(str(x) for pair in options.items() for x in pair),
    ]
    with TemporaryDirectory() as folder:
        output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    pattern = r"Initialization took ([\d.]+).*try 0, Best (\d+).*t_avgtotal = ([\d.]+)"
    set_up, length, seconds = map(float, re.search(pattern, output.stdout, re.DOTALL).groups())
    return set_up + seconds, length


def tours(arguments: Namespace) -> None:
    print("method  map     tours/s  ACOTSP  ratio   length   ACOTSP")
    for method, maps in RACES.items():
        solver = SOLVERS[method]()
        for name, iterations in maps.items():
            race = solver, (arguments.tsplib / f"{name}.tsp").absolute(), iterations
            pairs = [
                (*race_ours(*race, seed), *race_acotsp(arguments.acotsp.absolute(), *race))
                for seed in range(REPEATS)
            ]
            seconds, length, their_seconds, their_length = np.median(pairs, axis=0)
            built = iterations * solver.ants
            print(
                f"{method:7} {name:7} {built / seconds:7,.0f} {built / their_seconds:7,.0f} "
                f"{their_seconds / seconds:6.1f} {length:8,.0f} {their_length:8,.0f}"
            )


def local_search(arguments: Namespace) -> None:
    """Both sides improve every tour by 2-opt among 20 neighbours. Means of five runs."""
    print("method  map     tours  ratio   length   ACOTSP")
    for method, (name, count) in product(
        ("acs", "mmas"), (("d198", 5000), ("att532", 5000), ("pr1002", 2500), ("pr2392", 1000))
    ):
        solver = SOLVERS[method](
            local_search=True, **({"evaporation": 0.2} if method == "mmas" else {})
        )
        race = solver, (arguments.tsplib / f"{name}.tsp").absolute(), count // solver.ants
        pairs = [
            (*race_ours(*race, seed), *race_acotsp(arguments.acotsp.absolute(), *race))
            for seed in range(5)
        ]
        seconds, length, their_seconds, their_length = np.mean(pairs, axis=0)
        ratio = their_seconds / seconds
        print(f"{method:7} {name:7} {count:5,} {ratio:6.1f} {length:8,.0f} {their_length:8,.0f}")


def warm_start(cities: int) -> Floats:
    """The order of the source's tour has no bearing on the times, so it is a strip."""
    target_map, (source_map,) = resolve_maps(
        MapChoice(generator="uniform", count=cities), [MapChoice(overlap=0.95)], seed=1
    )
    x, y = source_map.points.T
    tour = np.lexsort((y, x // (np.ptp(x) / np.sqrt(cities / 2)))).astype(np.int32)
    target_map = replace(target_map)  # Forgets its spacing, which is part of the cost.
    trees, source = timed(lambda: Source(Target(target_map), source_map, tour))
    matching, _ = timed(lambda: source.bridged)
    similarity, _ = timed(compare, source.target, [source])
    completing, _ = timed(lambda: source.completed)
    return np.array([trees + matching, similarity, completing])


def costs(arguments: Namespace) -> None:
    paper = paper_on_att532(arguments)
    registry.warm_up(paper)
    for threads in (1, CORES):
        shutil.rmtree(data_folder() / "learned", ignore_errors=True)
        print(f"transfer-paper, {threads} threads: {timed(finished, paper, threads)[0]:.1f} s")
    tasks = [registry.start(replace(paper, runs=1)).task for _ in range(REPEATS)]
    seconds = [timed(TargetSampler(task, paper.transfer).knowledge, 1)[0] for task in tasks]
    print(
        f"Sampling and both stages, four sources of 400 cities: {1e3 * np.median(seconds):.0f} ms"
    )
    print(" cities  matching  similarity  completing (ms)")
    for cities in (1_000, 10_000, 100_000):
        seconds = np.median([warm_start(cities) for _ in range(REPEATS)], axis=0)
        print(f"{cities:7,}", *(f"{1e3 * each:10.1f}" for each in seconds))


def methods(_arguments: Namespace) -> None:
    """Those that transfer have one source, which is learned beforehand."""
    print("Seconds for set-up and 20 iterations on 400, 1,500 and 4,000 cities")
    for name in [name for name in SOLVERS if name not in ("sskt-aq", "focused-aq")]:
        print(f"{name:18}", end="")
        for cities in [each for each in (400, 1500, 4000) if each <= SOLVERS[name].max_cities]:
            experiment = TransferExperiment(
                iterations=20,
                transfer=TransferSettings(sampling_iterations=1),
                target=MapChoice(generator="uniform", count=cities),
                sources=(MapChoice(overlap=0.75),) * name.startswith(("mskt", "spliced")),
                solvers=(SOLVERS[name](),),
            )
            registry.warm_up(experiment)
            registry.start(replace(experiment, solvers=(SOLVERS["nearest-neighbour"](),)))
            print(f"{timed(finished, experiment)[0]:7.2f}", end="", flush=True)
        print()


def seeks(_arguments: Namespace) -> None:
    """To moments all over a finished run, until the window has drawn them."""
    from benchmarks.stopwatch import fresh_window, time_action, until

    with fresh_window() as window:
        for preset in ("transfer-tour", "transfer-paper"):
            experiment = find_experiment(preset)
            player = window.open_experiment(experiment).player

            def seek(step: int, player: Any = player) -> tuple[float, float]:
                return time_action(lambda: player.seek(step), lambda: player.settled)

            until(lambda player=player: player.settled)
            seek(experiment.length)
            steps = np.random.default_rng(1).permutation(experiment.length)[:30].tolist()
            took, stalls = np.transpose([seek(step) for step in steps])
            print(
                f"{preset}: median {np.median(took):.0f} ms, longest {took.max():.0f} ms, "
                f"longest stall {stalls.max():.0f} ms"
            )


def summary(outcomes: list[Outcome], base: Floats) -> str:
    lengths, converged = (
        np.array([each.values[key] for each in outcomes]) for key in ("length", "converged_at")
    )
    changes = lengths.mean(axis=1) / base - 1
    return (
        f"{outcomes[0].label:27} {lengths.mean():8,.0f} {lengths.min():8,.0f} {lengths.max():8,.0f}"
        f" {changes.mean():+7.1%} ({changes.min():+.1%} to {changes.max():+.1%})"
        f" {converged.mean():5.1f}"
    )


def paper(arguments: Namespace) -> None:
    """The paper's experiment, over several draws of the maps."""
    solvers = [SOLVERS[key.split(",")[0]](label=key, **values) for key, values in VARIANTS.items()]
    experiment = replace(paper_on_att532(arguments), solvers=tuple(solvers), baseline="")
    draws = [finished(replace(experiment, seed=seed), CORES) for seed in SEEDS]
    means = {
        label: np.array([draw.outcomes[at].values["length"].mean() for draw in draws])
        for at, label in enumerate(VARIANTS)
    }
    print("method, mean, shortest, longest, against ntaq (over the draws), converged at")
    for at in range(len(solvers)):
        print(summary([draw.outcomes[at] for draw in draws], means["ntaq"]))
    gains = 1 - means["spliced-aq"] / means["spliced-tour"]
    print("spliced-aq is shorter than spliced-tour by", *(f"{each:.2%}" for each in gains))
    for key in draws[0].sources[0].values:
        values = [source.values[key].mean() for draw in draws for source in draw.sources]
        print(f"{key}: {min(values):.2f} to {max(values):.2f}")


def similarity(arguments: Namespace) -> None:
    """Of shuffled and slightly moved sources, at our kernel widths and at the paper's."""
    overlaps = (1, 0.9, 0.75, 0.5, 0.25, 0)
    sources = [MapChoice(overlap=share, jitter=0.05) for share in overlaps]
    experiment = replace(
        paper_on_att532(arguments),
        runs=2,
        sources=(*sources, MapChoice(overlap=1, mirror=True)),
        solvers=(SOLVERS["sskt-aq"](),),
        baseline="",
    )
    wide = TransferSettings(state_width=1000, sample_width=1000)
    print(f"{'overlap':22}", *(f"{share:6}" for share in overlaps), "mirror")
    for name, setup, keys in (
        ("", experiment, ("similarity", "fit", "transfer_rate")),
        (" at 1,000", replace(experiment, transfer=wide, iterations=1), ("similarity",)),
    ):
        draws = [finished(replace(setup, seed=seed), CORES) for seed in SEEDS[:REPEATS]]
        for key in keys:
            values = np.mean([[s.values[key].mean() for s in draw.sources] for draw in draws], 0)
            print(f"{key + name:22}", *(f"{value:6.2f}" for value in values))


def picks(arguments: Namespace) -> None:
    """How often each measure names the source that alone gives the shortest tours."""
    solvers = tuple(SOLVERS["sskt-aq"](source=number) for number in range(1, 5))
    experiment = replace(paper_on_att532(arguments), runs=4, solvers=solvers, baseline="")
    hits: Counter[str] = Counter()
    for seed in range(1, 21):
        draw = finished(replace(experiment, seed=seed), CORES)
        best = np.argmin([each.values["length"].mean() for each in draw.outcomes])
        for key in ("similarity", "overlap"):
            values = np.array([source.values[key].mean() for source in draw.sources])
            hits[key] += (values[best] == values.max()) / np.sum(values == values.max())
    print(*(f"{key}: {count:.1f} of 20." for key, count in hits.items()))


def drags(_arguments: Namespace) -> None:
    """The frames a second in which `focused-aq`'s tour has followed a city to a new place."""
    from benchmarks.stopwatch import fresh_window, until, wait

    with fresh_window() as window:
        tab = window.show_tab("transfer")
        for cities, playing in product((200, 2000, 20_000), (False, True)):
            target, solvers = (
                MapChoice(generator="uniform", count=cities),
                (SOLVERS["focused-aq"](),),
            )
            window.document("transfer").open(
                TransferExperiment(target=target, solvers=solvers, iterations=500)
            )
            tab.player.seek(5)
            until(lambda: tab.player.settled)
            tab.map.edit.setChecked(True)
            tab.map.plot.point_at(0)
            if playing:
                tab.player.play()
            start, places, began = tab.map.plot.city_map.points[0], set(), perf_counter()
            while (seconds := perf_counter() - began) < 3:
                tab.map.editor.drag(start + 100 * seconds, 0)
                wait(0.004)
                places.add(tab.map.plot.city_map.points[0, 0])
            tab.map.editor.release()
            print(f"{cities:,} cities, {'playing' if playing else 'paused'}: {len(places) / 3:.0f}")


if __name__ == "__main__":
    measures = tours, local_search, costs, methods, seeks, drags, paper, similarity, picks
    parts = {part.__name__: part for part in measures}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--tsplib", type=Path, default=Path(), help="the folder of TSPLIB's files")
    parser.add_argument("--acotsp", type=Path, default=Path("acotsp"), help="the compiled peer")
    parsed = parser.parse_args()
    with TemporaryDirectory() as data:
        os.environ["ANTOMATA_DATA"] = data  # The user's learned sources stay out of it.
        parts[parsed.part](parsed)
