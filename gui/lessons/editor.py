"""Making a lesson from the set-up on show."""

from pathlib import Path
from string import Template

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from antomata.gui.base.preferences import note_recent
from antomata.gui.base.text import language, tr
from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import (
    Button,
    Card,
    Flag,
    Label,
    column,
    describe,
    row,
    scrolling,
)
from antomata.gui.widgets.dialogs import ask_open_paths, ask_save_path, confirm
from antomata.gui.widgets.prose import Prose
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.teaching.lessons import SUFFIX, parse_lesson
from antomata.models.teaching.writing import lesson_text, picture_label, write_lesson
from antomata.resources import RESOURCES

_PREVIEW_MILLISECONDS = 400


class LessonEditor(QDialog):
    def __init__(self, setup: Experiment, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("Make a lesson"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._setup = setup
        self._pictures: list[Path] = []
        code = "zh" if language() == "zh" else "en"
        template = (RESOURCES / "help" / f"lesson.{code}.md").read_text("utf-8")
        measure, step = setup.measures[0], max(setup.length // 4, 1)
        side = "below" if measure.lower_is_better else "above"
        self.text = describe(
            QPlainTextEdit(
                Template(template).safe_substitute(measure=measure.key, side=side, step=step)
            ),
            tr("The lesson's text"),
            tr("Markdown, with mathematics between dollar signs"),
        )
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setTabChangesFocus(True)
        self._preview, self.flag = Prose("", Path()), Flag()
        self._typing = QTimer(self, singleShot=True, interval=_PREVIEW_MILLISECONDS)
        self._typing.timeout.connect(self._show_preview)
        self.text.textChanged.connect(self._typing.start)
        picture = Button(
            tr("Add a picture…"), tr("Put a picture into the lesson's file"), self._add_picture
        )
        self.save = Button(tr("Save…"), tr("Save the lesson as one file"), self._save, primary=True)
        cancel = Button(tr("Cancel"), tr("Close without saving"), self.reject)
        sides = row(self.text, Card(scrolling(self._preview)))
        sides.setStretch(0, 3)
        sides.setStretch(1, 2)
        about = Label(tr("The set-up on show is saved with it."), "muted")
        layout = column(sides, self.flag, row(picture, about, None, cancel, self.save), margin=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.resize((QSize(80, 48) * theme.text_size).boundedTo(parent.window().size() * 0.95))
        self._show_preview()

    def _whole_text(self) -> str | None:
        try:
            text = lesson_text(self.text.toPlainText(), self._setup, self._pictures, Path.home())
        except InputError as error:
            self.flag.show_error(error)
            self.flag.setText(" ".join(filter(None, [error.key, self.flag.text()])))
            return None
        self.flag.show_error(None)
        return text

    def _show_preview(self) -> None:
        if text := self._whole_text():
            lesson = parse_lesson(text, Path())
            asked = (f"{each.text}\n\n- " + "\n- ".join(each.answers) for each in lesson.questions)
            parts = (
                f"# {lesson.title}",
                lesson.introduction,
                *asked,
                lesson.watch,
                lesson.explanation,
            )
            self._preview.show_markdown("\n\n".join(parts))

    def _add_picture(self) -> None:
        kinds = f"{tr('Picture')} (*.png *.jpg *.jpeg *.gif *.svg)"
        for path in ask_open_paths(self, tr("Add a picture…"), kinds):
            self._pictures.append(path)
            self.text.insertPlainText(f"\n\n![][{picture_label(len(self._pictures))}]\n\n")

    def _save(self) -> None:
        if not (text := self._whole_text()):
            return
        if path := ask_save_path(self, parse_lesson(text, Path()).title, {SUFFIX: tr("Lesson")}):
            try:
                write_lesson(path, text)
            except InputError as error:
                self.flag.show_error(error)
            else:
                note_recent(path)
                self.accept()

    def reject(self) -> None:
        if not self.text.document().isModified() or confirm(self, tr("Discard this lesson?")):
            super().reject()
