"""Figures as plain data, which the window draws with pyqtgraph and exports with matplotlib."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.core.text import Message

Cell = tuple[int, tuple[int, ...]]
"""A row of a results table, as the position of its method and the place of its swept point."""
Tick = tuple[float, str]


@dataclass(frozen=True)
class Scale:
    """An axis of a figure. Without `ticks` it is an ordinary scale of numbers."""

    title: Message
    ticks: tuple[Tick, ...] = ()
    is_named: bool = False
    """Whether the ticks are names, which a reader cannot fill in between."""
    is_share: bool = False
    """Whether its numbers are shown in percent."""


class Key(NamedTuple):
    """An entry of a legend."""

    label: Message
    colour: int | None
    """A place in the palette. A line that is there only for reference has none."""
    dash: int


@dataclass(frozen=True)
class Series:
    key: Key
    x: Floats
    mean: Floats
    low: Floats
    high: Floats
    cells: tuple[Cell, ...] = ()
    """The row behind each x, if each has its own."""
    unclear: tuple[bool, ...] = ()
    """Whether each of `cells` was tested and not shown to differ. Its dot is then hollow."""


@dataclass(frozen=True)
class Curves:
    """Means with their confidence bands."""

    caption: Message
    x: Scale
    y: Scale
    series: tuple[Series, ...]
    style: Literal["means", "lines", "dots"] = "means"
    """Only means have bands."""

    @property
    def keys(self) -> tuple[Key, ...]:
        return tuple(each.key for each in self.series)

    @property
    def y_range(self) -> tuple[float, float]:
        """Holds every mean. The wide band of a curve's first steps may reach beyond it."""
        means = _joined(each.mean for each in self.series)
        bands = _joined(end for each in self.series for end in (each.low, each.high))
        low, high = finite_range(means)
        widest = finite_range(np.append(bands, [low, high]))
        if any(each.cells for each in self.series):
            return widest
        return max(widest[0], low - (high - low) / 4), min(widest[1], high + (high - low) / 4)


@dataclass(frozen=True)
class Scatter:
    """Points on a map, and perhaps a tour through them."""

    caption: Message
    points: Floats
    aspect: float
    """The length of a unit of x, in units of y."""
    legs: NDArray[np.integer] | None = None


def padded(arrays: Iterable[Floats]) -> tuple[float, float]:
    """The range of all the numbers, with a margin."""
    low, high = finite_range(_joined(arrays))
    return low - 0.04 * (high - low), high + 0.04 * (high - low)


def _joined(arrays: Iterable[Floats]) -> Floats:
    return np.concatenate([np.empty(0), *arrays])


def finite_range(numbers: Floats) -> tuple[float, float]:
    """Never empty, so that it can be divided by."""
    finite = numbers[np.isfinite(numbers)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    margin = 0.0 if high - low > 1e-12 * abs(high) else 0.05 * abs(high) or 1.0
    return low - margin, high + margin
