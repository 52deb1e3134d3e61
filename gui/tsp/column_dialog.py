"""Asks which columns of a table are the coordinates, and shows the map that they make."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from gui.common.task import Task
from gui.common.text import tr
from gui.common.theme import theme
from gui.common.widgets import Button, Card, Choice, Label, column, restyle, row, scrolling
from gui.tsp.canvas import MapPlot
from gui.tsp.canvas.layers import city_layers
from gui.tsp.titles import about_map
from models.errors import InputError
from models.text import mark
from models.tsp.maps.choice import MapChoice
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.headings import Role, coordinate_pair
from models.tsp.maps.resolve import read_choice
from models.tsp.maps.tables import UnclearColumns

_TITLES: dict[Role, str] = {
    "skip": mark("Skip"),
    "x": "x",
    "y": "y",
    "latitude": mark("Latitude"),
    "longitude": mark("Longitude"),
    "name": mark("Name"),
}
_PARTNERS: dict[Role, Role] = {"x": "y", "y": "x", "latitude": "longitude", "longitude": "latitude"}
_ROWS = 8
_MOST_COLUMNS = 60
_MOST_LETTERS = 24


class ColumnDialog(QDialog):
    chosen = Signal(object)
    """The MapChoice, with a role for each column."""

    def __init__(self, choice: MapChoice, unclear: UnclearColumns, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose the columns"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._map_choice = choice
        self._roles = unclear.guess[:_MOST_COLUMNS]
        self.choices = [self._role_choice(at) for at in range(len(self._roles))]
        self.plot = MapPlot("")
        self._task = Task(self)
        self._task.finished.connect(self._show)
        self._task.failed.connect(self._refuse)
        self.verdict = Label(wrap=True)
        self.use = Button(
            tr("Open"), tr("Read the cities from these columns"), self._use, primary=True
        )
        self.use.setDefault(True)
        cancel = Button(tr("Cancel"), tr("Leave everything as it is"), self.reject)
        buttons = row(self.verdict, cancel, self.use)
        buttons.setStretch(0, 1)
        views = row(scrolling(Card(self._grid(unclear), None)), Card(self.plot, margin=4))
        views.setStretch(0, 3)
        views.setStretch(1, 2)
        ask = Label(tr("Which columns hold the coordinates?"), "title")
        name = Label(Path(choice.map).name or choice.name, "muted", wrap=True)
        self.setLayout(column(ask, name, views, buttons, margin=16, gap=10))
        self.resize(70 * theme.text_size, 33 * theme.text_size)
        self._judge()

    def _role_choice(self, at: int) -> Choice:
        choice = Choice(tr("Column {number}", number=at + 1), tr("What this column holds"))
        choice.setMinimumContentsLength(8)
        for role, title in _TITLES.items():
            choice.addItem(tr(title), role)
        choice.activated.connect(self._take_role)
        return choice

    def _grid(self, unclear: UnclearColumns) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        for at, choice in enumerate(self.choices):
            grid.addWidget(choice, 0, at)
        for line, cells in enumerate([unclear.headings, *unclear.rows[:_ROWS]], 1):
            for at, cell in enumerate(cells[: len(self.choices)]):
                text = cell if len(cell) <= _MOST_LETTERS else f"{cell[:_MOST_LETTERS]}…"
                label = Label(" ".join(text.split()), "heading" if line == 1 else "")
                label.setIndent(6)
                grid.addWidget(label, line, at)
        return grid

    def _take_role(self) -> None:
        """A role belongs to one column, and the other coordinate follows the one that changes."""
        at = self.choices.index(cast(Choice, self.sender()))
        old, new = self._roles[at], self.choices[at].currentData()
        changes: dict[Role, Role] = {new: "skip"}
        if old in _PARTNERS and new in _PARTNERS:
            changes[_PARTNERS[new]] = "skip"
            changes[_PARTNERS[old]] = _PARTNERS[new]
        elif new in _PARTNERS:
            changes |= {role: "skip" for role in _PARTNERS if role != _PARTNERS[new]}
        self._roles = [changes.get(role, role) for role in self._roles]
        self._roles[at] = new
        self._judge()

    @property
    def _choice(self) -> MapChoice:
        return replace(self._map_choice, columns=tuple(self._roles))

    def _judge(self) -> None:
        for choice, role in zip(self.choices, self._roles, strict=True):
            choice.select(role)
        self._task.cancel()
        self._say(tr("Choose x and y, or latitude and longitude."), "muted")
        if coordinate_pair(self._roles):
            self.verdict.clear()
            read = partial(read_choice, self._choice, with_tour=False)
            self._task.start(lambda _: read())

    def _say(self, text: str, role: str) -> None:
        self.verdict.setText(text)
        restyle(self.verdict, "role", role)
        self.use.setEnabled(False)
        self.plot.clear_map()

    def _show(self, city_map: CityMap) -> None:
        self.use.setEnabled(True)
        self.plot.set_title(about_map(city_map))
        self.plot.show_map(city_map, city_layers(city_map))

    def _refuse(self, error: InputError) -> None:
        self._say(tr(error.message), "error")

    def _use(self) -> None:
        self.accept()
        self.chosen.emit(self._choice)
