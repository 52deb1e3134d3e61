import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from antomata.gui.base.task import Task
from antomata.gui.widgets import dialogs
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.transfer.settings import TransferSettings

SMALL = TransferExperiment(
    iterations=12,
    target=MapChoice(generator="circle", count=12),
    sources=(MapChoice(name="Near", overlap=0.75), MapChoice(name="Far", overlap=0.5)),
    transfer=TransferSettings(sampling_iterations=2),
)


class User:
    """Works the transfer tab as a person would, and waits for what follows."""

    def __init__(self, window, qtbot, folder, monkeypatch):
        self.window, self.folder = window, folder
        self._qtbot, self._monkeypatch = qtbot, monkeypatch
        self.tab = window.open_experiment(SMALL)
        self.plot = self.tab.map.plot
        window.activateWindow()
        self.wait()

    @property
    def snapshot(self):
        return self.tab.player.frame.snapshot

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def message(self):
        return self.tab.notice.label.text() if self.tab.notice.isVisible() else ""

    def wait(self):
        def is_calm():
            tasks = self.window.findChildren(Task)
            return self.tab.player.settled and not any(task.running for task in tasks)

        self.wait_for(is_calm)
        QApplication.processEvents()

    def wait_for(self, condition):
        self._qtbot.waitUntil(condition, timeout=600_000)

    def do(self, action, *arguments):
        action(*arguments)
        self.wait()

    def seek(self, step):
        self.do(self.tab.player.seek, step)

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def open(self, *paths):
        self.do(self.window.open_paths, list(paths))

    def answer_with(self, path):
        self._monkeypatch.setattr(dialogs, "_chosen", lambda _: [path])

    def choose(self, button, text):
        """An entry of a button's menu."""
        (action,) = [each for each in button.menu().actions() if each.text().startswith(text)]
        self.do(action.trigger)

    def drop(self, widget, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
        middle = widget.rect().center()
        QApplication.sendEvent(widget, QDragEnterEvent(middle, *how))
        self.do(QApplication.sendEvent, widget, QDropEvent(QPointF(middle), *how))

    def press(self, widget, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(widget, Qt.Key[f"Key_{key}"], modifier)
        self.wait()

    def drag(self, plot, *places):
        """With one place, a click."""
        pixels = [self.pixel(plot, place) for place in places]
        QTest.mousePress(plot.viewport(), Qt.MouseButton.LeftButton, pos=pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(plot.viewport(), pixel)
        QTest.mouseRelease(plot.viewport(), Qt.MouseButton.LeftButton, pos=pixels[-1])
        self.wait()

    @staticmethod
    def pixel(plot, place):
        return plot.mapFromScene(plot.view.mapViewToScene(QPointF(*np.array(place, float))))


@pytest.fixture
def user(window, qtbot, tmp_path, monkeypatch):
    return User(window, qtbot, tmp_path, monkeypatch)
