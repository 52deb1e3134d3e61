"""The Tuner tab: trials from a bench or a command on the left, and what they say on the right."""

from pathlib import Path
from typing import Self

import numpy as np
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSplitter, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.tuner.command import CommandCard
from antomata.gui.tuner.entry import EntryCard
from antomata.gui.tuner.estimate import EstimatePlot, Outlook, outlook
from antomata.gui.tuner.new_study import NewStudy
from antomata.gui.widgets.controls import (
    GAP,
    Button,
    Card,
    Choice,
    IconButton,
    Label,
    column,
    row,
    scrolling,
)
from antomata.gui.widgets.dialogs import ask_folder
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.tuner.adviser import Trial
from antomata.models.tuner.study import STUDY, TuningStudy, read_design, studies_folder
from antomata.models.tuner.table import parse_trials
from antomata.models.tuner.words import sentences

_LISTED_TRIALS = 2000


class TunerTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.study: TuningStudy | None = None
        self.shown: Outlook | None = None
        self._is_stale = False
        self._opener, self._thinker = Task(self), Task(self)
        self._build()
        self.studies.activated.connect(self._choose_study)
        self.entry.entered.connect(self._enter)
        self.command.advanced.connect(self._think)
        self.table.row_selected.connect(self._correct)
        self.axis.activated.connect(self._draw)
        self._opener.finished.connect(self._take_study)
        self._opener.failed.connect(self.notice.show_error)
        self._thinker.finished.connect(self._show)
        self._list_studies()
        if self.studies.count():
            self.open_folder(self.studies.itemData(0))

    def _build(self) -> None:
        self.studies = Choice(tr("Study"), tr("Your studies, the latest first"))
        self.new = Button(
            tr("New study…"), tr("Name the parameters that you want to tune"), self._ask_new, "plus"
        )
        opener = IconButton(
            "folder", tr("Open a study…"), tr("Open a study's folder"), self._ask_folder
        )
        self.entry, self.command = EntryCard(), CommandCard()
        side = QWidget()
        side.setLayout(
            column(
                Card(row(self.studies, opener, gap=4), self.new, title=tr("Study")),
                self.entry,
                self.command,
                None,
            )
        )
        self._side = scrolling(side)
        self.headline = Label(
            tr("Find the best setting of a recipe, a machine or a program"), "title", wrap=True
        )
        self.details = Label(
            tr("Begin a study. Then type in each trial's result, or have a command run them."),
            wrap=True,
        )
        self.details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.axis, self.plot = (
            Choice(
                tr("Parameter"), tr("The parameter to draw along, with the others at their best")
            ),
            EstimatePlot(),
        )
        self.table = TableView(tr("Trials"), tr("Choose a trial to correct it"))
        paster = Button(
            tr("Paste trials"),
            tr("Add rows copied from a spreadsheet: the parameters, and then the result"),
            self._paste_clipboard,
        )
        self._results = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        self._results.addWidget(Card(self.axis, self.plot, margin=6))
        self._results.addWidget(Card(self.table, paster, margin=6))
        self._results.setSizes([3000, 2000])
        right = QWidget()
        right.setLayout(page := column(Card(self.headline, self.details), self._results, None))
        page.setStretch(1, 1000)
        self.notice = Notice(right)
        self.setLayout(row(self._side, right, margin=GAP))
        for part in (self.entry, self.command, self._results):
            part.hide()
        theme.changed.connect(self._fit_side)
        self._fit_side()

    @property
    def settled(self) -> bool:
        return not any(each.running for each in (self._opener, self._thinker, self.command.task))

    def take_over(self, earlier: Self) -> None:
        self._opener.cancel()
        if earlier.study:
            self._take_study(earlier.study)
        self.command.task.take_over(earlier.command.task)
        self.command.show_state()

    def open_folder(self, folder: Path) -> None:
        if self.command.task.running:
            self.notice.show_error(InputError("Stop the command first."))
            self._list_studies()
        else:
            self._opener.start(lambda _: TuningStudy(read_design(folder), folder.absolute()))

    def paste(self, text: str) -> None:
        if self.study:
            try:
                if not (
                    trials := parse_trials(text, self.study.design.ranges, self.study.design.binary)
                ):
                    raise InputError("Copy some rows of trials first, and then paste them.")
                self._enter(None, trials)
            except InputError as error:
                self.notice.show_error(error)

    def _paste_clipboard(self) -> None:
        self.paste(QGuiApplication.clipboard().text())

    def _fit_side(self) -> None:
        self._side.setFixedWidth(22 * theme.text_size)

    def _list_studies(self) -> None:
        folders = [file.parent for file in studies_folder().glob(f"*/{STUDY}")]
        folders.sort(key=lambda each: -each.stat().st_mtime)
        present = [self.study.folder] if self.study and self.study.folder else []
        self.studies.clear()
        for folder in dict.fromkeys(present + folders):
            self.studies.addItem(folder.name, folder)
        self.studies.setEnabled(self.studies.count() > 0)

    def _choose_study(self) -> None:
        self.open_folder(self.studies.currentData())

    def _ask_new(self) -> None:
        dialog = NewStudy(self)
        dialog.made.connect(self.open_folder)
        dialog.open()

    def _ask_folder(self) -> None:
        if folder := ask_folder(self, tr("Open a study…")):
            self.open_folder(folder)

    def _take_study(self, study: TuningStudy) -> None:
        self._thinker.cancel()
        self.study, self.shown = study, None
        self.notice.dismiss()
        self._list_studies()
        self.axis.clear()
        self.axis.addItems([each.name for each in study.design.ranges])
        self.axis.setVisible(self.axis.count() > 1)
        self.entry.show_study(study)
        self.command.show_study(study)
        for part in (self.entry, self.command, self._results):
            part.show()
        self._thinker.start(lambda _: outlook(study))

    def _enter(self, old: Trial | None, new: list[Trial]) -> None:
        assert self.study is not None
        try:
            self.study.correct(old, *new) if old else self.study.add(*new)
        except InputError as error:
            self.notice.show_error(error)
            return
        self.notice.dismiss()
        self.entry.correct(None)
        self.table.setCurrentIndex(QModelIndex())
        self._think()

    def _think(self) -> None:
        self._is_stale = self._thinker.running
        if (study := self.study) and not self._is_stale:
            self._thinker.start(lambda _: outlook(study))

    def _show(self, shown: Outlook) -> None:
        assert self.study is not None
        self.shown, design = shown, self.study.design
        first, *rest = (
            sentences(shown.advice, design.binary)
            if shown.advice
            else [Message("No trial has a result yet.")]
        )
        self.headline.setText(tr(first))
        self.details.setText(
            "\n".join(map(tr, rest)) or tr("Try the setting on the left, or paste earlier trials.")
        )
        self.entry.suggest(shown.suggestion)
        names = "#", *(each.name for each in design.ranges), tr("Result")
        numbered = list(enumerate(shown.trials, 1))[::-1][:_LISTED_TRIALS]
        self.table.fill(
            [Cell(name, 0) for name in names], [_cells(*each, design.binary) for each in numbered]
        )
        self._draw()
        if self._is_stale:
            self._think()

    def _draw(self) -> None:
        if self.study and self.shown:
            self.plot.show_axis(self.study.design, self.axis.currentIndex(), self.shown)

    def _correct(self, line: int) -> None:
        if self.shown:
            self.entry.correct(self.shown.trials[-1 - line], len(self.shown.trials) - line)


def _cells(number: int, trial: Trial, is_binary: bool) -> list[Cell]:
    cells = [Cell(f"{each:.6g}", each) for each in (number, *trial.setting.values())]
    if trial.result is None:
        return [*cells, Cell(tr("No result"), np.inf, tip=trial.error, tone="bad")]
    answer = tr("Yes") if trial.result else tr("No")
    return [*cells, Cell(answer if is_binary else f"{trial.result:.6g}", trial.result)]
