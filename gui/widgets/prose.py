"""Markdown, with LaTeX between dollar signs, as a label that wraps."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
)
from PySide6.QtWidgets import QLabel

from antomata.gui.base.theme import theme
from antomata.gui.widgets.mathematics import formula_picture

_DIALECT = (
    QTextDocument.MarkdownFeature.MarkdownDialectGitHub
    | QTextDocument.MarkdownFeature.MarkdownNoHTML
)
_NO_ALT_TEXT = re.compile(r"!\[\s*\](?=[(\[])")
"""Qt drops such a picture, so it is given a space of no width as its text."""
_FORMULA = re.compile(r"(?<![\\$])(?:\$\$([^$`]{1,400})\$\$|\$(?! )([^$`\n]{1,400})(?<! )\$(?!\d))")
"""As in Pandoc, prices such as "$5 and $10" are no formula."""
_MAX_FORMULAS = 60
_PLACE = "\ue000"
"""Stands for a formula while the Markdown is read."""


class Prose(QLabel):
    """HTML in the text stays text, and only web links open."""

    def __init__(self, markdown: str, folder: Path) -> None:
        """Pictures are found relative to `folder`."""
        super().__init__()
        self._folder = folder
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # Nothing in the text may widen the page.
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.linkActivated.connect(self._follow)
        theme.changed.connect(self._lay_out)
        self.show_markdown(markdown)

    def show_markdown(self, markdown: str) -> None:
        self._markdown = _NO_ALT_TEXT.sub("![\u200b]", markdown)
        self._lay_out()

    def _lay_out(self) -> None:
        document = QTextDocument()
        document.setDefaultFont(theme.font())
        markdown = self._markdown.replace(_PLACE, "")
        document.setMarkdown(_FORMULA.sub(_PLACE, markdown, _MAX_FORMULAS), _DIALECT)
        document.setIndentWidth(1.4 * theme.text_size)
        block = document.begin()
        while block.isValid():
            _style(QTextCursor(block))
            _place_pictures(block, self._folder)
            block = block.next()
        for formula in islice(_FORMULA.finditer(markdown), _MAX_FORMULAS):
            _place_formula(document.find(_PLACE), formula)
        self.setText(document.toHtml())

    def _follow(self, link: str) -> None:
        if QUrl(link).scheme() in ("http", "https"):
            QDesktopServices.openUrl(QUrl(link))


def _place_formula(cursor: QTextCursor, formula: re.Match[str]) -> None:
    """A formula that is code, or that cannot be typeset, stays as it was typed."""
    is_code = cursor.charFormat().fontFixedPitch() or cursor.blockFormat().hasProperty(
        QTextFormat.Property.BlockCodeFence
    )
    if not is_code:
        with suppress(Exception):  # The typesetter's parser raises many kinds.
            cursor.insertImage(formula_picture(formula[1] or formula[2]))
            return
    cursor.insertText(formula[0])


def _place_pictures(block: QTextBlock, folder: Path) -> None:
    """Find the paragraph's pictures in `folder`, and shrink those that are wider than the text."""
    for span in block.textFormats():
        if span.format.isImageFormat():
            picture = span.format.toImageFormat()
            if not picture.name().startswith("data:image/"):
                picture.setName((folder / picture.name()).as_posix())
            picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + span.start)
            cursor.setPosition(cursor.position() + span.length, cursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(picture)


def _style(cursor: QTextCursor) -> None:
    """Space the paragraph at the cursor, or if it is a heading, make it small and coloured."""
    cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
    shape = cursor.blockFormat()
    is_heading = bool(shape.headingLevel())
    shape.setHeadingLevel(0)
    shape.setNonBreakableLines(False)
    shape.setTopMargin(
        theme.text_size * (1.2 if is_heading else 0.6) * bool(cursor.blockNumber() or is_heading)
    )
    shape.setBottomMargin(0)
    cursor.setBlockFormat(shape)
    if is_heading:
        look = QTextCharFormat()
        look.setFontWeight(600)
        look.setForeground(theme.colour("accent"))
        cursor.setCharFormat(look)
