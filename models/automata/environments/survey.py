"""A look over the whole curve before a run: is it sound, and how high is its top?"""

from dataclasses import dataclass, field
from functools import lru_cache, partial

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import GOLDEN
from antomata.models.automata.environments.peaks import PRECISION, find_peaks
from antomata.models.automata.environments.program import Program
from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats

SLACK = 1e-9
"""How far rounding may carry a probability past 0 or 1."""
LARGEST_VALUE = 1e15

_MOMENTS, _MAX_MOMENTS = 1000, 20_000
"""How often a moving curve is measured, and how often if its highest value changes."""
_SHORT_FORMULA = 25
"""A formula with more operations is measured less often, so that it is checked as quickly."""
_STILL_GRID, _MOVING_GRID = 2**14 + 1, 2**8 + 1
_STILL_TRIES, _MOVING_TRIES = 256, 3
_ROWS_AT_ONCE = 128
_NEIGHBOURS = np.arange(-3, 5)


@dataclass(frozen=True)
class Survey:
    program: Program
    binary: bool
    period: int
    """A moving curve is measured once in each stretch of this many steps."""
    best: Floats
    """The highest value of any allowed action in each such stretch."""
    summits: Floats
    """The action at which it lies."""
    lowest: float
    """The curve's lowest value over the range of actions and all steps."""
    highest: float
    ridge: Floats = field(default_factory=lambda: np.empty((0, 0)))
    """Of a surface: the best value for each stretch of `ridge_period` steps, and even contexts."""
    ridge_period: int = 1

    @property
    def tolerance(self) -> float:
        """How far `best` may fall short of a peak that was found."""
        return PRECISION * (self.highest - self.lowest)

    @property
    def steady(self) -> bool:
        """Whether the highest value stays the same, wherever it lies."""
        return bool(np.ptp(self.best) <= self.tolerance)

    def tops(self, first: int, last: int) -> Floats:
        """The highest value at each step from `first` to `last`, or just one if it is steady.

        The best actions of the nearest stretches are tried at each step itself.
        """
        if self.steady:
            return self.best.max(keepdims=True)
        steps = np.arange(first, last + 1)
        near = np.clip((steps - 1) // self.period + _NEIGHBOURS[:, None], 0, len(self.summits) - 1)
        values = _mended_values(self.program, self.summits[near], steps.astype(float), self.binary)
        tops = values.max(axis=0)
        return np.where(np.isfinite(tops), tops, self.best[(steps - 1) // self.period])


def survey(program: Program, space: ActionSpace, steps: int, binary: bool) -> Survey:
    """Measure the curve, and refuse it if it is unsound anywhere that is seen in the range."""
    return _measure(program, space, steps, binary, _MOMENTS)


def close_survey(program: Program, space: ActionSpace, steps: int, binary: bool) -> Survey:
    """A survey for regret, which takes longer if the curve's highest value changes."""
    found = survey(program, space, steps, binary)
    return found if found.steady else _measure(program, space, steps, binary, _MAX_MOMENTS)


@lru_cache(maxsize=64)
def _measure(
    program: Program, space: ActionSpace, steps: int, binary: bool, moments: int
) -> Survey:
    periods = moments * _SHORT_FORMULA // max(len(program.instructions), _SHORT_FORMULA)
    period = -(-steps // periods) if program.moves else steps
    starts = np.arange(0, steps, period)
    # Uneven offsets keep a periodic curve from being caught in the same phase each time.
    offsets = np.floor(np.arange(len(starts)) * GOLDEN % 1 * period)
    measured = np.append(np.minimum(starts + offsets + 1, steps), [steps] * program.moves)
    parts = [
        _measure_at(program, space, measured[first : first + _ROWS_AT_ONCE], binary)
        for first in range(0, len(measured), _ROWS_AT_ONCE)
    ]
    best, summits, lowest, highest = np.hstack(parts)
    return Survey(program, binary, period, best, summits, float(lowest.min()), float(highest.max()))


def _measure_at(program: Program, space: ActionSpace, steps: Floats, binary: bool) -> Floats:
    """Four rows by step: the best value, its action, and the lowest and highest in the range."""
    size, tries = (_MOVING_GRID, _MOVING_TRIES) if program.moves else (_STILL_GRID, _STILL_TRIES)
    grid = np.linspace(space.low, space.high, size)
    if program.knots.shape[1] > 1:
        grid = np.union1d(grid, np.clip(program.knots[0], space.low, space.high))
    column, curve = steps[:, None], partial(_mended_values, program, binary=binary)

    def defined(actions: Floats, steps: Floats) -> Floats:
        """A gap at one point, as in sin(x − 1) / (x − 1), is harmless. A pole is refused below."""
        return np.fmax(program.values(actions, steps), -np.inf)

    values = _sound_values(program, grid, column, binary)
    _sound_values(program, np.clip([0.0], space.low, space.high), column, binary)
    summits, highest = find_peaks(program, defined, grid, steps, values, tries)
    _sound_values(program, summits[:, None], column, binary)

    best, lowest = highest, values.min(axis=1)
    for outer in _outer_grids(space, size):
        actions, tops = find_peaks(program, curve, outer, steps, curve(outer, column), tries)
        higher = tops > best + PRECISION * (highest - lowest)
        best, summits = np.where(higher, tops, best), np.where(higher, actions, summits)
    return np.array([best, summits, lowest, highest])


def _outer_grids(space: ActionSpace, size: int) -> list[Floats]:
    """The allowed actions on each side of the range, which lie closest near its ends."""
    if space.floor == space.low:
        return []
    width = space.high - space.low
    away = width * np.expm1(np.linspace(0, np.log1p((space.low - space.floor) / width), size))
    return [space.low - away[::-1], space.high + away]


def _mended_values(program: Program, actions: Floats, steps: Floats, binary: bool) -> Floats:
    """What actions can earn. It is −inf where the curve is undefined or too large."""
    values = program.values(actions, steps)
    if binary:
        values = np.clip(values, *limits(binary))
    return np.where(np.abs(values) <= LARGEST_VALUE, values, -np.inf)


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
    minimum, maximum = limits(binary)
    if not (values.min() >= minimum and values.max() <= maximum):
        excess = np.nan_to_num(np.maximum(minimum - values, values - maximum), nan=np.inf)
        row = int((excess > 0).any(axis=1).argmax())
        at = row, int(excess[row].argmax())
        raise unsound(values[at], np.broadcast_to(actions, values.shape)[at], int(steps[row, 0]))
    return values
