"""The list in which methods are ticked, each with its settings folded away."""

from collections import Counter
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.icons import icon
from antomata.gui.base.text import as_caption, method_names, tr
from antomata.gui.base.theme import method_inks, series, theme
from antomata.gui.widgets.controls import Flag, Fold, column, describe, row
from antomata.gui.widgets.form import Form
from antomata.models.core.errors import InputError
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings import Method, parameters

Slot = tuple[str, int]
"""A method's name, and how many of the same name come before it."""
_ALWAYS_LISTED = 7
"""Of the other methods that ship, the list shows only the ticked ones until it is unfolded."""


class _Row(QWidget):
    def __init__(self, editable: Editable[Any], method: type[Method]) -> None:
        super().__init__()
        self._editable = editable
        self.method = method
        self._key = ""
        self._form: Form | None = None
        self._has_settings = any(each.show != "never" for each in parameters(method).values())
        self.tick = describe(QCheckBox(), tr(method.title), tr(method.summary))
        self.tick.setMinimumWidth(40)
        self._fold = Fold(
            tr("Settings of {method}", method=tr(method.title)),
            tr("Show or hide this method's settings"),
            captioned=False,
        )
        self._fold.toggled.connect(self._unfold)
        heading = row(self.tick, self._fold, gap=0)
        heading.setStretch(0, 1)
        self._column = column(heading, gap=2)
        self.setLayout(self._column)

    def show_method(self, name: str, ink: str, key: str) -> None:
        """`key` is empty while the method is not in the experiment."""
        self.tick.setText(as_caption(name))
        if (dot := icon("dot", ink)).cacheKey() != self.tick.icon().cacheKey():
            self.tick.setIcon(dot)  # It lays the whole side out again, even if it is the same.
        self.tick.setIconSize(QSize(1, 1) * (theme.text_size + 1))
        self.tick.setMinimumHeight(theme.text_size + 8)
        self.tick.setChecked(bool(key))
        self._fold.setVisible(bool(key) and self._has_settings)
        if key != self._key:
            self._key = key
            self._unfold(self._fold.isChecked())

    def _unfold(self, unfolded: bool) -> None:
        if self._form:
            self._form.hide()
            self._form.deleteLater()
        self._form = Form(self._editable, self._key) if unfolded and self._key else None
        if self._form:
            self._form.setContentsMargins(theme.text_size + 10, 0, 0, 6)
            self._column.addWidget(self._form)


class MethodList(QWidget):
    """Edits the methods of an experiment. `ticks` has each method's box by name."""

    def __init__(self, editable: Editable[Any]) -> None:
        super().__init__()
        self.editable = editable
        self._registry: dict[str, type[Method]] = {}
        self._rows: dict[Slot, _Row] = {}
        self._unticked: dict[Slot, Method] = {}
        self._flag = Flag()
        self.more = Fold(tr("More methods"), tr("Show or hide the other methods"))
        self.more.toggled.connect(self.refresh)
        self._column = column(self.more, self._flag, gap=0)
        self.setLayout(self._column)
        self.refresh()
        editable.settings_changed.connect(self.refresh)
        theme.changed.connect(self.refresh)

    @property
    def ticks(self) -> dict[str, QCheckBox]:
        return {name: self._rows[name, 0].tick for name in self._registry}

    def _chosen(self) -> dict[Slot, Method]:
        seen: Counter[str] = Counter()
        chosen = {}
        for method in self.editable.settings.methods:
            chosen[method.name, seen[method.name]] = method
            seen[method.name] += 1
        return chosen

    def refresh(self) -> None:
        experiment = self.editable.settings
        self._flag.hide()
        laboratory = laboratory_for(experiment.kind)
        types = self._registry = laboratory.methods
        types = types | {method.name: type(method) for method in experiment.methods}
        looks = {
            (name, 0): (
                tr(method.title),
                series(place) if name in laboratory.shipped else "faint",
                "",
            )
            for place, (name, method) in enumerate(self._registry.items())
        }
        chosen = zip(self._chosen(), method_names(experiment), method_inks(experiment), strict=True)
        for number, (slot, name, ink) in enumerate(chosen, 1):
            looks[slot] = name, ink, f"{experiment.methods_key}.{number}"
        rarer = list(laboratory.shipped)[_ALWAYS_LISTED:]
        folded = {(name, 0) for name in rarer} - set(self._chosen())
        for slot, old in list(self._rows.items()):
            if slot not in looks or old.method is not types[slot[0]]:
                old.hide()
                self._rows.pop(slot).deleteLater()
        for slot, look in looks.items():
            if slot not in self._rows:
                self._rows[slot] = _Row(self.editable, types[slot[0]])
                self._rows[slot].tick.clicked.connect(self._toggle)
                self._column.insertWidget(self._column.count() - 2, self._rows[slot])
            self._rows[slot].show_method(*look)
            self._rows[slot].setVisible(self.more.isChecked() or slot not in folded)
        self.more.setVisible(bool(folded))

    def _toggle(self) -> None:
        slot = next(slot for slot, each in self._rows.items() if each.tick is self.sender())
        chosen = self._chosen()
        if slot in chosen:
            self._unticked[slot] = chosen.pop(slot)
        else:
            kept, method = self._unticked.get(slot), self._rows[slot].method
            chosen[slot] = kept if isinstance(kept, method) else method()
        try:
            self.editable.change({self.editable.settings.methods_key: tuple(chosen.values())})
        except InputError as error:
            self.refresh()
            self._flag.show_error(error)
