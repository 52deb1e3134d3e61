"""Keeps the handles on the curve and the running experiment in step."""

from PySide6.QtCore import QObject

from antomata.gui.automata.environment import EnvironmentCard
from antomata.gui.automata.stage import MARGIN
from antomata.gui.automata.stage.handles import Handles
from antomata.gui.laboratory.player import Player
from antomata.models.automata.experiment import AutomataExperiment


class Reshaping(QObject):
    """A drag sends its newest shape whenever the engine has taken the one before."""

    def __init__(
        self, player: Player[AutomataExperiment], handles: Handles, card: EnvironmentCard
    ) -> None:
        super().__init__(handles)
        self._player, self._handles, self._card = player, handles, card
        self._unsent = False
        handles.moved.connect(self._note_move)
        player.state_changed.connect(self._exchange)
        player.frame_changed.connect(self._exchange)

    def _note_move(self) -> None:
        self._unsent = True
        self._exchange()

    def _exchange(self) -> None:
        frame = self._player.frame
        if frame is None or not self._player.caught_up:
            return
        if self._unsent:
            self._unsent = False
            self._card.set_points(self._handles.points)
        elif not self._handles.dragging:
            points = self._player.settings.environment.points
            low, high = frame.snapshot.value_range
            # Real values have no limit, and their scale grows with each drag past its end.
            room = 0.0 if frame.snapshot.binary else MARGIN * (high - low)
            self._handles.show_points(points, (low - room, high + room))
