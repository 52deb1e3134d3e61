"""A look over the whole curve before a run: is it sound, and how high is its top?"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from models.automata.arithmetic import GOLDEN
from models.automata.environments.program import Program
from models.errors import InputError
from models.results import Floats

SLACK = 1e-9
"""How far rounding may carry a probability past 0 or 1."""
LARGEST_VALUE = 1e15

_PERIODS = 1000
_SHORT_FORMULA = 25
"""A formula with more operations is measured less often, so that it is checked as quickly."""
_STILL_GRID, _MOVING_GRID, _CLOSER_GRID = 2**14 + 1, 2**8 + 1, 2**5 + 1
_ROWS_AT_ONCE = 64


@dataclass(frozen=True)
class Survey:
    period: int
    """A moving curve is measured once in each stretch of this many steps."""
    best: Floats
    """The curve's highest value in each such stretch."""
    summits: Floats
    """The action at which it lies."""
    lowest: float


@lru_cache(maxsize=64)
def survey(program: Program, low: float, high: float, steps: int, binary: bool) -> Survey:
    """Measure the curve on [low, high], and refuse it if it is unsound anywhere that is seen."""
    periods = _PERIODS * _SHORT_FORMULA // max(len(program.instructions), _SHORT_FORMULA)
    period = -(-steps // periods) if program.moves else steps
    starts = np.arange(0, steps, period)
    # Uneven offsets keep a periodic curve from being caught in the same phase each time.
    offsets = np.floor(np.arange(len(starts)) * GOLDEN % 1 * period)
    moments = np.append(np.minimum(starts + offsets + 1, steps), steps)[:, None]
    grid = np.linspace(low, high, _MOVING_GRID if program.moves else _STILL_GRID)
    grid = np.union1d(grid, np.clip(np.append(program.knots[0], 0.0), low, high))
    best, summits, lowest = [], [], np.inf
    for first in range(0, len(moments), _ROWS_AT_ONCE):
        some = moments[first : first + _ROWS_AT_ONCE]
        values = _sound_values(program, grid, some, binary)
        top = values.argmax(axis=1)
        left, right = grid[np.maximum(top - 1, 0)], grid[np.minimum(top + 1, len(grid) - 1)]
        closer = _sound_values(program, np.linspace(left, right, _CLOSER_GRID).T, some, binary)
        best.append(np.maximum(values.max(axis=1), closer.max(axis=1)))
        summits.append(grid[top])
        lowest = min(lowest, values.min())
    return Survey(period, np.concatenate(best), np.concatenate(summits), float(lowest))


def limits(binary: bool) -> tuple[float, float]:
    """The least and the most that a sound curve gives."""
    return (-SLACK, 1 + SLACK) if binary else (-LARGEST_VALUE, LARGEST_VALUE)


def unsound(value: float, action: float, step: int) -> InputError:
    where = {"x": action, "n": step}
    if not abs(value) <= LARGEST_VALUE:
        return InputError("The curve is undefined or too large at x = {x:.6g}, n = {n}.", **where)
    return InputError(
        "The success probability is {value:.6g} at x = {x:.6g}, n = {n}. "
        "It must lie between 0 and 1.",
        value=value,
        **where,
    )


def _sound_values(program: Program, actions: Floats, steps: Floats, binary: bool) -> Floats:
    values = program.values(actions, steps)
    least, most = limits(binary)
    if not (values.min() >= least and values.max() <= most):
        excess = np.nan_to_num(np.maximum(least - values, values - most), nan=np.inf)
        row = int((excess > 0).any(axis=1).argmax())
        at = row, int(excess[row].argmax())
        raise unsound(values[at], np.broadcast_to(actions, values.shape)[at], int(steps[row, 0]))
    return values
