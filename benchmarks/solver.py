"""How soon `focused-aq` finds short tours, beside its peers.

uv run -m benchmarks.solver --tsplib FOLDER --lkh PYTHON [PART ...]
"""

import json
import os
import re
import resource
import subprocess
import sys
from argparse import ArgumentParser
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from antomata.models.core.errors import Cancelled
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.generators import generate
from antomata.models.tsp.instance.metrics import Metric, tour_edges
from antomata.models.tsp.io.files import read_map
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.lk.search import Search
from antomata.models.tsp.lk.solving import Budget, solve, warm_up
from benchmarks.lkh import lkh
from benchmarks.rounds import seconds_to

SEEDS = (11, 12, 13)
RACED = ["pcb3038", "fl3795", "fnl4461", "rl5934", "uniform6000", "pla7397", "usa13509", "d18512"]
TURNS = 20
SIDE = 40_000


def load(arguments, name, seed=0):
    if made := re.fullmatch(r"(uniform|clusters)(\d+)", name):
        points = generate(made[1], int(made[2]), make_generator(seed, name)).points
        return CityMap(name, (points * SIDE / 1000).round(), Metric.EUC_2D)
    return read_map(arguments.tsplib / f"{name}.tsp", with_tour=False)


def optima(arguments):
    listed = re.findall(r"(\w+) : (\d+)", (arguments.tsplib / "optima.txt").read_text())
    return {name: int(length) for name, length in listed}


def write_tsplib(city_map, folder):
    path = Path(folder) / f"{city_map.name}.tsp"
    head = f"NAME : {city_map.name}\nTYPE : TSP\nDIMENSION : {len(city_map)}\n"
    head += f"EDGE_WEIGHT_TYPE : {city_map.metric.name}\nNODE_COORD_SECTION"
    rows = np.column_stack([np.arange(1, len(city_map) + 1), city_map.points])
    np.savetxt(path, rows, "%.15g", header=head, footer="EOF", comments="")
    return path


def excess(lengths, optimum):
    return 100 * (np.mean(lengths) / optimum - 1)


