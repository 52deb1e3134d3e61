"""Space plays, wherever the focus was before its control went out of view."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication


@pytest.fixture
def press_space(window, qtbot):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return lambda: qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)


@pytest.mark.parametrize("way", ["presentation", "settings", "disabled", "tab"])
def test_space_does_not_reset_the_run(laboratory, window, qtbot, settle, press_space, way):
    laboratory.player.seek(20)
    settle(laboratory)
    laboratory.presets.setFocus()
    if way == "presentation":
        window.menus.presentation.trigger()
    elif way == "settings":
        laboratory.toggle_settings()
    elif way == "disabled":
        laboratory.left_side.setEnabled(False)
    else:
        name = window.tab_name
        laboratory.toggle_settings()
        window.show_tab("experiments").setup.questions.setFocus()
        window.show_tab(name)
    press_space()
    assert laboratory.player.playing
    press_space()
    assert settle(laboratory).step >= 20


def test_tab_still_leads_from_the_window_to_a_control(laboratory, window, qtbot, press_space):
    laboratory.presets.setFocus()
    laboratory.toggle_settings()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert window.isAncestorOf(QApplication.focusWidget())
    assert QApplication.focusWidget() is not window
