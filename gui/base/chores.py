"""Work that only the window's thread may do, in pieces so short that the window answers between.

A *turn* is a stretch of such work. After each, the event loop looks for the user's input.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from time import perf_counter

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

Pieces = Iterator[int | None]
"""Work that may be interrupted at each `yield`. A number asks for a rest of so many ms."""

NEXT_TURN = 0
REST = 20
"""Long enough for the window to be painted."""

_TURN_SECONDS = 0.01
_ROUNDS = 2
"""Of the event loop between turns. The first may go by before it has looked for input."""


class _Rota(QTimer):
    """Gives each waiting chore a turn, in order."""

    def __init__(self) -> None:
        super().__init__(singleShot=True, interval=0)
        self._waiting: deque[Chore] = deque()
        self._rounds = 0
        self.began = -math.inf
        self.timeout.connect(self._go_round)

    def enter(self, chore: "Chore") -> None:
        if chore not in self._waiting:
            self._waiting.append(chore)
        if not self.isActive():
            self._rounds = 0
            self.start()

    def _go_round(self) -> None:
        self._rounds += 1
        if self._waiting:
            self.start()  # Before the work, which may fail, or run a dialog's own event loop.
            if self._rounds >= _ROUNDS and isValid(chore := self._waiting.popleft()):
                self._rounds, self.began = 0, perf_counter()
                chore.take_turn()


@cache
def _rota() -> _Rota:
    return _Rota()


def _is_turn_over() -> bool:
    return perf_counter() - _rota().began > _TURN_SECONDS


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
        self._pieces: Pieces | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._queue)

    @property
    def running(self) -> bool:
        return self._pieces is not None

    def start(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self._queue()

    def soon(self, call: Callable[[], object]) -> None:
        self.start(_once(call))

    def stop(self) -> None:
        self._pieces = None

    def take_turn(self) -> None:
        pieces, rest, is_done = self._pieces, None, True
        try:
            for rest in pieces or ():
                if rest is not None or pieces is not self._pieces or _is_turn_over():
                    is_done = False
                    break
        finally:
            if pieces is self._pieces and isValid(self):
                if is_done:
                    self._pieces = None
                else:
                    self._rest.start(rest) if rest else self._queue()

    def _queue(self) -> None:
        self._rest.stop()
        _rota().enter(self)


def _once(call: Callable[[], object]) -> Pieces:
    call()
    yield from ()
