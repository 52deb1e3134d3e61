"""A lesson's questions, and then the verdict on each prediction."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import column, describe, row
from antomata.gui.widgets.prose import Prose
from antomata.models.teaching.lessons import Lesson, Question


class QuestionView(QWidget):
    def __init__(self, question: Question, lesson: Lesson) -> None:
        super().__init__()
        self._question = question
        self.answers = QButtonGroup(self)
        layout = column(Prose(question.text, lesson.folder), gap=10)
        for number, text in enumerate(question.answers):
            button = describe(QRadioButton(), text, tr("Choose this as your prediction"))
            self.answers.addButton(button, number)
            layout.addLayout(line := row(button, _Answer(text, lesson, button), gap=2))
            line.setStretch(1, 1)
        self.setLayout(layout)

    def verdict(self) -> str:
        """Return Markdown that says what was right, with the reply to the chosen answer."""
        question, chosen = self._question, self.answers.checkedId()
        right = question.answers[question.right]
        if chosen == question.right:
            verdict = tr("✓ You were right: {answer}", answer=right)
        else:
            verdict = tr("✗ Not quite. The answer is: {answer}", answer=right)
        return f"**{verdict}**\n\n{question.replies[chosen]}"


class _Answer(Prose):
    """A radio button's text, which can wrap here as it cannot in the button."""

    def __init__(self, text: str, lesson: Lesson, button: QRadioButton) -> None:
        super().__init__(text, lesson.folder)
        self._button = button

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._button.click()
