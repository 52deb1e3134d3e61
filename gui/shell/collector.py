"""Python's garbage collection, on the window's thread only."""

import gc
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_TICK_MILLISECONDS = 200
_THRESHOLDS = 700, 10, 10
"""Each generation is collected beyond its count, as with `gc.set_threshold`."""


class Collector(QTimer):
    """Left to itself, Python's collector may run on a worker, and destroy a widget there."""

    def __init__(self, is_playing: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent, interval=_TICK_MILLISECONDS)
        self._is_playing = is_playing
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        # The oldest generation takes over 100 ms, so it waits for a pause.
        ages = range(2 if self._is_playing() else 3)
        if due := [age for age in ages if gc.get_count()[age] > _THRESHOLDS[age]]:
            gc.collect(due[-1])
