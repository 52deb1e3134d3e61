"""What can be taken out of the map: its tour, its cities and its picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.widgets.controls import IconButton
from antomata.gui.widgets.dialogs import ask_save_path
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.tables import write_cities
from antomata.models.tsp.io.tours import write_tour


class SaveButton(IconButton):
    failed = Signal(object)

    def __init__(self, plot: MapPlot) -> None:
        super().__init__("export", tr("Save"), tr("Save the tour, the cities or the picture"))
        self._plot = plot
        self._tour: Tour | None = None
        self.task = Task(self)
        self.task.failed.connect(self.failed)
        menu = QMenu(self)
        self.tour = menu.addAction(tr("Save the tour…"), self._save_tour)
        self.cities = menu.addAction(tr("Save the cities…"), self._save_cities)
        menu.addAction(tr("Export picture…"), plot.export)
        self.setMenu(menu)
        self.setPopupMode(self.ToolButtonPopupMode.InstantPopup)

    def offer(self, tour: Tour | None) -> None:
        """The tour over the plot's map, if there is one."""
        self._tour = tour
        self.tour.setEnabled(tour is not None)
        self.cities.setEnabled(bool(self._plot.city_map and self._plot.city_map.has_coordinates))

    def _save_tour(self) -> None:
        city_map, tour = self._plot.city_map, self._tour
        kinds = {".csv": tr("Stops with names"), ".tour": tr("TSPLIB tour")}
        if not city_map or tour is None:
            return
        kinds |= {".gpx": "GPX", ".geojson": "GeoJSON"} if city_map.on_globe else {}
        if path := ask_save_path(self, f"{city_map.name} tour", kinds):
            self._write(partial(write_tour, path, city_map, tour))

    def _save_cities(self) -> None:
        city_map, kinds = self._plot.city_map, {".csv": tr("Table")}
        if city_map and (path := ask_save_path(self, f"{city_map.name} cities", kinds)):
            self._write(partial(write_cities, path, city_map))

    def _write(self, write: Callable[[], None]) -> None:
        self.task.start(lambda _: write())
