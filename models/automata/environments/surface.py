"""A success surface: the curve with a second action y, or with a context c."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.environments.program import Program
from antomata.models.automata.environments.survey import Survey, limits, unsound
from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats

_STILL_GRID, _MOVING_GRID, _MOMENTS = 513, 97, 200
_DRAWN = 97


class Second(NamedTuple):
    """The variable besides x."""

    name: str
    low: float
    high: float

    @property
    def is_context(self) -> bool:
        return self.name == "c"

    def at(self, shares: Any) -> Any:
        return self.low + shares * (self.high - self.low)


class Surface(NamedTuple):
    """What the window draws of one."""

    second: Second
    values: Floats
    """A row for each of some even x, and a column for each of as many values of the second."""
    best: Floats
    """Rows of x and the second: the best action for each context, or the one best pair."""
    is_plant: bool


def _grid(
    program: Program, space: ActionSpace, second: Second, step: int, size: int
) -> tuple[Floats, Floats, Floats]:
    x, other = np.linspace(space.low, space.high, size), second.at(np.linspace(0, 1, size))
    return x, other, program.values(x[:, None], step, other)


@lru_cache(maxsize=16)
def survey_surface(
    program: Program, space: ActionSpace, second: Second, steps: int, binary: bool
) -> Survey:
    """Measure the surface on a grid, and refuse it if it is unsound there."""
    period = -(-steps // _MOMENTS) if program.moves else steps
    (minimum, maximum), ridge, lowest = limits(binary), [], np.inf
    for step in np.minimum(np.arange(0, steps, period) + (period + 1) // 2, steps).tolist():
        x, other, values = _grid(
            program, space, second, step, _MOVING_GRID if program.moves else _STILL_GRID
        )
        for row, column in np.argwhere(~((values >= minimum) & (values <= maximum)))[:1]:
            raise unsound_at(values[row, column], x[row], step, second, other[column])
        ridge.append(values.max(axis=0) if second.is_context else np.full(2, values.max()))
        lowest = min(lowest, values.min())
    highest = float(np.max(ridge))
    tops, summits = np.array([highest]), np.array([np.nan])
    return Survey(
        program, binary, steps, tops, summits, float(lowest), highest, np.array(ridge), period
    )


def unsound_at(value: float, action: float, step: int, second: Second, other: float) -> InputError:
    cause = unsound(value, action, step).message
    return InputError(
        "Where {name} = {value:.6g}: {cause}", name=second.name, value=other, cause=cause
    )


@lru_cache(maxsize=4)
def drawn_surface(program: Program, space: ActionSpace, second: Second, step: int) -> Surface:
    x, other, values = _grid(program, space, second, step, _DRAWN)
    best = np.column_stack([x[values.argmax(axis=0)], other])
    best = best if second.is_context else best[[values.max(axis=0).argmax()]]
    return Surface(second, values, best, program.knots.shape[1] > 1)
