"""Choosing one setting to sweep, and its values."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from antomata.gui.base.text import as_markup, tr
from antomata.gui.experiments.draft import Draft
from antomata.gui.experiments.values import format_values, parse_values
from antomata.gui.widgets.controls import Choice, Flag, Label, column, describe, row
from antomata.gui.widgets.fields import parse_number
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Axis
from antomata.models.experiments.plan.drafting import offered, proposed_values
from antomata.models.experiments.plan.names import parameter_at, setting_title, value_text
from antomata.models.experiments.plan.spacing import is_logarithmic, spread


class AxisEditor(QWidget):
    """The values can be typed, or filled in from two ends and a count."""

    def __init__(self, draft: Draft, position: int, parent: QWidget) -> None:
        super().__init__(parent)  # Without a parent, showing itself would open a window.
        self._draft = draft
        self._position = position
        self._shown: object = None
        self.setting = Choice(
            tr("Second swept setting") if position else tr("Swept setting"),
            tr("The setting to try several values of"),
        )
        self.values = _line(tr("Values"), tr("The values to try, with commas between them"))
        self.first = _line(tr("From"), tr("The first value"))
        self.last = _line(tr("To"), tr("The last value"))
        self.count = _line(tr("Count"), tr("How many values"))
        self.by_ratio = describe(
            QCheckBox(tr("log")), tr("Log scale"), tr("Space the values by equal ratios")
        )
        self._range = QWidget()
        to, times = Label("–", "muted"), Label("×", "muted")
        ends = row(self.first, to, self.last, times, self.count, self.by_ratio, gap=3)
        for line, share in ((self.first, 8), (self.last, 8), (self.count, 5)):
            ends.setStretchFactor(line, share)
        self._range.setLayout(ends)
        self.flag = Flag(self.values)
        self.setLayout(column(self.setting, self._range, self.values, self.flag, gap=4))
        self._refresh()
        self._show_check()
        self.setting.activated.connect(self._choose_setting)
        self.values.editingFinished.connect(self._type_values)
        for line in (self.first, self.last, self.count):
            line.editingFinished.connect(self._type_range)
        self.by_ratio.clicked.connect(self._fill_values)
        draft.settings_changed.connect(self._refresh)
        draft.checked.connect(self._show_check)

    @property
    def _axis(self) -> Axis | None:
        sweep = self._draft.settings.sweep
        return sweep[self._position] if self._position < len(sweep) else None

    def _refresh(self) -> None:
        experiment, axis = self._draft.settings, self._axis
        self.setHidden(self._position > (0 if experiment.problem_set else len(experiment.sweep)))
        self._list_settings()
        parameter = parameter_at(experiment, axis.key) if axis else None
        self.values.setVisible(axis is not None)
        self._range.setVisible(parameter is not None and parameter.type in (int, float))
        if axis != self._shown or axis is None:
            self._shown = axis
            self.flag.show_error(None)
            if axis and parameter:
                self.values.setText(format_values(parameter, axis.values))
                self.values.setCursorPosition(0)
                self._show_range(axis.values)

    def _list_settings(self) -> None:
        experiment, axis = self._draft.settings, self._axis
        taken = {other.key for other in experiment.sweep if other is not axis}
        self.setting.clear()
        self.setting.addItem(tr("No second setting") if self._position else tr("No sweep"), "")
        for key in dict.fromkeys([*offered(experiment), *([axis.key] if axis else [])]):
            if key not in taken:
                self.setting.addItem(tr(setting_title(experiment, key)), key)
                tip = as_markup(f"{tr(parameter_at(experiment, key).help)}\n{key}")
                self.setting.setItemData(self.setting.count() - 1, tip, Qt.ItemDataRole.ToolTipRole)
        self.setting.select(axis.key if axis else "")

    def _show_range(self, values: tuple[Any, ...]) -> None:
        if not values or not all(isinstance(value, int | float) for value in values):
            return
        for line, number in (
            (self.first, values[0]),
            (self.last, values[-1]),
            (self.count, len(values)),
        ):
            line.setText(value_text(number))
            line.setCursorPosition(0)
        if len(values) > 2:
            self.by_ratio.setChecked(is_logarithmic(values))

    def _choose_setting(self) -> None:
        key = self.setting.currentData()
        if key != (self._axis.key if self._axis else ""):
            self._put(key and Axis(key=key, values=proposed_values(self._draft.settings, key)))

    def _type_values(self) -> None:
        if self._axis and self.values.isModified():
            parameter = parameter_at(self._draft.settings, self._axis.key)
            try:
                self._put_values(self._axis, parse_values(parameter, self.values.text()))
            except InputError as error:
                self.flag.show_error(error)

    def _type_range(self) -> None:
        if any(line.isModified() for line in (self.first, self.last, self.count)):
            self._fill_values()

    def _fill_values(self) -> None:
        if self._axis:
            whole = parameter_at(self._draft.settings, self._axis.key).type is int
            try:
                first, last, count = (
                    parse_number(each.text()) for each in (self.first, self.last, self.count)
                )
                self._put_values(
                    self._axis, spread(first, last, count, self.by_ratio.isChecked(), whole)
                )
            except InputError as error:
                self.flag.show_error(error)

    def _put_values(self, axis: Axis, values: tuple[Any, ...]) -> None:
        baseline = axis.baseline if axis.baseline in values else None
        self.flag.show_error(None)
        self._put(replace(axis, values=values, baseline=baseline))
        self._show_check()

    def _put(self, axis: Axis | None) -> None:
        sweep = list(self._draft.settings.sweep)
        sweep[self._position : self._position + 1] = [axis] if axis else []
        self._draft.change({"sweep": tuple(sweep)})

    def _show_check(self) -> None:
        error = self._draft.error
        self.flag.show_error(
            error if error and error.key.startswith(f"sweep.{self._position + 1}.") else None
        )


def _line(name: str, tip: str) -> QLineEdit:
    line = describe(QLineEdit(), name, tip)
    line.setPlaceholderText(name)
    line.setMinimumWidth(30)
    return line
