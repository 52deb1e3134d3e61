"""Showing dialogs, and asking for files and folders."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from gui.common.chores import Chore
from gui.common.preferences import preferences, remember
from gui.common.text import tr

MAP_FILES = "*.tsp *.gz *.csv *.tsv *.txt *.xlsx *.xls *.ods *.tour"


def pop_up(dialog: QDialog, modal: bool = True) -> None:
    """Building a dialog and showing it are a turn's work each."""
    Chore(dialog).soon(dialog.open if modal else dialog.show)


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


def ask_save_path(parent: QWidget, name: str, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` names each suffix, as {".csv": "Table"}. A name typed without one gets it."""
    suffixes = {f"{title} (*{suffix})": suffix for suffix, title in kinds.items()}
    dialog = QFileDialog(parent, tr("Save"), str(_folder()), ";;".join(suffixes))
    dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(re.sub(r"\W+", "-", name).strip("-").lower()[:60])
    return next(iter(_chosen(dialog)), None)
