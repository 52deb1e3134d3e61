"""The card that runs a command for each trial. It does so only when its button is pressed."""

import os
import shlex
import subprocess
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import Button, Card, Flag, Fold, Label, column, describe
from antomata.gui.widgets.form import Form
from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.tuner.driving import Effort, check_command, drive
from antomata.models.tuner.study import TuningStudy


class CommandCard(Card):
    advanced = Signal()
    """There may be new trials."""

    def __init__(self) -> None:
        self._study: TuningStudy | None = None
        tip = tr(
            "It is run without a shell, with each {{name}} filled in. Its last line is the result."
        )
        self.line = describe(QLineEdit(), tr("Command"), tip)
        self._parts = QWidget()
        self.effort = Editable(Effort(), self._parts)
        self.button, self.flag, self._status = (
            Button("", "", self._toggle),
            Flag(),
            Label(role="muted", wrap=True),
        )
        self._parts.setLayout(
            column(self.line, Form(self.effort), self.button, self._status, self.flag, gap=6)
        )
        self.fold = Fold(tr("Run a command"), tr("Have a program do the trials"))
        self.fold.toggled.connect(self._parts.setVisible)
        super().__init__(self.fold, self._parts)
        self._parts.hide()
        self.task = Task(self)
        self.task.progressed.connect(self._show_progress)
        self.task.failed.connect(self.flag.show_error)
        self.task.ended.connect(self.show_state)
        self.task.ended.connect(self.advanced)
        self.show_state()

    def show_study(self, study: TuningStudy) -> None:
        self._study, command = study, study.design.command
        self.line.setText(
            subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
        )
        self.line.setPlaceholderText(
            " ".join(["program", *(f"{{{each.name}}}" for each in study.design.ranges)])
        )
        self.fold.setChecked(bool(command) or study.design.time)
        self.flag.show_error(None)

    def show_state(self) -> None:
        if self.task.running:
            self.button.relabel(tr("Stop"), tr("Stop the trials under way"), "stop")
        else:
            self.button.relabel(
                tr("Run"), tr("Run this command on your computer, once for each trial"), "play"
            )
        self._status.setVisible(self.task.running)
        self.line.setEnabled(not self.task.running)

    def _toggle(self) -> None:
        if self.task.running or not (study := self._study):
            self.task.cancel()
            return
        self.button.setFocus()  # Commits a number that is still being typed.
        try:
            check_command(study.design, words := _split(self.line.text()))
            study.set_command(words)
            if len(study.trials) >= self.effort.settings.trials:
                raise InputError("The study has that many trials already. Ask for more.")
        except InputError as error:
            self.flag.show_error(error)
        else:
            self.flag.show_error(None)
            self.task.start(partial(drive, study, self.effort.settings))
            self.show_state()

    def _show_progress(self, doing: Message, _share: float) -> None:
        if tr(doing) != self._status.text():
            self._status.setText(tr(doing))
            self.advanced.emit()


def _split(line: str) -> list[str]:
    try:
        return shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError:
        raise InputError("A quotation mark is never closed.") from None
