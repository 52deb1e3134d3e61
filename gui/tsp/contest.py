"""Beat the ants: draw a tour, and see it scored."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import series, theme
from antomata.gui.plot.header import LegendEntry
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.canvas.layers import Layer, Lines, Spots, legs, loop
from antomata.gui.tsp.motion import Projector, procession
from antomata.gui.tsp.results import change_cell
from antomata.gui.tsp.tracing import Tracing
from antomata.gui.widgets.controls import Button, Card, Choice, Label, row
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.core.text import Message
from antomata.models.tsp.editing.contest import Contest, make_contest
from antomata.models.tsp.solvers.acs import AntColonySystem
from antomata.models.tsp.solvers.mmas import MaxMinAntSystem
from antomata.models.tsp.solvers.ntaq import AntQ

_SIZES = (10, 20, 30, 50)
_RIVALS = (AntQ(greed=0.9), AntColonySystem(), MaxMinAntSystem())
_YOU, _ANTS, _BEST = series(1), series(0), series(2)
_SAME = 1e-6


class ContestDialog(QDialog):
    def __init__(self, seed: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Beat the ants"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.contest: Contest | None = None
        self._seed = seed
        self._underlay = 0
        self.plot = MapPlot("")
        self.plot.tool = self.tracing = Tracing(self.plot, _YOU)
        self._projector = Projector(self.plot)
        self.tracing.changed.connect(self._draw)
        picture = Card(self.plot, margin=4)
        self._notice = Notice(picture)
        self._notice.cancelled.connect(self.reject)
        self._task = Task(self)
        self._task.finished.connect(self._begin)
        self._task.failed.connect(self._notice.show_error)
        self.setLayout(row(picture, self._side(), margin=12))
        self.resize(78 * theme.text_size, 42 * theme.text_size)
        self.resize(self.size().boundedTo(parent.window().size() * 0.92))
        self._prepare()

    def _side(self) -> Card:
        self.sizes = Choice(tr("Size"), tr("How many cities the map has"))
        for size in _SIZES:
            self.sizes.addItem(tr("{cities:,} cities", cities=size), size)
        self.sizes.select(_SIZES[1])
        self.sizes.activated.connect(self._prepare)
        self.rivals = Choice(tr("Opponent"), tr("Which ants you play against"))
        for rival in _RIVALS:
            self.rivals.addItem(tr("Against {method}", method=tr(rival.title)))
        self.rivals.activated.connect(self._prepare)
        self.verdict = Label(role="title", wrap=True)
        self._detail = Label(role="muted", wrap=True)
        self.scores = TableView(tr("Scores"), tr("Choose a row to lay its tour under yours."))
        self.scores.row_selected.connect(self._choose_underlay)
        side = Card(
            row(
                self.sizes,
                Button(tr("New map"), tr("Play on other cities"), self._next_map, "dice"),
            ),
            self.rivals,
            self.verdict,
            self._detail,
            self.scores,
            row(
                Button(tr("Undo"), tr("Take back a city (Backspace)"), self.tracing.back, "undo"),
                Button(tr("Try again"), tr("Start again on this map"), self.tracing.clear, "reset"),
            ),
        )
        side.body.setSpacing(10)
        side.setFixedWidth(21 * theme.text_size)
        return side

    def _next_map(self) -> None:
        self._seed = (self._seed + 1) % 2**63
        self._prepare()

    def _prepare(self) -> None:
        self._notice.show_progress(Message("The ants are walking…"))
        ants = _RIVALS[self.rivals.currentIndex()]
        self._task.start(partial(make_contest, self.sizes.currentData(), ants, self._seed))

    def _begin(self, contest: Contest) -> None:
        self._notice.end_progress()
        before, self.contest = self.contest, contest
        if before and np.array_equal(before.city_map.points, contest.city_map.points):
            self._draw()
        else:
            self.tracing.clear()
        self.plot.setFocus()

    def _choose_underlay(self, table_row: int) -> None:
        self._underlay = int(table_row == 2)
        self._draw()

    def _draw(self) -> None:
        if not (contest := self.contest):
            return
        points, path = contest.city_map.points, np.array(self.tracing.path, np.int32)
        is_whole = len(path) == len(points)
        film = None
        legend = [LegendEntry(tr("You"), _YOU)]
        if is_whole:
            rivals = (
                (tr("Ants"), contest.ants_tour, _ANTS),
                (tr("Best tour"), contest.best_tour, _BEST),
            )
            name, tour, ink = rivals[self._underlay]
            film = procession(points, tour, ink)
            film = film._replace(seconds=0) if self._underlay else film
            legend.append(LegendEntry(name, ink, "area"))
        layers: list[Layer] = [
            Lines(points, loop(path) if is_whole else legs(path), _YOU, 2.5),
            Spots(points, "text", 13, hollow=True),
            Spots(points[path], _YOU, 13),
            Spots(points[path[-1:] if not is_whole else []], "text", 6),
        ]
        self.plot.set_title(
            tr("{visited} of {cities} cities", visited=len(path), cities=len(points))
        )
        self.plot.set_legend(legend)
        self.plot.show_map(contest.city_map, layers)
        self._projector.show(film)
        self._score(contest, is_whole)

    def _score(self, contest: Contest, is_whole: bool) -> None:
        yours = contest.length(self.tracing.path)
        ants, best = contest.length(contest.ants_tour), contest.length(contest.best_tour)
        best = min(best, yours) if is_whole else best
        rows = [
            [
                Cell(name, ink=ink),
                Cell(f"{length:,.0f}", length),
                change_cell(length if is_whole or ink != _YOU else np.nan, best),
            ]
            for name, ink, length in (
                (tr("You"), _YOU, yours),
                (tr("Ants"), _ANTS, ants),
                (tr("Best tour"), _BEST, best),
            )
        ]
        self.scores.fill([Cell(""), Cell(tr("Length"), 0), Cell(tr("Over best"), 0)], rows)
        if is_whole:
            self.verdict.setText(_verdict(yours, ants, best))
            detail = tr(
                "The ants tried {tries:,} tours. Choose a row to lay its tour under yours.",
                tries=contest.ants_tries,
            )
        else:
            self.verdict.setText(tr("Find the shortest round trip"))
            detail = tr(
                "Click the cities in order, or drag through them. With the keyboard, the arrows "
                "pick a city and Enter goes there."
            )
        self._detail.setText(detail)


def _verdict(yours: float, ants: float, best: float) -> str:
    if yours < best + _SAME:
        if yours < ants - _SAME:
            return tr("You beat the ants, with the best tour!")
        return tr("A draw: you both found the best tour.")
    if yours < ants - _SAME:
        return tr("You beat the ants by {share:.1%}!", share=1 - yours / ants)
    if yours < ants + _SAME:
        return tr("A draw.")
    return tr("The ants win by {share:.1%}.", share=1 - ants / yours)
