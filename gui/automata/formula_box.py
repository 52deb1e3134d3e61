"""A field for a formula, which wraps so that the whole of it can be read."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

_MAX_LINES = 6


class FormulaBox(QPlainTextEdit):
    edited = Signal()
    """Enter was pressed, or the field was left, after typing."""
    abandoned = Signal()
    """Escape was pressed after typing."""

    def __init__(self) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(1)
        self.textChanged.connect(self._fit)

    def text(self) -> str:
        return " ".join(self.toPlainText().split())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        document, margins = self.document(), self.contentsMargins()
        blocks = map(document.findBlockByNumber, range(min(document.blockCount(), _MAX_LINES)))
        text = sum(document.documentLayout().blockBoundingRect(block).height() for block in blocks)
        text = min(text, _MAX_LINES * self.fontMetrics().lineSpacing())
        self.setFixedHeight(round(text) + margins.top() + margins.bottom() + 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
        elif event.key() == Qt.Key.Key_Escape and self.document().isModified():
            self.abandoned.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._commit()

    def _commit(self) -> None:
        if self.document().isModified():
            self.edited.emit()
