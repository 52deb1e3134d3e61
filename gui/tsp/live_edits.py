"""Moving, adding and removing cities while a run goes on."""

from PySide6.QtCore import QObject

from antomata.gui.laboratory.player import Player
from antomata.gui.tsp.history import UndoHistory
from antomata.models.core.results import Floats
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.changes import Changes, city_numbers, with_change


class LiveEdits(QObject):
    """Sends the newest state of a drag whenever the worker has taken up the one before."""

    def __init__(self, player: Player[TransferExperiment], history: UndoHistory) -> None:
        super().__init__(player)
        self._player, self._history = player, history
        self._waiting: Changes | None = None
        self._before: Changes | None = None
        """The changes as they were when the present gesture began."""
        player.frame_changed.connect(self._send)
        player.state_changed.connect(self._send)
        player.opened.connect(self._forget)

    @property
    def applies(self) -> bool:
        """Before the first step there is nothing to keep, so the target itself is edited."""
        frame = self._player.frame
        return bool(frame and frame.step and self._shows_the_target)

    @property
    def _shows_the_target(self) -> bool:
        """The map on show lags behind the settings while another run is being prepared."""
        frame, settings = self._player.frame, self._player.settings
        if frame is None or frame.settings.follow or settings.follow:
            return False
        return frame.settings.target == settings.target

    def put(self, city: int | None, place: Floats | None) -> None:
        """Move the city at this position on the map. No `city` adds one, and no `place` removes."""
        frame = self._player.frame
        assert frame is not None
        changes = self._player.settings.city_changes if self._waiting is None else self._waiting
        count = frame.snapshot.original_cities
        if city is None:
            number = int(max([count, *(each[0] for each in changes)])) + 1
        else:
            number = int(city_numbers(count, frame.settings.city_changes)[city])
        self._before = changes if self._before is None else self._before
        self._waiting = with_change(changes, number, place)
        self._send()

    def end(self) -> None:
        """Make all since the last `end` one step that can be undone."""
        self._send(at_once=True)
        if self._before is not None:
            self._history.note({"city_changes": self._before})
            self._before = None

    def _send(self, at_once: bool = False) -> None:
        if self._waiting is not None and not self._shows_the_target:
            self._forget()
        if self._waiting is not None and (at_once or self._player.caught_up):
            changes, self._waiting = self._waiting, None
            self._player.change({"city_changes": changes})

    def _forget(self) -> None:
        self._waiting = self._before = None
