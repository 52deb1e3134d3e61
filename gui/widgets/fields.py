"""An editor for each type of parameter."""

import math
import re
from typing import Any, get_args, get_origin

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QValidator, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QLineEdit, QWidget

from antomata.gui.base.text import as_caption, tr
from antomata.gui.widgets.controls import Choice, Slider, describe, row
from antomata.models.core.errors import InputError
from antomata.models.core.settings import Parameter


def parse_number(text: str) -> int | float:
    """A number as people type it: 20,000 or 2e4, and 0.05 or 0,05."""
    plain = "".join(text.split()).replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", plain):
        plain = plain.replace(",", "")
    try:
        return int(plain) if plain.lstrip("+-").isdecimal() else float(plain.replace(",", "."))
    except ValueError:
        raise InputError("Must be a number, not {value!r:.60}.", value=text) from None


class NumberBox(QAbstractSpinBox):
    """Takes any text, so that a bad value can be explained and not silently clamped."""

    edited = Signal()

    def __init__(self, parameter: Parameter, unit_steps: bool = False) -> None:
        super().__init__()
        self._parameter = parameter
        self._unit_steps = unit_steps
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if parameter.optional:
            self.lineEdit().setPlaceholderText(tr("auto"))
        self.editingFinished.connect(self.edited)

    def value(self) -> float | None:
        return None if self._parameter.optional and not self.text() else parse_number(self.text())

    def show_value(self, value: float | None) -> None:
        text = "" if value is None else str(value) if isinstance(value, int) else f"{value:.15g}"
        self.lineEdit().setText(text)
        self.lineEdit().setCursorPosition(0)

    def stepBy(self, steps: int) -> None:
        """Step by a tenth of the value's order of magnitude, so that any scale feels the same."""
        is_whole = self._parameter.type is int
        try:
            value = self.value() or 0
            order = math.floor(math.log10(abs(value))) if value else -1
            size = 1 if self._unit_steps else 10 ** (order - 1)
            size = max(1, size) if is_whole else size
            self.show_value(round(value + steps * size, 12 - order))
        except InputError, ValueError, OverflowError:
            pass  # Committing the text explains what is wrong with it.
        self.edited.emit()

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance("0000") + 30, metrics.height() + 10)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(self.fontMetrics().horizontalAdvance("000"), 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Field(QWidget):
    """Emits `edited` when the user commits a value. `value` may raise InputError."""

    edited = Signal()
    is_wide = False
    """Whether it needs a whole row."""

    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        self.parameter = parameter
        self.name = " ".join(filter(None, [tr(parameter.label), parameter.symbol]))
        self.tip = tr(parameter.help)
        self.controls: list[QWidget] = []

    def _hold(self, *controls: QWidget) -> None:
        self.controls = [describe(control, self.name, self.tip) for control in controls]
        self._row = row(*controls, gap=4)
        self.setLayout(self._row)
        self.setFocusProxy(controls[0])

    def value(self) -> Any:
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        raise NotImplementedError


class NumbersField(Field):
    """One number, or a fixed few such as the two ends of a range."""

    def __init__(self, parameter: Parameter, unit_steps: bool = False) -> None:
        super().__init__(parameter)
        self._is_tuple = get_origin(parameter.type) is tuple
        count = len(get_args(parameter.type)) or 1
        self._boxes = [NumberBox(parameter, unit_steps) for _ in range(count)]
        for box in self._boxes:
            box.edited.connect(self.edited)
            if self._is_tuple:
                box.setButtonSymbols(box.ButtonSymbols.NoButtons)
                box.setMinimumWidth(36)
        self._hold(*self._boxes)

    def value(self) -> Any:
        values = tuple(box.value() for box in self._boxes)
        return values if self._is_tuple and set(values) != {None} else values[0]

    def show_value(self, value: Any) -> None:
        values = value if isinstance(value, tuple) else [value] * len(self._boxes)
        for box, each in zip(self._boxes, values, strict=True):
            box.show_value(each)


class RateField(NumbersField):
    """A number from 0 to 1, with a slider on which a small default lies in the middle."""

    is_wide = True
    _NOTCHES = 100

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self._power = math.log(parameter.default, 0.5) if 0 < parameter.default < 0.1 else 1.0
        self.slider = Slider(self.name, self.tip)
        self.slider.setRange(parameter.above is not None, self._NOTCHES - (parameter.below == 1))
        self.slider.valueChanged.connect(self._slide)
        self._row.insertWidget(0, self.slider, 1)
        self.setTabOrder(self.slider, self.controls[0])

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        if not self.slider.isSliderDown() and value != self._rate(self.slider.value()):
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(self._NOTCHES * value ** (1 / self._power)))

    def _rate(self, notch: int) -> float:
        return float(f"{(notch / self._NOTCHES) ** self._power:.2g}")

    def _slide(self, notch: int) -> None:
        super().show_value(self._rate(notch))
        self.edited.emit()


class TextField(Field):
    is_wide = True

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self._line = QLineEdit()
        self._line.editingFinished.connect(self.edited)
        self._hold(self._line)

    def value(self) -> str | None:
        return self._line.text() or (None if self.parameter.optional else "")

    def show_value(self, value: str | None) -> None:
        self._line.setText(value or "")
        self._line.setCursorPosition(0)


class TickField(Field):
    is_wide = True

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self._box = QCheckBox(as_caption(self.name))
        self._box.clicked.connect(self.edited)
        self._hold(self._box)

    def value(self) -> bool:
        return self._box.isChecked()

    def show_value(self, value: bool) -> None:
        self._box.setChecked(bool(value))


class ChoiceField(Field):
    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self._list = Choice(self.name, self.tip)
        if parameter.optional:
            self._list.addItem(tr("automatic"), "")
        for choice in parameter.choices:
            self._list.addItem(tr(parameter.titles.get(choice, choice)), choice)
        self.is_wide = any(len(self._list.itemText(at)) > 10 for at in range(self._list.count()))
        self._list.activated.connect(self.edited)
        self._hold(self._list)

    def value(self) -> str | None:
        return self._list.currentData() or (None if self.parameter.optional else "")

    def show_value(self, value: str | None) -> None:
        self._list.select(value or "")


def make_field(parameter: Parameter) -> Field:
    if parameter.choices:
        return ChoiceField(parameter)
    limits = {parameter.minimum, parameter.above}, {parameter.maximum, parameter.below}
    if parameter.live and not parameter.optional and limits == ({0, None}, {1, None}):
        return RateField(parameter)
    return {bool: TickField, str: TextField}.get(parameter.type, NumbersField)(parameter)
