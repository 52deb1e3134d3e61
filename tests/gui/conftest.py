import gc
import threading

import pytest
from PySide6.QtWidgets import QMessageBox

from antomata.gui.base.task import end_all_work
from antomata.gui.base.theme import theme
from antomata.gui.shell.application import running_window
from antomata.gui.widgets import dialogs

PATIENCE = 600_000
"""Milliseconds, enough for a first compilation on a slow machine."""


@pytest.fixture(autouse=True)
def themed(qapp):
    """The light theme before each test, and no worker thread after it."""
    theme.apply(dark=False)
    gc.disable()  # As in the program: a worker thread must not collect widgets.
    yield
    end_all_work()
    gc.enable()
    assert not [thread for thread in threading.enumerate() if thread.name == "antomata-worker"]


@pytest.fixture
def window(qtbot):
    """The main window at 1280x720. `window.show_tab(name)` builds a tab and returns it."""
    with running_window() as shown:
        shown.showNormal()
        shown.resize(1280, 720)
        yield shown


@pytest.fixture
def settle(qtbot):
    """Wait until a laboratory has carried out every order, and drawn the result."""

    def wait(laboratory):
        qtbot.waitUntil(lambda: laboratory.player.settled, timeout=PATIENCE)
        return laboratory.player.frame

    return wait


@pytest.fixture
def choose_file(monkeypatch):
    """Have every file dialog answer with this path."""
    return lambda path: monkeypatch.setattr(dialogs, "_chosen", lambda _: [path])


@pytest.fixture
def answer(monkeypatch):
    """Have every question answered with the button of this name. Gives the list of questions."""

    def always(name):
        asked, button = [], QMessageBox.StandardButton[name]
        monkeypatch.setattr(QMessageBox, "question", lambda *what: asked.append(what) or button)
        return asked

    return always
