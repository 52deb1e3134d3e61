"""What every tab owes to the keyboard, to screen readers and to a small screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSlider,
    QWidget,
)

from antomata.gui.base.theme import theme
from antomata.gui.shell.appearance import apply_language
from antomata.gui.widgets.controls import Fold

CONTROLS = (
    QAbstractButton | QAbstractItemView | QAbstractSpinBox | QComboBox | QLineEdit | QSlider
) | QGraphicsView


@pytest.fixture(params=["automata", "transfer", "experiments", "learn"])
def show(request, window, qtbot, settle):
    """Show a tab with everything in it unfolded."""

    def unfolded():
        tab = window.show_tab(request.param)
        if window.laboratory:
            tab.player.seek(30)
            settle(tab)
        qtbot.wait(100)
        while folds := [each for each in visible(tab, Fold) if not each.isChecked()]:
            folds[0].click()
        qtbot.wait(100)
        return tab

    yield unfolded
    apply_language("en")


def visible(tab, kind):
    return [
        each for each in tab.findChildren(QWidget) if isinstance(each, kind) and each.isVisible()
    ]


def controls(tab):
    whole = QAbstractSpinBox | QComboBox | QAbstractItemView
    return [
        each
        for each in visible(tab, CONTROLS)
        if not isinstance(each, QHeaderView) and not isinstance(each.parent(), whole)
    ]


def test_every_control_has_a_name_and_a_tip_and_takes_the_tab_key(show):
    found = controls(show())
    assert found
    for control in found:
        name = control.accessibleName()
        assert name, control
        assert control.accessibleDescription() or control.toolTip(), name
        in_group = isinstance(control, QAbstractButton) and control.group()
        assert in_group or control.focusPolicy() & Qt.FocusPolicy.TabFocus, name


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("presenting", [False, True], ids=["desk", "projector"])
def test_nothing_is_clipped_at_1280_by_720(window, show, language, presenting):
    window.set_language(language)
    theme.apply(False, presenting)
    tab = show()
    assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
    assert (window.width(), window.height()) == (1280, 720)
    assert not [each for each in visible(tab, QScrollArea) if each.horizontalScrollBar().maximum()]
    texts = visible(tab, QPushButton) + [
        each for each in visible(tab, QLabel) if not each.wordWrap()
    ]
    assert not [each.text() for each in texts if each.width() < each.minimumSizeHint().width()]
