import numpy as np
import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from antomata.gui.base.task import Task
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.models.core.errors import InputError

PATIENCE = 120_000


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def test_the_screen_catches_up_with_every_plot(laboratory, window, qtbot, settle):
    for step in (9, 30, laboratory.player.settings.length):
        laboratory.player.seek(step)
        settle(laboratory)
    window.resize(1200, 700)

    def screen():
        qtbot.wait(200)
        work = window.findChildren(Task)
        qtbot.waitUntil(lambda: not any(each.running for each in work), timeout=PATIENCE)
        return pixels(window.screen().grabWindow(window.winId()))

    settled = screen()
    for plot in laboratory.findChildren(Plot):
        plot.scene().update()
    assert np.array_equal(settled, screen())
    assert np.abs(settled - pixels(window.grab())).mean() < 1


@pytest.mark.parametrize("name", ["automata", "transfer", "experiments", "learn"])
def test_a_changed_theme_reaches_hidden_tabs(window, qtbot, name):
    tab = window.show_tab(name)
    window.show_tab("learn" if name != "learn" else "automata")
    for dark, presenting in ((True, False), (False, True), (True, True)):
        theme.apply(dark, presenting)
        qtbot.wait(25)
    window.show_tab(name)
    assert np.median(pixels(window.grab())[..., :3]) < 60
    for label in tab.findChildren(QLabel):
        assert label.font().pixelSize() >= theme.text_size == 17
        assert label.palette().color(label.foregroundRole()).lightness() > 100, label.text()


def test_a_failure_that_nobody_would_show_is_raised(qtbot):
    def refuse(_progress):
        raise InputError("No.")

    task, shown = Task(owner := QObject()), []
    with qtbot.captureExceptions() as raised, qtbot.waitSignal(task.ended):
        task.start(refuse)
    assert [str(error) for _, error, _ in raised] == ["No."]
    task.failed.connect(lambda error: shown.append(str(error)))
    with qtbot.waitSignal(task.ended):
        task.start(refuse)
    assert shown == ["No."]
    owner.deleteLater()
