"""Figures as plain data, which the window and the report each draw in their own way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats, Measure
from antomata.models.core.text import Message
from antomata.models.experiments.analysis.statistics import Estimate
from antomata.models.experiments.analysis.summary import Cell, Row

_VIRIDIS = np.array([[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [253, 231, 37]])

Tick = tuple[float, str]


@dataclass(frozen=True)
class Scale:
    """An axis of a figure. Without `ticks` it is an ordinary scale of numbers."""

    title: Message
    ticks: tuple[Tick, ...] = ()
    is_named: bool = False
    """Whether the ticks are names, which a reader cannot fill in between."""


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

    @property
    def keys(self) -> tuple[Key, ...]:
        return tuple(each.key for each in self.series)

    @property
    def y_range(self) -> tuple[float, float]:
        """Holds every mean. The wide band of a curve's first steps may reach beyond it."""
        means = _joined(each.mean for each in self.series)
        bands = _joined(end for each in self.series for end in (each.low, each.high))
        low, high = _range(means)
        widest = _range(np.append(bands, [low, high]))
        if any(each.cells for each in self.series):
            return widest
        return max(widest[0], low - (high - low) / 4), min(widest[1], high + (high - low) / 4)


@dataclass(frozen=True)
class Box:
    row: Row
    key: Key
    x: float
    width: float
    estimate: Estimate
    whiskers: tuple[float, float]
    values: Floats

    @property
    def outliers(self) -> NDArray[np.bool_]:
        return (self.values < self.whiskers[0]) | (self.values > self.whiskers[1])

    @property
    def dots(self) -> Floats:
        """The x of each run, spread over the box by the golden ratio so that few coincide."""
        return self.x + 0.7 * self.width * ((self.row.sample.runs * 0.618034) % 1 - 0.5)


@dataclass(frozen=True)
class Boxes:
    caption: Message
    x: Scale
    y: Scale
    boxes: tuple[Box, ...]
    keys: tuple[Key, ...]
    """Empty if the scale names the methods."""


@dataclass(frozen=True)
class HeatMap:
    """Each value has a column or a row of equal size, however the values are spaced."""

    caption: Message
    x: Scale
    y: Scale
    measure: Measure
    means: Floats
    """By column and row. NaN where there are no runs."""
    cells: dict[tuple[int, int], Cell]

    @property
    def range(self) -> tuple[float, float]:
        return _range(self.means)

    @property
    def ramp(self) -> list[str]:
        """The colours from the lowest mean to the highest."""
        return self.colours(np.linspace(*self.range, 48)).tolist()

    @property
    def is_bright(self) -> NDArray[np.bool_]:
        """Where black text reads better than white."""
        return self._brightness(self.means) > 0.62

    def _brightness(self, means: Floats) -> Floats:
        """From 0 for the worst mean to 1 for the best, or the highest where none is best."""
        ends = (1, 0) if self.measure.is_judged and self.measure.lower_is_better else (0, 1)
        return np.interp(np.nan_to_num(means), self.range, ends)

    def colours(self, means: Floats) -> NDArray[np.str_]:
        brightness, stops = self._brightness(means), np.linspace(0, 1, len(_VIRIDIS))
        red, green, blue = (np.interp(brightness, stops, part).astype(int) for part in _VIRIDIS.T)
        return np.char.mod("#%06x", red << 16 | green << 8 | blue)


Figure = Curves | Boxes | HeatMap


def padded(arrays: Iterable[Floats]) -> tuple[float, float]:
    """The range of all the numbers, with a margin."""
    low, high = _range(_joined(arrays))
    return low - 0.04 * (high - low), high + 0.04 * (high - low)


def _joined(arrays: Iterable[Floats]) -> Floats:
    return np.concatenate([np.empty(0), *arrays])


def _range(numbers: Floats) -> tuple[float, float]:
    """Never empty, so that it can be divided by."""
    finite = numbers[np.isfinite(numbers)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    margin = 0.0 if high - low > 1e-12 * abs(high) else 0.05 * abs(high) or 1.0
    return low - margin, high + margin


def spaced(
    ticks: Sequence[Tick], pixel: Callable[[float], float], width: Callable[[str], float]
) -> list[Tick]:
    """The ticks whose labels have room, at even strides where the ticks are even."""
    widest = max((width(label) for _, label in ticks), default=0.0)
    kept: list[Tick] = []
    for at, label in ticks:
        if not kept or abs(pixel(at) - pixel(kept[-1][0])) >= widest:
            kept.append((at, label))
    return kept


def staggered(
    scale: Scale, pixel: Callable[[float], float], width: Callable[[str], float]
) -> list[list[Tick]]:
    """The labels under a figure: on one line or, for names that would collide, on two."""
    ticks = scale.ticks
    if not scale.is_named or len(ticks) < 2:
        return [spaced([(at, shortened(label, 24)) for at, label in ticks], pixel, width)]
    pitch = abs(pixel(ticks[1][0]) - pixel(ticks[0][0]))
    lines = 1 if all(width(label) <= pitch for _, label in ticks) else 2

    def fitted(label: str) -> str:
        cuts = (shortened(label, maximum) for maximum in range(min(len(label), 60), 6, -1))
        return next((cut for cut in cuts if width(cut) <= lines * pitch), shortened(label, 6))

    labels = [(at, fitted(label)) for at, label in ticks]
    return [spaced(labels[line::lines], pixel, width) for line in range(lines)]


def shortened(label: str, maximum: int) -> str:
    return label if len(label) <= maximum else f"{label[: maximum - 1]}…"
