"""The success rate, the mean reward or the regret of every learner over steps."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QPainter

from antomata.gui.automata.canvas import fill_between, stroke
from antomata.gui.automata.charts.density import paint_curves
from antomata.gui.automata.charts.heading import TitleChoice
from antomata.gui.automata.charts.names import NamedLine, Names
from antomata.gui.automata.charts.steps import StepChart
from antomata.gui.automata.racers import Racer
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import Span, ViewTransform
from antomata.models.automata.experiment import MEAN_REWARD, REGRET, SUCCESS_RATE
from antomata.models.automata.history import Samples, Steps
from antomata.models.automata.snapshot import AutomataSnapshot
from antomata.models.core.results import Measure
from antomata.models.core.text import mark

_VIEWS = {
    (SUCCESS_RATE, False): SUCCESS_RATE.title,
    (SUCCESS_RATE, True): mark("Success rate, each run"),
    (REGRET, False): REGRET.title,
    (REGRET, True): mark("Regret, each run"),
}
_REAL_TITLES = MEAN_REWARD.title, mark("Mean reward, each run")
"""The titles of the first two views with real-valued feedback."""
MAX_RUNS = 200
"""Further runs would only darken the picture."""
_MAX_SPREADS = 3
"""With more learners than this, only the chosen one has its spread drawn."""


class MeasureChart(StepChart):
    def __init__(self) -> None:
        super().__init__("", tr(SUCCESS_RATE.title))
        self.heading = TitleChoice(self, tr("Chart"), tr("What this chart shows over steps"))
        self.heading.addItems([tr(title) for title in _VIEWS.values()])
        self.names = Names(self)
        self._racers: Sequence[Racer] = ()
        self._focus = 0
        self._steps: Steps = np.empty(0, np.int64)
        self._ghost_steps = self._steps

    @property
    def measure(self) -> Measure:
        return list(_VIEWS)[self.heading.currentIndex()][0]

    @property
    def every_run(self) -> bool:
        """Whether the chosen learner's runs are overlaid, in the place of its spread."""
        return list(_VIEWS)[self.heading.currentIndex()][1]

    def choose(self, measure: Measure, every_run: bool = False) -> None:
        self.heading.setCurrentIndex(list(_VIEWS).index((measure, every_run)))

    def show_racers(
        self,
        snapshot: AutomataSnapshot,
        ghost: AutomataSnapshot | None,
        racers: Sequence[Racer],
        focus: int,
        last_step: int,
    ) -> None:
        self._racers, self._focus, self._steps = racers, focus, snapshot.steps
        self._ghost_steps = (ghost or snapshot).steps
        key, chosen = self.measure.key, racers[focus]
        valued = self.measure is SUCCESS_RATE and not snapshot.binary
        self.set_axis_names(tr("Step"), tr((MEAN_REWARD if valued else self.measure).title))
        self.heading.rename(
            [tr(each) for each in (_VIEWS.values() if snapshot.binary else _REAL_TITLES)]
        )
        self.set_legend(self._legend(chosen))
        self.names.show_lines(
            [
                NamedLine(name, ink, snapshot.steps, view.spreads[key].mean, at == focus)
                for at, (name, ink, view, _) in enumerate(racers)
            ]
        )
        low, high = self._span(snapshot)
        self.present(last_step, low, high + (high - low) / 20)  # Clear of the heading.

    def draw(self, painter: QPainter, canvas: ViewTransform) -> None:
        if not self._racers:
            return
        key, chosen = self.measure.key, self._racers[self._focus]
        earlier = _spaced(canvas, self._ghost_steps)
        for racer in self._racers:
            if racer.ghost and (racer is chosen or len(self._racers) <= _MAX_SPREADS):
                x, mean = self._ghost_steps[earlier], racer.ghost.spreads[key].mean[earlier]
                painter.setPen(theme.pen(racer.ink, 1.5, 0.6, dash=5))
                painter.drawPolyline(polygon(canvas.x(x), canvas.y(mean)))
        if len(self._steps) < 2:
            return
        kept = _spaced(canvas, self._steps)
        x = canvas.x(self._steps[kept])
        if self.every_run:
            paint_curves(painter, canvas, self._steps, self._runs(chosen), chosen.ink)
        else:
            for racer in self._racers if len(self._racers) <= _MAX_SPREADS else [chosen]:
                spread = racer.view.spreads[key]
                low, high = canvas.y(spread.low[kept]), canvas.y(spread.high[kept])
                fill_between(painter, x, low, high, racer.ink, 0.22 if racer is chosen else 0.12)
        for racer in sorted(self._racers, key=lambda racer: racer is chosen):
            y = canvas.y(racer.view.spreads[key].mean[kept])
            if racer is chosen and self.every_run:
                stroke(painter, x, y, "surface", 4)
            stroke(painter, x, y, racer.ink, 2.2 if racer is chosen else 1.5)

    def _runs(self, racer: Racer) -> Samples:
        return getattr(racer.view, self.measure.key)[:MAX_RUNS]

    def _legend(self, chosen: Racer) -> list[LegendEntry]:
        entries, runs = [], len(self._runs(chosen))
        if runs > 1:
            spread = tr("{runs} runs", runs=runs) if self.every_run else tr("80% of runs")
            entries += [
                LegendEntry(tr("Mean"), chosen.ink),
                LegendEntry(spread, chosen.ink, "area"),
            ]
        if chosen.ghost:
            entries.append(LegendEntry(tr("Earlier"), chosen.ink, dash=5))
        return entries

    def _span(self, snapshot: AutomataSnapshot) -> Span:
        """Round ends around the curves. The wild first steps do not count once long past."""
        bottom, top = snapshot.value_range
        if not len(self._steps):
            return (0, top - bottom) if self.measure.lower_is_better else (bottom, top)
        key, chosen = self.measure.key, self._racers[self._focus]
        first = np.searchsorted(self._steps, self._steps[-1] / 8)
        spread = chosen.view.spreads[key]
        shown = [self._runs(chosen)] if self.every_run else [spread.low, spread.high]
        views = [view for racer in self._racers for view in (racer.view, racer.ghost) if view]
        shown += [view.spreads[key].mean for view in views]
        late = [part for values in shown if (part := values[..., first:]).size]
        low, high = float(min(map(np.min, late))), float(max(map(np.max, late)))
        low = min(low, 0) if self.measure.lower_is_better else low
        return round_span(low, max(high, low + (top - bottom) / 50))


def round_span(low: float, high: float) -> Span:
    """Ends that stay put while the values inside them wobble."""
    fifth = (high - low) / 5
    power = 10.0 ** math.floor(math.log10(fifth))
    notch = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= fifth)
    return math.floor(low / notch) * notch, math.ceil(high / notch) * notch


def _spaced(canvas: ViewTransform, steps: Steps) -> Steps:
    """The places in `steps` of samples in view that are about two pixels apart, and of the last."""
    places = np.arange(len(steps))[canvas.seen(steps)]
    return places[np.diff(canvas.x(steps[places]) // 2, append=np.inf) > 0]
