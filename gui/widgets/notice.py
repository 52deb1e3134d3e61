"""A strip that floats over a view, for progress and for errors."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QTabWidget, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import GAP, IconButton, Label, column, restyle, row
from antomata.models.core.errors import InputError
from antomata.models.core.text import Message

_PATIENCE_MILLISECONDS = 250
"""Work that ends sooner is not worth a flicker."""


class Notice(QFrame):
    """Floats at the top of `over`, so that nothing under it moves. An error stays until read."""

    cancelled = Signal()

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.label = Label(wrap=True)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._close = IconButton("close", tr("Close"), tr("Cancel or dismiss"), self._on_close)
        self.setLayout(row(column(self.label, self._bar, gap=5), self._close, margin=10))
        self._delay = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._delay.timeout.connect(self._appear)
        self.error: InputError | None = None
        self._stays = False
        over.installEventFilter(self)
        self.hide()

    def follow(self, task: Task) -> None:
        """Show the progress of `task`, and its error."""
        task.progressed.connect(self.show_progress)
        task.failed.connect(self.show_error)
        task.ended.connect(self.end_progress)

    def show_progress(self, doing: Message, share: float = 0.0) -> None:
        """A share of 0 shows activity without a measure."""
        if self._stays:
            return
        self._set("notice", tr(doing))
        self._bar.setMaximum(1000 if share else 0)
        self._bar.setValue(round(1000 * share))
        if self.isHidden() and not self._delay.isActive():
            self._delay.start()

    def end_progress(self) -> None:
        if not self._stays:
            self.dismiss()

    def show_error(self, error: InputError) -> None:
        self._keep("alarm", tr(error))
        self.error = error

    def show_note(self, text: str) -> None:
        """News that is no fault. It stays as long as an error would."""
        self._keep("notice", text)

    def forget_message(self) -> None:
        if self._stays:
            self.dismiss()

    def dismiss(self) -> None:
        self.error, self._stays = None, False
        self._delay.stop()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _keep(self, role: str, text: str) -> None:
        self.error, self._stays = None, True
        self._set(role, text)
        self._appear()

    def _set(self, role: str, text: str) -> None:
        restyle(self, "role", role)
        self._bar.setVisible(not self._stays)
        if text != self.label.text():
            self.label.setText(text)
            self._place()

    def _appear(self) -> None:
        self.show()
        self.raise_()
        self._place()

    def _place(self) -> None:
        width = min(self._over.width() - 4 * GAP, 36 * self.fontMetrics().height())
        top = self._over.tabBar().height() if isinstance(self._over, QTabWidget) else 0
        left = (self._over.width() - width) // 2
        self.setGeometry(left, top + 2 * GAP, width, self.heightForWidth(width))

    def _on_close(self) -> None:
        if not self._stays:
            self.cancelled.emit()
        self.dismiss()
