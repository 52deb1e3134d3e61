"""The Learn tab: the list of lessons."""

from functools import partial

from PySide6.QtCore import QSize, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QIcon, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from antomata.gui.base.preferences import preferences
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
from antomata.models.core.work import Progress
from antomata.models.teaching.lessons import Lesson, lesson_paths, own_lessons_folder, read_lesson

_COLUMNS = 3
_PICTURE_SIZE = QSize(116, 87)
Entry = Lesson | InputError


def _read_all(language: str, _progress: Progress) -> list[Entry]:
    entries: list[Entry] = []
    for folder in lesson_paths():
        try:
            entries.append(read_lesson(folder, language))
        except InputError as error:
            entries.append(error)
    return entries


class LearnTab(QWidget):
    chosen = Signal(object)
    """The path of a lesson."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self.starts: dict[str, Button] = {}
        """Each lesson's button, by the name of its file or folder."""
        self._done: tuple[str, ...] = ()
        self._lister = Task(self)
        self._lister.finished.connect(self._list)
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
        if (entries, done := preferences().lessons_done) == (self._entries, self._done):
            return
        self._entries, self._done = entries, done
        self.starts.clear()
        clear(self._grid)
        for at, entry in enumerate(entries):
            if isinstance(entry, Lesson):
                card = self._card(at + 1, entry)
            else:
                card = Card(Label(tr(entry), "error", wrap=True), None, margin=14)
            self._grid.addWidget(card, *divmod(at, _COLUMNS))

    def _card(self, number: int, lesson: Lesson) -> Card:
        is_done = lesson.path.name in self._done
        start = Button(
            tr("Again") if is_done else tr("Start"), "", partial(self._start, lesson), "play"
        )
        describe(start, lesson.title, tr("Set the laboratory up for this lesson"))
        self.starts[lesson.path.name] = start
        summary = Prose(lesson.introduction.partition("\n\n")[0], lesson.folder)
        title = Label(f"{number}  {lesson.title}{'  ✓' * is_done}", "title", wrap=True)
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
        self.chosen.emit(lesson.path)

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
