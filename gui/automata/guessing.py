"""You be the environment: think of a number, answer yes or no, and watch a learner find it."""

from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.automata.canvas import Canvas, Layer, Span
from antomata.gui.automata.charts.actions import ActionChart
from antomata.gui.automata.charts.steps import horizon
from antomata.gui.automata.explanation import step_lines
from antomata.gui.automata.racers import Racer, racers_of
from antomata.gui.automata.stage import MARGIN
from antomata.gui.automata.stage.marks import paint_recent, paint_rule, paint_stem
from antomata.gui.automata.stage.shapes import paint_picture, picture_legend
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.items import polygon
from antomata.gui.widgets.controls import (
    GAP,
    Button,
    Card,
    Choice,
    IconButton,
    Label,
    column,
    row,
    scrolling,
)
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.step_panel import StepPanel
from antomata.models.automata.dialogue import MAX_ANSWERS, Dialogue, converse
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners import LEARNERS
from antomata.models.automata.learners.base import Learner
from antomata.models.core.text import Message
from antomata.models.core.work import Progress

NUMBERS = (0.0, 100.0)
_FIRST_REACH, _MIN_REACH, _NARROWING = 25, 4, 0.88


def _asked_about(action: float, yeses: int) -> Span:
    """The whole numbers that count as near an action. They get fewer with each yes."""
    reach = max(_FIRST_REACH * _NARROWING**yeses, _MIN_REACH)
    return max(round(action - reach), NUMBERS[0]), min(round(action + reach), NUMBERS[1])


def _first_question(learner: Learner, seed: int, progress: Progress) -> Dialogue:
    progress(Message("Preparing…"), 0.0)
    return converse(learner, NUMBERS, (), seed)


class NumberLine(Plot):
    """The learner, the answers so far and the next question. The curve is in the player's head."""

    def __init__(self) -> None:
        super().__init__(tr("What it has learned"), tr("Number"), tr("Your answer"))
        self._shown: tuple[Racer, float, Span] | None = None
        self._layer = Layer(self, self._paint)
        self.axes["left"].setTicks([[(0, tr("No")), (1, tr("Yes"))]])
        self.frame((NUMBERS[0] - 1, NUMBERS[1] + 1), (-MARGIN, 1 + MARGIN))

    def show_question(self, racer: Racer, question: float, near: Span) -> None:
        self._shown = racer, question, near
        self.set_legend([picture_legend(racer)])
        self._layer.update()

    def _paint(self, painter: QPainter, canvas: Canvas) -> None:
        if self._shown:
            racer, question, near = self._shown
            paint_picture(painter, canvas, racer.view.picture, racer.ink, NUMBERS[1] - NUMBERS[0])
            if racer.view.last:
                paint_rule(painter, canvas, racer.view.last.explanation, racer.ink)
            paint_recent(painter, canvas, racer, binary=True, marked=True)
            paint_stem(painter, canvas, question, f"x = {question:.0f}")
            level, tick = canvas.y(0.66), 5 * theme.scale
            painter.setPen(theme.pen("text", 2.5))
            painter.drawPolyline(
                polygon(canvas.x(near).repeat(2), [level + tick, level, level, level + tick])
            )


