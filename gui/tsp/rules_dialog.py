"""Where a round starts and ends, and the legs that it must have, chosen on the map."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.tsp.canvas import MapPlot, Tool
from antomata.gui.tsp.canvas.layers import city_layers
from antomata.gui.tsp.titles import map_title
from antomata.gui.widgets.controls import Button, Card, Choice, Flag, Label, column, row
from antomata.gui.widgets.form import Form
from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap, Rules
from antomata.models.tsp.instance.rules import with_rules
from antomata.models.tsp.io.choice import MapChoice


class _Picker(Tool):
    def __init__(self, dialog: RulesDialog) -> None:
        self._dialog = dialog

    def click(self, place: Floats) -> None:
        self._dialog.pick()

    def key(self, event: QKeyEvent) -> bool:
        if is_ours := event.key() == Qt.Key.Key_Space:
            self._dialog.pick()
        return is_ours


class RulesDialog(QDialog):
    chosen = Signal(object, object)
    """The MapChoice, and its CityMap."""

    def __init__(self, choice: MapChoice, city_map: CityMap, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Start and end"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        own_legs = () if choice.legs else city_map.rules.legs  # Those of a TSPLIB file stay.
        self._bare = self._ruled = replace(city_map, rules=Rules(legs=own_legs))
        self._first: list[str] = []
        self.editable = Editable(choice, self)
        self.aim = Choice(tr("A click on a stop"), tr("What a click on the map chooses"))
        for title, key in (
            (tr("sets the start"), "start"),
            (tr("sets the end"), "end"),
            (tr("begins or ends a fixed leg"), "legs"),
        ):
            self.aim.addItem(title, key)
        self.plot, self._flag = MapPlot(map_title(city_map)), Flag()
        self.plot.tool = _Picker(self)
        self.use = Button(
            tr("Use these"), tr("Start again with these rules"), self._use, primary=True
        )
        clear = Button(tr("Clear"), tr("Let the round start anywhere, and return"), self._clear)
        cancel = Button(tr("Cancel"), tr("Leave everything as it is"), self.reject)
        form = Form(self.editable, names=["start", "end", "open"])
        side = Card(Label(tr("A click on a stop")), self.aim, form, self._flag, None)
        side.setFixedWidth(20 * theme.text_size)
        buttons = row(clear, None, cancel, self.use)
        self.setLayout(column(row(side, Card(self.plot, margin=4)), buttons, margin=12))
        self.resize(68 * theme.text_size, 38 * theme.text_size)
        self.editable.settings_changed.connect(self._refresh)
        self._refresh()

    def pick(self) -> None:
        if (city := self.plot.pointed) is None:
            return
        labels, key = self._bare.labels, self.aim.currentData()
        stop = labels[city] if labels.count(labels[city]) == 1 else str(city + 1)
        if key != "legs":
            self.editable.change({key: stop} | ({"open": False} if key == "end" else {}))
        elif not self._first:
            self._first = [stop]
        else:
            self.editable.change({key: (*self.editable.settings.legs, (self._first.pop(), stop))})

    def _clear(self) -> None:
        self._first = []
        self.editable.change({"start": "", "end": "", "open": False, "legs": ()})

    def _refresh(self) -> None:
        choice, error = self.editable.settings, None
        try:
            self._ruled = with_rules(self._bare, choice.start, choice.end, choice.open, choice.legs)
        except InputError as caught:
            error = caught
        self._flag.show_error(error)
        self.use.setEnabled(error is None)
        self.plot.show_map(self._ruled, city_layers(self._ruled))

    def _use(self) -> None:
        self.setFocus()  # Commits a name that is still being typed.
        if self.use.isEnabled():
            self.accept()
            self.chosen.emit(self.editable.settings, self._ruled)
