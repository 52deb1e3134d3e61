"""A curve d(x, n) as a short list of instructions, and its value over arrays."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from antomata.models.core.results import Floats

ACTION, STEP, SECOND = 0, 1, 2
"""The registers of x, of n, and of a second action y or a context c."""
INPUTS = 3


class Op(IntEnum):
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    EXP = auto()
    LESS = auto()
    AT_MOST = auto()
    WHERE = auto()
    MIN = auto()
    MAX = auto()
    ABS = auto()
    EQUAL = auto()
    POWER = auto()
    LOG = auto()
    SQRT = auto()
    SIN = auto()
    COS = auto()
    TANH = auto()
    FLOOR = auto()
    ATAN = auto()
    LOOK_UP = auto()
    INTERPOLATE = auto()


NUMPY: dict[Op, Callable[..., Any]] = {
    Op.ADD: np.add,
    Op.SUBTRACT: np.subtract,
    Op.MULTIPLY: np.multiply,
    Op.DIVIDE: np.divide,
    Op.EXP: np.exp,
    Op.LESS: lambda a, b: np.less(a, b) * 1.0,
    Op.AT_MOST: lambda a, b: np.less_equal(a, b) * 1.0,
    Op.WHERE: np.where,
    Op.MIN: np.minimum,
    Op.MAX: np.maximum,
    Op.ABS: np.abs,
    Op.EQUAL: lambda a, b: np.equal(a, b) * 1.0,
    Op.POWER: np.power,
    Op.LOG: np.log,
    Op.SQRT: np.sqrt,
    Op.SIN: np.sin,
    Op.COS: np.cos,
    Op.TANH: np.tanh,
    Op.FLOOR: np.floor,
    Op.ATAN: np.arctan,
}
_COMPARISONS = (Op.LESS, Op.AT_MOST, Op.EQUAL, Op.MIN, Op.MAX)
_SIGN_CHANGERS = (Op.ADD, Op.SUBTRACT, Op.LOG, Op.SIN, Op.COS)


class Instruction(NamedTuple):
    op: Op
    target: int
    """The register that takes the result. Each is written by one instruction only."""
    sources: tuple[int, ...]
    follows_action: bool
    """If not, it has one value for all runs at a step."""


@dataclass(frozen=True, eq=False)
class Program:
    instructions: tuple[Instruction, ...]
    constants: dict[int, float]
    """The constants, and the registers that hold them."""
    result: int
    knots: Floats
    """The knots of `Op.INTERPOLATE`, as a row of rising x and a row of values.

    For `Op.LOOK_UP` they are a table, whose row and column are that operation's arguments.
    """
    second: str = ""
    """The name of the second variable, if it has one."""

    @classmethod
    def through(cls, knots: Floats) -> Program:
        """Straight lines from knot to knot, and level beyond the first and the last."""
        return cls((Instruction(Op.INTERPOLATE, INPUTS, (ACTION,), True),), {}, INPUTS, knots)

    @classmethod
    def over(cls, table: Floats, ends: tuple[float, float]) -> Program:
        """Interpolate a table whose rows are x and whose columns are y, from 0 to `ends`."""
        row, column, result, per_x, per_y = range(INPUTS, INPUTS + 5)
        instructions = (
            Instruction(Op.MULTIPLY, row, (ACTION, per_x), True),
            Instruction(Op.MULTIPLY, column, (SECOND, per_y), True),
            Instruction(Op.LOOK_UP, result, (row, column), True),
        )
        scales = {per_x: (table.shape[0] - 1) / ends[0], per_y: (table.shape[1] - 1) / ends[1]}
        return cls(instructions, scales, result, table, "y")

    @property
    def registers(self) -> int:
        return INPUTS + len(self.constants) + len(self.instructions)

    @property
    def moves(self) -> bool:
        """Whether the curve depends on the step."""
        return self.result == STEP or any(STEP in each.sources for each in self.instructions)

    def values(self, actions: ArrayLike, steps: ArrayLike, seconds: ArrayLike = 0.0) -> Floats:
        """d(x, n) over arrays that broadcast together. It is NaN where it is undefined."""
        result = self._run(actions, steps, seconds)[self.result]
        return np.broadcast_to(
            result, np.broadcast_shapes(*map(np.shape, (actions, steps, seconds)))
        )

    def terms(self, actions: ArrayLike, steps: ArrayLike) -> list[Floats]:
        """The parts that depend on x and may change sign. Of a comparison, it is the difference."""
        held = self._run(actions, steps)
        with np.errstate(all="ignore"):
            return [held[ACTION]] + [
                held[sources[0]] - held[sources[1]] if op in _COMPARISONS else held[target]
                for op, target, sources, follows_action in self.instructions
                if follows_action and op in _COMPARISONS + _SIGN_CHANGERS
            ]

    def _run(
        self, actions: ArrayLike, steps: ArrayLike, seconds: ArrayLike = 0.0
    ) -> dict[int, Any]:
        """The content of every register."""
        x, n = np.asarray(actions, float), np.asarray(steps, float)
        held: dict[int, Any] = {
            ACTION: x,
            STEP: n,
            SECOND: np.asarray(seconds, float),
            **self.constants,
        }
        operations = NUMPY | {Op.INTERPOLATE: lambda at: np.interp(at, *self.knots)}
        operations[Op.LOOK_UP] = self._look_up
        with np.errstate(all="ignore"):
            for op, target, sources, _ in self.instructions:
                held[target] = operations[op](*(held[source] for source in sources))
        return held

    def _look_up(self, rows: Floats, columns: Floats) -> Floats:
        from scipy.ndimage import map_coordinates  # Slow to import.

        places = np.broadcast_arrays(np.atleast_1d(rows), columns)
        return map_coordinates(self.knots, places, order=1, mode="nearest")
