"""The left side: what to run, and the button that runs it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from antomata.gui.base.text import tr
from antomata.gui.experiments.axis_editor import AxisEditor
from antomata.gui.experiments.draft import Draft
from antomata.gui.experiments.problems import ProblemCard, TuningTick
from antomata.gui.experiments.repeats import Repeats
from antomata.gui.experiments.run_bar import RunBar
from antomata.gui.laboratory.document import Document
from antomata.gui.widgets.controls import (
    Button,
    Card,
    IconButton,
    Label,
    clear,
    column,
    row,
    scrolling,
)
from antomata.gui.widgets.methods import MethodList
from antomata.gui.widgets.presets import PresetChoice
from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import KINDS
from antomata.models.experiments.plan.drafting import as_question
from antomata.models.experiments.plan.names import setup_title
from antomata.models.experiments.plan.points import MAX_AXES
from antomata.models.experiments.store.files import presets


class SetupPanel(QWidget):
    checked = Signal()
    draft: Draft

    def __init__(self, setup: Callable[[str], Experiment], document: Document) -> None:
        """`setup` gives a laboratory's present set-up by its kind."""
        super().__init__()
        self._setup, self._document = setup, document
        self.questions = PresetChoice(
            tr("Question"), tr("A ready-made experiment"), tr("Your own question")
        )
        self._about = Label(role="muted", wrap=True)
        self.take_automata = Button(
            tr("Automata"),
            tr("Take the set-up that the automata laboratory has now"),
            lambda: self._take_setup("automata"),
        )
        self.take_transfer = Button(
            tr("Transfer"),
            tr("Take the set-up that the transfer laboratory has now"),
            lambda: self._take_setup("transfer"),
        )
        self.save = IconButton(
            "save", tr("Save experiment"), tr("Save this experiment as a file (Ctrl+S)")
        )
        choosing = row(self.questions, self.save, gap=4)
        choosing.setStretch(0, 1)
        taking = row(Label(tr("or take"), "muted"), self.take_automata, self.take_transfer, gap=6)
        for at in (1, 2):
            taking.setStretch(at, 1)
        choice = Card(choosing, taking, self._about, title=tr("Question"))
        self._editors, self._repeats = column(), column()
        cards = QWidget()
        cards.setLayout(column(choice, self._editors, None))
        self.run_bar = RunBar()
        self.setLayout(column(scrolling(cards), Card(self._repeats, self.run_bar)))
        self.questions.activated.connect(self._choose_question)
        self._begin_draft(document.experiment)
        for question in (each for kind in KINDS for each in presets(kind).values()):
            if question.axes:
                self.questions.offer(question, question)
        self._show_question()

    def open(self, experiment: Experiment, path: Path | None = None) -> bool:
        """Set `experiment` up, unless the user would rather keep an edited question."""
        document = self._document
        if experiment != document.experiment and not document.may_be_replaced():
            self._show_question()
            return False
        document.open(experiment, path)
        self.show_document()
        if path:
            document.salvage()
        return True

    def add_maps(self, paths: Sequence[Path]) -> None:
        """Compare on these maps, in the ready-made question if the present one has none."""
        if self.draft.settings.kind == "transfer" or self.open(
            presets("transfer")["compare-solvers"]
        ):
            self.problems.add_maps(paths)

    def show_document(self) -> None:
        experiment = self._document.experiment
        if experiment.kind == self.draft.settings.kind:
            self.draft.replace(experiment)
        else:
            self.draft.deleteLater()
            self._begin_draft(experiment)

    def _begin_draft(self, experiment: Experiment) -> None:
        clear(self._editors)
        clear(self._repeats)
        self.draft = Draft(experiment, self)
        self.draft.settings_changed.connect(self._note_edit)
        self.draft.checked.connect(self.checked)
        self._show_question()
        self._build_editors()

    def _build_editors(self) -> None:
        """Each kind of experiment has its own."""
        self.repeats = Repeats(self.draft)
        self._repeats.addWidget(self.repeats)
        self.problems = ProblemCard(self.draft)
        self._editors.addWidget(self.problems)
        self._editors.addWidget(sweep := Card(title=tr("Sweep")))
        sweep.body.addLayout(axes := column(gap=12))
        self.axes: list[AxisEditor] = []
        for position in range(MAX_AXES):
            self.axes.append(AxisEditor(self.draft, position, self))
            axes.addWidget(self.axes[-1])
        self.methods, self.tuning = MethodList(self.draft), TuningTick(self.draft)
        self._editors.addWidget(Card(self.methods, self.tuning, title=tr("Methods")))
        self._order_tabs()

    def _order_tabs(self) -> None:
        """New widgets would come last for the Tab key."""
        stops = [
            each
            for part in (self.problems, *self.axes, self.methods, self.repeats)
            for each in part.findChildren(QWidget)
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
            if each.window() is self.window()
        ]
        for pair in pairwise([self.take_transfer, *stops, self.tuning, self.run_bar.button]):
            self.setTabOrder(*pair)

    def _note_edit(self) -> None:
        self._document.edit(self.draft.settings)
        self._show_question()

    def _show_question(self) -> None:
        experiment = self.draft.settings
        self.questions.follow(experiment)
        self._about.setText(tr(setup_title(experiment)))

    def _choose_question(self) -> None:
        self.open(self.questions.currentData())

    def _take_setup(self, kind: str) -> None:
        document = self._document
        if document.may_be_replaced():
            # The sweep comes along if it fits, and an edited one is still to be saved.
            question = as_question(self._setup(kind), document.experiment)
            is_edited = document.modified and question.sweep == document.experiment.sweep
            document.open(question, saved=not is_edited)
            self.show_document()
