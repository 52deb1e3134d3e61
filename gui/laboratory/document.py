"""Which file a tab's work belongs to, and whether it has been saved."""

from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from antomata.gui.base.preferences import note_recent
from antomata.gui.base.text import tr
from antomata.gui.laboratory.player import Player
from antomata.gui.widgets.controls import show_error
from antomata.gui.widgets.dialogs import ask_save_path
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message, mark
from antomata.models.experiments.store.files import write_experiment
from antomata.models.experiments.store.salvage import missing_files, without_file


class Document(QObject):
    """The Experiments tab's question. It outlasts the tab, which a new language builds again."""

    changed = Signal()
    written = Signal(Path)

    _PROMPT: ClassVar[str] = mark("This question has changes that are not saved. Save them first?")

    def __init__(self, experiment: Experiment, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._experiment = experiment
        self.path: Path | None = None
        self._saved: Experiment | None = experiment

    @property
    def experiment(self) -> Experiment:
        return self._experiment

    @property
    def modified(self) -> bool:
        """Trying another seed on a preset is not work that anyone would miss."""
        now, saved = self.experiment, self._saved
        if saved and self.path is None and now.seed != saved.seed:
            return replace(saved, seed=now.seed) != now
        return now is not saved and now != saved

    def open(self, experiment: Experiment, path: Path | None = None, saved: bool = True) -> None:
        self.path, self._saved = path, experiment if saved else None
        self.edit(experiment)

    def edit(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self.changed.emit()

    def salvage(self) -> None:
        """Name the missing files of what has just been opened. A question loses nothing by them."""
        if files := "\n".join(map(str, missing_files(self.experiment))):
            error = InputError(
                "This question cannot run without these files:\n\n{files}", files=files
            )
            show_error(self._window, error)

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        name = self.path.stem if self.path else self.experiment.title or self.experiment.kind
        path = ask_save_path(self._window, name, {".toml": tr("Experiment")})
        return path is not None and self._write(path)

    def may_be_replaced(self) -> bool:
        """Offer to save unsaved work, and say whether to go on."""
        if not self.modified:
            return True
        button = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._window, "Antomata", tr(self._PROMPT), button.Save | button.Discard | button.Cancel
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
        self.written.emit(path)
        return True


class LaboratoryDocument(Document):
    """The document of a laboratory, whose work is whatever its player runs."""

    refused = Signal()
    """What was opened could not start, and the earlier work is back."""

    _PROMPT = mark("This laboratory has changes that are not saved. Save them first?")

    def __init__(self, experiment: Experiment, window: QWidget) -> None:
        super().__init__(experiment, window)
        self._player: Player[Any] | None = None
        self._before_opening: tuple[Experiment, Path | None, Experiment | None] | None = None
        self._unread: list[InputError] | None = None
        """While an experiment is salvaged, why each file was left out of it."""

    @property
    def experiment(self) -> Experiment:
        return self._player.experiment if self._player else self._experiment

    def attach(self, player: Player[Any]) -> None:
        self._player = player
        player.state_changed.connect(self._follow)
        player.failed.connect(self._leave_out)

    def open(self, experiment: Experiment, path: Path | None = None, saved: bool = True) -> None:
        assert self._player is not None
        self._before_opening = self._before_opening or (self.experiment, self.path, self._saved)
        self._unread = None
        self._player.load(experiment)
        super().open(experiment, path, saved)

    def salvage(self) -> None:
        """Let the experiment that has just been opened do without files that cannot be read."""
        self._unread = []

    def _leave_out(self, error: InputError) -> None:
        unread = self._unread
        if unread is not None and (rest := without_file(self._experiment, Path(error.file))):
            # It gets no path, so that Save cannot replace the file that still has everything.
            self.open(rest, saved=False)
            self._unread = [*unread, error]

    def _follow(self) -> None:
        assert self._player is not None
        if self._before_opening and self._player.caught_up:
            # If the new experiment could not start, the old one is back, and keeps its own file.
            experiment, path, saved = self._before_opening
            if self.experiment is experiment and experiment is not self._experiment:
                self.path, self._saved = path, saved
                self.refused.emit()
            elif self._unread:
                show_error(self._window, _left_out(self._unread))
            self._before_opening = self._unread = None
        self.changed.emit()


def _left_out(errors: list[InputError]) -> InputError:
    return InputError(
        "The experiment is open without these files, which could not be read:\n\n{files}\n\n{rule}",
        files="\n".join(map(tr, errors)),
        rule=Message(
            "Such a source is left out, and a stand-in takes the place of such a target or curve. "
            "Everything else is as it was."
        ),
    )
