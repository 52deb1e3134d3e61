"""The card above the figures: the question, its answer so far, and what it is judged by."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QMenu

from antomata.gui.base.text import tr
from antomata.gui.experiments.sheet import ShownSummary, title_of
from antomata.gui.widgets.controls import Button, Card, Choice, Label, column, row
from antomata.models.core.results import Measure
from antomata.models.experiments.analysis.summary import Baseline
from antomata.models.experiments.plan.points import Plan

_MAX_BASELINES = 100


class Heading(Card):
    chosen = Signal()
    """Another measure or baseline."""

    def __init__(self, exports: QMenu) -> None:
        self.title = Label(role="title", wrap=True)
        self.answer = Label(wrap=True)
        self.answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.status = Label(role="muted", wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.measures = Choice(tr("Measure"), tr("What the figures and the table show"))
        self.baselines = Choice(tr("Baseline"), tr("What each row is tested against"))
        self.baselines.setMinimumContentsLength(17)
        export = Button(
            tr("Export"), tr("Save the results as a folder, report or table"), None, "export"
        )
        export.setMenu(exports)
        choices = QGridLayout()
        choices.setSpacing(4)
        for line, choice in enumerate((self.measures, self.baselines)):
            choices.addWidget(Label(choice.accessibleName(), "muted"), line, 0)
            choices.addWidget(choice, line, 1)
        choices.addWidget(export, 2, 1)
        words = column(self.title, self.answer, None, self.status, gap=2)
        whole = row(words, column(choices, None), gap=16)
        whole.setStretch(0, 1)
        super().__init__(whole)
        self._measures: tuple[Measure, ...] = ()
        self._baselines: list[Baseline] = []
        self.measures.activated.connect(self.chosen)
        self.baselines.activated.connect(self.chosen)

    @property
    def measure(self) -> Measure:
        return self._measures[self.measures.currentIndex()]

    @property
    def baseline(self) -> Baseline:
        return self._baselines[self.baselines.currentIndex()]

    def list_choices(self, plan: Plan) -> None:
        experiment, key = plan.experiment, self.measures.currentData()
        self._measures = experiment.measures
        self.measures.clear()
        for measure in experiment.measures:
            self.measures.addItem(tr(measure.title), measure.key)
        self.measures.setCurrentIndex(max(self.measures.findData(key), 0))
        self._baselines = Baseline.choices(plan, _MAX_BASELINES)
        self.baselines.clear()
        self.baselines.addItems([tr(each.title(experiment)) for each in self._baselines])
        self.baselines.setCurrentIndex(self._baselines.index(Baseline.of(plan)))
        self.baselines.setEnabled(len(self._baselines) > 1)

    def show_sheet(self, sheet: ShownSummary) -> None:
        self.title.setText(title_of(sheet.summary.experiment))
        self.answer.setText("\n".join(sheet.conclusions).replace(" = ", "\u00a0=\u00a0"))
