"""The paper's three figures and its table, from one run of its experiment."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QGridLayout, QSizePolicy, QTabBar, QWidget

from antomata.gui.automata.canvas import stroke
from antomata.gui.automata.charts.density import paint_curves, paint_dots
from antomata.gui.automata.charts.steps import StepChart
from antomata.gui.automata.racers import Racer, racers_of
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import series, theme
from antomata.gui.plot.transform import ViewTransform
from antomata.gui.widgets.controls import GAP, Button, Card, Label, column, describe, row
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.automata.experiment import SUCCESS_RATE, AutomataExperiment
from antomata.models.automata.history import Steps
from antomata.models.automata.paper import (
    CENTRE_RUNS,
    PUBLISHED,
    ReproducedRow,
    Reproduction,
    reproduce,
)
from antomata.models.core.text import mark
from antomata.models.experiments.store.files import presets

CENTRES, ACTIONS, RATES = range(3)
_FIGURES = (
    (mark("Figure 1: centres of 7 runs"), mark("Centre"), (-7, 7)),
    (mark("Figure 2: actions of one run"), mark("Action x"), (-10, 10)),
    (mark("Figure 3: success rates of 200 runs"), SUCCESS_RATE.title, (0.4, 0.9)),
)


class Panel(StepChart):
    """One learner's part of a figure."""

    def __init__(self) -> None:
        super().__init__("", "")
        self.figure: int | None = None
        self._shown: tuple[Racer, Steps] | None = None

    def show_figure(self, figure: int, racer: Racer, steps: Steps) -> None:
        self.figure, self._shown = figure, (racer, steps)
        _, y_name, span = _FIGURES[figure]
        self.set_title(racer.name)
        self.set_axis_names(tr("Step"), tr(y_name))
        self.present(int(steps[-1]), *span)
        self.go_home()

    def draw(self, painter: QPainter, canvas: ViewTransform) -> None:
        if self._shown is None:
            return
        (_, ink, view, _), steps = self._shown
        if self.figure == CENTRES:
            for run, centres in enumerate(view.centres[:CENTRE_RUNS]):
                stroke(painter, canvas.x(steps), canvas.y(centres), series(run), 1)
        elif self.figure == ACTIONS:
            paint_dots(painter, canvas, view.trace.steps, view.trace.actions, ink)
        else:
            paint_curves(painter, canvas, steps, view.success_rate, ink)


class FilaPaperFigures(QDialog):
    """Starts at once. Closing it cancels the work."""

    def __init__(self, seed: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("The FILA paper's figures"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.reproduction: Reproduction | None = None
        self._racers: list[Racer] = []
        self.figures = describe(QTabBar(), tr("Figure"), tr("Which of the paper's figures to show"))
        for title, _, _ in _FIGURES:
            self.figures.addTab(tr(title))
        self.figures.setCurrentIndex(RATES)
        self.figures.currentChanged.connect(self._show_figure)
        self.panels = [Panel() for _ in PUBLISHED]
        self.table = TableView(
            tr("Results"), tr("Our final success rates beside the published ones")
        )
        self._about = Label(role="muted", wrap=True)
        self._about.setText(
            tr(
                "Final success rates of 200 runs of 20,000 steps, from seed {seed}. The paper "
                "gives only parts of its rivals' rules, so some details of CALA-SST and R-CALA "
                "were fitted to its table.",
                seed=seed,
            )
        )
        self.notice = Notice(self._arrange())
        self._task = Task(self)
        self.notice.follow(self._task)
        self._task.finished.connect(self._show)
        self.notice.cancelled.connect(self.reject)
        self.finished.connect(self._task.cancel)
        self.resize(parent.window().size() * 0.95)
        paper: Any = replace(presets("automata")["fila-paper"], seed=seed)
        self._task.start(partial(reproduce, paper))

    def _arrange(self) -> QWidget:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for at, panel in enumerate(self.panels):
            card = Card(panel, margin=4)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            grid.addWidget(card, *divmod(at, 2))
        self.table.setFixedHeight((len(PUBLISHED) + 1) * (round(1.2 * theme.text_size) + 8))
        close = Button(tr("Close"), tr("Close the figures"), self.close)
        results = Card(self.table, self._about, margin=8)
        layout = column(row(self.figures, None, close), holder, results, margin=GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        return holder

    def _show(self, reproduction: Reproduction) -> None:
        self.reproduction = reproduction
        snapshot = reproduction.snapshot
        learners = tuple(view.learner for view in snapshot.learners)
        self._racers = racers_of(AutomataExperiment(learners=learners), snapshot)
        rows = zip(self._racers, reproduction.rows, strict=True)
        self.table.fill(_headings(), [_cells(*each) for each in rows])
        self._show_figure()

    def _show_figure(self) -> None:
        if self.reproduction:
            steps = self.reproduction.snapshot.steps
            for panel, racer in zip(self.panels, self._racers, strict=True):
                panel.show_figure(self.figures.currentIndex(), racer, steps)


def _headings() -> list[Cell]:
    names = (
        (tr("Our mean"), tr("Paper's mean")),
        (tr("Our best"), tr("Paper's best")),
        (tr("Our worst"), tr("Paper's worst")),
        (tr("Our seconds"), tr("Paper's seconds")),
    )
    return [Cell(tr("Learner")), *(Cell(name, 0) for pair in names for name in pair)]


def _cells(racer: Racer, row: ReproducedRow) -> list[Cell]:
    cells = [Cell(racer.name, ink=racer.ink)]
    for name, digits in (("mean", 3), ("highest", 3), ("lowest", 3), ("seconds", 2)):
        for side in (row.ours, row.published):
            value = getattr(side, name)
            cells.append(Cell(f"{value:.{digits}f}", value, bold=side is row.ours))
    return cells
