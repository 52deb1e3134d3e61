"""What the user sees of an error that the program did not expect."""

import platform
import sys
import traceback
from types import TracebackType

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import Button, Label, column, describe, row
from antomata.models import VERSION


class FaultDialog(QDialog):
    """`report` is an exception hook. Errors that come while it is open do not pile up."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Something went wrong"))
        self.details = describe(
            QPlainTextEdit(readOnly=True), tr("Details"), tr("For a bug report")
        )
        self.details.setTabChangesFocus(True)
        advice = tr(
            "Antomata met an error that it did not expect. Your work is still open, and can be "
            "saved. If you report the error, please include these details."
        )
        copy = Button(tr("Copy details"), tr("Put the details on the clipboard"), self._copy)
        close = Button(tr("Close"), tr("Go back to your work"), self.accept, primary=True)
        self.setLayout(
            column(Label(advice, wrap=True), self.details, row(None, copy, close), margin=16)
        )
        self.resize(640, 380)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if sys.stderr:
            traceback.print_exception(kind, error, trace)
        if self.isHidden():
            versions = f"Antomata {VERSION}, Python {platform.python_version()}, Qt {qVersion()}"
            lines = traceback.format_exception(kind, error, trace)
            self.details.setPlainText(f"{versions}, {platform.platform()}\n\n{''.join(lines)}")
            self.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())
