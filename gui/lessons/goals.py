"""A lesson's goals, which are checked whenever a run has come to its end."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.laboratory.player import Player
from antomata.gui.widgets.controls import Label, column
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.work import Progress
from antomata.models.teaching.goals import Goal, goal_values, is_same_problem
from antomata.models.teaching.lessons import Lesson


def _check(lesson: Lesson, experiment: Experiment, progress: Progress) -> list[float | None] | None:
    if not is_same_problem(experiment, lesson.setup()):
        return None
    return goal_values(lesson.script.goals, experiment, progress)


class GoalList(QWidget):
    checked = Signal()

    def __init__(self, lesson: Lesson, player: Player[Any]) -> None:
        super().__init__()
        self._lesson, self._player, self._goals = lesson, player, lesson.script.goals
        self.lines = [Label(f"○ {goal.text}", wrap=True) for goal in self._goals]
        self.note = Label(tr("Goals are checked at the end of each run."), "muted", wrap=True)
        self.are_met = not self._goals
        self.setLayout(column(Label(tr("Goals"), "heading"), *self.lines, self.note, gap=4))
        self._experiment: Experiment | None = None
        self._task = Task(self)
        self._task.finished.connect(self._show)
        self._task.failed.connect(self._refuse)
        if self._goals:
            player.state_changed.connect(self._follow)

    def _follow(self) -> None:
        player, frame = self._player, self._player.frame
        is_over = player.settled and frame and frame.step == player.settings.length
        if is_over and player.experiment != self._experiment:
            self._experiment = player.experiment
            self._task.start(partial(_check, self._lesson, player.experiment))

    def _show(self, values: list[float | None] | None) -> None:
        assert self._experiment is not None
        self.note.setText(
            ""
            if values
            else tr("A goal counts only on the lesson's own set-up. Change only the methods.")
        )
        for line, goal, value in zip(
            self.lines, self._goals, values or [None] * len(self.lines), strict=True
        ):
            text = f"{'✓' if goal.is_met_by(value) else '○'} {goal.text}"
            if value is not None:
                reached = goal.measure_of(self._experiment).format(value)
                text = tr("{goal} (reached: {value})", goal=text, value=reached)
            line.setText(text)
        self.are_met = bool(values) and all(
            map(Goal.is_met_by, self._goals, values or (), strict=False)
        )
        self.checked.emit()

    def _refuse(self, error: InputError) -> None:
        self.note.setText(tr(error))
