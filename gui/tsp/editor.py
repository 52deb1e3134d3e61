"""Adding, moving and deleting the target's cities."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from antomata.gui.base.task import Task
from antomata.gui.laboratory.player import Player
from antomata.gui.plot import ARROWS
from antomata.gui.tsp.canvas import MapPlot, Tool
from antomata.gui.tsp.history import UndoHistory
from antomata.gui.tsp.live_edits import LiveEdits
from antomata.gui.tsp.panes import Panes
from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tsp.editing.setups import Values, with_edited_target
from antomata.models.tsp.experiment import MAX_FOLLOWED_CITIES, TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.limits import MAX_CITIES
from antomata.models.tsp.io.inline import with_city, with_city_moved, without_city

_KEY_PAUSE_MILLISECONDS = 300
"""Arrow presses that follow each other sooner are one move."""


class CityEditor(QObject, Tool):
    """During a run, an edit is a change of its world. Before it, an edit makes another target.

    That shows at once as a `draft`, until a run on the edited map takes its place.
    """

    drafted = Signal()
    refused = Signal(object)

    def __init__(
        self, panes: Panes, player: Player[TransferExperiment], history: UndoHistory
    ) -> None:
        super().__init__(panes)
        self._panes, self._player, self._history = panes, player, history
        self._live = LiveEdits(player, history)
        self.draft: CityMap | None = None
        self._unsaved = False
        self._pause = QTimer(self, singleShot=True, interval=_KEY_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.release)
        self._task = Task(self)
        self._task.finished.connect(self._commit)
        self._task.failed.connect(self.refused)
        self._task.ended.connect(self._drop_draft)
        player.state_changed.connect(self._drop_draft)
        player.settings_changed.connect(self._give_way)

    @property
    def _plot(self) -> MapPlot:
        return self._panes.active

    @property
    def _is_live(self) -> bool:
        return self._live.applies and not self.draft

    @property
    def _map(self) -> CityMap:
        assert self._plot.city_map is not None
        return self._plot.city_map

    @property
    def _pointed(self) -> int | None:
        """A city that was just added is pointed at before the map on show has it."""
        city = self._plot.pointed
        return city if city is not None and city < len(self._map) else None

    def press(self) -> bool:
        return self._plot.pointed is not None

    def drag(self, place: Floats, city: int | None) -> None:
        if (dragged := self._pointed) is None:
            return
        moved = with_city_moved(self._map, dragged, place)
        self._live.put(dragged, moved.points[dragged]) if self._is_live else self._show(moved)

    def release(self) -> None:
        self._live.end()
        frame = self._player.frame
        if self._unsaved and self.draft and frame:
            self._unsaved = False
            sources = self._history.settings.sources
            work = partial(with_edited_target, self.draft, sources, frame.snapshot.sources)
            self._task.start(lambda _: work())

    def click(self, place: Floats) -> None:
        if len(self._map) >= MAX_CITIES:
            self.refused.emit(
                InputError("A map has at most {maximum:,} cities.", maximum=MAX_CITIES)
            )
            return
        larger = with_city(self._map, place)
        self._live.put(None, larger.points[-1]) if self._is_live else self._show(larger)
        self._plot.point_at(len(larger) - 1)
        self.release()

    def add(self) -> None:
        """Add a city in the middle of the view, from where the arrow keys move it."""
        self.click(self._plot.transform.place(self._plot.view.rect().center()))

    def delete(self) -> None:
        city = self._plot.pointed
        if city is not None and len(self._map) == 1:
            self.refused.emit(InputError("A map needs at least one city."))
        elif city is not None:
            self._plot.point_at(None)
            self._live.put(city, None) if self._is_live else self._show(
                without_city(self._map, city)
            )
            self.release()

    def key(self, event: QKeyEvent) -> bool:
        key, city = event.key(), self._pointed
        if key in (Qt.Key.Key_Insert, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.add()
        elif city is None:
            return False
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete()
        elif key == Qt.Key.Key_Escape:
            self._plot.point_at(None)
        elif key in ARROWS:
            pixels = 1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 10
            step = np.array(ARROWS[Qt.Key(key)]) * pixels / np.abs(self._plot.transform.scale)
            self.drag(self._map.points[city] + step, city)
            self._plot.point_at(city, reveal=True)
            self._pause.start()
        else:
            return False
        return True

    def expect(self, city_map: CityMap) -> None:
        """Show a map that has just been opened, while its run is prepared."""
        self.draft = city_map
        self.drafted.emit()

    def _show(self, draft: CityMap) -> None:
        self.draft, self._unsaved = draft, True
        self.drafted.emit()

    def _commit(self, values: Values) -> None:
        unsaved = self._unsaved  # A drag may have begun meanwhile.
        if self._history.settings.follow and self.draft and len(self.draft) <= MAX_FOLLOWED_CITIES:
            values["follow"] = len(self.draft)
        self._history.apply(values)
        self._unsaved = unsaved

    def _give_way(self) -> None:
        """An edit on its way must not undo an undo, or replace a map that was just opened."""
        self._unsaved = False
        self._task.cancel()

    def _drop_draft(self) -> None:
        if self.draft and self._player.caught_up and not (self._unsaved or self._task.running):
            self.draft = None
            self.drafted.emit()
