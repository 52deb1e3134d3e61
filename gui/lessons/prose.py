"""Markdown as a label that wraps."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLabel

from gui.common.theme import theme

_DIALECT = (
    QTextDocument.MarkdownFeature.MarkdownDialectGitHub
    | QTextDocument.MarkdownFeature.MarkdownNoHTML
)


class Prose(QLabel):
    """HTML in the text stays text, and only web links open."""

    def __init__(self, markdown: str, folder: Path) -> None:
        """Pictures are found relative to `folder`."""
        super().__init__()
        self._markdown, self._folder = markdown, folder
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.linkActivated.connect(self._follow)
        theme.follow(self._lay_out)
        self._lay_out()

    def _lay_out(self) -> None:
        document = QTextDocument()
        document.setDefaultFont(theme.font())
        document.setMarkdown(self._markdown, _DIALECT)
        document.setIndentWidth(1.4 * theme.text_size)
        block = document.begin()
        while block.isValid():
            _style(QTextCursor(block))
            block = block.next()
        html = document.toHtml().replace('<img src="', f'<img src="{self._folder.as_posix()}/')
        self.setText(html)

    def _follow(self, link: str) -> None:
        if QUrl(link).scheme() in ("http", "https"):
            QDesktopServices.openUrl(QUrl(link))


def _style(cursor: QTextCursor) -> None:
    """Space the paragraph at the cursor, or if it is a heading, make it small and coloured."""
    cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
    shape = cursor.blockFormat()
    is_heading = bool(shape.headingLevel())
    shape.setHeadingLevel(0)
    shape.setTopMargin(theme.text_size * (1.2 if is_heading else 0.6))
    shape.setBottomMargin(0)
    cursor.setBlockFormat(shape)
    if is_heading:
        look = QTextCharFormat()
        look.setFontWeight(600)
        look.setForeground(theme.colour("accent"))
        cursor.setCharFormat(look)