def reached_at(solution, length):
    return next((seconds for seconds, best in solution.trace if best <= length), np.inf)


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def header(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def race(arguments):
    """LKH gets 10 s after its set-up. Lengths are percent above the optimum or the row's best."""
    header("Map", "LKH", "In (s)", "We reach it at (s)", "Times sooner")
    known, ratios = optima(arguments), []
    for name in RACED:
        city_map = load(arguments, name)
        quick = {"CANDIDATE_SET_TYPE": "POPMUSIC", "INITIAL_PERIOD": 100, "TIME_LIMIT": 10}
        took, theirs = lkh(arguments.lkh, city_map, **quick)
        runs = [seconds_to(theirs, city_map, seed, took) for seed in SEEDS]
        seconds, best = np.median(runs, axis=0)[0], min(length for _, length in runs)
        ratios.append(max(took / seconds, 0.5))
        gap = excess(theirs, known.get(name, min(theirs, best)))
        row(name, f"{gap:.3f}", f"{took:.1f}", f"{seconds:.1f}", f"{took / seconds:.1f}")
    row("Geometric mean, with a miss as 0.5", "", "", "", f"{geometric_mean(ratios):.1f}")


def small(arguments):
    """Every TSPLIB map under 3,000 cities, for a second. One that is solved needs no more."""
    gaps = {}
    for name, optimum in optima(arguments).items():
        if int(re.search(r"\d+", name)[0]) < 3000 and name != "linhp318":  # Its entry is a path's.
            gaps[name] = excess(solved_within(load(arguments, name), optimum), optimum)
    worst = max(gaps, key=gaps.get)
    header("Maps", "Optimal", "Mean", "Worst")
    values = np.array(list(gaps.values()))
    row(
        f"{len(gaps)}",
        f"{np.sum(values == 0)}",
        f"{values.mean():.3f}",
        f"{gaps[worst]:.3f} ({worst})",
    )


def solved_within(city_map, optimum):
    def stop_at_optimum(doing, _share):
        if doing.values["length"] <= optimum:
            raise Cancelled

    return solve(city_map, [], Budget(1.0), SEEDS[0], progress=stop_at_optimum).length


def large(arguments):
    """Through the command line. Large uniform maps have optima above 0.7124 √(cities × area)."""
    header("Map", "First tour (s)", "First tour", "After 20 s", "Peak memory (MB)")
    limits = {"pla85900": optima(arguments)["pla85900"], "uniform100000": 0.7124 * SIDE * 1e5**0.5}
    for name, optimum in limits.items():
        with TemporaryDirectory() as folder:
            path = write_tsplib(load(arguments, name), folder)
            command = [sys.executable, Path(__file__).parents[1] / "main.py", "solve", path]
            command += ["--seconds=20", "--threads=1", "--json"]
            result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        seconds, first = result["trace"][0]
        memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        gaps = (f"{excess(length, optimum):.2f}" for length in (first, result["length"]))
        row(name, f"{seconds:.1f}", *gaps, f"{memory:.0f}")


def threads(arguments):
    """The two runs take turns, since a shared machine's speed drifts from second to second."""
    header("Map", "Iterations", "One thread (s)", "Two (s)", "Ratio", "After the first tour")
    for name, iterations in (("uniform10000", 200), ("d18512", 100), ("pla85900", 40)):
        city_map, searches, times = load(arguments, name), {}, np.zeros((1 + TURNS, 2))
        for turn, count in product(range(1 + TURNS), (1, 2)):
            start = perf_counter()
            if turn == 0:
                searches[count] = Search(city_map, SEEDS[0], threads=count)
            while searches[count].iterations < iterations * turn // TURNS:
                searches[count].iterate(count)
            times[turn, count - 1] = perf_counter() - start
        assert searches[1].tour.tolist() == searches[2].tour.tolist()
        one, two = times.sum(axis=0)
        figures = one, two, one / two, np.divide(*times[1:].sum(axis=0))
        row(name, f"{iterations}", *(f"{figure:.2f}" for figure in figures))


def changed(arguments, source, share, seed):
    """A share of the cities has moved to random places, and all are shuffled."""
    points, moved = source.points.copy(), round(share * len(source))
    points[:moved] = load(arguments, source.name, seed).points[:moved]
    return replace(source, points=make_generator(seed, "order").permutation(points))


def length_at(solution, seconds):
    return min((length for time, length in solution.trace if time <= seconds), default=np.nan)


def edges_of(tour):
    return set(map(frozenset, tour_edges(tour).tolist()))


def transfer(arguments):
    """Medians over several targets. Lengths are percent above the cold run's after 3 s."""
    source = load(arguments, "uniform10000")
    learned, solved = learn_tour(source), solve(source, [], Budget(iterations=1200), threads=2).tour
    gap = excess(source.length(learned), source.length(solved))
    print(f"\nThe learned source is {gap:.3f}% longer than the well-solved one.")
    starts = {"None": [], "Well solved": [(source, solved)], "Learned": [(source, learned)]}
    moments = 0.3, 1.5, 3.0
    titles = "Cold length reached at (s)", "Times sooner", "First tour"
    header("Cities changed", "Source", *titles, *(f"{at:g} s" for at in moments), "Edges to find")
    for share, draws, kinds in ((0.01, 7, 3), (0.05, 5, 2), (1.0, 3, 2)):
        figures = {name: [] for name in list(starts)[:kinds]}
        for seed in range(1, draws + 1):
            target = changed(arguments, source, share, seed)
            runs = {name: solve(target, starts[name], Budget(3.0), seed) for name in figures}
            cold = runs["None"].length
            for name, run in runs.items():
                first = solve(target, starts[name], Budget(iterations=0), seed)
                lengths = first.length, *(length_at(run, at) for at in moments[:-1]), run.length
                gaps = (excess(length, cold) for length in lengths)
                new_edges = len(edges_of(run.tour) - edges_of(first.tour))
                figures[name].append([reached_at(run, cold), *gaps, new_edges])
        for name, rows in figures.items():
            at, *gaps, new_edges = np.median(rows, axis=0)
            cells = f"{at:.2f}", f"{3 / at:.1f}", *(f"{gap:+.3f}" for gap in gaps)
            row(f"{share:.0%}", name, *cells, f"{new_edges:.0f}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (large, race, small, transfer, threads)}
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--tsplib", type=Path, required=True, help="TSPLIB's files, and optima.txt")
    parser.add_argument("--lkh", help="a Python that has elkai")
    parsed = parser.parse_args()
    warm_up(with_sources=True)
    for part in parsed.parts or parts:
        wall, cpu = perf_counter(), sum(os.times()[:4])
        parts[part](parsed)
        cores = (sum(os.times()[:4]) - cpu) / (perf_counter() - wall)
        print(f"\nCores that `{part}` got, on average: {cores:.2f}", flush=True)
