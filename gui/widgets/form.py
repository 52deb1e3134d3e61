"""A form derived from a Settings class."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.text import as_markup, tr
from antomata.gui.widgets.controls import Flag, Fold, Label, column
from antomata.gui.widgets.fields import Field, TickField, make_field
from antomata.models.core.errors import InputError
from antomata.models.core.settings import parameters
from antomata.models.core.settings.keys import value_at

_NOTHING = object()


class Binding(Flag):
    """Ties a field to one key, and flags a bad value beside it."""

    def __init__(self, editable: Editable[Any], key: str, field: Field) -> None:
        super().__init__(*field.controls)
        self._editable = editable
        self._key = key
        self._field = field
        self._table_type = self._present_table_type()
        self._shown: Any = _NOTHING
        self._sent: Any = _NOTHING
        field.edited.connect(self._commit)
        editable.settings_changed.connect(self._refresh)
        editable.failed.connect(self._flag_late)
        self._refresh()

    def _refresh(self) -> None:
        # If the table has gone, or another method has taken its place, this form will go too.
        if self._present_table_type() is self._table_type:
            value = value_at(self._editable.settings, self._key)
            if value != self._shown:
                self._shown = value
                self._field.show_value(value)
                self.show_error(None)

    def _present_table_type(self) -> type | None:
        with suppress(IndexError, AttributeError):
            return type(value_at(self._editable.settings, self._key.rpartition(".")[0]))
        return None

    def _commit(self) -> None:
        if not self._field.isVisible():
            return
        try:
            value = self._field.value()
            if value != self._shown:
                self._editable.change({self._key: value})
                self._sent = value
        except InputError as error:
            self.show_error(error)
        else:
            self.show_error(None)

    def _flag_late(self, error: InputError) -> None:
        if error.key == self._key and not error.file:
            if self._sent is not _NOTHING:
                self._field.show_value(self._sent)
            self.show_error(error)


class Form(QWidget):
    """Edits the table at `key`, such as "learners.1", or at "" the top level.

    It shows `names`, or else each parameter as its `show` says. `fields` has the editors.
    """

    def __init__(
        self, editable: Editable[Any], key: str = "", names: Sequence[str] | None = None
    ) -> None:
        super().__init__()
        self._editable = editable
        self._prefix = f"{key}." if key else ""
        self._parameters = parameters(type(value_at(editable.settings, key)))
        self._rows: dict[str, tuple[Label, Binding]] = {}
        self.fields: dict[str, Field] = {}
        self._folded = [] if names is not None else self._placed("folded")
        self._column = column(self._grid(self._placed("always") if names is None else names), gap=4)
        self.setLayout(self._column)
        self._more: QWidget | None = None
        if self._folded:
            fold = Fold(tr("More"), tr("Show or hide the other settings"))
            fold.toggled.connect(self._unfold)
            self._column.addWidget(fold)

    def show_field(self, name: str, shown: bool) -> None:
        """Hide a field that does not apply at present."""
        label, flag = self._rows[name]
        self.fields[name].setVisible(shown)
        label.setVisible(shown and not isinstance(self.fields[name], TickField))
        flag.setVisible(shown and bool(flag.text()))

    def _placed(self, show: str) -> list[str]:
        return [name for name, each in self._parameters.items() if each.show == show]

    def _unfold(self, unfolded: bool) -> None:
        if self._more is None:
            self._more = self._grid(self._folded)
            self._column.addWidget(self._more)
        self._more.setVisible(unfolded)

    def _grid(self, names: Sequence[str]) -> QWidget:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(0, 1)
        for name in names:
            field = self.fields[name] = make_field(self._parameters[name])
            label = Label(field.name, wrap=True)
            label.setToolTip(as_markup(field.tip))
            flag = Binding(self._editable, self._prefix + name, field)
            self._rows[name] = label, flag
            at = grid.rowCount()
            if field.is_wide:
                grid.addWidget(label, at, 0, 1, 2)
                grid.addWidget(field, at + 1, 0, 1, 2)
            else:
                field.setMaximumWidth(9 * field.fontMetrics().height() * 3 // 4)
                grid.addWidget(label, at, 0)
                grid.addWidget(field, at, 1)
            grid.addWidget(flag, at + 2, 0, 1, 2)
            self.show_field(name, True)
        return holder
