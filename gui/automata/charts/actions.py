"""One learner's first run over steps: where it looked, and each action that it took."""

import numpy as np
from PySide6.QtGui import QPainter

from antomata.gui.automata.answers import paint_answers
from antomata.gui.automata.canvas import fill_between
from antomata.gui.automata.charts.density import paint_dots
from antomata.gui.automata.charts.steps import StepChart
from antomata.gui.automata.racers import Racer
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.snapshot import AutomataSnapshot, Trace
from antomata.models.core.results import Floats
from antomata.models.core.text import mark

_MAX_MARKS = 300
"""More actions than this in view are drawn as fine dots, whatever their answers."""
_LONGEST_WITH_BEST = 200_000
"""In a longer run the best action is sampled too seldom to give its true path."""


class ActionChart(StepChart):
    def __init__(self) -> None:
        super().__init__("", tr("Action x"))
        self._snapshot: AutomataSnapshot | None = None
        self.racer: Racer | None = None
        self._follows_best = False

    def show_racer(
        self,
        experiment: AutomataExperiment,
        snapshot: AutomataSnapshot,
        racer: Racer,
        last_step: int,
    ) -> None:
        self._snapshot, self.racer = snapshot, racer
        title = (
            mark("Actions of {learner}, run {run}")
            if experiment.runs > 1
            else mark("Actions of {learner}")
        )
        self.set_title(tr(title, learner=racer.name, run=experiment.first_run))
        self._follows_best = snapshot.moves and experiment.steps <= _LONGEST_WITH_BEST
        best = [LegendEntry(tr("Best"), "text", dash=2)] if self._follows_best else []
        earlier = [LegendEntry(tr("Earlier"), "faint", "area")] if racer.ghost else []
        self.set_legend([*best, *earlier])
        self.present(last_step, snapshot.space.low, snapshot.space.high)

    def draw(self, painter: QPainter, canvas: ViewTransform) -> None:
        snapshot, racer = self._snapshot, self.racer
        if snapshot is None or racer is None:
            return
        if racer.ghost:
            fill_between(painter, *_outline(canvas, racer.ghost.trace), "faint", 0.4)
        trace = racer.view.trace
        fill_between(painter, *_outline(canvas, trace), racer.ink, 0.2)
        seen = canvas.seen(trace.steps)
        steps, actions = trace.steps[seen], trace.actions[seen]
        if len(steps) > _MAX_MARKS:
            paint_dots(painter, canvas, steps, actions, racer.ink)
        else:
            failed = (trace.rewards[seen] == 0) & snapshot.binary
            size = 6 if len(steps) < _MAX_MARKS / 3 else 4
            paint_answers(painter, canvas.x(steps), canvas.y(actions), failed, racer.ink, size)
        if self._follows_best:
            painter.setPen(theme.pen("text", 1.5, dash=2))
            painter.drawPolyline(polygon(canvas.x(snapshot.steps), canvas.y(snapshot.summits)))


def _outline(canvas: ViewTransform, trace: Trace) -> tuple[Floats, Floats, Floats]:
    """The band's x, lower and upper edge in pixels, with a point for every other pixel at most."""
    seen = canvas.seen(trace.steps)
    steps = trace.steps[seen]
    if not len(steps):
        return np.empty(0), np.empty(0), np.empty(0)
    edges = np.linspace(*canvas.x_range, int(canvas.box.width()) // 2)
    starts = np.unique(np.minimum(np.searchsorted(steps, np.append(0, edges)), len(steps) - 1))
    sizes = np.diff(starts, append=len(steps))
    low, high = (np.add.reduceat(edge[seen], starts) / sizes for edge in (trace.low, trace.high))
    return canvas.x(steps[starts]), canvas.y(low) + 1, canvas.y(high) - 1
