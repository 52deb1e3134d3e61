"""Environments that Band was not tuned on: twelve kinds of curve, with random shapes and ranges."""

import re

import numpy as np

from antomata.models.automata.environments import Environment

# In each, u runs from 0 to 1 over the range, and the shape rises to about 1 at most.
# {c} and {d} are places, {w} is a width, {k} a frequency, {t} a step and {p} a period.
SHAPES = {
    "parabola": "max(0, 1 - ((u - {c}) / (4 * {w}))^2)",
    "cusp": "exp(-abs(u - {c}) / {w})",
    "rise and decay": "u / {w} * exp(1 - u / {w})",
    "ramp to a cliff": "(u < {c}) * u / {c}",
    "saturating": "(1 + tanh((u - {c}) / {w})) / 2 * (1 - u / 4)",
    "waves": "(1 + cos({k} * (u - {c}))) / 2 * (1 - 0.7 * abs(u - {c}))",
    "rippled hill": "0.8 * (1 - abs(u - {c}))^2 + 0.2 * cos(2 * {k} * u)^2",
    "terraces": "floor(5.9 * (1 - abs(u - {c}))^2) / 5",
    "spur on a slope": "0.45 * u + 0.55 * exp(-((u - {c}) / (0.3 * {w}))^2)",
    "travelling": "1 / (1 + ((u - {c} - ({d} - {c}) * n / 20000) / {w})^4)",
    "seesaw": "(1 + (2 * u - 1) * sin(2 * pi * n / {p})) / 2 * sin(2 * pi * u)^2",
    "flip": "(1 + where(n < {t}, 1, -1) * sin(6 * (u - {c}))) / 2",
}


def unseen_environments(each: int, seed: int) -> dict[str, list[Environment]]:
    random = np.random.default_rng(seed)
    return {kind: [_draw(shape, random) for _ in range(each)] for kind, shape in SHAPES.items()}


def _draw(shape: str, random: np.random.Generator) -> Environment:
    width = 10 ** random.uniform(-2, 4)
    low = width * random.uniform(-3, 3)
    bottom = random.uniform(0.05, 0.5)
    height = random.uniform(0.2, min(0.7, 0.98 - bottom))
    shape = shape.format(
        c=random.uniform(0.15, 0.9),
        d=random.uniform(0.1, 0.9),
        w=random.uniform(0.05, 0.2),
        k=random.uniform(12, 35),
        t=random.integers(5000, 15000),
        p=random.integers(10000, 30000),
    )
    shape = re.sub(r"\bu\b", f"((x - {low}) / {width})", shape)
    return Environment(formula=f"{bottom} + {height} * ({shape})", range=(low, low + width))
