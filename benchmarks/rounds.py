"""One-way distances, learning from past rounds, and staying close to yesterday's.

uv run -m benchmarks.rounds PART... --atsp FOLDER --lkh PYTHON
"""

import re
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

import numpy as np

import antomata
from antomata.models.core.errors import Cancelled
from antomata.models.tsp.instance.distances import map_from_matrix
from antomata.models.tsp.instance.metrics import distance_matrix
from antomata.models.tsp.io.files import read_map
from antomata.models.tsp.lk.solving import Budget, solve, warm_up
from benchmarks import worlds
from benchmarks.lkh import lkh
from benchmarks.timing import timed

SEEDS = (11, 12, 13)


def seconds_to(length, city_map, seed, limit):
    """How soon one thread reaches a length, and the length that it ends with."""

    def stop(doing, _share):
        if doing.values["length"] <= length:
            raise Cancelled

    found = solve(city_map, [], Budget(limit), seed, progress=stop)
    return found.seconds if found.length <= length else np.inf, found.length


def asymmetric(arguments):
    for name, optimum in re.findall(r"(\w+) : (\d+)", (arguments.atsp / "optima.txt").read_text()):
        city_map = read_map(arguments.atsp / f"{name}.atsp")
        runs = [seconds_to(int(optimum), city_map, seed, 2.0) for seed in SEEDS]
        print(name, *(f"{took:.2f} s ({length - int(optimum):+.0f})" for took, length in runs))


def streets(arguments):
    for seed in SEEDS:
        city_map = map_from_matrix(worlds.one_way_streets(1000, np.random.default_rng(seed)))
        theirs, length = lkh(arguments.lkh, city_map, TIME_LIMIT=10)
        ours, reached = seconds_to(length, city_map, seed, theirs)
        print(f"LKH {length:.0f} in {theirs:.1f} s. Ours {reached:.0f} in {ours:.2f} s", flush=True)


def taught_excess(kind, seed, rounds=10, stops=150):
    """The true excess of a cold and of a taught tour. Each round has 70% of the stops."""
    rng = np.random.default_rng(seed)
    points = rng.random((2 * stops, 2))
    truth = worlds.true_distances(points, kind(rng))
    is_reached = np.isfinite(truth)  # Walls may shut a few places in.
    town = np.flatnonzero(is_reached[is_reached.sum(axis=1).argmax()])[:stops]
    points, truth = points[town], truth[np.ix_(town, town)]
    today, *days = (np.sort(rng.permutation(stops)[: stops * 7 // 10]) for _ in range(rounds + 1))
    best, *driven = (antomata.solve(distances=truth[np.ix_(each, each)]) for each in (today, *days))
    past = [
        (antomata.solve(points[day], iterations=0).city_map, np.array(tour.order, np.int32))
        for day, tour in zip(days, driven, strict=True)
    ]
    city_map = replace(past[0][0], points=points[today])
    tours = (
        solve(city_map, past * on, Budget(iterations=30), learn=on).tour for on in (False, True)
    )
    return [best.city_map.length(tour) / best.length - 1 for tour in tours]


def _learning(kinds):
    for kind in kinds:
        cold, taught = np.mean([taught_excess(kind, seed) for seed in range(6)], axis=0)
        print(f"{kind.__name__}: {cold:.1%} cold, {taught:.1%} taught", flush=True)


def learning_tuned(_arguments):
    _learning((worlds.rivers, worlds.walls, worlds.nothing))


def learning_unseen(_arguments):
    _learning((worlds.moats, worlds.fjords, worlds.railways, worlds.estates))


def spliced_length(distances, order):
    """Cheapest insertion of every other stop, over all places."""
    order, missing = list(order), sorted(set(range(len(distances))) - set(order))
    while missing:
        after = np.roll(order, -1)
        added = distances[np.ix_(missing, order)] + distances[np.ix_(missing, after)]
        stop, place = divmod(int((added - distances[order, after]).argmin()), len(order))
        order.insert(place + 1, missing.pop(stop))
    return distances[order, np.roll(order, -1)].sum()


def keeping(_arguments):
    rows = []
    for seed in range(12):
        points = np.random.default_rng(seed).random((220, 2))
        yesterday, best = antomata.solve(points[20:][::-1]), antomata.solve(points[:200])
        order = [219 - at for at in yesterday.order if at >= 20]
        row = [spliced_length(distance_matrix(best.city_map.geometry), order) / best.length - 1]
        for share in (1, 0.9):
            took, tour = timed(lambda: antomata.solve(points[:200], source=yesterday, keep=share))  # noqa: B023
            row += [tour.length / best.length - 1, took]
        rows.append(row)
    spliced, whole, _, most, _ = np.mean(rows, axis=0)
    print(f"Extra length: splicing {spliced:.2%}, keep 1 {whole:.2%}, keep 0.9 {most:.2%}")
    print(f"Longer than splicing: {sum(row[1] > row[0] + 1e-9 for row in rows)} of {len(rows)}")
    print(f"Seconds, at most: {np.max(rows, axis=0)[[2, 4]].max():.2f}")


if __name__ == "__main__":
    measures = asymmetric, streets, learning_tuned, learning_unseen, keeping
    parts = {part.__name__: part for part in measures}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--atsp", type=Path, help="TSPLIB's asymmetric problems, and optima.txt")
    parser.add_argument("--lkh", help="a Python that has elkai")
    parsed = parser.parse_args()
    warm_up(with_sources=True)
    for name in parsed.parts:
        parts[name](parsed)
