"""Asks what the columns of a table hold, and shows what each reading makes of it."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.widgets.controls import (
    Button,
    Card,
    Choice,
    Label,
    clear,
    column,
    restyle,
    row,
    scrolling,
)
from antomata.models.core.errors import InputError
from antomata.models.core.text import mark
from antomata.models.tabular.columns import ASK, Roles, UnclearColumns, with_roles

Read = Callable[[Roles, str], Any]
"""Reads the table with these roles and this encoding. It is called in a worker thread."""

_ENCODINGS = {
    "": mark("Automatic"),
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": mark("Simplified Chinese (GBK)"),
    "big5": mark("Traditional Chinese (Big5)"),
    "cp932": mark("Japanese (Shift JIS)"),
    "cp949": mark("Korean (EUC-KR)"),
    "cp1252": mark("Western European"),
    "cp1250": mark("Central European"),
    "cp1251": mark("Cyrillic"),
    "mac-roman": "Mac Roman",
}
_ROWS = 8
_MAX_COLUMNS = 60
_MAX_LETTERS = 24


class ColumnDialog(QDialog):
    """A subclass names the roles, and draws what has been read."""

    chosen = Signal(object, str)
    """The role of each column, and the encoding."""
    titles: ClassVar[dict[str, str]]
    """The name of each role."""
    question: ClassVar[str]
    hint: ClassVar[str]
    """What to choose, while the roles are not yet complete."""

    def __init__(
        self,
        name: str,
        table: UnclearColumns,
        read: Read,
        current: tuple[Roles, str],
        plot: Plot,
        parent: QWidget,
    ) -> None:
        """`current` holds the roles and the encoding that are in use."""
        super().__init__(parent)
        self.setWindowTitle(tr("Choose the columns"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._read, (roles, encoding) = read, current
        self._roles = roles if self.is_complete(roles) else table.readings[0]
        self.plot = plot
        self._task, self._decoding = Task(self), Task(self)
        self._task.finished.connect(self._show)
        self._task.failed.connect(self._refuse)
        self._decoding.failed.connect(self._take_table)
        self.encoding = Choice(tr("Encoding"), tr("Choose another if the names look garbled"))
        for codec, title in (_ENCODINGS | {encoding: _ENCODINGS.get(encoding, encoding)}).items():
            self.encoding.addItem(tr(title), codec)
        self.encoding.select(encoding)
        self.encoding.setMinimumContentsLength(20)
        self.encoding.activated.connect(self._decode)
        self.verdict = Label(wrap=True)
        self.use = Button(tr("Open"), tr("Read the table in this way"), self._use, primary=True)
        self.use.setDefault(True)
        cancel = Button(tr("Cancel"), tr("Leave everything as it is"), self.reject)
        buttons = row(Label(tr("Encoding")), self.encoding, self.verdict, cancel, self.use)
        buttons.setStretch(2, 1)
        self._grid, self._offers = QGridLayout(), row()
        self._grid.setHorizontalSpacing(12)
        views = row(scrolling(Card(self._grid, None)), Card(plot, margin=4))
        views.setStretch(0, 3)
        views.setStretch(1, 2)
        about = f"{name}: {tr(table.cause)}" if table.cause else name
        self.about = Label(about, "muted", wrap=True)
        ask = Label(tr(self.question), "title")
        layout = column(ask, self.about, row(self._offers, None), views, buttons, margin=16, gap=10)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.resize(72 * theme.text_size, 36 * theme.text_size)
        self._take_table(table)

    def is_complete(self, roles: Roles) -> bool:
        raise NotImplementedError

    def knock_on(self, old: str, new: str) -> dict[str, str]:
        """How the roles of the other columns change, when one column's goes from old to new."""
        raise NotImplementedError

    def draw(self, result: Any) -> None:
        """Show what has been read, or nothing for None."""
        raise NotImplementedError

    def _decode(self) -> None:
        self._task.cancel()
        self._say("", "muted")
        read = partial(self._read, ASK, self.encoding.currentData())
        self._decoding.start(lambda _: read())

    def _take_table(self, table: InputError) -> None:
        if not isinstance(table, UnclearColumns):
            self._refuse(table)
            return
        width = min(len(table.headings), _MAX_COLUMNS)
        self._roles = (*self._roles, *("skip",) * (width - len(self._roles)))
        clear(self._grid)
        clear(self._offers)
        self.choices = [self._role_choice(at) for at in range(width)]
        for line, cells in enumerate([table.headings, *table.rows[:_ROWS]], 1):
            for at, cell in enumerate(cells[:width]):
                label = Label(_short(cell), "heading" if line == 1 else "")
                label.setIndent(6)
                self._grid.addWidget(label, line, at)
        self._readings = table.readings if len(table.readings) > 1 else ()
        self.offers = [self._offer(roles, table) for roles in self._readings]
        self._judge()

    def _role_choice(self, at: int) -> Choice:
        choice = Choice(tr("Column {number}", number=at + 1), tr("What this column holds"))
        choice.setMinimumContentsLength(8)
        for role, title in self.titles.items():
            choice.addItem(tr(title), role)
        choice.activated.connect(self._take_role)
        self._grid.addWidget(choice, 0, at)
        return choice

    def _offer(self, roles: Roles, table: UnclearColumns) -> Button:
        """A button for one reading, named by its roles and by any headings."""
        parts = [
            ": ".join(
                filter(
                    None,
                    [tr(self.titles[role]), _short(heading, 12) or f"{at}" * (role == "distance")],
                )
            )
            for at, (role, heading) in enumerate(zip(roles, table.headings, strict=False), 1)
            if role not in ("skip", "name") and (role != "x" or "y" in roles)
        ]
        text = ", ".join(parts).replace("&", "&&")
        button = Button(text, tr("Show this reading"), self._take_offer)
        button.setCheckable(True)
        self._offers.addWidget(button)
        return button

    def _take_offer(self) -> None:
        self._roles = self._readings[self.offers.index(cast(Button, self.sender()))]
        self._judge()

    def _take_role(self) -> None:
        at = self.choices.index(cast(Choice, self.sender()))
        new = self.choices[at].currentData()
        changes = {new: "skip"} | self.knock_on(self._roles[at], new)
        self._roles = with_roles([changes.get(role, role) for role in self._roles], {at: new})
        self._judge()

    def _judge(self) -> None:
        for choice, role in zip(self.choices, self._roles, strict=False):
            choice.select(role)
        for offer, roles in zip(self.offers, self._readings, strict=True):
            offer.setChecked(roles == self._roles)
        self._task.cancel()
        self._say(tr(self.hint), "muted")
        if self.is_complete(self._roles):
            self.verdict.clear()
            read = partial(self._read, self._roles, self.encoding.currentData())
            self._task.start(lambda _: read())

    def _say(self, text: str, role: str) -> None:
        self.verdict.setText(text)
        restyle(self.verdict, "role", role)
        self.use.setEnabled(False)
        self.draw(None)

    def _show(self, result: Any) -> None:
        self.use.setEnabled(True)
        self.draw(result)

    def _refuse(self, error: InputError) -> None:
        cause = error.cause if isinstance(error, UnclearColumns) else None
        self._say(tr(cause or error.message), "error")

    def _use(self) -> None:
        self.accept()
        self.chosen.emit(self._roles, self.encoding.currentData())


def _short(cell: str, letters: int = _MAX_LETTERS) -> str:
    return " ".join((cell if len(cell) <= letters else f"{cell[:letters]}…").split())
