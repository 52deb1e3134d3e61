"""How the plant answers the gains that a learner has just tried."""

import numpy as np

from antomata.gui.automata.racers import Racer
from antomata.gui.base.text import tr
from antomata.gui.plot import Plot
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.items import Curve, Mark, MarkLayer, Ribbon
from antomata.models.automata.environments.plant import DEADLINE, DURATION, TOLERANCE, response
from antomata.models.automata.pictures import Region


class ResponseChart(Plot):
    def __init__(self) -> None:
        super().__init__(tr("The plant's response"), tr("Time"), tr("Output"))
        self._marks = MarkLayer(self.view)
        self.frame((0, DURATION), (0, 1.8))

    def show_racer(self, racer: Racer) -> None:
        marks: list[Mark] = [Ribbon([DEADLINE, DURATION], 1 - TOLERANCE, 1 + TOLERANCE, "good")]
        legend, last, region = (
            [LegendEntry(tr("Goal"), "good", "area")],
            racer.view.last,
            racer.view.picture,
        )
        if last and isinstance(region, Region):
            output, settled = response(
                last.turn.action, region.seconds[-1], last.turn.step, last.turn.reward > 0.5
            )
            marks.append(Curve(np.arange(DURATION), output.clip(-9, 9), racer.ink, 2))
            legend.append(LegendEntry(tr("Success") if settled else tr("Failure"), racer.ink))
        self._marks.show_marks(marks)
        self.set_legend(legend)
