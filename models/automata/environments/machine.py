"""Runs a `Program` inside kernels: each instruction sweeps a whole block of runs.

One compiled interpreter serves every formula, so an edit takes effect at once.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.automata.arithmetic import clip, exp, log, sine
from antomata.models.automata.environments.program import STEP, Op, Program
from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine

_BUCKETS = 2048
_LINE = 8
"""The numbers in one line of the processor's cache, and in its widest vector."""


class Machine(NamedTuple):
    code: NDArray[np.uint32]
    """A row for each instruction: operation, target, three sources, whether it follows x."""
    registers: Floats
    """A row for each register and a column for each run, padded to whole vectors."""
    knots: Floats
    buckets: NDArray[np.int64]
    """The knot before each of some evenly spaced x, where a search for a knot begins."""
    result: int


def load(program: Program, runs: int) -> Machine:
    code = [
        (op, target, *(sources * 3)[:3], follows_action)
        for op, target, sources, follows_action in program.instructions
    ]
    registers = _aligned_zeros(program.registers, runs if runs == 1 else runs + -runs % _LINE)
    for register, value in program.constants.items():
        registers[register] = value
    x = program.knots[0]
    edges = x[0] + np.arange(_BUCKETS + 2) * ((x[-1] - x[0]) / _BUCKETS)
    buckets = np.searchsorted(x[1:-1], edges, "right")
    lines = np.array(code, np.uint32).reshape(-1, 6)
    return Machine(lines, registers, program.knots, buckets, program.result)


def _aligned_zeros(rows: int, columns: int) -> Floats:
    spare = np.zeros(rows * columns + _LINE)
    first = -spare.ctypes.data // spare.itemsize % _LINE
    return spare[first : first + rows * columns].reshape(rows, columns)


@subroutine
def evaluate(machine: Machine, step: int) -> None:
    """Fill the result register with d(x, step) for the actions in the action register."""
    code, registers = machine.code, machine.registers
    runs = registers.shape[1]
    for run in range(runs):
        registers[STEP, run] = step
    for line in range(len(code)):
        out = registers[code[line, 1]]
        a, b, c = registers[code[line, 2]], registers[code[line, 3]], registers[code[line, 4]]
        lanes = runs if code[line, 5] else 1
        _sweep(code[line, 0], out, a, b, c, lanes, machine)
        if lanes < runs:
            shared = out[0]
            for run in range(runs):
                out[run] = shared


@inlined
def _sweep(
    op: int, out: Floats, a: Floats, b: Floats, c: Floats, lanes: int, machine: Machine
) -> None:
    """Each operation has a loop of its own, which the compiler turns into vector code."""
    if op == Op.ADD:
        for i in range(lanes):
            out[i] = a[i] + b[i]
    elif op == Op.SUBTRACT:
        for i in range(lanes):
            out[i] = a[i] - b[i]
    elif op == Op.MULTIPLY:
        for i in range(lanes):
            out[i] = a[i] * b[i]
    elif op == Op.DIVIDE:
        for i in range(lanes):
            out[i] = a[i] / b[i]
    elif op == Op.EXP:
        for i in range(lanes):
            out[i] = exp(a[i])
    elif op == Op.LESS:
        for i in range(lanes):
            out[i] = 1.0 if a[i] < b[i] else 0.0
    elif op == Op.AT_MOST:
        for i in range(lanes):
            out[i] = 1.0 if a[i] <= b[i] else 0.0
    elif op == Op.WHERE:
        for i in range(lanes):
            if_so, if_not = b[i], c[i]
            out[i] = if_so if a[i] != 0.0 else if_not
    elif op == Op.MIN:
        for i in range(lanes):
            first, second = a[i], b[i]
            out[i] = first if (first < second) | (first != first) else second
    elif op == Op.MAX:
        for i in range(lanes):
            first, second = a[i], b[i]
            out[i] = first if (first > second) | (first != first) else second
    elif op == Op.ABS:
        for i in range(lanes):
            out[i] = abs(a[i])
    elif op == Op.EQUAL:
        for i in range(lanes):
            out[i] = 1.0 if a[i] == b[i] else 0.0
    elif op == Op.SQRT:
        for i in range(lanes):
            out[i] = np.sqrt(a[i])
    elif op == Op.FLOOR:
        for i in range(lanes):
            out[i] = np.floor(a[i])
    elif op == Op.SIN or op == Op.COS:
        lead = 0.25 if op == Op.COS else 0.0
        for i in range(lanes):
            out[i] = sine(a[i] * (1 / math.tau) + lead)
    elif op == Op.TANH:
        for i in range(lanes):
            out[i] = 1.0 - 2.0 / (exp(2.0 * a[i]) + 1.0)
    elif op == Op.LOG:
        for i in range(lanes):
            out[i] = _any_log(a[i])
    elif op == Op.ATAN:
        for i in range(lanes):
            out[i] = math.atan(a[i])
    elif op == Op.POWER:
        for i in range(lanes):
            out[i] = _power(a[i], b[i])
    elif op == Op.LOOK_UP:
        for i in range(lanes):
            out[i] = _look_up(machine.knots, a[i], b[i])
    else:
        for i in range(lanes):
            out[i] = _interpolate(machine, a[i])


@inlined
def _any_log(x: float) -> float:
    unusual = -math.inf if x == 0.0 else math.inf if x > 0.0 else math.nan
    return log(clip(x, 1e-307, math.inf)) if (x > 0.0) & (x < math.inf) else unusual


@inlined
def _power(base: float, exponent: float) -> float:
    size = 1.0 if exponent == 0.0 else exp(exponent * _any_log(abs(base)))
    parity = exponent - 2.0 * np.floor(exponent / 2.0)
    sign = 1.0 if parity == 0.0 else -1.0 if parity == 1.0 else math.nan
    return sign * size if base < 0.0 else size


@inlined
def _interpolate(machine: Machine, x: float) -> float:
    knots, last = machine.knots, machine.knots.shape[1] - 1
    x = clip(x, knots[0, 0], knots[0, last])
    bucket = int((x - knots[0, 0]) * (_BUCKETS / (knots[0, last] - knots[0, 0])))
    left, right = machine.buckets[bucket], machine.buckets[bucket + 1] + 1
    while right - left > 1:
        middle = (left + right) >> 1
        left, right = (middle, right) if knots[0, middle] <= x else (left, middle)
    share = clip((x - knots[0, left]) / (knots[0, right] - knots[0, left]), 0.0, 1.0)
    return knots[1, left] + share * (knots[1, right] - knots[1, left])


@inlined
def _look_up(table: Floats, row: float, column: float) -> float:
    i, j = int(clip(row, 0.0, table.shape[0] - 2.0)), int(clip(column, 0.0, table.shape[1] - 2.0))
    near = table[i, j] + (column - j) * (table[i, j + 1] - table[i, j])
    far = table[i + 1, j] + (column - j) * (table[i + 1, j + 1] - table[i + 1, j])
    return near + (row - i) * (far - near)
