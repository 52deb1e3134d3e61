"""Which file a laboratory's work belongs to, and whether it has been saved."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from gui.common.dialogs import ask_save_path
from gui.common.player import Player
from gui.common.preferences import note_recent
from gui.common.text import tr
from gui.common.widgets import show_error
from models.errors import InputError
from models.experiment import Experiment
from models.experiments.files import write_experiment


class Document(QObject):
    changed = Signal()

    def __init__(self, experiment: Experiment, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._unattached = experiment
        self._player: Player[Any] | None = None
        self.path: Path | None = None
        self._saved: Experiment | None = experiment
        self._before_opening: tuple[Experiment, Path | None, Experiment | None] | None = None

    @property
    def experiment(self) -> Experiment:
        return self._player.experiment if self._player else self._unattached

    @property
    def modified(self) -> bool:
        """Trying another seed on a preset is not work that anyone would miss."""
        now, saved = self.experiment, self._saved
        if saved and self.path is None and now.seed != saved.seed:
            return replace(saved, seed=now.seed) != now
        return now is not saved and now != saved

    def attach(self, player: Player[Any]) -> None:
        self._player = player
        player.state_changed.connect(self._follow)

    def detach(self) -> None:
        """Keep the work while its laboratory is built again."""
        if self._player:
            self._player.state_changed.disconnect(self._follow)
            self._player.pause()
        self._unattached, self._player = self.experiment, None

    def open(self, experiment: Experiment, path: Path | None = None, saved: bool = True) -> None:
        assert self._player is not None
        self._before_opening = self._before_opening or (self.experiment, self.path, self._saved)
        self.path, self._saved = path, experiment if saved else None
        self._player.load(experiment)

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        name = self.path.stem if self.path else self.experiment.kind
        path = ask_save_path(self._window, name, {".toml": tr("Experiment")})
        return path is not None and self._write(path)

    def may_be_replaced(self) -> bool:
        """Offer to save unsaved work, and say whether to go on."""
        if not self.modified:
            return True
        button = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._window,
            "Antomata",
            tr("This laboratory has changes that are not saved. Save them first?"),
            button.Save | button.Discard | button.Cancel,
        )
        return self.save() if answer == button.Save else answer == button.Discard

    def _write(self, path: Path) -> bool:
        experiment = self.experiment
        try:
            write_experiment(experiment, path)
        except InputError as error:
            show_error(self._window, error)
            return False
        self.path, self._saved = path, experiment
        note_recent(path)
        self.changed.emit()
        return True

    def _follow(self) -> None:
        assert self._player is not None
        if self._before_opening and self._player.caught_up:
            # If the new experiment could not start, the old one is back, and keeps its own file.
            experiment, path, saved = self._before_opening
            if self.experiment is experiment and experiment is not self._saved:
                self.path, self._saved = path, saved
            self._before_opening = None
        self.changed.emit()
