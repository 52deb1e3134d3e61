"""The panel that explains one step in words and typeset formulas."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import Label, column, restyle
from antomata.gui.widgets.mathematics import SIZE, in_text_colour, typeset
from antomata.models.core.text import Message
from antomata.models.core.work import Progress


class Line(NamedTuple):
    text: str
    """The translated words, or a formula in LaTeX. Keep a formula short: it cannot wrap."""
    kind: Literal["", "heading", "muted", "formula"] = ""


def _typeset_all(lines: Sequence[Line], progress: Progress) -> list[bytes]:
    drawings = []
    for line in lines:
        progress(Message(""), 0.0)
        drawings.append(typeset(line.text) if line.kind == "formula" else b"")
    return drawings


class _Formula(QWidget):
    """Shrinks to the width that there is."""

    def __init__(self) -> None:
        super().__init__()
        self._renderer = QSvgRenderer(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._drawing = b""
        theme.changed.connect(self._restyle)

    def load(self, drawing: bytes, latex: str) -> None:
        self._drawing = drawing
        self.setAccessibleName(latex)
        self._restyle()

    def _restyle(self) -> None:
        if self._drawing:
            self._renderer.load(in_text_colour(self._drawing))
            self.setFixedHeight(round(self._size.height()) + 2)
            self.update()

    @property
    def _size(self) -> QSizeF:
        return self._renderer.viewBoxF().size() * (round(1.2 * theme.text_size) / SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._size
        size *= min(1.0, self.width() / max(size.width(), 1.0))
        with QPainter(self) as painter:
            top = (self.height() - size.height()) / 2
            self._renderer.render(painter, QRectF(0, top, size.width(), size.height()))


class StepPanel(QWidget):
    """Shows lines. Words and formulas always change together, so that they never disagree."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        """The latest that were asked for."""
        self.shown: Sequence[Line] = ()
        self._slots: list[tuple[Label, _Formula]] = []
        self._column = column(gap=3)
        self.setLayout(self._column)
        self._task = Task(self)
        self._task.finished.connect(self._place)

    def explain(self, lines: Sequence[Line], hurried: bool = False) -> None:
        """`hurried` says that steps pass too fast to read: see `Laboratory.hurried`."""
        if hurried:
            lines = [*lines, Line(tr("Pause, or slow down, to see each step explained."), "muted")]
        if lines == self.lines:
            return
        self.lines = lines
        self._task.cancel()
        if any(line.kind == "formula" for line in lines):
            self._task.start(partial(_typeset_all, lines))
        else:
            self._place([b""] * len(lines))

    def _place(self, drawings: list[bytes]) -> None:
        self.shown = self.lines
        while len(self._slots) < len(self.lines):
            self._slots.append((Label(wrap=True), _Formula()))
            for widget in self._slots[-1]:
                self._column.addWidget(widget)
        for at, (label, formula) in enumerate(self._slots):
            line = self.lines[at] if at < len(self.lines) else None
            if line and line.kind == "formula":
                formula.load(drawings[at], line.text)
            elif line:
                label.setText(line.text)
                restyle(label, "role", line.kind)
            label.setVisible(bool(line and line.kind != "formula"))
            formula.setVisible(bool(line and line.kind == "formula"))
