"""Timing a real window from inside its own event loop."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from antomata.gui.shell.application import running_window
from antomata.gui.shell.window import Window


@contextmanager
def fresh_window(width: int = 1280, height: int = 720) -> Iterator[Window]:
    """The window as a new user has it: no preferences, learned sources or results."""
    application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as data:
        os.environ["ANTOMATA_DATA"] = data
        with running_window() as window:
            window.showNormal()
            window.resize(width, height)
            window.begin()
            yield window
    application.quit()


def is_idle(window: Window) -> bool:
    """Whether all that was asked for is on the screen, or about to be."""
    laboratory = window.laboratory
    is_built = window.tab_name in window.tabs.built
    return is_built and (not laboratory or laboratory.player.settled)


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def until(condition: Callable[[], object]) -> None:
    while not condition():
        wait(0.004)


@contextmanager
def stalls() -> Iterator[list[float]]:
    """Afterwards the list holds the longest time, in ms, for which no event could be handled."""
    beats, longest = [perf_counter()], []
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(perf_counter()))
    timer.start()
    yield longest
    wait(0.15)
    timer.stop()
    longest.append(1000 * np.diff(beats).max())


def time_action(action: Callable[[], object], done: Callable[[], object]) -> tuple[float, float]:
    """The ms until `done`, and the longest stall meanwhile."""
    with stalls() as longest:
        start = perf_counter()
        action()
        until(done)
        took = perf_counter() - start
    return 1000 * took, longest[0]


def time_frames(view: Any, seconds: float = 2.0) -> tuple[float, float]:
    """How often a second a plot is painted, and the longest stall in ms."""
    paints: list[float] = []

    def count() -> None:
        paints.append(perf_counter())

    view.scene().sigPrepareForPaint.connect(count)
    with stalls() as longest:
        wait(seconds)
    view.scene().sigPrepareForPaint.disconnect(count)
    return (len(paints) - 1) / (paints[-1] - paints[0]) if len(paints) > 1 else 0.0, longest[0]
