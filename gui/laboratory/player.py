"""The window's handle on one laboratory's worker thread."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Job
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.playback import Playback
from antomata.models.core.settings.keys import leaves, value_at, with_values
from antomata.models.core.text import Message
from antomata.models.core.timeline import Frame, with_change
from antomata.models.jit.child import is_compiling

_FRAME_MILLISECONDS = 15
"""A little under a sixtieth of a second, which makes up for the odd slow frame."""
_COMPILING = Message("Compiling the engine for this computer. This happens only once.")


class Player[E: Experiment](Editable[E]):
    """Gives orders without waiting, and looks at the newest frame on a timer.

    `settings` are those in force at the step on show. `experiment` has the edits too, and is
    what gets saved.
    """

    frame_changed = Signal()
    opened = Signal()
    """Another experiment has been loaded. A reset or a changed setting does not count."""
    ordered = Signal()
    """The user has asked for something new."""
    state_changed = Signal()
    """`playing`, `speed`, `doing` or `settled` has changed."""

    def __init__(self, experiment: E, speed: float, parent: QObject) -> None:
        super().__init__(experiment.at(0), parent)
        self.experiment = experiment
        self.frame: Frame[E, Any] | None = None
        self.playing = False
        self.caught_up = False
        """Every order has been carried out."""
        self.settled = False
        """Nothing is ordered or under way, and the last frame has been announced."""
        self.doing: tuple[Message, float] | None = None
        """The Message and share of slow preparation, while there is one."""
        self._edited_by_hand = False
        self._playback = Playback()
        self._playback.speed = speed
        workers = self._workers = [Job(self._playback.serve)]
        self.destroyed.connect(lambda: workers[0].cancel())
        self._timer = QTimer(self, interval=_FRAME_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._look)
        self.load(experiment)

    def wake(self) -> None:
        """Start to carry out orders. A laboratory that nobody has seen costs nothing."""
        if self._workers[0].ident is None:
            self._workers[0].start()
            self._timer.start()

    @property
    def speed(self) -> float:
        """The speed in steps a second. Infinity is as fast as possible."""
        return self._playback.speed

    def set_speed(self, speed: float) -> None:
        self._playback.speed = speed
        self.state_changed.emit()

    def linger(self, seconds: Mapping[int, float]) -> None:
        """Have play rest on these steps, unless it is at top speed."""
        self._playback.lingers = seconds

    def stop_at(self, steps: Collection[int]) -> None:
        self._playback.stops = steps

    def rerun(self, experiment: E) -> None:
        """Play `experiment` from its start, with the present run as its ghost."""
        self._start(experiment, with_ghost=True)
        self.play_if_loaded()

    def load(self, experiment: E) -> None:
        """Pause and start `experiment`. If it fails, `failed` says why and the old run stays."""
        self.pause()
        self._start(experiment)
        self.opened.emit()

    def take_over(self, earlier: Player[E]) -> None:
        """Go on with the run of a player that is about to be deleted, playing or not."""
        earlier._timer.stop()
        earlier.blockSignals(True)
        self._playback, earlier._playback = earlier._playback, self._playback
        self._workers[0], earlier._workers[0] = earlier._workers[0], self._workers[0]
        self.experiment, self._edited_by_hand = earlier.experiment, earlier._edited_by_hand
        self.replace(earlier.settings)
        self._watch(earlier.playing)

    def change(self, values: Mapping[str, Any]) -> None:
        """Go on with the new values if they are all live, and start anew if not."""
        changed = with_values(self.settings, values)
        values = {k: v for k, v in values.items() if value_at(changed, k) != self._value(k)}
        if not values:
            return
        if self.frame and set(values) <= set(self.settings.live_keys):
            self._edited_by_hand = True
            self._playback.edit(values)
            with suppress(InputError):  # Saving must not miss it while the worker catches up.
                self.experiment = with_change(self.experiment, self.frame.step, values)
            self.replace(changed)
            self._watch()
            return
        only_values = set(values) <= {key for key, _, _ in leaves(self.settings)}
        if self.experiment.edits and only_values and not self._edited_by_hand:
            with suppress(InputError):  # The edits that came with a file stay, if they still fit.
                changed = with_values(self.experiment, values)
        self._start(changed)

    def reset(self) -> None:
        """Back to the start. Settings that were changed by hand now hold from there."""
        self.pause()
        self._start(self.settings if self._edited_by_hand else self.experiment)

    def play(self) -> None:
        self._playback.play(True)
        self._watch(playing=True)

    def play_if_loaded(self) -> None:
        """Play the experiment that was just given to `load`, unless it fails to start."""
        self._playback.play_if_loaded(self.experiment)
        self._watch(playing=True)

    def pause(self) -> None:
        self._playback.play(False)
        self._watch(playing=False)

    def toggle(self) -> None:
        self.pause() if self.playing else self.play()

    def step(self) -> None:
        self._seek(1, relative=True)

    def back(self) -> None:
        self._seek(-1, relative=True)

    def seek(self, step: int) -> None:
        self._seek(step, relative=False)

    def cancel(self) -> None:
        """Give up slow preparation, and keep the run that was there before."""
        self._playback.cancel()
        self.pause()

    def _value(self, key: str) -> Any:
        with suppress(IndexError, AttributeError):
            return value_at(self.settings, key)
        return None

    def _start(self, experiment: E, with_ghost: bool = False) -> None:
        self._edited_by_hand = False
        self.experiment = experiment
        self._playback.load(experiment, with_ghost)
        self.replace(experiment.at(0))
        self._watch()

    def _seek(self, step: int, relative: bool) -> None:
        self._playback.seek(step, relative)
        self._watch(playing=False)

    def _watch(self, playing: bool | None = None) -> None:
        self.playing = self.playing if playing is None else playing
        self.caught_up = self.settled = False
        if self._workers[0].ident and not self._timer.isActive():
            self._timer.start()
        self.ordered.emit()
        self.state_changed.emit()

    def _look(self) -> None:
        playback = self._playback
        status = playback.status
        before = self.playing, self.caught_up, self.settled, self.doing
        self.doing = playback.doing
        if self.doing and is_compiling():
            self.doing = _COMPILING, 0.0
        self.caught_up = status.orders_done == playback.orders_given
        if self.caught_up:
            self.playing, self.settled = status.playing, not status.moving
            if status.frame:
                self.experiment = status.frame.experiment
                self.replace(status.frame.settings)
        if self.settled:
            self._timer.stop()
        is_new = status.frame is not self.frame
        self.frame = status.frame
        playback.wants_frame = True
        faults = []
        while playback.errors:
            error = playback.errors.popleft()
            self.failed.emit(error) if isinstance(error, InputError) else faults.append(error)
        if before != (self.playing, self.caught_up, self.settled, self.doing):
            self.state_changed.emit()
        if is_new:
            self.frame_changed.emit()
        if faults:
            raise faults[0]
