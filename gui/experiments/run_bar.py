"""The Run button, with the size of the work before it starts and its progress afterwards."""

from time import monotonic

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from antomata.gui.base.text import as_markup, tr
from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import Button, Label, column, describe, restyle
from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.experiments.plan.points import Plan

_SECONDS_TO_JUDGE = 0.7
"""An estimate from less time than this would be a guess."""


class _Ticker(QWidget):
    """A line that changes often. A label would lay the whole window out again each time."""

    def show_text(self, text: str) -> None:
        self.setAccessibleName(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text, cut = self.accessibleName(), Qt.TextElideMode.ElideMiddle
        with QPainter(self) as painter:
            painter.setPen(theme.colour("muted"))
            painter.drawText(self.rect(), self.fontMetrics().elidedText(text, cut, self.width()))


class RunBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.button = Button("", "", primary=True)
        self._bar = describe(
            QProgressBar(textVisible=False, maximum=1000), tr("Progress"), tr("How much is done")
        )
        self.status = Label(role="muted", wrap=True)
        self._ticker = _Ticker()
        self.setLayout(column(self.button, self._bar, self._ticker, self.status, gap=5))
        self._first: tuple[float, float] | None = None
        self.show_ready(None, None)

    def show_ready(self, plan: Plan | None, error: InputError | None, done: int = 0) -> None:
        """`done` counts the runs of `plan` that are shown already."""
        if plan and 0 < done < plan.runs:
            self._relabel(
                tr("Resume"), tr("Compute the runs that are missing (Ctrl+Enter)"), "play"
            )
        else:
            self._relabel(tr("Run"), tr("Run the experiment (Ctrl+Enter)"), "play")
        self._show_running(False)
        if error:
            is_flagged = error.key.startswith("sweep.")
            self.say(tr("The sweep needs mending.") if is_flagged else tr(error.message), "error")
        elif plan and done:
            self.say(tr("{done:,} of {total:,} runs are done", done=done, total=plan.runs))
        elif plan and plan.left_out:
            self.say(
                tr(
                    "{runs:,} runs in all. Pairs left out: {count:,}",
                    runs=plan.runs,
                    count=len(plan.left_out),
                )
            )
            self.status.setToolTip(as_markup(tr(plan.left_out[0])))
        elif plan:
            self.say(tr("{runs:,} runs in all", runs=plan.runs))

    def show_started(self) -> None:
        self._first = None
        self._relabel(tr("Stop"), tr("Stop, and keep the runs that have finished"), "stop")
        self._show_running(True)
        self.show_progress(Message("Preparing…"), 0.0)

    def show_progress(self, doing: Message, share: float) -> None:
        self._bar.setMaximum(1000 if share else 0)
        self._bar.setValue(round(1000 * share))
        left = self._seconds_left(share)
        self._ticker.show_text(
            tr(doing)
            if left is None
            else tr("{doing}, {time} left", doing=tr(doing), time=duration(left))
        )

    def _show_running(self, running: bool) -> None:
        self._bar.setVisible(running)
        self._ticker.setVisible(running)
        self.status.hide()

    def _seconds_left(self, share: float) -> float | None:
        if share and self._first is None:
            self._first = monotonic(), share
        if self._first is None or not self._first[1] < share < 1:
            return None
        spent = monotonic() - self._first[0]
        return spent * (1 - share) / (share - self._first[1]) if spent > _SECONDS_TO_JUDGE else None

    def _relabel(self, text: str, tip: str, icon_name: str) -> None:
        self.button.relabel(text, tip, icon_name)
        self.button.setShortcut("Ctrl+Return")  # A new text drops the shortcut.

    def say(self, text: str, role: str = "muted") -> None:
        self.status.show()
        self.status.setText(text)
        self.status.setToolTip("")
        restyle(self.status, "role", role)


def duration(seconds: float) -> str:
    if seconds < 90:
        return tr("{seconds} s", seconds=max(1, round(seconds)))
    if seconds < 90 * 60:
        return tr("{minutes} min", minutes=round(seconds / 60))
    return tr("{hours:.1f} h", hours=seconds / 3600)
