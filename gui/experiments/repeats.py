"""The number of runs, their length and the seed, side by side."""

from PySide6.QtWidgets import QGridLayout, QWidget

from antomata.gui.experiments.draft import Draft
from antomata.gui.widgets.controls import Label
from antomata.gui.widgets.fields import make_field
from antomata.gui.widgets.form import Binding
from antomata.models.core.settings import parameters


class Repeats(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        described = parameters(type(draft.settings))
        names = "runs", draft.settings.length_key, "seed"
        self.fields = {name: make_field(described[name]) for name in names}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for at, (name, field) in enumerate(self.fields.items()):
            grid.addWidget(Label(field.name, "muted"), 0, at)
            grid.addWidget(field, 1, at)
            grid.addWidget(Binding(draft, name, field), 2 + at, 0, 1, len(names))
        grid.setColumnStretch(1, 1)
