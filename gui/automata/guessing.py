"""You be the environment: think of a number, answer yes or no, and watch a learner find it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.automata.canvas import Layer
from antomata.gui.automata.charts.actions import ActionChart
from antomata.gui.automata.charts.steps import horizon
from antomata.gui.automata.explanation import step_lines
from antomata.gui.automata.racers import Racer, racers_of
from antomata.gui.automata.stage import MARGIN
from antomata.gui.automata.stage.marks import paint_recent, paint_rule, paint_stem
from antomata.gui.automata.stage.shapes import paint_picture, picture_legend
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.plot.items import polygon
from antomata.gui.plot.transform import Span, ViewTransform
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
from antomata.gui.widgets.step_panel import StepPanel
from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.agent import Agent
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners import LEARNERS

NUMBERS = (0.0, 100.0)
MAX_ANSWERS = 200
_FIRST_REACH, _MIN_REACH, _NARROWING = 25, 4, 0.88


def _asked_about(action: float, yeses: int) -> Span:
    """The whole numbers that count as near an action. They get fewer with each yes."""
    reach = max(_FIRST_REACH * _NARROWING**yeses, _MIN_REACH)
    return max(round(action - reach), NUMBERS[0]), min(round(action + reach), NUMBERS[1])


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

    def _paint(self, painter: QPainter, canvas: ViewTransform) -> None:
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
        self.answers: tuple[bool, ...] = ()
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
        self.line, self.history, self.explanation = NumberLine(), ActionChart(), StepPanel()
        self._arrange()
        self.resize(parent.window().size() * 0.85)
        self._restart()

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
        pictures = column(asking, Card(self.line, margin=4), Card(self.history, margin=4))
        pictures.setStretch(1, 1)
        pictures.setStretch(2, 1)
        told = scrolling(Card(self.explanation, None, title=tr("Your last answer")))
        told.setFixedWidth(21 * theme.text_size)
        self.setLayout(column(top, row(pictures, told), margin=GAP + 4))

    def _answer(self, yes: bool) -> None:
        self.answers += (yes,)
        self.agent.tell(yes)
        self._show()

    def _undo(self) -> None:
        self._replay(self.answers[:-1])

    def _restart(self) -> None:
        self._seed += 1
        self._replay(())

    def _replay(self, answers: tuple[bool, ...]) -> None:
        learner = LEARNERS[self.learners.currentIndex()]().with_fast_settings()
        self.answers, self.agent = (
            answers,
            Agent(learner, ActionSpace.over(*NUMBERS), True, self._seed),
        )
        for answer in answers:
            self.agent.ask()
            self.agent.tell(answer)
        self._show()

    def _show(self) -> None:
        snapshot, count = self.agent.snapshot(), len(self.answers)
        experiment, action = AutomataExperiment(learners=(self.agent.learner,)), self.agent.ask()
        (racer,) = racers_of(experiment, snapshot)
        near = low, high = _asked_about(action, sum(self.answers))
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
                guess=self.agent.centre,
            )
            if count
            else tr("It knows nothing yet.")
        )
        self.yes.setEnabled(going_on)
        self.no.setEnabled(going_on)
        self.undo.setEnabled(count > 0)
        if not count:
            self.yes.setFocus()
        self.line.show_question(racer, action, near)
        self.history.show_racer(experiment, snapshot, racer, horizon(count, MAX_ANSWERS))
        self.explanation.explain(step_lines(snapshot, racer, curve_known=False))
