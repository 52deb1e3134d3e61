"""Python's garbage collection, at times and in amounts that suit the window."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

_TICK_MILLISECONDS = 200
_LOADING_TICKS = 10
_THRESHOLDS = 700, 10, 10
"""For each generation, as `gc.set_threshold` has them."""


class Collector(QTimer):
    """Left to itself, Python's collector may run on a worker, and destroy a widget there."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_TICK_MILLISECONDS)
        self._modules = self._loading = 0
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        # Libraries bring a great many objects that live for good. Looking through them all
        # takes over 100 ms, so whatever exists just after an import is set aside.
        if len(sys.modules) != self._modules:
            self._modules, self._loading = len(sys.modules), _LOADING_TICKS
        if self._loading:
            self._loading -= 1
            gc.freeze()
            return
        counts = gc.get_count()
        if due := [age for age in range(3) if counts[age] > _THRESHOLDS[age]]:
            gc.collect(due[-1])