class GuessingGame(QDialog):
    def __init__(self, seed: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("You be the environment"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._seed = seed
        self._learner = LEARNERS[0]()
        self.answers: tuple[bool, ...] = ()
        self.dialogue: Dialogue | None = None
        self.learners = Choice(tr("Learner"), tr("Who asks the questions"))
        for each in LEARNERS:
            self.learners.addItem(tr(each.title), each.name)
        self.learners.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.learners.activated.connect(self._restart)
        self.question, self.verdict = Label(role="title"), Label(role="muted")
        self.yes = Button(
            tr("Yes (Y)"), tr("The action succeeds"), partial(self._answer, True), primary=True
        )
        self.no = Button(tr("No (N)"), tr("The action fails"), partial(self._answer, False))
        self.undo = IconButton("undo", tr("Undo"), tr("Take back an answer (Ctrl+Z)"), self._undo)
        self.again = Button(tr("New number"), tr("Start again"), self._restart, "reset")
        for key, button in (("Y", self.yes), ("N", self.no)):  # Its own shortcut would lag.
            QShortcut(QKeySequence(key), self).activated.connect(button.click)
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.line, self.explanation = NumberLine(), StepPanel()
        self._history_card = Card(margin=4)
        self._arrange()
        self.notice = Notice(self.line)
        self._task = Task(self)
        self.notice.follow(self._task)
        self._task.finished.connect(self._show)
        self.notice.cancelled.connect(self.reject)
        self.resize(parent.window().size() * 0.85)
        self._restart()

    @cached_property
    def history(self) -> ActionChart:
        """Built with the first question, since two plots at once would hold up the window."""
        chart = ActionChart()
        self._history_card.body.addWidget(chart)
        return chart

    def _arrange(self) -> None:
        rules = Label(
            tr(
                "Think of a number from 0 to 100. The learner picks x, and you say whether your "
                "number is near it. With each yes, near gets nearer."
            ),
            wrap=True,
        )
        close = Button(tr("Close"), tr("End the game"), self.close)
        top = row(rules, self.learners, self.again, close)
        top.setStretch(0, 1)
        for button in (self.yes, self.no):
            button.setMinimumSize(8 * theme.text_size, 3 * theme.text_size)
        asking = Card(
            row(column(self.question, self.verdict, gap=2), None, self.yes, self.no, self.undo)
        )
        pictures = column(asking, Card(self.line, margin=4), self._history_card)
        pictures.setStretch(1, 1)
        pictures.setStretch(2, 1)
        told = scrolling(Card(self.explanation, None, title=tr("Your last answer")))
        told.setFixedWidth(21 * theme.text_size)
        self.setLayout(column(top, row(pictures, told), margin=GAP + 4))

    def _answer(self, yes: bool) -> None:
        self._replay((*self.answers, yes))

    def _undo(self) -> None:
        self._replay(self.answers[:-1])

    def _replay(self, answers: tuple[bool, ...]) -> None:
        self.answers = answers
        self._show(converse(self._learner, NUMBERS, answers, self._seed))

    def _restart(self) -> None:
        """The first question may have to wait for the learner to be compiled."""
        self._seed += 1
        self._learner, self.answers = LEARNERS[self.learners.currentIndex()](), ()
        for button in (self.yes, self.no, self.undo):
            button.setEnabled(False)
        self._task.start(partial(_first_question, self._learner, self._seed))

    def _show(self, dialogue: Dialogue) -> None:
        self.dialogue, snapshot, count = dialogue, dialogue.snapshot, len(self.answers)
        experiment = AutomataExperiment(learners=(self._learner,))
        (racer,) = racers_of(experiment, snapshot)
        near = low, high = _asked_about(dialogue.question, sum(self.answers))
        going_on = count < MAX_ANSWERS
        self.question.setText(
            tr("Is your number from {low:.0f} to {high:.0f}?", low=low, high=high)
            if going_on
            else tr("That was the last question.")
        )
        self.verdict.setText(
            tr(
                "Answers: {count}. Its best guess is {guess:.0f}.",
                count=count,
                guess=dialogue.guess,
            )
            if count
            else tr("It knows nothing yet.")
        )
        self.yes.setEnabled(going_on)
        self.no.setEnabled(going_on)
        self.undo.setEnabled(count > 0)
        if not count:
            self.yes.setFocus()
        self.line.show_question(racer, dialogue.question, near)
        self.history.show_racer(experiment, snapshot, racer, horizon(count, MAX_ANSWERS))
        self.explanation.explain(step_lines(snapshot, racer, curve_known=False))
