"""A lesson in progress, beside its laboratory: predict, watch, then read why."""

import math
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from antomata.gui.base.preferences import preferences, remember
from antomata.gui.base.task import Task
from antomata.gui.base.text import language, tr
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.lessons.goals import GoalList
from antomata.gui.lessons.hand_in import HandInDialog
from antomata.gui.lessons.questions import QuestionView
from antomata.gui.widgets.controls import Button, Card, IconButton, Label, column, row, scrolling
from antomata.gui.widgets.prose import Prose
from antomata.models.core.errors import InputError
from antomata.models.core.own.code import with_newest_code
from antomata.models.teaching.lessons import Lesson, lesson_paths, read_lesson
from antomata.resources import RESOURCES


def _following(lesson: Lesson) -> Path | None:
    """Return the lesson after this one in the list, if it is listed."""
    paths = lesson_paths()
    return dict(pairwise(paths)).get(lesson.path)


class LessonPane(Card):
    """Takes the place of the laboratory's settings until it is closed."""

    finished = Signal(object)
    """The student wants the lesson at this path, or with None, the list of lessons."""
    varied = Signal(object)
    """The student wants this experiment run, with the lesson still beside it."""

    def __init__(self, lesson: Lesson, laboratory: LaboratoryTab[Any, Any]) -> None:
        super().__init__()
        self.lesson, self._laboratory = lesson, laboratory
        self._pauses = {pause.step: pause.text for pause in lesson.script.pauses}
        self._build_page()
        self._build_buttons()
        self._reader = Task(self)
        self._reader.finished.connect(self.varied)
        self._reader.failed.connect(laboratory.notice.show_error)
        for later in (self._watch, self.aside, self.verdict, self.explanation, self.variation):
            later.hide()
        self.hand_in.hide()
        self._allow_running()
        self._length = 0
        self._first_speed = laboratory.player.speed
        self._set_pace()
        laboratory.player.settings_changed.connect(self._set_pace)
        laboratory.player.state_changed.connect(self._follow_run)
        laboratory.set_guide(self)
        laboratory.player.stop_at(tuple(self._pauses))
        for question in self.questions[:1]:
            question.answers.button(0).setFocus()

    def _build_page(self) -> None:
        lesson, folder = self.lesson, self.lesson.folder
        self.questions = [QuestionView(each, lesson) for each in lesson.questions]
        for question in self.questions:
            question.answers.idToggled.connect(self._allow_running)
        self._asking = QWidget()
        self._asking.setLayout(column(Prose(lesson.introduction, folder), *self.questions))
        self._watch, self.explanation = (
            Prose(lesson.watch, folder),
            Prose(lesson.explanation, folder),
        )
        self.aside, self.verdict = Prose("", folder), Prose("", folder)
        self.goals = GoalList(lesson, self._laboratory.player)
        self.goals.checked.connect(self._note_progress)
        page = QWidget()
        page.setLayout(
            column(self._asking, self.aside, self._watch, self.verdict, self.explanation, None)
        )
        self._scroll = scrolling(page)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._scroll.setAccessibleName(lesson.title)
        close = IconButton(
            "close", tr("Leave the lesson"), tr("Leave the lesson"), self._laboratory.drop_guide
        )
        self.body.addLayout(row(Label(lesson.title, "title", wrap=True), close))
        self.body.addWidget(self._scroll, 1)
        self.body.addWidget(self.goals)
        self.goals.setVisible(bool(lesson.script.goals))

    def _build_buttons(self) -> None:
        self.go_on = Button(tr("Run it"), tr("Predict first, then run"), self._go_on, primary=True)
        self.variation = Button(
            tr("Try this"), tr("Run what the lesson proposes"), self._try, "play"
        )
        self.hand_in = Button(
            tr("Hand in…"), tr("Save your answer as one file"), self._hand_in, "save"
        )
        settings = Button(
            tr("Settings"), tr("Show or hide the settings (F9)"), self._laboratory.toggle_settings
        )
        self.body.addLayout(row(self.variation, self.hand_in))
        self.body.addLayout(row(settings, self.go_on))

    @property
    def predictions(self) -> list[int]:
        """The answer chosen for each question, or -1."""
        return [question.answers.checkedId() for question in self.questions]

    def translated_lesson(self) -> Lesson:
        """The lesson in the window's present language, if its answers match those on show."""
        with suppress(InputError):
            lesson = read_lesson(self.lesson.path, language())
            shapes = (
                [len(each.answers) for each in one.questions] for one in (lesson, self.lesson)
            )
            if next(shapes) == next(shapes):
                return lesson
        return self.lesson

    def take_over(self, earlier: LessonPane) -> None:
        """Go on from where the same lesson stands in the laboratory that ours replaces."""
        self._laboratory.player.set_speed(self._first_speed)
        for question, prediction in zip(self.questions, earlier.predictions, strict=True):
            if chosen := question.answers.button(prediction):
                chosen.setChecked(True)
        if not earlier._watch.isHidden():
            self._begin_watching()
        if not earlier.explanation.isHidden():
            self._explain()
        if not earlier._laboratory.left_side.isHidden():
            self._laboratory.toggle_settings()

    def _set_pace(self) -> None:
        """A run whose length the student changes still takes about as long."""
        player = self._laboratory.player
        if player.settings.length != self._length:
            self._length = player.settings.length
            player.set_speed(_pace(self._laboratory))

    def _allow_running(self) -> None:
        self.go_on.setEnabled(-1 not in self.predictions)

    def _go_on(self) -> None:
        player = self._laboratory.player
        if self.explanation.isVisibleTo(self):
            self._laboratory.drop_guide()
            self.finished.emit(_following(self.lesson))
        elif self.aside.isVisibleTo(self):
            player.play()
        elif self._watch.isVisibleTo(self):
            player.seek(player.settings.length)
        else:
            player.seek(0)
            player.play()

    def _try(self) -> None:
        lesson = self.lesson
        self._reader.start(lambda _: with_newest_code(lesson.variation()))

    def _hand_in(self) -> None:
        HandInDialog(self.lesson, self.predictions, self._laboratory.player.settings, self).open()

    def _follow_run(self) -> None:
        player = self._laboratory.player
        if -1 in self.predictions or self.explanation.isVisibleTo(self):
            return
        step = player.frame.step if player.settled and player.frame else None
        if step == player.settings.length:
            self._explain()
        elif player.playing or not self._watch.isHidden():
            self._begin_watching(self._pauses.get(step or 0))

    def _begin_watching(self, pause: str | None = None) -> None:
        self._asking.hide()
        self._watch.show()
        self.aside.setVisible(pause is not None)
        if pause is None:
            self.go_on.relabel(tr("Skip to the end"), tr("Finish the run, and read why"))
        else:
            self.aside.show_markdown(f"## {tr('Paused')}\n\n{pause}")
            self.go_on.relabel(tr("Go on"), tr("Play on from here"))

    def _explain(self) -> None:
        self.verdict.show_markdown("\n\n".join(each.verdict() for each in self.questions))
        for earlier in (self._asking, self.aside, self._watch):
            earlier.hide()
        self.verdict.setVisible(bool(self.questions))
        self.explanation.show()
        self.variation.setVisible(self.lesson.has_variation)
        is_shipped = self.lesson.path.is_relative_to(RESOURCES)
        self.hand_in.setVisible(bool(self.lesson.script.goals) or not is_shipped)
        self._laboratory.player.stop_at(())
        if _following(self.lesson):
            self.go_on.relabel(tr("Next lesson"), tr("Go on to the next lesson"))
        else:
            self.go_on.relabel(tr("More lessons"), tr("Go back to the list of lessons"))
        self._note_progress()

    def _note_progress(self) -> None:
        done = preferences().lessons_done
        if self.goals.are_met and self.lesson.path.name not in done:
            remember(lessons_done=(*done, self.lesson.path.name))


def _pace(laboratory: LaboratoryTab[Any, Any]) -> float:
    """The speed at which the run is over in a time that a class will sit through."""
    wanted = laboratory.player.settings.length / laboratory.lesson_seconds
    return min(laboratory.bar.speeds[:-1], key=lambda speed: abs(math.log(speed / wanted)))
