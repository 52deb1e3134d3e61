"""Playing a timeline at a chosen speed, in a worker thread that takes orders from a queue."""

import math
from collections import deque
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from time import perf_counter
from typing import Any

from antomata.models.core.errors import Cancelled
from antomata.models.core.experiment import Experiment
from antomata.models.core.memory import release_memory
from antomata.models.core.registry import warm_up
from antomata.models.core.text import Message
from antomata.models.core.timeline import Frame, Timeline
from antomata.models.core.work import CORES, Progress, Stride, silent

_STRIDE_SECONDS = 0.008
_IDLE_SECONDS = 0.05
_SEEK_PATIENCE = 0.1
"""A seek shows the moments on its way only if it takes longer than this."""


@dataclass(frozen=True)
class Status:
    """What the worker shows of itself."""

    frame: Frame[Any, Any] | None = None
    orders_done: int = 0
    playing: bool = False
    moving: bool = False


class Playback:
    """`serve` is the worker thread. Every other public method may be called from outside it."""

    def __init__(self) -> None:
        self.speed = math.inf
        """The speed of play, in steps a second."""
        self.lingers: Mapping[int, float] = {}
        """Steps worth a look, each with the seconds that play rests on it, short of top speed."""
        self.stops: Collection[int] = ()
        """Steps at which play pauses."""
        self.status = Status()
        self.doing: tuple[Message, float] | None = None
        self.errors: deque[Exception] = deque()
        self.orders_given = 0
        self.wants_frame = True
        """The viewer sets this when it has drawn, so that no snapshot is made in vain."""
        self._orders: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._orders_done = 0
        self._serving = self._void_before = 0
        """Playing and seeking belong to the last order that was served."""
        self._report: Progress = silent
        self._timeline: Timeline[Any, Any] | None = None
        self._stride = Stride(_STRIDE_SECONDS)
        self._playing = False
        self._goal = 0
        self._due = self._quiet_until = self._rest_until = 0.0
        self._stale = False
        self._warmed_up: set[type] = set()

    def load(self, experiment: Experiment, with_ghost: bool = False) -> None:
        """Start anew. If that fails, or is cancelled, the present run stays.

        `with_ghost` keeps the present run as the ghost, if it has as many methods.
        """
        self.cancel()
        self._order(lambda: self._load(experiment, with_ghost))

    def edit(self, values: Mapping[str, Any]) -> None:
        self._order(lambda: self._edit(values))

    def play(self, playing: bool) -> None:
        self._order(lambda: self._play(playing))

    def play_if_loaded(self, experiment: Experiment) -> None:
        """If `experiment` could not start, the run before it must not play in its name."""
        self._order(
            lambda: self._play(bool(self._timeline and self._timeline.experiment == experiment))
        )

    def seek(self, step: int, relative: bool = False) -> None:
        """Pause, and go to `step`, or by `step` from where the last order led."""
        self._order(lambda: self._seek(step + (self._goal if relative else 0)))

    def cancel(self) -> None:
        """Give up slow work that has been ordered so far."""
        self._void_before = self.orders_given

    def _order(self, order: Callable[[], None]) -> None:
        self.orders_given += 1
        self._orders.put(order)

    def serve(self, report: Progress) -> None:
        """Work until `report` raises `Cancelled`."""
        self._report = report
        try:
            while True:
                report(Message(""), 0.0)
                self._take_turn()
        finally:  # The run goes now, though cycles may keep this object for a long time.
            self._timeline, self.status = None, Status()

    def _take_turn(self) -> None:
        with suppress(Empty):
            order = self._orders.get(timeout=self._time_to_spare())
            self._serving = self._orders_done
            self._attempt(order)
            self._orders_done += 1
            self._stale = True
        if self._orders.empty():
            self._attempt(self._move)
            self._attempt(self._publish)

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            if not isinstance(error, Cancelled):
                self.errors.append(error)
            if work in (self._move, self._publish):
                self._play(False)
                self.status = Status(self.status.frame, self._orders_done)
        self.doing = None

    def _progress(self, doing: Message, share: float) -> None:
        self._report(doing, share)
        if self._serving < self._void_before:
            raise Cancelled
        self.doing = doing, share

    def _load(self, experiment: Experiment, with_ghost: bool) -> None:
        self._progress(Message("Preparing…"), 0.0)
        # Loading or compiling kernels now spares the first press of Play a wait.
        methods = set(map(type, experiment.methods))
        if not methods <= self._warmed_up:
            warm_up(experiment, self._progress)
            self._warmed_up |= methods
        old = self._timeline if with_ghost else None
        is_alike = old and len(old.experiment.methods) == len(experiment.methods)
        ghost = old.last_seen if old and is_alike else None
        # One core is left to the window.
        self._timeline = Timeline(experiment, max(1, CORES - 1), self._progress, ghost)
        release_memory()
        self._stride = Stride(_STRIDE_SECONDS)
        self._goal = 0
        self._due = perf_counter()

    def _edit(self, values: Mapping[str, Any]) -> None:
        if self._timeline:
            while self._timeline.step < self._goal:
                self._progress(Message("Preparing…"), self._timeline.step / self._goal)
                self._stride.take(self._timeline.advance, self._goal - self._timeline.step)
            self._timeline.edit(values)
            self._goal = self._timeline.step

    def _play(self, playing: bool) -> None:
        if self._timeline and playing and not self._timeline.remaining:
            self._timeline.approach(0)
            self._goal = 0
        self._playing = playing and self._timeline is not None
        self._due = self._rest_until = perf_counter()
        if self._timeline and not playing:
            self._goal = self._timeline.step

    def _seek(self, step: int) -> None:
        self._playing = False
        if self._timeline:
            self._goal = min(max(step, 0), self._timeline.experiment.length)
            self._timeline.approach(self._goal)
            self._quiet_until = perf_counter() + _SEEK_PATIENCE

    @property
    def _seeking(self) -> bool:
        return self._timeline is not None and self._timeline.step < self._goal

    def _time_to_spare(self) -> float:
        if self._seeking:
            return 0.0
        if not self._playing:
            return _IDLE_SECONDS
        wait = self._due - perf_counter()
        if wait < -_STRIDE_SECONDS or math.isinf(self.speed):
            return 0.0
        return min(
            max(wait, _STRIDE_SECONDS / 2), _STRIDE_SECONDS if self._stale else _IDLE_SECONDS
        )

    def _move(self) -> None:
        timeline = self._timeline
        if timeline is None:
            return
        before = timeline.step, self._playing
        if self._seeking:
            self._stride.take(timeline.advance, self._goal - timeline.step)
        elif self._playing:
            self._play_on(timeline)
        self._stale |= (timeline.step, self._playing) != before

    def _play_on(self, timeline: Timeline[Any, Any]) -> None:
        before, now, speed = timeline.step, perf_counter(), self.speed
        lingers = {} if math.isinf(speed) else self.lingers
        # Neither a change of speed nor a slow stretch leaves a debt of steps.
        self._due = min(max(self._due, now - 4 * _STRIDE_SECONDS), now + 1 / speed)
        if before in lingers:
            self._due = max(self._due, self._rest_until)
        if now >= self._due:
            stops = [timeline.remaining]
            stops += [step - before for step in (*lingers, *self.stops) if step > before]
            owed = min((now - self._due + 1e-9) * speed + 1, *stops)
            self._stride.take(timeline.advance, int(owed))
            self._due += (timeline.step - before) / speed
            self._rest_until = now + lingers.get(timeline.step, 0.0)
            self._goal = timeline.step
            self._playing = timeline.remaining > 0 and timeline.step not in self.stops

    def _publish(self) -> None:
        moving = self._playing or self._seeking
        hidden = self._seeking and perf_counter() < self._quiet_until
        if self._stale and not hidden and (self.wants_frame or not moving):
            self._stale = self.wants_frame = False
            frame = self._timeline.frame() if self._timeline else None
            self.status = Status(frame, self._orders_done, self._playing, moving)
