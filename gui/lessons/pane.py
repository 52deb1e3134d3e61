"""A lesson in progress, beside its laboratory: predict, watch, then read why."""

import math
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import language, tr
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.widgets.controls import (
    Button,
    Card,
    IconButton,
    Label,
    column,
    describe,
    row,
    scrolling,
)
from antomata.gui.widgets.prose import Prose
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.experiments.store.files import read_experiment
from antomata.models.lessons import Lesson, read_lesson


class _Answer(Label):
    """A radio button's text, which can wrap here as it cannot in the button."""

    def __init__(self, text: str) -> None:
        super().__init__(text, wrap=True)
        self.button = describe(QRadioButton(), text, tr("Choose this as your prediction"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.click()


class LessonPane(Card):
    """Takes the place of the laboratory's settings until it is closed."""

    finished = Signal()
    """The student wants the list of lessons again."""
    varied = Signal(object)
    """The student wants this experiment run, with the lesson still beside it."""

    def __init__(self, lesson: Lesson, laboratory: LaboratoryTab[Any, Any]) -> None:
        super().__init__()
        self.lesson = lesson
        self._laboratory = laboratory
        self.answers = QButtonGroup(self)
        self._choices = QWidget()
        choices = column(gap=10)
        self._choices.setLayout(choices)
        for number, text in enumerate(lesson.answers):
            answer = _Answer(text)
            self.answers.addButton(answer.button, number)
            choices.addLayout(line := row(answer.button, answer, gap=2))
            line.setStretch(1, 1)
        self._watch = Prose(lesson.watch, lesson.folder)
        self.verdict = Label(role="heading", wrap=True)
        self.explanation = Prose(lesson.explanation, lesson.folder)
        self._asking = Prose(f"{lesson.introduction}\n\n{lesson.question}", lesson.folder)
        page = QWidget()
        page.setLayout(
            column(self._asking, self._choices, self._watch, self.verdict, self.explanation, None)
        )
        self._scroll = scrolling(page)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._scroll.setAccessibleName(lesson.title)
        self.go_on = Button(tr("Run it"), tr("Predict first, then run"), self._go_on, primary=True)
        self.go_on.setEnabled(False)
        settings = Button(
            tr("Settings"), tr("Show or hide the settings (F9)"), laboratory.toggle_settings
        )
        close = IconButton(
            "close", tr("Leave the lesson"), tr("Leave the lesson"), laboratory.drop_guide
        )
        heading = row(Label(lesson.title, "title", wrap=True), close)
        self.body.addLayout(heading)
        self.body.addWidget(self._scroll, 1)
        self.variation = Button(
            tr("Try this"), tr("Run what the lesson proposes"), self._try, "play"
        )
        self.body.addWidget(self.variation)
        self.body.addLayout(row(settings, self.go_on))
        self._reader = Task(self)
        self._reader.finished.connect(self._run)
        self._reader.failed.connect(laboratory.notice.show_error)
        for later in (self._watch, self.verdict, self.explanation, self.variation):
            later.hide()
        self.answers.idToggled.connect(self._allow_running)
        self._length = 0
        self._first_speed = laboratory.player.speed
        self._set_pace()
        laboratory.player.settings_changed.connect(self._set_pace)
        laboratory.player.state_changed.connect(self._follow_run)
        laboratory.set_guide(self)
        self.answers.button(0).setFocus()

    def translated_lesson(self) -> Lesson:
        """The lesson in the window's present language, if its answers match those on show."""
        with suppress(InputError):
            lesson = read_lesson(self.lesson.folder, language())
            if len(lesson.answers) == len(self.lesson.answers):
                return lesson
        return self.lesson

    def take_over(self, earlier: "LessonPane") -> None:
        """Go on from where the same lesson stands in the laboratory that ours replaces."""
        self._laboratory.player.set_speed(self._first_speed)
        if chosen := self.answers.button(earlier.answers.checkedId()):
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
        self.go_on.setEnabled(True)

    def _go_on(self) -> None:
        player = self._laboratory.player
        if self.explanation.isVisibleTo(self):
            self._laboratory.drop_guide()
            self.finished.emit()
        elif self._watch.isVisibleTo(self):
            player.seek(player.settings.length)
        else:
            player.seek(0)
            player.play()

    def _try(self) -> None:
        path = self.lesson.variation_path
        self._reader.start(lambda _: read_experiment(path))

    def _run(self, experiment: Experiment) -> None:
        if experiment.kind != self._laboratory.player.settings.kind or experiment.sweep:
            error = InputError("try.toml must be for the lesson's own laboratory, with no sweep.")
            self._laboratory.notice.show_error(error)
        else:
            self.varied.emit(experiment)

    def _follow_run(self) -> None:
        player = self._laboratory.player
        if self.answers.checkedId() < 0 or self.explanation.isVisibleTo(self):
            return
        if player.playing and self._watch.isHidden():
            self._begin_watching()
        elif player.settled and player.frame and player.frame.step == player.settings.length:
            self._explain()

    def _begin_watching(self) -> None:
        self._asking.hide()
        self._choices.hide()
        self._watch.show()
        self.go_on.relabel(tr("Skip to the end"), tr("Finish the run, and read why"))

    def _explain(self) -> None:
        lesson, chosen = self.lesson, self.answers.checkedId()
        right = lesson.answers[lesson.right_answer]
        if chosen == lesson.right_answer:
            self.verdict.setText(tr("✓ You were right: {answer}", answer=right))
        else:
            self.verdict.setText(tr("✗ Not quite. The answer is: {answer}", answer=right))
        for earlier in (self._asking, self._choices, self._watch):
            earlier.hide()
        self.verdict.show()
        self.explanation.show()
        self.variation.setVisible(lesson.variation_path.exists())
        self.go_on.relabel(tr("More lessons"), tr("Go back to the list of lessons"))


def _pace(laboratory: LaboratoryTab[Any, Any]) -> float:
    """The speed at which the run is over in a time that a class will sit through."""
    wanted = laboratory.player.settings.length / laboratory.lesson_seconds
    return min(laboratory.bar.speeds[:-1], key=lambda speed: abs(math.log(speed / wanted)))
