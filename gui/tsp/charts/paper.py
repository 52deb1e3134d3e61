"""The paper's figures and its table, from one run of its experiment."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, repeat
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import method_names, tr
from antomata.gui.base.theme import method_inks, source, theme
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.canvas.layers import Lines, city_layers, loop
from antomata.gui.tsp.charts.convergence import SourceConvergenceChart
from antomata.gui.tsp.charts.figures import SourceBarChart
from antomata.gui.widgets.controls import GAP, Button, Card, Choice, Label, column, row
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.core.results import Outcome
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.store.files import presets
from antomata.models.tsp.experiment import CONVERGED_AT, LENGTH, TransferExperiment
from antomata.models.tsp.paper import (
    PUBLISHED,
    PUBLISHED_SOURCES,
    Published,
    paper_methods,
    paper_setup,
    run_to_end,
)
from antomata.models.tsp.snapshot import TransferSnapshot

_FORMS: list[Callable[[float], str]] = [
    *[LENGTH.format] * 3,
    "{:+.0%}".format,
    *["{:.0f}".format] * 2,
    "{:.1f}".format,
    *["{:.2f}".format] * 3,
]


def _compute(experiment: TransferExperiment, own: bool, progress: Progress) -> TransferSnapshot:
    progress(Message("Preparing…"), 0.0)
    paper: Any = presets("transfer")["transfer-paper"]
    return run_to_end((paper_methods if own else paper_setup)(paper, experiment), progress)


class AntQPaperFigures(QDialog):
    """Starts at once. Closing it cancels the work."""

    def __init__(self, experiment: TransferExperiment, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("The Ant-Q paper's figures"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._experiment = experiment
        self.snapshot: TransferSnapshot | None = None
        self.setup = Choice(tr("Set-up"), tr("Which maps and settings the three methods run on"))
        self.setup.addItems([tr("The paper's set-up"), tr("The laboratory's set-up")])
        self.setup.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._about = Label(role="muted", wrap=True)
        self.curves, self.bars = SourceConvergenceChart(), SourceBarChart()
        self.tours = [MapPlot("") for _ in PUBLISHED]
        self._cards = [Card(plot, margin=4) for plot in (self.curves, self.bars, *self.tours)]
        self.table = TableView(tr("Results"), tr("Our figures beside those that the paper prints"))
        self._figures = QWidget()
        self._arrange()
        self.notice = Notice(self._figures)
        self._task = Task(self)
        self._task.finished.connect(self._show)
        self.notice.follow(self._task)
        self.notice.cancelled.connect(self.reject)
        self.finished.connect(self._task.cancel)
        self.setup.activated.connect(self._start)
        self._start()

    def _arrange(self) -> None:
        for card in self._cards:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        figures = column(
            row(*self._cards[:2]),
            row(*self._cards[2:]),
            Card(self.table, margin=4),
        )
        figures.setStretch(0, 5)
        figures.setStretch(1, 4)
        self._figures.setLayout(figures)
        self.table.setFixedHeight(round(14.6 * theme.text_size))
        top = row(self.setup, self._about, Button(tr("Close"), tr("Close the figures"), self.close))
        top.setStretch(1, 1)
        layout = column(top, self._figures, margin=GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        parent = self.parentWidget()
        self.resize((parent.window().size() if parent else self.screen().availableSize()) * 0.95)

    def _start(self) -> None:
        self.notice.forget_message()
        self._task.start(partial(_compute, self._experiment, self.setup.currentIndex() == 1))

    def _show(self, snapshot: TransferSnapshot) -> None:
        self.snapshot = snapshot
        self._about.setText(
            tr(
                "Ours: {runs} runs on {cities:,} cities of {name}. The paper's: 10 runs on 400 "
                "cities of att532. Only the percentages compare across maps. Sources are paired "
                "by their rank in similarity.",
                runs=snapshot.settings.runs,
                cities=len(snapshot.target),
                name=snapshot.target.name,
            )
        )
        self.curves.show_snapshot(snapshot)
        self.bars.show_sources(snapshot.sources)
        names, inks = method_names(snapshot.settings), method_inks(snapshot.settings)
        for figure, view, name, ink in zip(self.tours, snapshot.methods, names, inks, strict=True):
            assert view.tour is not None
            length, target = LENGTH.format(view.length), snapshot.target
            figure.set_title(tr("{method}, run 1: {length}", method=name, length=length))
            tour = Lines(target.points, loop(view.tour), ink, 1.2)
            figure.show_map(target, [tour, *city_layers(target, over_a_tour=True, named=False)])
        outcomes = snapshot.results.outcomes
        base = float(outcomes[0].values[LENGTH.key].mean())
        rows = [
            [Cell(name, ink=ink, bold=True), *_cells(outcome, base, PUBLISHED[outcome.method])]
            for outcome, name, ink in zip(outcomes, names, inks, strict=True)
        ]
        ranked = sorted(enumerate(snapshot.sources), key=lambda each: -each[1].similarity)
        printed = chain(PUBLISHED_SOURCES.items(), repeat(("–", None)))
        for (at, each), (name, paper) in zip(ranked, printed, strict=False):
            if each.aided:
                label = tr("From {source} ({paper})", source=each.name, paper=name)
                worth = each.transfer_rate, each.overlap, each.similarity
                rows.append([Cell(label, ink=source(at)), *_cells(each.aided, base, paper, worth)])
        self.table.fill(_headings(), rows)


def _headings() -> list[Cell]:
    numbers = [
        Cell(tr("Shortest"), 0),
        Cell(tr("Longest"), 0),
        Cell(tr("Mean length"), 0),
        Cell(tr("Against NTAQ"), 0),
        Cell(tr("Converged: first"), 0, tip=tr(CONVERGED_AT.help)),
        Cell(tr("last"), 0, tip=tr(CONVERGED_AT.help)),
        Cell(tr("mean"), 0, tip=tr(CONVERGED_AT.help)),
        Cell("Ψ", 0, tip=tr("Transfer rate")),
        Cell("Ω", 0, tip=tr("Overlap")),
        Cell("X̄", 0, tip=tr("Similarity")),
    ]
    return [Cell(tr("Ours (the paper's)")), *numbers]


def _cells(
    outcome: Outcome, base: float, paper: Published | None, worth: Sequence[float] = ()
) -> list[Cell]:
    """Return each of our figures, with the paper's after it in brackets."""
    lengths, times = (
        (values.min(), values.max(), values.mean())
        for values in (outcome.values[LENGTH.key], outcome.values[CONVERGED_AT.key])
    )
    ours = [*lengths, lengths[2] / base - 1 if base else 0.0, *times, *worth]
    theirs = []
    if paper:
        change = paper.length[2] / PUBLISHED["ntaq"].length[2] - 1
        theirs = [*paper.length, change, *paper.converged_at, *(paper.source or ())]
    cells = [Cell("")] * len(_FORMS)
    for at, value in enumerate(ours):
        text = _FORMS[at](value) + (f" ({_FORMS[at](theirs[at])})" if theirs else "")
        cells[at] = Cell(text.replace("-", "−"), value)
    return cells
