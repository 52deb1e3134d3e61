"""The number of runs, their length and the seed, side by side."""

from PySide6.QtWidgets import QGridLayout, QWidget

from antomata.gui.base.text import tr
from antomata.gui.experiments.draft import Draft
from antomata.gui.widgets.controls import Choice, Flag, Label
from antomata.gui.widgets.fields import make_field
from antomata.gui.widgets.form import Binding
from antomata.models.core.errors import InputError
from antomata.models.core.settings import parameters

_FIRST_BUDGETS = {"evaluations": 2000, "seconds": 0.2}


class Repeats(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        described, length = parameters(type(draft.settings)), draft.settings.length_key
        budgets = [length, *(key for key in _FIRST_BUDGETS if key in described)]
        self.fields = {name: make_field(described[name]) for name in ("runs", *budgets, "seed")}
        self.budget = Choice(tr("Budget"), tr("What every method gets the same amount of"))
        for name in budgets:
            self.budget.addItem(self.fields[name].name, name)
        self.budget.activated.connect(self._choose_budget)
        self._budgets = budgets
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for line, (name, field) in enumerate(self.fields.items()):
            at = 1 if name in budgets else 2 * (name == "seed")
            if at != 1 or name == length:
                has_choice = at == 1 and len(budgets) > 1
                grid.addWidget(self.budget if has_choice else Label(field.name, "muted"), 0, at)
            grid.addWidget(field, 1, at)
            grid.addWidget(Binding(draft, name, field), 2 + line, 0, 1, 3)
        grid.setColumnStretch(1, 1)
        self._flag = Flag(self.budget)
        grid.addWidget(self._flag, grid.rowCount(), 0, 1, 3)
        draft.settings_changed.connect(self._show_budget)
        self._show_budget()

    def _show_budget(self) -> None:
        chosen = [name for name in self._budgets if getattr(self._draft.settings, name)][-1]
        self.budget.select(chosen)
        self._flag.hide()
        for name in self._budgets:
            self.fields[name].setVisible(name == chosen)

    def _choose_budget(self) -> None:
        chosen = self.budget.currentData()
        values = {key: first if key == chosen else None for key, first in _FIRST_BUDGETS.items()}
        try:
            self._draft.change(values | {"follow": 0})
        except InputError as error:
            self._show_budget()
            self._flag.show_error(error)
