"""Saving an answer, and looking at one."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from antomata.gui.base.preferences import preferences, remember
from antomata.gui.base.text import method_names, tr
from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import Button, Choice, Flag, Label, column, describe, row
from antomata.gui.widgets.dialogs import ask_save_path
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.own.code import OwnMethod
from antomata.models.teaching.answers import SUFFIX, make_answer, read_answer, write_answer
from antomata.models.teaching.lessons import Lesson


class HandInDialog(QDialog):
    def __init__(
        self, lesson: Lesson, predictions: list[int], experiment: Experiment, parent: QWidget
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("Hand in"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._lesson, self._predictions, self._methods = lesson, predictions, experiment.methods
        self.student = describe(
            QLineEdit(preferences().student),
            tr("Your name"),
            tr("It appears in the table of marks"),
        )
        self.method = Choice(tr("Method"), tr("The method that is marked, with its settings"))
        self.method.addItems(method_names(experiment))
        own = (at for at, each in enumerate(self._methods) if isinstance(each, OwnMethod))
        self.method.setCurrentIndex(max(own, default=0))
        self._flag = Flag(self.student)
        about = tr("The file holds your predictions, and this method with its settings.")
        self.save = Button(
            tr("Save…"), tr("Save your answer as one file"), self._save, primary=True
        )
        parts = Label(tr("Your name")), self.student, Label(tr("Method")), self.method
        self.setLayout(
            column(
                *parts,
                Label(about, "muted", wrap=True),
                self._flag,
                row(None, self.save),
                margin=16,
            )
        )

    def _save(self) -> None:
        try:
            if not (student := self.student.text().strip()):
                raise InputError("Type your name first.")
            method = self._methods[self.method.currentIndex()]
            answer = make_answer(student, self._lesson, self._predictions, method)
            if path := ask_save_path(self, student, {SUFFIX: tr("Answer")}):
                write_answer(answer, path)
                remember(student=student)
                self.accept()
        except InputError as error:
            self._flag.show_error(error)


class AnswerView(QDialog):
    """Shows an answer as text."""

    def __init__(self, path: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(path.name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = describe(
            QPlainTextEdit(readOnly=True), tr("Answer"), tr("Its code has not been run.")
        )
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        try:
            answer = read_answer(path)
        except InputError as error:
            heading = Label(tr(error), "error", wrap=True)
        else:
            heading = Label(f"{answer.student}: {answer.lesson}", "title", wrap=True)
            predictions = tr(
                "Predictions: {numbers}", numbers=", ".join(map(str, answer.predictions))
            )
            settings = (f"{key} = {value}" for key, value in answer.method.items())
            self.text.setPlainText("\n".join([predictions, *settings, "", answer.source]))
        note = Label(tr("Its code has not been run."), "muted")
        self.setLayout(column(heading, self.text, note, margin=12))
        self.resize(QSize(56, 40) * theme.text_size)
