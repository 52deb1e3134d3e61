"""The Learn tab: the list of lessons."""

from functools import partial

from PySide6.QtCore import QSize, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QIcon, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import language, tr
from antomata.gui.widgets.controls import (
    Button,
    Card,
    Label,
    clear,
    column,
    describe,
    row,
    scrolling,
    show_error,
)
from antomata.gui.widgets.prose import Prose
from antomata.models.core.errors import InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.work import Progress
from antomata.models.experiments.store.files import read_experiment
from antomata.models.lessons import Lesson, lesson_folders, own_lessons_folder, read_lesson

_COLUMNS = 3
_PICTURE_SIZE = QSize(116, 87)
Entry = Lesson | InputError


def _read_all(language: str, _progress: Progress) -> list[Entry]:
    entries: list[Entry] = []
    for folder in lesson_folders():
        try:
            entries.append(read_lesson(folder, language))
        except InputError as error:
            entries.append(error)
    return entries


class LearnTab(QWidget):
    chosen = Signal(object, object)
    """A Lesson, and its Experiment."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self.starts: dict[str, Button] = {}
        """Each lesson's button, by the name of its folder."""
        self._lister, self._reader = Task(self), Task(self)
        self._lister.finished.connect(self._list)
        self._reader.finished.connect(self._begin)
        self._reader.failed.connect(self._refuse)
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        for at in range(_COLUMNS):
            self._grid.setColumnStretch(at, 1)
        own = Button(
            tr("Your own lessons"),
            tr("Open the folder for your own lessons. The manual says how to write one."),
            self._open_own_folder,
            "folder",
        )
        greeting = column(
            Label(tr("Predict, watch, then read why"), "title"),
            Label(
                tr("Each lesson takes about three minutes, and sets the laboratory up for you."),
                "muted",
                wrap=True,
            ),
            gap=2,
        )
        heading = row(greeting, own)
        heading.setStretch(0, 1)
        page = QWidget()
        page.setLayout(column(heading, self._grid, None, margin=16, gap=14))
        self.setLayout(column(scrolling(page)))

    def showEvent(self, event: QShowEvent) -> None:
        """Look again each time, so that a teacher sees a new lesson without restarting."""
        self._lister.start(partial(_read_all, language()))

    def _list(self, entries: list[Entry]) -> None:
        if entries == self._entries:
            return
        self._entries = entries
        self.starts.clear()
        clear(self._grid)
        for at, entry in enumerate(entries):
            if isinstance(entry, Lesson):
                card = self._card(at + 1, entry)
            else:
                card = Card(Label(tr(entry), "error", wrap=True), None, margin=14)
            self._grid.addWidget(card, *divmod(at, _COLUMNS))

    def _card(self, number: int, lesson: Lesson) -> Card:
        start = Button(tr("Start"), "", partial(self._start, lesson), "play")
        describe(start, lesson.title, tr("Set the laboratory up for this lesson"))
        self.starts[lesson.folder.name] = start
        summary = Prose(lesson.introduction.partition("\n\n")[0], lesson.folder)
        title = Label(f"{number}  {lesson.title}", "title", wrap=True)
        side = column(start, gap=6)
        if lesson.picture_path:
            picture = QLabel()
            picture.setPixmap(QIcon(str(lesson.picture_path)).pixmap(_PICTURE_SIZE))
            side.insertWidget(0, picture)
        side.insertStretch(side.count() - 1)
        body = row(side, summary, gap=14)
        body.setStretch(1, 1)
        return Card(title, body, margin=12)

    def _start(self, lesson: Lesson) -> None:
        self._reader.start(lambda _: (lesson, read_experiment(lesson.experiment_path)))

    def _begin(self, read: tuple[Lesson, Experiment]) -> None:
        self.chosen.emit(*read)

    def _refuse(self, error: InputError) -> None:
        show_error(self, error)

    def _open_own_folder(self) -> None:
        folder = own_lessons_folder()
        try:
            with in_file(folder):
                folder.mkdir(parents=True, exist_ok=True)
        except InputError as error:
            self._refuse(error)
        else:
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
