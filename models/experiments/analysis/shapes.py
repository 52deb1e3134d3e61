"""Box plots and heat maps as plain data, and the placing of labels along an axis."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.figures import Cell, Curves, Key, Scale, Tick, finite_range
from antomata.models.core.results import Floats, Measure
from antomata.models.core.text import Message
from antomata.models.experiments.analysis.statistics import Estimate
from antomata.models.experiments.analysis.summary import Row

_VIRIDIS = np.array([[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [253, 231, 37]])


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
    """The entries of the legend. There are none if the scale names the methods."""


@dataclass(frozen=True)
class HeatMap:
    """Each value has a column or a row of equal size, however the values are spaced."""

    caption: Message
    x: Scale
    y: Scale
    measure: Measure
    means: Floats
    """The means by column and row, which are NaN where there are no runs."""
    cells: dict[tuple[int, int], Cell]

    @property
    def range(self) -> tuple[float, float]:
        return finite_range(self.means)

    @property
    def ramp(self) -> list[str]:
        """The colours from the lowest mean to the highest."""
        return self.colours(np.linspace(*self.range, 48)).tolist()

    @property
    def is_reversed(self) -> bool:
        """Whether the lowest mean is the brightest."""
        return self.measure.is_judged and self.measure.lower_is_better

    @property
    def is_bright(self) -> NDArray[np.bool_]:
        """Where black text reads better than white."""
        return self._brightness(self.means) > 0.62

    def _brightness(self, means: Floats) -> Floats:
        """From 0 for the worst mean to 1 for the best, or the highest where none is best."""
        return np.interp(np.nan_to_num(means), self.range, (1, 0) if self.is_reversed else (0, 1))

    def colours(self, means: Floats) -> NDArray[np.str_]:
        brightness, stops = self._brightness(means), np.linspace(0, 1, len(_VIRIDIS))
        red, green, blue = (np.interp(brightness, stops, part).astype(int) for part in _VIRIDIS.T)
        return np.char.mod("#%06x", red << 16 | green << 8 | blue)


@dataclass(frozen=True)
class RankDiagram:
    """Demšar's critical-difference diagram."""

    caption: Message
    keys: tuple[Key, ...]
    ranks: tuple[float, ...]
    """The mean ranks, which rise."""
    difference: float

    @property
    def cliques(self) -> list[tuple[int, int]]:
        """The first and last of each largest group whose ranks are not shown to differ."""
        ends = np.searchsorted(self.ranks, np.add(self.ranks, self.difference)) - 1
        return [(at, int(end)) for at, end in enumerate(ends) if end > max(at, *ends[:at], 0)]


@dataclass(frozen=True)
class Grid:
    """A small plot for each problem, with one legend."""

    caption: Message
    plots: tuple[Curves, ...]


Plotted = Curves | Boxes | HeatMap
"""The figures in which the window lets the user point at rows and runs."""
Figure = Plotted | RankDiagram | Grid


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
