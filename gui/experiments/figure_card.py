"""A plot with the choice of what it shows."""

from antomata.gui.base.text import tr
from antomata.gui.experiments.figure_plot import FigurePlot
from antomata.gui.widgets.controls import Card, Choice, IconButton, row
from antomata.models.core.results import Measure
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.analysis.views import telling_views, views


class FigureCard(Card):
    def __init__(self, name: str, rank: int) -> None:
        """Until the user chooses a view, it shows the one of this `rank` among the telling ones."""
        self.plot = FigurePlot()
        self.views = Choice(name, tr("What this figure shows"))
        export = IconButton(
            "export", tr("Export picture"), tr("Save or copy this figure"), self.plot.export
        )
        heading = row(self.views, export, gap=4)
        heading.setStretch(0, 1)
        super().__init__(heading, self.plot, margin=6)
        self._rank = rank
        self.chosen = ""
        self._listed: dict[str, str] = {}
        self._shown: tuple[Summary, Measure, Row] | None = None
        self.views.activated.connect(self._choose)

    def show_summary(self, summary: Summary, measure: Measure, focus: Row) -> None:
        self._shown = summary, measure, focus
        offered = views(*self._shown)
        titles = {name: tr(view.title) for name, view in offered.items()}
        if titles != self._listed:
            self._listed = titles
            self.views.clear()
            for name, title in titles.items():
                self.views.addItem(title, name)
        name = self.chosen
        if name not in offered:
            name = telling_views(*self._shown)[: self._rank + 1][-1]
        self.views.select(name)
        figure, title = offered[name].make(), tr(measure.title)
        if caption := tr(figure.caption):
            title = tr("{measure}: {about}", measure=title, about=caption)
        self.plot.set_title(title)
        self.plot.show_figure(figure, summary, measure, focus.cell)

    def _choose(self) -> None:
        self.chosen = self.views.currentData()
        if self._shown:
            self.show_summary(*self._shown)
