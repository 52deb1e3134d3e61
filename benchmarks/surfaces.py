"""Regret with a context and with two actions, on random smooth surfaces.

uv run -m benchmarks.surfaces [SEED]
"""

import sys

import numpy as np

import antomata

PEAKS = (
    "exp(-(({a}) / {w})^2 / 2 - (({b}) / {v})^2 / 2)",
    "1 / (1 + (({a}) / {w})^2 + (({b}) / {v})^2)",
    "exp(-((({a}) + ({b})) / {w})^2 / 2 - ((({a}) - ({b})) / {v} / 3)^2 / 2)",
    "max(exp(-(({a})^2 + ({b})^2) / {w}^2 / 2), 0.6 * exp(-((x - {q})^2 + (y - 1 + {p})^2) / 0.1))",
)
POLICIES = (
    "{p} + ({q} - {p}) * c",
    "0.5 + 0.3 * sin({k} * c + 9 * {p})",
    "0.2 + 0.6 * (2 * c - 1)^2",
    "0.5 + 0.3 * tanh({k} * (c - {p}))",
)
BELLS = ("exp(-((x - ({m})) / {w})^2 / 2)", "1 / (1 + ((x - ({m})) / {w})^2)")


def surfaces(key, count, rng):
    for at in range(count):
        p, q = rng.uniform(0.15, 0.85, 2).round(3)
        numbers = dict(
            zip("wvk", rng.uniform([0.1, 0.1, 3], [0.25, 0.25, 7]).round(3), strict=True), p=p, q=q
        )
        shape = PEAKS[at % 4].format(a=f"x - {p}", b=f"y - {q}", **numbers)
        if key == "context_range":
            shape = BELLS[at // 4 % 2].format(m=POLICIES[at % 4].format(**numbers), **numbers)
        formula = f"{rng.uniform(0.1, 0.3):.3f} + {rng.uniform(0.4, 0.7):.3f} * {shape}"
        yield {"formula": formula, "range": [0, 1], key: [0, 1]}


def regrets(key, count, runs, seed):
    """The mean regret of each learner on each surface."""
    learners = [
        {"method": "band"},
        {"method": "thompson", "cells": 12, "joint": True},
        {"method": "fila"},
        {"method": "fila", "associative": True},
    ]
    problems = list(surfaces(key, count, np.random.default_rng(seed)))
    keys = {"kind": "automata", "runs": runs, "problems": problems, "learners": learners}
    rows = antomata.run(keys, quiet=True).as_dict()["results"]
    return np.reshape([each["regret"]["mean"] for each in rows], (count, -1))


if __name__ == "__main__":
    for key in ("context_range", "y_range"):
        table = regrets(key, 16, 8, int(sys.argv[-1]) if sys.argv[1:] else 100)
        print(key, "band, thompson, fila, associative:", table.mean(axis=0).round(4))
        print(f"  Band over Thompson: {np.max(table[:, 0] / table[:, 1]):.2f} at worst")
        if key == "context_range":
            print(f"  Associative FILA wins on {np.sum(table[:, 3] < table[:, 2])} of {len(table)}")
