"""Work that only the window's thread may do, in pieces so short that the window answers between."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

Pieces = Iterator[int | None]
"""Work that may be interrupted at each `yield`. A number asks for a rest of so many ms."""

REST = 20
"""Long enough for the window to be painted."""

_TURN_SECONDS = 0.01


class _Turn(QTimer):
    """It lasts until the event loop has gone round once, and so has looked for input."""

    def __init__(self) -> None:
        super().__init__(interval=0)
        self.began, self._rounds = 0.0, 0
        self.timeout.connect(self._count)

    def begin(self) -> None:
        if not self.isActive():
            self.began, self._rounds = perf_counter(), 0
            self.start()

    def _count(self) -> None:
        self._rounds += 1
        if self._rounds > 1:  # The first may come straight after the work.
            self.stop()


@cache
def _turn() -> _Turn:
    return _Turn()


def begin_turn() -> None:
    """Call it before slow work that is no chore, so that chores and plots allow for that work."""
    _turn().begin()


def is_turn_over() -> bool:
    """Whether work that can wait should let the user's input come first."""
    begin_turn()
    return perf_counter() - _turn().began > _TURN_SECONDS


def _end_turn() -> None:
    begin_turn()
    _turn().began = -math.inf


def next_turn() -> Pieces:
    """For a piece that needs a whole turn."""
    _end_turn()
    yield None


def finish(pieces: Pieces) -> None:
    for _ in pieces:
        pass


def calling(calls: Iterable[Callable[[], object]]) -> Pieces:
    for call in calls:
        call()
        yield None


class Chore(QObject):
    """Starting again drops the earlier work, and so does destroying the parent."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pieces: Pieces = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self._timer.start(0)

    def soon(self, *calls: Callable[[], object]) -> None:
        """Make the calls, but not in this turn."""
        _end_turn()
        self.start(calling(calls))

    def finish(self) -> None:
        """Do the rest at once."""
        self._timer.stop()
        finish(self._pieces)

    def _go_on(self) -> None:
        pieces, rest = self._pieces, None
        with suppress(StopIteration):
            while rest is None and pieces is self._pieces and not is_turn_over():
                rest = next(pieces)
            self._timer.start(rest or 1)
