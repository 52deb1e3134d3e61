"""The main window: its documents, and where each thing that is opened goes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from antomata.gui.base.preferences import note_recent, remember
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import apply_style
from antomata.gui.laboratory.document import Document, LaboratoryDocument
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.lessons.pane import LessonPane
from antomata.gui.shell.appearance import apply_language
from antomata.gui.shell.menus import Menus
from antomata.gui.shell.recovery import Recovery
from antomata.gui.shell.tabs import Tabs
from antomata.gui.widgets.controls import show_error
from antomata.gui.widgets.dialogs import confirm
from antomata.gui.widgets.drops import accept_drag, paths_in
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import KINDS
from antomata.models.experiments.store.files import presets, read_experiment
from antomata.models.lessons import Lesson

_SIZE = QSize(1440, 860)
_FIRST_QUESTION = "sweep-fila-rates"


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        apply_style(self)
        self.setAcceptDrops(True)
        room = self.screen().availableSize()
        self.resize(room.boundedTo(_SIZE))
        if room.height() < _SIZE.height() + 40:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.tabs = Tabs(self._make_tab, self._is_quiet)
        self.setCentralWidget(self.tabs)
        self._documents: dict[str, Any] = {}
        self._reader = Task(self)
        self._reader.finished.connect(self._open_read)
        self._reader.failed.connect(self._refuse)
        self.recovery = Recovery(self._unsaved, self)
        self.recovery.failed.connect(self._refuse)
        self.menus = Menus(self)
        self.tabs.currentChanged.connect(self._release_focus)
        self.tabs.entered.connect(self._enter_tab)
        self.tabs.completed.connect(self._connect_tab)

    def begin(self, file: Path | None = None) -> None:
        """Show the first tab, with the file asked for, and with work that a crash left."""
        for name, experiment in self.recovery.adopt_orphans().items():
            # With no preset to fall back on, the work stays even if its run fails to start.
            document, tab = self.document(name, first=experiment), self.show_tab(name)
            document.open(experiment, saved=False)
            document.salvage()
            tab.notice.show_error(
                InputError("Antomata did not close properly. This is your unsaved work.")
            )
        self.show_tab(self.tab_name)
        self.tabs.prepare_all()
        if file:
            QTimer.singleShot(0, self, partial(self.open_paths, [file]))

    @property
    def tab_name(self) -> str:
        return self.tabs.name

    @property
    def laboratory(self) -> LaboratoryTab[Any, Any] | None:
        """The one in view."""
        return self.tabs.built.get(self.tab_name) if self.tab_name in KINDS else None

    def show_tab(self, name: str) -> Any:
        return self.tabs.show_tab(name)

    def document(self, name: str, first: Experiment | None = None) -> Any:
        """The work of a laboratory, or the question of the Experiments tab.

        It begins as `first`, or else as a preset.
        """
        if name not in self._documents:
            document = self._documents[name] = (
                LaboratoryDocument(first or presets(name)[f"{name}-tour"], self)
                if name in KINDS
                else Document(first or presets("automata")[_FIRST_QUESTION], self)
            )
            document.changed.connect(self._show_title)
        return self._documents[name]

    def commit_typing(self) -> None:
        """Have a value that is still being typed count, as leaving its field does."""
        if field := self.focusWidget():
            field.clearFocus()
            field.setFocus()

    def open_experiment(
        self, experiment: Experiment, path: Path | None = None
    ) -> LaboratoryTab[Any, Any] | None:
        """Show it in its laboratory, unless the user would rather keep what is there."""
        laboratory = self.show_tab(experiment.kind)
        document = self.document(experiment.kind)
        if not document.may_be_replaced():
            return None
        laboratory.drop_guide()
        document.open(experiment, path)
        if path:
            document.salvage()
        return laboratory

    def open_paths(self, paths: list[Path]) -> None:
        """Open an experiment, a results folder, or maps, whichever `paths` are."""
        first = paths[0]
        if first.is_dir() or first.suffix.lower() == ".sqlite":
            folder = first if first.is_dir() else first.parent
            self.tabs.visit("experiments", lambda tab: tab.open_folder(folder))
        elif first.suffix.lower() == ".toml":
            self._reader.start(lambda _: (read_experiment(first), first.absolute()))
            return
        else:
            self.tabs.visit("transfer", lambda tab: tab.open_files(paths))
        note_recent(first)

    def take(self, data: QMimeData) -> None:
        """Open what was dropped or pasted."""
        if paths := paths_in(data):
            self.open_paths(paths)
        elif (text := data.text()).strip():
            self.tabs.visit("transfer", lambda tab: tab.paste(text))

    def set_language(self, language: str) -> None:
        """Build the tabs again in the new language, with the same work in them."""
        self.commit_typing()
        remember(language=language)
        apply_language(language)
        self.tabs.renew_all()
        self.menus.deleteLater()
        self.menus = Menus(self)
        self._enter_tab()

    def _make_tab(self, name: str, tab_type: Any) -> QWidget:
        if name in KINDS:
            return tab_type(self.document(name).experiment)
        if name == "experiments":
            return tab_type(lambda kind: self.document(kind).experiment, self.document(name))
        return tab_type()

    def _connect_tab(self, name: str, tab: Any, outdated: Any) -> None:
        if name in KINDS:
            tab.preset_chosen.connect(self._open_preset)
            if outdated:
                tab.take_over(outdated)
                if outdated.guide:
                    self._guide(outdated.guide.translated_lesson(), tab).take_over(outdated.guide)
            self.document(name).attach(tab.player)
            self.document(name).refused.connect(tab.drop_guide)
        elif name == "experiments":
            tab.replay_requested.connect(self._replay)
            if outdated:
                tab.take_over(outdated)
        else:
            tab.chosen.connect(self._teach)

    def _is_quiet(self) -> bool:
        return not self.laboratory or self.laboratory.player.settled

    def _enter_tab(self) -> None:
        self.menus.follow_tab()
        self._show_title()

    def _show_title(self) -> None:
        document = self._documents.get(self.tab_name)
        name = f"{document.path.name} – " if document and document.path else ""
        self.setWindowTitle(f"{name}Antomata[*]")
        self.setWindowModified(bool(document and document.modified))

    def _open_preset(self, name: str) -> None:
        self.open_experiment(presets(self.tab_name)[name])

    def _open_then(
        self,
        experiment: Experiment,
        then: Callable[[LaboratoryTab[Any, Any]], object],
        path: Path | None = None,
    ) -> None:
        def open_it(_tab: object) -> None:
            if laboratory := self.open_experiment(experiment, path):
                then(laboratory)

        self.tabs.visit(experiment.kind, open_it)

    def _replay(self, experiment: Experiment) -> None:
        self._open_then(experiment, lambda laboratory: laboratory.player.play_if_loaded())

    def _teach(self, lesson: Lesson, experiment: Experiment) -> None:
        self._open_then(experiment, partial(self._guide, lesson))

    def _guide(self, lesson: Lesson, laboratory: LaboratoryTab[Any, Any]) -> LessonPane:
        pane = LessonPane(lesson, laboratory)
        pane.finished.connect(partial(self.tabs.turn_to, "learn"))
        return pane

    def _open_read(self, read: tuple[Experiment, Path]) -> None:
        experiment, path = read
        if experiment.sweep:
            self.tabs.visit("experiments", lambda tab: tab.take(experiment, path))
            note_recent(path)
        else:
            self._open_then(experiment, lambda _: note_recent(path), path)

    def _refuse(self, error: InputError) -> None:
        show_error(self, error)

    def _unsaved(self) -> dict[str, Experiment]:
        return {name: each.experiment for name, each in self._documents.items() if each.modified}

    def _may_quit(self) -> bool:
        self.commit_typing()
        for name in self._unsaved():
            self.show_tab(name)
            if not self.document(name).may_be_replaced():
                return False
        experiments = self.tabs.built.get("experiments")
        is_exporting = experiments and not experiments.exports.settled
        return not is_exporting or confirm(self, tr("An export is not finished. Quit anyway?"))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_quit())

    def _release_focus(self) -> None:
        """Qt hands the focus to a new tab's first control, which Space would then press."""
        if not self.tabs.tabBar().hasFocus():
            self.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the control in focus is hidden or disabled.

        The next control may be any button, such as Reset, so the window takes the focus itself.
        """
        control = self.focusWidget()
        if control and not (control.isVisible() and control.isEnabled()):
            self.setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that count only if the control in focus has no use for them."""
        if event.key() == Qt.Key.Key_Space and self.laboratory:
            self.laboratory.player.toggle()
        elif event.key() == Qt.Key.Key_Escape:
            self.menus.presentation.setChecked(False)
        else:
            super().keyPressEvent(event)
