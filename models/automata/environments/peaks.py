"""The search for a curve's highest value, at many steps at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from antomata.models.automata.environments.program import Program
from antomata.models.core.results import Floats

PRECISION = 1e-9
"""A peak is refined until it is level to this share of the curve's height."""

Curve = Callable[[Floats, Floats], Floats]
"""From actions and steps to values, which are −inf where the curve is undefined."""
Indices = NDArray[np.intp]

_FIRST_ZOOM, _LATER_ZOOM = np.linspace(-1, 1, 33), np.linspace(-1, 1, 9)
_MAX_ZOOMS = 50
"""Enough to get from a grid's spacing to neighbouring floating-point numbers."""


def find_peaks(
    program: Program, curve: Curve, grid: Floats, steps: Floats, values: Floats, tries: int
) -> tuple[Floats, Floats]:
    """The best action and its value at each of `steps`, given the `values` on a rising `grid`.

    The `tries` most promising places of each step are refined. They are the grid's local maxima,
    and the places where a part of the formula passes zero. Cusps and needles lie there, however
    narrow they are.
    """
    padded = np.pad(values, ((0, 0), (1, 1)), constant_values=-np.inf)
    maxima = (values > padded[:, :-2]) & (values >= padded[:, 2:])
    maxima[np.arange(len(steps)), values.argmax(axis=1)] = True
    rows, columns = np.nonzero(maxima)
    zero_rows, zeros = _zeros(program, grid, steps)
    heights = np.append(values[rows, columns], curve(zeros, steps[zero_rows]))
    rows, actions = np.append(rows, zero_rows), np.append(grid[columns], zeros)

    kept = _highest(rows, heights, tries)
    rows, actions, heights = rows[kept], actions[kept], heights[kept]
    defined = values[np.isfinite(values)]
    level = PRECISION * np.ptp(defined) if defined.size else 0.0
    _refine(curve, grid, steps[rows], actions, heights, level)
    best = _highest(rows, heights, 1)
    return actions[best], heights[best]


def _zeros(program: Program, grid: Floats, steps: Floats) -> tuple[Indices, Floats]:
    """The rows and actions at which a term of the formula changes sign, by linear interpolation."""
    rows, zeros = [], []
    for term in program.terms(grid, steps[:, None]):
        term = np.broadcast_to(term, (len(steps), len(grid)))
        negative = term < 0
        row, left = np.divmod(np.flatnonzero(negative[:, :-1] != negative[:, 1:]), len(grid) - 1)
        with np.errstate(all="ignore"):
            share = np.nan_to_num(term[row, left] / (term[row, left] - term[row, left + 1]))
        width = grid[left + 1] - grid[left]
        # A jump may be higher on either side than at the zero itself.
        for side in (-1e-9, 0.0, 1e-9):
            rows.append(row)
            zeros.append(grid[left] + np.clip(share + side, 0, 1) * width)
    return np.concatenate(rows), np.concatenate(zeros)


def _highest(rows: Indices, heights: Floats, count: int) -> Indices:
    """The positions of the `count` greatest heights of each row, by row."""
    order = np.lexsort((-heights, rows))
    rank = np.arange(len(rows)) - np.searchsorted(rows[order], rows[order])
    return order[rank < count]


def _refine(
    curve: Curve, grid: Floats, steps: Floats, actions: Floats, heights: Floats, level: float
) -> None:
    """Move `actions` and `heights` uphill, on ever finer grids around the best point so far."""
    gaps = np.diff(grid, prepend=grid[0], append=grid[-1])
    at = np.minimum(np.searchsorted(grid, actions), len(grid) - 1)
    radii = np.maximum(gaps[at], gaps[at + 1])
    active, zoom = np.flatnonzero(np.isfinite(heights)), _FIRST_ZOOM
    for _ in range(_MAX_ZOOMS):
        x = np.clip(actions[active, None] + radii[active, None] * zoom, grid[0], grid[-1])
        values, each = curve(x, steps[active, None]), np.arange(len(active))
        top = values.argmax(axis=1)
        actions[active], heights[active] = x[each, top], values[each, top]
        radii[active] *= zoom[1] - zoom[0]
        left, right = (values[each, np.clip(top + side, 0, len(zoom) - 1)] for side in (-1, 1))
        active, zoom = active[heights[active] > np.minimum(left, right) + level], _LATER_ZOOM
        if not len(active):
            return
