"""The estimated result along one parameter, with the trials."""

from typing import NamedTuple

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import Curve, Dots, Mark, MarkLayer, Ribbon
from antomata.models.core.figures import padded
from antomata.models.tuner import adviser
from antomata.models.tuner.adviser import Advice, Trial
from antomata.models.tuner.space import Range, Setting
from antomata.models.tuner.study import Design, TuningStudy


class Outlook(NamedTuple):
    """All that the tab shows of a study at one moment."""

    trials: tuple[Trial, ...]
    suggestion: Setting
    advice: Advice | None
    curves: list[adviser.Curve]


def outlook(study: TuningStudy) -> Outlook:
    trials, model = study.trials, study.adviser()
    advice = model.advice if model else None
    curves = list(map(model.curve, range(len(study.design.ranges)))) if model else []
    return Outlook(trials, study.suggestion(), advice, curves)


class EstimatePlot(Plot):
    def __init__(self) -> None:
        super().__init__("", tr("Parameter"), tr("Result"))
        self._marks = MarkLayer(self.view)

    def show_axis(self, design: Design, axis: int, shown: Outlook) -> None:
        each, done = (
            design.ranges[axis],
            [trial for trial in shown.trials if trial.result is not None],
        )
        x = each.shares([trial.setting[each.name] for trial in done])
        y = np.array([trial.result for trial in done], float)
        marks: list[Mark] = [Dots(x, y, "muted", 6, 0.6)]
        low, high = padded([y, np.array([0.0, 1.0][: 2 * design.binary])])
        if shown.advice:
            curve, best = shown.curves[axis], each.shares([shown.advice.setting[each.name]])
            marks = [Ribbon(curve.shares, curve.low, curve.high, "accent"), *marks]
            marks += [
                Curve(curve.shares, curve.mean, "accent", 2.2),
                Dots(best, np.array([shown.advice.value]), "good", 11),
            ]
        marks.append(Dots(each.shares([shown.suggestion[each.name]]), np.array([low]), "bad", 9))
        self._marks.show_marks(marks)
        self.axes["bottom"].setTicks([[(each.shares(at), f"{at:.6g}") for at in _ticks(each)]])
        self.set_axis_names(each.name, tr("Chance of success") if design.binary else tr("Result"))
        self.setAccessibleName(each.name)
        self.fit_ticks(f"{-max(abs(low), abs(high)):,.2f}")
        self.frame((-0.03, 1.03), (low - (high - low) / 20, high + (high - low) / 8))
        legend = [
            LegendEntry(tr("Estimate, 95% band"), "accent"),
            LegendEntry(tr("Result"), "muted", "dot"),
            LegendEntry(tr("Best"), "good", "dot"),
            LegendEntry(tr("Try next"), "bad", "dot"),
        ]
        self.set_legend(legend)


def _ticks(each: Range) -> list[float]:
    """Round values within the range: powers of ten, if a logarithmic one has several."""
    if each.scale == "log" and each.high >= 100 * each.low:
        powers = np.arange(np.ceil(np.log10(each.low)), np.floor(np.log10(each.high)) + 1)
        return (10 ** powers[:: len(powers) // 8 + 1]).tolist()
    rough = max((each.high - each.low) / 8, each.scale == "int")
    steps = 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10])
    step = steps[steps >= rough][0]
    return (step * np.arange(np.ceil(each.low / step), each.high // step + 1)).tolist()
