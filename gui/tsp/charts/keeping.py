"""The price of staying close to yesterday: extra length against the legs that are kept."""

from typing import Any

import numpy as np

from antomata.gui.base.editable import Editable
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.items import Curve, Dots, MarkLayer
from antomata.gui.widgets.controls import Card, Label, clear, column
from antomata.gui.widgets.form import Form
from antomata.models.tsp.snapshot import MethodView


class KeepingCard(Card):
    """Shown while the method on the map keeps legs. Its slider sets that method's share."""

    def __init__(self, editable: Editable[Any]) -> None:
        self.plot = Plot("", tr("Legs kept, %"), tr("Extra length, %"))
        self.plot.setFixedHeight(12 * theme.text_size)
        self._marks = MarkLayer(self.plot.view)
        self._editable, self._index, self._form = editable, -1, column()
        self.summary = Label(role="muted", wrap=True)
        super().__init__(self._form, self.plot, self.summary, title=tr("Stay close to yesterday"))
        self.hide()

    def show_method(self, view: MethodView, index: int) -> None:
        keeping, solvers = view.activity.keeping, self._editable.settings.solvers
        is_keeping = bool(getattr(solvers[index], "keep", 0)) if index < len(solvers) else False
        self.setVisible(is_keeping)
        if is_keeping and index != self._index:
            clear(self._form)
            self._form.addWidget(Form(self._editable, f"solvers.{index + 1}", ["keep"]))
        self._index = index if is_keeping else -1
        if not (keeping and len(keeping.front)):
            self._marks.show_marks([])
            self.summary.setText("")
            return
        kept, lengths = keeping.front.T
        extra, own = lengths / (lengths[0] or 1) - 1, view.length / (lengths[0] or 1) - 1
        here = np.array([[100 * keeping.kept], [100 * own]])
        self._marks.show_marks(
            [Curve(100 * kept, 100 * extra, "muted", 1.5), Dots(here[0], here[1], "bad", 9)]
        )
        top = max(100 * extra[-1], 0.1)
        self.plot.frame((min(100 * kept[0], 95) - 2, 102), (-0.1 * top, 1.1 * top))
        self.summary.setText(
            tr(
                "It keeps {kept:.0%} of the legs, and is {extra:.1%} longer than the shortest.",
                kept=keeping.kept,
                extra=own,
            )
        )
