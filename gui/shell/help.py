"""Help in the window: a card for each method, a glossary, and the keys."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QMainWindow,
    QMenu,
    QMenuBar,
    QWidget,
)

from antomata.gui.base.icons import icon
from antomata.gui.base.text import language, tr
from antomata.gui.base.theme import series, theme
from antomata.gui.widgets.controls import GAP, Card, Label, describe, row, scrolling
from antomata.gui.widgets.prose import Prose
from antomata.models.core.registry import KINDS, laboratory_for
from antomata.models.core.settings import Method, parameters
from antomata.resources import RESOURCES

_FOLDER = RESOURCES / "help"


def help_pages(code: str) -> dict[str, str]:
    """Return the Markdown of each page in the language `code`, by its method's or its own name."""
    _, *parts = re.split(r"^# (.+)$", (_FOLDER / f"{code}.md").read_text("utf-8"), flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def method_card(method: type[Method], pages: dict[str, str]) -> str:
    settings = [
        f"- **{tr(each.label)}** {each.symbol} (`{name}`). {tr(each.help)}"
        for name, each in parameters(method).items()
        if each.show != "never"
    ]
    listed = f"\n\n## {tr('Settings')}\n\n" + "\n".join(settings) if settings else ""
    return pages.get(method.name, tr(method.summary)) + listed


def key_list(menus: QMenuBar) -> str:
    """Return a line for each entry of the menus that has a key."""
    lines = []
    for menu in menus.findChildren(QMenu):
        above = menu.title() if menu.parent() is not menus else ""
        for action in menu.actions():
            if keys := " ".join(f"`{each.toString()}`" for each in action.shortcuts()):
                name = re.sub(r"\(&.\)|&", "", f"{above} {action.text()}")
                lines.append(f"- {name.strip()}: {keys}")
    return "\n".join(lines)


class HelpDialog(QDialog):
    def __init__(self, window: QMainWindow, kind: str) -> None:
        """It opens on the first method of the laboratory `kind`, or else on the glossary."""
        super().__init__(window)
        self.setWindowTitle(tr("Methods, words and keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.topics = describe(QListWidget(), tr("Topics"), tr("Choose what to read about"))
        self.topics.setFixedWidth(15 * theme.text_size)
        self._title, self._page = Label(role="title", wrap=True), scrolling(QWidget())
        self._texts: list[str] = []
        pages = help_pages("zh" if language() == "zh" else "en")
        self._add(tr("Glossary"), pages["glossary"])
        self._add(tr("Keys"), f"{key_list(window.menuBar())}\n{pages['keys']}")
        first = 0
        for each in KINDS:
            first = self.topics.count() if each == kind else first
            for place, method in enumerate(laboratory_for(each).methods.values()):
                self._add(tr(method.title), method_card(method, pages), series(place))
        self.setLayout(row(self.topics, Card(self._title, self._page, margin=14), margin=GAP))
        self.resize(QSize(62, 44) * theme.text_size)
        self.resize(self.size().boundedTo(window.size() * 0.95))
        self.topics.currentRowChanged.connect(self._show)
        self.topics.setCurrentRow(first)

    def _add(self, title: str, markdown: str, ink: str = "") -> None:
        self.topics.addItem(QListWidgetItem(icon("dot", ink) if ink else QIcon(), title))
        self._texts.append(markdown)

    def _show(self, index: int) -> None:
        self._title.setText(self.topics.item(index).text())
        self._page.setWidget(Prose(self._texts[index], _FOLDER))
