"""The real file dialogs, with a name typed into them."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from antomata.gui.base.preferences import remember
from antomata.gui.widgets.dialogs import ask_new_folder, ask_save_path

KINDS = {".csv": "Stops", ".tour": "Tour"}


@pytest.fixture
def type_name(qtbot, tmp_path):
    remember(folder=str(tmp_path))

    def enter(name, kind):
        dialog = QApplication.activeModalWidget()
        if kind:
            dialog.selectNameFilter(kind)
            dialog.filterSelected.emit(kind)
        line = dialog.findChild(QLineEdit)
        line.setText(name)
        qtbot.keyClick(line, Qt.Key.Key_Return)
        if dialog.isVisible():
            dialog.reject()

    return lambda name, kind="": QTimer.singleShot(0, lambda: enter(name, kind))


@pytest.mark.parametrize(
    ("typed", "kind", "saved"),
    [
        ("monday", "", "monday.csv"),
        ("rate 0.5", "", "rate 0.5.csv"),
        ("rate 0.5", "Tour (*.tour)", "rate 0.5.tour"),
        ("book.xlsx", "", "book.xlsx.csv"),
        ("monday.TOUR", "", "monday.TOUR"),
    ],
)
def test_a_saved_file_always_has_a_suffix_of_its_kind(
    window, type_name, tmp_path, typed, kind, saved
):
    type_name(typed, kind)
    assert ask_save_path(window, "tour", KINDS) == tmp_path / saved


@pytest.mark.parametrize("button", ["Yes", "No"])
def test_a_completed_name_replaces_no_file_unasked(window, type_name, answer, tmp_path, button):
    (there := tmp_path / "rate 0.5.csv").touch()
    asked = answer(button)
    type_name("rate 0.5")
    assert ask_save_path(window, "tour", KINDS) == (there if button == "Yes" else None)
    assert len(asked) == 1


@pytest.mark.parametrize("name", ["rate 0.5", "empty"])
def test_a_results_folder_may_be_new_or_exist(window, type_name, tmp_path, name):
    (tmp_path / "empty").mkdir()
    type_name(name)
    assert ask_new_folder(window, "Export", "results") == tmp_path / name
