"""The best length over the iterations."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from antomata.gui.base.text import method_names, tr
from antomata.gui.base.theme import method_inks, source, theme
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import Curve, Mark, MarkLayer, Ribbon
from antomata.models.core.results import Floats, Outcome
from antomata.models.tsp.experiment import LENGTH
from antomata.models.tsp.snapshot import TransferSnapshot

_BOUND_DASH = 7
_NAME_ROOM = 0.1
"""The room for the bound's name below it, as a share of the range above it."""
_GHOST_OPACITY = 0.35


class LengthSeries(NamedTuple):
    legend: LegendEntry
    iterations: Floats
    lengths: Floats


def _series(legend: LegendEntry, outcome: Outcome, sampling_steps: int) -> LengthSeries:
    """The mean of the runs, from when the method has a tour."""
    lengths = outcome.curves[LENGTH.key].mean(axis=0)
    known = np.isfinite(lengths)
    known[1:-1] &= (np.diff(lengths[:-1]) != 0) | (np.diff(lengths[1:]) != 0)  # Corners suffice.
    return LengthSeries(
        legend, (outcome.steps[known] - sampling_steps).astype(float), lengths[known]
    )


class _Bound(Curve):
    """A level line that carries its name, which keeps the legend short."""

    def __init__(self, span: tuple[int, int], bound: float) -> None:
        super().__init__(span, [bound, bound], "muted", 1.2, dash=_BOUND_DASH)

    def draw(self, painter: QPainter, view: QRectF) -> None:
        super().draw(painter, view)
        end = painter.transform().map(QPointF(view.right(), self.y_values[0]))
        painter.resetTransform()
        painter.setFont(theme.font(0.8))
        name, metrics = tr("Lower bound"), painter.fontMetrics()
        painter.drawText(
            end + QPointF(-metrics.horizontalAdvance(name) - 4, metrics.ascent()), name
        )


class ConvergenceChart(Plot):
    """A curve for each method. Iterations of learning count from 1, so sampling lies before 0."""

    def __init__(self, title: str = "") -> None:
        super().__init__(title or tr("Convergence"), tr("Iteration"), tr("Best length"))
        self._sheet = MarkLayer(self.view)
        self.curves: list[Curve] = []
        self.ghost_curves: list[Curve] = []

    def show_snapshot(
        self, snapshot: TransferSnapshot, ghost: TransferSnapshot | None = None
    ) -> None:
        """The curves of `ghost`, an earlier run, stay faintly behind the present ones."""
        present, earlier = self.series(snapshot), self.series(ghost) if ghost else []
        self.curves, self.ghost_curves = _curves(present, 1.0), _curves(earlier, _GHOST_OPACITY)
        span = -snapshot.sampling_steps, snapshot.last_step - snapshot.sampling_steps
        bound = self.bound(snapshot)
        has_budget = snapshot.settings.has_budget
        self.set_axis_names(
            tr("Budget spent, %") if has_budget else tr("Iteration"), tr("Best length")
        )
        low, high = _lengths_in_view(snapshot, present + earlier, bound)
        legend = [each.legend for each in present]
        behind: list[Mark] = []
        if earlier:
            legend.append(LegendEntry(tr("Earlier run"), "border"))
        if snapshot.sampling_steps:
            legend.append(LegendEntry(tr("Sampling"), "faint", "area"))
            behind.append(Ribbon([span[0], 0], 2 * low - high, 2 * high - low, "faint"))
        if np.isfinite(bound):
            behind.append(_Bound(span, bound))
        self._sheet.show_marks([*behind, *self.ghost_curves, *self.curves])
        self.set_legend(legend)
        self.fit_ticks(LENGTH.format(high))
        self.frame(span, (low, high))

    def series(self, snapshot: TransferSnapshot) -> list[LengthSeries]:
        names, inks = method_names(snapshot.settings), method_inks(snapshot.settings)
        return [
            _series(LegendEntry(names[at], inks[at], dash=at), outcome, snapshot.sampling_steps)
            for at, outcome in enumerate(snapshot.results.outcomes)
        ]

    def bound(self, snapshot: TransferSnapshot) -> float:
        return snapshot.lower_bound


class SourceConvergenceChart(ConvergenceChart):
    """The paper's figure 3: no transfer, and each source alone."""

    def __init__(self) -> None:
        super().__init__(tr("Convergence with each source alone"))

    def bound(self, snapshot: TransferSnapshot) -> float:
        """None, so that the curves have the room to be told apart."""
        return np.nan

    def series(self, snapshot: TransferSnapshot) -> list[LengthSeries]:
        probes = [(LegendEntry(tr("No transfer"), "text"), snapshot.unaided)] + [
            (LegendEntry(view.name, source(at), dash=at + 1), view.aided)
            for at, view in enumerate(snapshot.sources)
        ]
        return [
            _series(entry, outcome, snapshot.sampling_steps) for entry, outcome in probes if outcome
        ]


def _curves(series: Sequence[LengthSeries], opacity: float) -> list[Curve]:
    return [Curve(x, y, legend.ink, 2.0, opacity, legend.dash) for legend, x, y in series]


def _lengths_in_view(
    snapshot: TransferSnapshot, series: Sequence[LengthSeries], bound: float
) -> tuple[float, float]:
    # Once learning has begun, the long tours of the first samples would flatten the picture.
    start = 0 if snapshot.iteration else -snapshot.sampling_steps
    parts = [each.lengths[each.iterations >= start] for each in series]
    ends = [float(end) for part in parts if len(part) for end in (part.min(), part.max())]
    if np.isfinite(bound):
        top = max(ends, default=2 * bound)
        ends += [top, bound - _NAME_ROOM * (top - bound)]
    return _round_range(min(ends, default=0.0), max(ends, default=1.0))


def _round_range(low: float, high: float) -> tuple[float, float]:
    """A little wider, in round steps, so that the axes seldom change during a run."""
    spread = max(high - low, 1e-3 * abs(high)) or 1.0
    step = 2.0 ** np.floor(np.log2(spread / 12))
    return float(step * (np.ceil(low / step) - 1.5)), float(step * (np.floor(high / step) + 1.5))
