"""Each button, each entry of a list and each entry of a menu, used once, with its longest stall."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QMenu, QWidget
from shiboken6 import isValid

from antomata.gui.shell.window import Window
from antomata.models.core.registry import KINDS
from antomata.models.experiments.store.files import presets
from benchmarks.stopwatch import fresh_window, is_idle, stalls, until, wait

Action = tuple[str, Callable[[], object]]

_AIM = 300
_WATCH_SECONDS = 0.4
_MAX_ENTRIES = 8
_LEFT_OUT = ("&Quit", "Fetch att532", "Your own lessons", "New &method")
"""They end the program, or reach outside it."""


def _entries(menu: QMenu) -> Iterator[Action]:
    """Of the menu itself, and not of those inside it."""
    inner = [each.title() for each in menu.findChildren(QMenu)]
    for action in menu.actions():
        if action.isEnabled() and action.text() and action.text() not in (*_LEFT_OUT, *inner):
            yield action.text(), action.trigger


def _choose(box: QComboBox, index: int) -> None:
    box.setCurrentIndex(index)
    box.activated.emit(index)


def _actions(window: Window) -> Iterator[Action]:
    tab = window.tabs.currentWidget()
    for control in tab.findChildren(QWidget):
        name = control.accessibleName()
        if not (control.isVisible() and control.isEnabled() and name) or name in _LEFT_OUT:
            continue
        if isinstance(control, QComboBox):
            for at in range(min(control.count(), _MAX_ENTRIES)):
                yield f"{name}: {control.itemText(at)}", partial(_choose, control, at)
        elif isinstance(control, QAbstractButton):
            menu = getattr(control, "menu", lambda: None)()
            yield from _entries(menu) if menu else [(name, control.click)]
    for menu in window.menuBar().findChildren(QMenu):
        if menu.parent() is window.menuBar():
            yield from _entries(menu)


def _close_dialogs() -> None:
    for each in QApplication.topLevelWidgets():
        if isValid(each) and isinstance(each, QDialog):
            each.close()


def _set_up(window: Window, name: str) -> None:
    """A laboratory stands a quarter into its first preset, and Experiments shows results."""
    window.menus.presentation.setChecked(False)
    tab = window.show_tab(name)
    if name in KINDS:
        tab.set_guide(None)
        window.document(name).open(preset := presets(name)[f"{name}-tour"])
        tab.player.seek(preset.length // 4)
        if tab.left_side.isHidden():
            tab.toggle_settings()
    elif name == "experiments":
        tab.setup.show()
        window.document(name).open(question := presets("automata")["sweep-fila-rates"])
        tab.take(question)
        until(lambda: tab.settled)
        if not (tab.study and tab.study.results.complete):
            tab.toggle()
            until(lambda: tab.settled)
    until(partial(is_idle, window))
    wait(0.15)


def _time_tab(window: Window, name: str) -> dict[str, float]:
    """Each action starts from the same set-up, and any dialog that it opens is closed."""
    times: dict[str, float] = {}
    while True:
        _set_up(window, name)
        title, act = next((each for each in _actions(window) if each[0] not in times), ("", None))
        if act is None:
            return times
        with stalls() as longest:
            QTimer.singleShot(round(1000 * _WATCH_SECONDS), _close_dialogs)
            QTimer.singleShot(5, act)
            wait(_WATCH_SECONDS + 0.05)
        times[title] = longest[0]


def measure(_program: object) -> None:
    print(f"| Tab | Actions | Median stall, ms | Over {_AIM} ms | The longest, ms |")
    print("|---|---|---|---|---|")
    with fresh_window() as window:
        for name in ("learn", "experiments", *KINDS):
            times = _time_tab(window, name)
            values = np.array(list(times.values()))
            worst = sorted(times, key=times.__getitem__, reverse=True)[: max(3, sum(values > _AIM))]
            listed = "; ".join(f"{each.replace('&', '')} {times[each]:.0f}" for each in worst)
            over = np.count_nonzero(values > _AIM)
            print(
                f"| `{name}` | {len(values)} | {np.median(values):.0f} | {over} | {listed} |",
                flush=True,
            )
