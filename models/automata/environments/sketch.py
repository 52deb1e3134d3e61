"""Curves given by a few points, which a person can drag."""

from functools import lru_cache

import numpy as np

from antomata.models.automata.environments.program import Program
from antomata.models.core.results import Floats

Points = tuple[tuple[float, float], ...]

_DRAWN_KNOTS = 513
_MIN_SKETCHED, _MAX_SKETCHED = 9, 15
_CLOSE_ENOUGH = 0.04
"""The error that a sketch may have, as a share of the curve's height."""


@lru_cache(maxsize=64)
def curve_through(points: Points) -> Program:
    """A monotone cubic through the points, which never overshoots them."""
    from scipy.interpolate import PchipInterpolator  # Slow to import.

    x, value = np.array(sorted(points)).T
    dense: Floats = np.union1d(x, np.linspace(x[0], x[-1], _DRAWN_KNOTS))
    return Program.through(np.array([dense, PchipInterpolator(x, value)(dense)]))


def sketch(x: Floats, curve: Floats) -> Points:
    """A few points that follow a curve sampled at even steps, each added where it helps most."""
    places = np.arange(len(x))
    chosen = np.unique([0, curve.argmax(), len(x) - 1])
    while len(chosen) < _MAX_SKETCHED:
        room = np.abs(places[:, None] - chosen).min(axis=1)
        errors = np.abs(curve - np.interp(x, x[chosen], curve[chosen])) * (room > len(x) // 150)
        close = errors.max() <= _CLOSE_ENOUGH * np.ptp(curve)
        if close and len(chosen) >= _MIN_SKETCHED:
            break
        chosen = np.union1d(chosen, (room if close else errors).argmax())
    return tuple(zip(x[chosen].tolist(), curve[chosen].tolist(), strict=True))
