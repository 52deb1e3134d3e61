"""Marking a folder of answers, and the leaderboard."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import language, tr
from antomata.gui.base.theme import theme
from antomata.gui.lessons.hand_in import AnswerView
from antomata.gui.widgets.controls import Button, Card, Choice, Label, column, row
from antomata.gui.widgets.dialogs import ask_folder, ask_open_paths, ask_save_path
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.core.errors import InputError
from antomata.models.core.work import CORES, Progress
from antomata.models.teaching.answers import answer_paths
from antomata.models.teaching.lessons import lesson_paths, read_lesson
from antomata.models.teaching.marking import WARNING, Mark, Marking, mark_rows, ranks, write_marks
from antomata.resources import RESOURCES


def _mark(lesson: Path, folder: Path, progress: Progress) -> tuple[Marking, list[Mark]]:
    marking = Marking(read_lesson(lesson))
    return marking, marking.mark_all(answer_paths([folder]), CORES, progress)


class MarkingDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Mark answers"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._marked: tuple[Marking, list[Mark]] | None = None
        self.assignment = Choice(tr("Assignment"), tr("The lesson that the students have answered"))
        for path in lesson_paths():
            with suppress(InputError):
                lesson = read_lesson(path, language())
                if lesson.script.goals or not path.is_relative_to(RESOURCES):
                    self.assignment.addItem(lesson.title, str(path))
        other = Button(tr("Another…"), tr("Choose a lesson's file"), self._choose_lesson)
        self.begin = Button(
            tr("Run the answers in a folder…"),
            tr(WARNING),
            self._choose_folder,
            "play",
            primary=True,
        )
        self.save = Button(tr("Save marks…"), tr("Save the table as CSV"), self._save, "save")
        self.save.setEnabled(False)
        self.table = TableView(tr("Leaderboard"), tr("A double click shows an answer."))
        self.table.row_activated.connect(self._show_answer)
        self._about = Label(role="muted", wrap=True)
        board = Card(self.table, margin=4)
        self.notice = Notice(board)
        self._task = Task(self)
        self._task.finished.connect(self._show)
        self.notice.follow(self._task)
        self.notice.cancelled.connect(self._task.cancel)
        top = row(Label(tr("Assignment")), self.assignment, other, self.begin)
        top.setStretch(1, 1)
        foot = row(self._about, self.save)
        foot.setStretch(0, 1)
        layout = column(Label(tr(WARNING), "error", wrap=True), top, board, foot, margin=12)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.resize((QSize(84, 46) * theme.text_size).boundedTo(parent.size() * 0.95))

    def _choose_lesson(self) -> None:
        for path in ask_open_paths(self, tr("Assignment"), f"{tr('Lesson')} (*.lesson)"):
            self.assignment.addItem(path.name, str(path))
            self.assignment.select(str(path))

    def _choose_folder(self) -> None:
        if folder := ask_folder(self, tr("The folder of answers")):
            self.notice.forget_message()
            self._task.start(partial(_mark, Path(self.assignment.currentData()), folder))

    def _show(self, marked: tuple[Marking, list[Mark]]) -> None:
        marking, marks = self._marked = marked
        lesson, score = marking.lesson, tr(marking.laboratory.score_title)

        def number(value: float | None, text: str) -> Cell:
            return (
                Cell("–", math.inf)
                if value is None or math.isnan(value)
                else Cell(text.format(value), value)
            )

        rows = [
            [
                number(rank, "{}"),
                Cell(each.student or each.file.name, tip=str(each.file), bold=rank == 1),
                Cell(each.method),
                number(each.right, f"{{}} / {len(lesson.questions)}"),
                number(each.goals_met, f"{{}} / {len(lesson.script.goals)}"),
                number(each.score, "{:.4f}"),
                Cell(tr(each.error) if each.error else "", tone="bad"),
            ]
            for each, rank in zip(marks, ranks(marks), strict=True)
        ]
        names = [Cell(tr("Rank"), 0), Cell(tr("Student")), Cell(tr("Method"))]
        counts = [Cell(tr("Predictions"), 0), Cell(tr("Goals"), 0), Cell(score, 0)]
        self.table.fill([*names, *counts, Cell(tr("Failure"))], rows)
        self._about.setText(
            tr(
                "{score} is the mean over {count} problems from seed {seed}. Less is better.",
                score=score,
                count=len(marking.problems),
                seed=marking.seed,
            )
        )
        self.save.setEnabled(True)

    def _show_answer(self, index: int) -> None:
        if self._marked:
            AnswerView(self._marked[1][index].file, self).show()

    def _save(self) -> None:
        if self._marked and (path := ask_save_path(self, "marks", {".csv": tr("Table")})):
            try:
                write_marks(path, mark_rows(self._marked[1], self._marked[0]))
            except InputError as error:
                self.notice.show_error(error)
