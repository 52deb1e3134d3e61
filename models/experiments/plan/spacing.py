"""Swept numbers that lie at equal steps, or at equal ratios."""

from collections.abc import Sequence
from math import floor, log10
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Axis
from antomata.models.experiments.plan.points import MAX_POINTS


def spread(first: float, last: float, count: float, by_ratio: bool, whole: bool) -> tuple[Any, ...]:
    """`count` values from `first` to `last`, with no more digits than tell them well apart."""
    if not (1 <= count <= MAX_POINTS and count == int(count)):
        raise InputError(
            "The count must be a whole number from 1 to {maximum:,}.", maximum=MAX_POINTS
        )
    if not (abs(first) < 1e300 and abs(last) < 1e300):
        raise InputError("Must be a finite number.")
    if by_ratio and min(first, last) <= 0:
        raise InputError("A log scale needs both ends above 0.")
    exact = (np.geomspace if by_ratio else np.linspace)(float(first), float(last), int(count))
    if whole:
        return tuple(dict.fromkeys(round(value) for value in exact.tolist()))
    if len(exact) < 3 or first == last:
        return tuple(dict.fromkeys(exact.tolist()))
    gaps = np.abs(np.gradient(exact))
    inner = [round(x, 1 - floor(log10(gap))) for x, gap in zip(exact.tolist(), gaps, strict=True)]
    return tuple(dict.fromkeys([float(first), *inner[1:-1], float(last)]))


def is_logarithmic(values: Sequence[float]) -> bool:
    """Whether the values lie more evenly on a log scale than on a plain one."""
    numbers = np.unique(np.array(values, np.float64))
    if len(numbers) < 3 or numbers[0] <= 0:
        return False
    plain, log = (np.diff(each).std() / np.ptp(each) for each in (numbers, np.log(numbers)))
    return bool(log < plain)


def is_numeric(axis: Axis) -> bool:
    return all(type(value) in (int, float) for value in axis.values)


def axis_order(axis: Axis) -> list[int]:
    """The positions of the values: numbers rising, and anything else as it is listed."""
    positions = list(range(len(axis.values)))
    return sorted(positions, key=axis.values.__getitem__) if is_numeric(axis) else positions


def nearest_value(axis: Axis, wanted: Any) -> Any:
    """The swept number that is nearest to `wanted`. Anything else is only near to itself."""
    if wanted is None or not is_numeric(axis):
        return wanted
    return min(axis.values, key=lambda value: abs(value - wanted))
