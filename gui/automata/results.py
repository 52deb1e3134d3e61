"""The learners' results side by side."""

from collections.abc import Sequence

import numpy as np

from antomata.gui.automata.racers import Racer
from antomata.gui.base.text import tr
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.automata.experiment import REGRET, SUCCESS_RATE
from antomata.models.core.results import Measure


class LearnerTable(TableView):
    def __init__(self) -> None:
        super().__init__(
            tr("Results"), tr("Means over the runs. Choose a row to watch its learner.")
        )

    def show_racers(self, racers: Sequence[Racer], focus: int, binary: bool) -> None:
        reward = racers[0].view.spreads[SUCCESS_RATE.key].measure
        headings = [
            Cell(tr("Learner")),
            Cell(tr("Success") if binary else tr("Reward"), 0, tip=tr(reward.help)),
            Cell(tr(REGRET.title), 0, tip=tr(REGRET.help)),
        ]
        names = [
            Cell(each.name, ink=each.ink, tip=tr(each.view.learner.summary)) for each in racers
        ]
        columns = names, _column(racers, reward), _column(racers, REGRET)
        self.fill(headings, list(zip(*columns, strict=True)))
        self.select(focus)
        height = self.horizontalHeader().sizeHint().height() + self.verticalHeader().length()
        if height != self.maximumHeight():
            self.setFixedHeight(height)


def _column(racers: Sequence[Racer], measure: Measure) -> list[Cell]:
    """The best of several is in bold."""
    cells = [_cell(racer, measure) for racer in racers]
    ranked = sorted(cell.number for cell in cells if cell.number is not None and cell.tip)
    if len(ranked) < 2:
        return cells
    best = ranked[0 if measure.lower_is_better else -1]
    return [cell._replace(bold=cell.number == best) for cell in cells]


def _cell(racer: Racer, measure: Measure) -> Cell:
    values = racer.view.spreads[measure.key].now
    mean = float(values.mean())
    if np.isnan(mean):
        return Cell("–", np.inf)
    tips = [tr(measure.help)]
    if len(values) > 1:
        low, high = measure.format(values.min()), measure.format(values.max())
        tips = [tr("From {low} to {high} in {runs} runs", low=low, high=high, runs=len(values))]
    if racer.ghost:
        earlier = measure.format(racer.ghost.spreads[measure.key].now.mean())
        tips.append(tr("The earlier run ended at {value}.", value=earlier))
    return Cell(measure.format(mean), mean, tip="\n".join(tips))
