"""Showing dialogs, and asking for files and folders."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from antomata.gui.base.preferences import preferences, remember
from antomata.gui.base.text import tr

MAP_FILES = (
    "*.tsp *.atsp *.gz *.csv *.tsv *.txt *.xlsx *.xls *.ods *.tour *.sol "
    "*.json *.geojson *.geojsonl *.kml *.kmz *.gpx *.wkt"
)


def _folder() -> Path:
    return Path(preferences().folder or Path.home())


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        remember(folder=str(paths[0].parent))
    return paths


def ask_open_paths(parent: QWidget, title: str, filters: str, several: bool = False) -> list[Path]:
    """`filters` is as Qt has it: "Maps (*.tsp *.csv);;All files (*)"."""
    dialog = QFileDialog(parent, title, str(_folder()), filters)
    dialog.setFileMode(dialog.FileMode.ExistingFiles if several else dialog.FileMode.ExistingFile)
    return _chosen(dialog)


def ask_folder(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder()))
    dialog.setFileMode(dialog.FileMode.Directory)
    return next(iter(_chosen(dialog)), None)


class _NewFolderDialog(QFileDialog):
    """The systems' own dialogs take either a new name or a folder that exists, never both."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, str(_folder()))
        self.setAcceptMode(self.AcceptMode.AcceptSave)
        self.setOptions(
            self.Option.DontUseNativeDialog
            | self.Option.DontConfirmOverwrite
            | self.Option.ShowDirsOnly
        )
        self.setLabelText(self.DialogLabel.FileName, tr("Folder"))
        self.setLabelText(self.DialogLabel.Accept, tr("Save"))

    def accept(self) -> None:
        QDialog.accept(self)  # QFileDialog would go into a folder that exists.


def ask_new_folder(parent: QWidget, title: str, name: str) -> Path | None:
    """A folder to write into, which need not exist yet. `name` is proposed."""
    dialog = _NewFolderDialog(parent, title)
    dialog.selectFile(_file_name(name))
    return next(iter(_chosen(dialog)), None)


def ask_save_path(parent: QWidget, name: str, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` names each suffix, as {".csv": "Table"}. A name with none of them gets one."""
    suffixes = {f"{title} (*{suffix})": suffix for suffix, title in kinds.items()}
    dialog = QFileDialog(parent, tr("Save"), str(_folder()), ";;".join(suffixes))
    dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(_file_name(name))
    path = next(iter(_chosen(dialog)), None)
    if path is None or path.suffix.lower() in kinds:
        return path
    # Qt takes the ".5" of "rate 0.5" for a suffix, and has not looked for the completed name.
    path = path.with_name(f"{path.name.rstrip('.')}.{dialog.defaultSuffix()}")
    warning = tr("{name} exists already. Replace it?", name=path.name)
    return path if not os.path.lexists(path) or confirm(parent, warning) else None


def confirm(parent: QWidget, question: str) -> bool:
    """Ask before something is lost. Enter and Esc both say no."""
    button = QMessageBox.StandardButton
    answer = QMessageBox.question(parent, "Antomata", question, button.Yes | button.No, button.No)
    return answer == button.Yes


def _file_name(title: str) -> str:
    return re.sub(r"\W+", "-", title).strip("-").lower()[:60]
