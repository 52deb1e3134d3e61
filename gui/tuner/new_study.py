"""The dialog that begins a study."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QWidget

from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import Button, Choice, Flag, Label, column, describe, row
from antomata.gui.widgets.fields import parse_number
from antomata.models.core.errors import InputError
from antomata.models.tuner.space import MAX_PARAMETERS, Range
from antomata.models.tuner.study import Design, TuningStudy, new_folder


class NewStudy(QDialog):
    made = Signal(object)
    """The folder of the new study."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New study"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.title = describe(
            QLineEdit(placeholderText=tr("Name")), tr("Name"), tr("What the study is called")
        )
        grid, self.rows = QGridLayout(), list[tuple[QLineEdit, QLineEdit, QLineEdit, Choice]]()
        headings = tr("Parameter"), tr("Lowest"), tr("Highest"), tr("Scale")
        for at, heading in enumerate(headings):
            grid.addWidget(Label(heading, "muted"), 0, at)
        for line in range(1, MAX_PARAMETERS + 1):
            name, low, high = (
                describe(QLineEdit(), f"{each} {line}", each) for each in headings[:3]
            )
            scale = Choice(f"{headings[3]} {line}", tr("Which values the parameter takes"))
            scale.setMinimumContentsLength(10)
            for title, key in (
                (tr("Real"), "real"),
                (tr("Whole"), "int"),
                (tr("Logarithmic"), "log"),
            ):
                scale.addItem(title, key)
            self.rows.append((name, low, high, scale))
            for at, each in enumerate(self.rows[-1]):
                grid.addWidget(each, line, at)
        self.goal = Choice(tr("Goal"), tr("What a trial gives, and which way is better"))
        for title, key in (
            (tr("The result is a number, and more is better"), ""),
            (tr("The result is a number, and less is better"), "minimize"),
            (tr("The result is yes or no"), "binary"),
            (tr("The result is the time that a command takes"), "time"),
        ):
            self.goal.addItem(title, key)
        self.flag = Flag()
        self.begin = Button(tr("Begin"), tr("Make the study"), self._make, primary=True)
        self.begin.setDefault(True)
        cancel = Button(tr("Cancel"), tr("Leave everything as it is"), self.reject)
        self.setLayout(
            column(self.title, grid, self.goal, self.flag, row(None, cancel, self.begin), margin=16)
        )

    def _make(self) -> None:
        try:
            ranges = [
                Range(
                    "_".join(name.text().split()),
                    parse_number(low.text()),
                    parse_number(high.text()),
                    scale.currentData(),
                )
                for name, low, high, scale in self.rows
                if name.text() or low.text() or high.text()
            ]
            goal: dict[str, Any] = (
                {self.goal.currentData(): True} if self.goal.currentData() else {}
            )
            design = Design(parameters=tuple(map(str, ranges)), **goal)
            TuningStudy(design, folder := new_folder(self.title.text() or ranges[0].name))
        except InputError as error:
            self.flag.show_error(InputError("{cause}", cause=error))
        else:
            self.accept()
            self.made.emit(folder)
