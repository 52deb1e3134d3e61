"""Asks which columns of a table are the coordinates, and shows the map that they make."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from antomata.gui.laboratory.column_dialog import ColumnDialog
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.canvas.layers import city_layers
from antomata.gui.tsp.titles import about_map
from antomata.models.core.text import mark
from antomata.models.tabular.columns import Roles, UnclearColumns
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.headings import coordinate_pair, lists_roads
from antomata.models.tsp.io.resolve import read_choice

_PARTNERS = {"x": "y", "y": "x", "latitude": "longitude", "longitude": "latitude"}


class MapColumns(ColumnDialog):
    map_chosen = Signal(object)
    """The MapChoice, with its columns and its encoding."""
    plot: MapPlot
    question = mark("What does each column hold?")
    hint = mark("Choose x and y, latitude and longitude, or from, to and distance.")
    titles: ClassVar = {
        "skip": mark("Skip"),
        "x": "x",
        "y": "y",
        "latitude": mark("Latitude"),
        "longitude": mark("Longitude"),
        "name": mark("Name"),
        "from": mark("From"),
        "to": mark("To"),
        "distance": mark("Distance"),
    }

    def __init__(self, choice: MapChoice, table: UnclearColumns, parent: QWidget) -> None:
        name, current = Path(choice.map).name or choice.name, (choice.columns, choice.encoding)
        super().__init__(name, table, partial(_read, choice), current, MapPlot(""), parent)
        self._map_choice = choice
        self.encoding.setEnabled(bool(choice.map))
        self.chosen.connect(self._choose_map)

    def is_complete(self, roles: Roles) -> bool:
        return coordinate_pair(roles) is not None or lists_roads(roles)

    def knock_on(self, old: str, new: str) -> dict[str, str]:
        """The other coordinate follows the one that changes."""
        if old in _PARTNERS and new in _PARTNERS:
            return {_PARTNERS[new]: "skip", _PARTNERS[old]: _PARTNERS[new]}
        return {role: "skip" for role in _PARTNERS if role != _PARTNERS.get(new, role)}

    def draw(self, result: CityMap | None) -> None:
        self.plot.set_title(about_map(result) if result else "")
        if result:
            self.plot.show_map(result, city_layers(result))
        else:
            self.plot.clear_map()

    def _choose_map(self, columns: Any, encoding: str) -> None:
        self.map_chosen.emit(replace(self._map_choice, columns=columns, encoding=encoding))


def _read(choice: MapChoice, columns: Roles, encoding: str) -> CityMap:
    return read_choice(replace(choice, encoding=encoding), with_tour=False, columns=columns)
