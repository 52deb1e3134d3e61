"""The tabs with their documents, and where each thing that is opened goes."""

import re
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from antomata.gui.base.preferences import note_recent, remember
from antomata.gui.base.task import Task
from antomata.gui.base.text import language, tr
from antomata.gui.base.theme import apply_style
from antomata.gui.laboratory.document import Document, LaboratoryDocument
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.lessons.hand_in import AnswerView
from antomata.gui.lessons.pane import LessonPane
from antomata.gui.shell.appearance import apply_language
from antomata.gui.shell.own_methods import OwnMethods
from antomata.gui.shell.recovery import Recovery
from antomata.gui.shell.tabs import Tabs
from antomata.gui.widgets.controls import show_error
from antomata.gui.widgets.dialogs import confirm
from antomata.gui.widgets.drops import paths_in
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.own.code import with_newest_code
from antomata.models.core.registry import KINDS
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.store.files import presets, read_experiment
from antomata.models.teaching.lessons import Lesson, read_lesson

_PRELOADED = ("antomata.models.tsp.laboratory", "ziamath", "scipy.stats")
"""These take too long to import when a tab or a dialog first needs them."""
_FIRST_QUESTION = "sweep-fila-rates"


def _preload(progress: Progress) -> None:
    for module in _PRELOADED:
        progress(Message(""), 0.0)
        import_module(module)


def _read_lesson(path: Path, code: str, _progress: Progress) -> tuple[Lesson, Experiment]:
    lesson = read_lesson(path, code)
    return lesson, with_newest_code(lesson.setup())


class Workspace(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        apply_style(self)
        self.tabs = Tabs(self._make_tab)
        self.setCentralWidget(self.tabs)
        self._documents: dict[str, Any] = {}
        self._reader = Task(self)
        self._reader.finished.connect(self._open_read)
        self._reader.failed.connect(self._refuse)
        self._lesson_reader = Task(self)
        self._lesson_reader.finished.connect(self._teach)
        self._lesson_reader.failed.connect(self._refuse)
        self.own_methods = OwnMethods(self.tabs, self.document, self)
        self.recovery = Recovery(self._unsaved, self)
        self.recovery.failed.connect(self._refuse)
        self.tabs.entered.connect(self._show_title)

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
        Task(self).start(_preload)
        self.own_methods.files.load_own_folder()
        if file:
            QTimer.singleShot(0, self, partial(self.open_paths, [file]))

    @property
    def tab_name(self) -> str:
        return self.tabs.name

    @property
    def laboratory(self) -> LaboratoryTab[Any, Any] | None:
        """The one in view."""
        return self.tabs.built.get(self.tab_name) if self.tab_name in KINDS else None

    def is_playing(self) -> bool:
        return bool(self.laboratory and not self.laboratory.player.settled)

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
        """Open an experiment, a results folder, a lesson, or maps, whichever `paths` are."""
        first = paths[0]
        if first.suffix.lower() == ".py":
            self.own_methods.load(first)
        elif first.suffix.lower() == ".answer":
            AnswerView(first, self).show()
        elif first.suffix.lower() in (".lesson", ".md") or (first / "lesson.md").is_file():
            self.open_lesson(
                first.parent if re.fullmatch(r"lesson(\.\w+)?\.md", first.name) else first
            )
        elif first.name == "study.toml" or (first / "study.toml").is_file():
            self.show_tab("tuner").open_folder(first if first.is_dir() else first.parent)
        elif first.is_dir() or first.suffix.lower() == ".sqlite":
            self.show_tab("experiments").open_folder(first if first.is_dir() else first.parent)
        elif len(paths) > 1 and self.tab_name == "experiments":
            self.show_tab("experiments").setup.add_maps(paths)
        elif first.suffix.lower() == ".toml":
            self._reader.start(
                lambda _: (with_newest_code(read_experiment(first)), first.absolute())
            )
            return
        else:
            self.show_tab("transfer").open_files(paths)
        note_recent(first)

    def open_lesson(self, path: Path) -> None:
        self._lesson_reader.start(partial(_read_lesson, path.absolute(), language()))

    def take(self, data: QMimeData) -> None:
        """Open what was dropped or pasted."""
        if paths := paths_in(data):
            self.open_paths(paths)
        elif (text := data.text()).strip():
            self.show_tab("tuner" if self.tab_name == "tuner" else "transfer").paste(text)

    def set_language(self, choice: str) -> None:
        """Build the tabs again in the new language, with the same work in them."""
        self.commit_typing()
        remember(language=choice)
        apply_language(choice)
        self.tabs.translate()

    def _make_tab(self, name: str, tab_type: Any, earlier: Any) -> QWidget:
        if name == "learn":
            tab = tab_type()
            tab.chosen.connect(self.open_lesson)
            return tab
        if name == "tuner":
            tab = tab_type()
            if earlier:
                tab.take_over(earlier)
            return tab
        document = self.document(name)
        if name == "experiments":
            tab = tab_type(lambda kind: self.document(kind).experiment, document)
            tab.replay_requested.connect(self._replay)
        else:
            tab = tab_type(document.experiment)
            tab.preset_chosen.connect(self._open_preset)
        if earlier:
            tab.take_over(earlier)
        if name in KINDS:
            if earlier and earlier.guide:
                self._guide(earlier.guide.translated_lesson(), tab).take_over(earlier.guide)
            document.attach(tab.player)
            document.refused.connect(tab.drop_guide)
        return tab

    def _show_title(self) -> None:
        document = self._documents.get(self.tab_name)
        name = f"{document.path.name} – " if document and document.path else ""
        self.setWindowTitle(f"{name}Antomata[*]")
        self.setWindowModified(bool(document and document.modified))

    def _open_preset(self, name: str) -> None:
        self.open_experiment(presets(self.tab_name)[name])

    def _replay(self, experiment: Experiment) -> None:
        if laboratory := self.open_experiment(experiment):
            laboratory.player.play_if_loaded()

    def _teach(self, read: tuple[Lesson, Experiment]) -> None:
        lesson, experiment = read
        if laboratory := self.open_experiment(experiment):
            self._guide(lesson, laboratory)

    def _guide(self, lesson: Lesson, laboratory: LaboratoryTab[Any, Any]) -> LessonPane:
        pane = LessonPane(lesson, laboratory)
        pane.finished.connect(self._lead_on)
        pane.varied.connect(self._vary)
        return pane

    def _lead_on(self, following: Path | None) -> None:
        self.open_lesson(following) if following else self.show_tab("learn")

    def _vary(self, experiment: Experiment) -> None:
        if (document := self.document(experiment.kind)).may_be_replaced():
            document.open(experiment)
            self.show_tab(experiment.kind).player.play_if_loaded()

    def _open_read(self, read: tuple[Experiment, Path]) -> None:
        experiment, path = read
        if experiment.axes:
            self.show_tab("experiments").take(experiment, path)
            note_recent(path)
        elif self.open_experiment(experiment, path):
            note_recent(path)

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
