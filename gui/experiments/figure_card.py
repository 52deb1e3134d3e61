"""A plot with the choice of what it shows."""

from antomata.gui.base.text import tr
from antomata.gui.experiments.drawn_figure import DrawnFigure, FigureExport
from antomata.gui.experiments.figure_plot import FigurePlot
from antomata.gui.widgets.controls import Card, Choice, IconButton, row
from antomata.models.core.results import Measure
from antomata.models.experiments.analysis.shapes import Figure, Grid, RankDiagram
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.analysis.views import telling_views, views

_DRAWN = ("ranks", "grid")
"""matplotlib draws these views, which are the same for every row."""
_OF_THEIR_OWN = ("target", "similarity", "overlap", "fit")
"""These views do not show the chosen measure."""


class FigureCard(Card):
    def __init__(self, name: str, rank: int) -> None:
        """Until the user chooses a view, it shows the one of this `rank` among the telling ones."""
        self.plot = FigurePlot()
        self.views = Choice(name, tr("What this figure shows"))
        export = IconButton(
            "export", tr("Export picture"), tr("Save or copy this figure"), self.export
        )
        heading = row(self.views, export, gap=4)
        heading.setStretch(0, 1)
        self.drawn = DrawnFigure()
        super().__init__(heading, self.plot, self.drawn, margin=6)
        self.drawn.hide()
        self.plot.export_requested.connect(self.export)
        self._figure: tuple[str, Figure] | None = None
        self._made: tuple[object, ...] = (None,)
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
            names = telling_views(*self._shown)
            if not summary.results.complete:  # Drawing these again and again would slow the runs.
                names = [each for each in names if each not in _DRAWN] or names
            name = names[: self._rank + 1][-1]
        self.views.select(name)
        was_made, self._made = self._made, (summary, measure, name)
        if name in _DRAWN and was_made[0] is summary and was_made[1:] == self._made[1:]:
            return
        figure, title = offered[name].make(), tr(measure.title)
        if caption := tr(figure.caption):
            title = tr("{measure}: {about}", measure=title, about=caption)
        if name in _OF_THEIR_OWN:
            title = caption or tr(offered[name].title)
        self._figure = title, figure
        if is_drawn := isinstance(figure, RankDiagram | Grid):
            self.drawn.show_figure(title, figure)
        else:
            self.plot.set_title(title)
            self.plot.show_figure(figure, summary, measure, focus.cell)
        self.plot.setHidden(is_drawn)
        self.drawn.setVisible(is_drawn)

    def export(self) -> None:
        if self._figure:
            FigureExport(*self._figure, self).open()

    def _choose(self) -> None:
        self.chosen = self.views.currentData()
        if self._shown:
            self.show_summary(*self._shown)
