"""The right side: two figures, the table, and the runs of the chosen row."""

from dataclasses import replace
from time import monotonic

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.experiments.figure_card import FigureCard
from antomata.gui.experiments.heading import Heading
from antomata.gui.experiments.sheet import ShownSummary, make_sheet
from antomata.gui.widgets import table
from antomata.gui.widgets.controls import GAP, Button, Card, Label, column
from antomata.models.core.experiment import Experiment
from antomata.models.core.figures import Cell
from antomata.models.experiments.analysis.summary import Row
from antomata.models.experiments.store.results import BatchResults

_MIN_PAUSE = 1.5
_PAUSE_FACTOR = 20
"""While runs finish, the view rests so many times as long as it worked, and barely slows them."""


class ResultsView(QWidget):
    replay_requested = Signal(object)
    sheet_changed = Signal()

    def __init__(self, exports: QMenu) -> None:
        super().__init__()
        self.sheet: ShownSummary | None = None
        self._results: BatchResults | None = None
        self._chosen: Cell | None = None
        self._run = 0
        """The number of the run that the user chose, if any."""
        self._begun = self._due = 0.0
        self._maker = Task(self)
        self.heading = Heading(exports)
        self.figures = [FigureCard(tr("Left figure"), 0), FigureCard(tr("Right figure"), 1)]
        self.table = table.TableView(
            tr("Results"),
            tr("Choose a row to see its runs. Double-click to replay its median run."),
        )
        self.runs = table.TableView(
            tr("Runs"), tr("Double-click a run to replay it in its laboratory.")
        )
        self.replay = Button(
            tr("Replay"),
            tr("Watch the chosen run, or else the median one, in its laboratory"),
            self._replay,
            "play",
        )
        self.chosen = Label(role="muted", wrap=True)
        self.note = Label(role="muted", wrap=True)
        self._lay_out()
        self._maker.finished.connect(self._show_sheet)
        self.heading.chosen.connect(self._remake)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._select_focus)
        self.table.cell_selected.connect(self._choose_row)
        self.table.row_activated.connect(self._replay_row)
        self.runs.row_selected.connect(self._choose_listed)
        self.runs.row_activated.connect(self._replay_listed)
        for card in self.figures:
            card.plot.cell_chosen.connect(self._choose_cell)
            card.plot.run_chosen.connect(self._replay_dot)
        theme.changed.connect(self._show_focus)

    def _lay_out(self) -> None:
        above = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        below = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        whole = QSplitter(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        tables = (
            Card(self.table, self.note, margin=6),
            Card(self.chosen, self.runs, self.replay, margin=6),
        )
        for splitter, parts, sizes in (
            (above, self.figures, [1000, 1000]),
            (below, tables, [4000, 900]),
            (whole, (above, below), [3000, 2000]),
        ):
            for part in parts:
                splitter.addWidget(part)
            splitter.setSizes(sizes)
        self.setLayout(page := column(self.heading, whole))
        page.setStretch(1, 1)

    @property
    def settled(self) -> bool:
        return not self._maker.running and all(card.drawn.settled for card in self.figures)

    def show_results(self, results: BatchResults, *, now: bool = True) -> None:
        """Unless `now`, it may pass these over, since later ones will follow."""
        is_busy = self._maker.running or monotonic() < self._due
        if results is self._results or not results.runs or (is_busy and not now):
            return
        before, self._results = self._results, results
        if before is None or before.plan.experiment != results.plan.experiment:
            self._chosen = None
            self.heading.list_choices(results.plan)
        self._remake()

    def _remake(self) -> None:
        if results := self._results:
            baseline, measure = self.heading.baseline, self.heading.measure
            self._begun = monotonic()
            self._maker.start(lambda _: make_sheet(results, baseline, measure))

    def _show_sheet(self, sheet: ShownSummary) -> None:
        first, self.sheet = self.sheet is None, sheet
        self.sheet_changed.emit()
        self.heading.show_sheet(sheet)
        self.table.setAutoScroll(self._chosen is None)  # New rows must not move a reader's place.
        self.table.fill(sheet.headings, sheet.cells)
        self.note.setText(sheet.note)
        self.note.setVisible(bool(sheet.note))
        self._show_focus()
        self.table.setAutoScroll(True)
        worked = 0.0 if first else monotonic() - self._begun
        self._due = monotonic() + max(_MIN_PAUSE, _PAUSE_FACTOR * worked)

    @property
    def focus(self) -> Row:
        """The row that the user chose, or else the best."""
        assert self.sheet is not None
        return (self._chosen and self.sheet.summary.rows.get(self._chosen)) or self.sheet.best

    def _select_focus(self) -> None:
        for at, line in enumerate(self.sheet.rows if self.sheet else []):
            is_there = any(each is self.focus for each in line)
            if is_there and (self._chosen or line[0] is line[-1]):
                self.table.select(at)

    def _show_focus(self) -> None:
        if self.sheet is None:
            return
        focus, measure = self.focus, self.sheet.measure
        self._select_focus()
        for card in self.figures:
            card.show_summary(self.sheet.summary, measure, focus)
        pairs = zip(
            focus.sample.runs.tolist(),
            focus.sample.outcome.values[measure.key].tolist(),
            strict=True,
        )
        self.chosen.setText(tr(self.sheet.summary.title(focus)))
        self.runs.fill(
            [table.Cell(tr("Run"), 0), table.Cell(tr(measure.title), 0, tip=tr(measure.help))],
            [[table.Cell(str(run), run), table.Cell(measure.format(x), x)] for run, x in pairs],
        )

    def _choose_row(self, position: int) -> None:
        """In a table of problems by methods, the column says which method is meant."""
        column = max(self.table.currentIndex().column(), 0)
        if self.sheet and (chosen := self.sheet.rows[position][column]):
            self._choose_cell(chosen.cell)

    def _choose_cell(self, cell: Cell) -> None:
        if cell != self._chosen:
            self._chosen = cell
            self._show_focus()

    @property
    def chosen_run(self) -> Experiment:
        """The run that is selected in the list, or else the focus's median one."""
        assert self.sheet is not None
        sample = self.focus.sample
        run = self._run if self._run in sample.runs else sample.median_run(self.sheet.measure)
        name = tr(self.sheet.summary.title(self.focus))
        about = tr("Run {run} of an experiment: {name}.", run=run, name=name)
        if caveat := self.sheet.summary.results.caveat():
            about += " " + tr(caveat)
        return replace(sample.replay(run), title="", description=about)

    def _choose_listed(self, position: int) -> None:
        self._run = int(self.focus.sample.runs[position])

    def _replay(self) -> None:
        self.replay_requested.emit(self.chosen_run)

    def _replay_row(self, position: int) -> None:
        self._choose_row(position)
        self._run = 0
        self._replay()

    def _replay_listed(self, position: int) -> None:
        self._choose_listed(position)
        self._replay()

    def _replay_dot(self, cell: Cell, run: int) -> None:
        self._choose_cell(cell)
        self._run = run
        self._replay()
