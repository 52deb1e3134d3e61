"""Tables as text for a terminal, and as HTML for a notebook."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import combining, east_asian_width

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class TextTable(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1
    """So many columns are aligned left, and the numbers after them are aligned right."""

    def __str__(self) -> str:
        widths = [max(map(_width, each)) for each in zip(self.headings, *self.rows, strict=True)]
        lines = []
        for row in (self.headings, ["-" * width for width in widths], *self.rows):
            gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
            cells = (
                cell + gap if column < self.text_columns else gap + cell
                for column, (cell, gap) in enumerate(zip(row, gaps, strict=True))
            )
            lines.append("  ".join(cells).rstrip())
        return "\n".join(lines)


def _width(text: str) -> int:
    """A Chinese character takes two of a terminal's columns."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text if not combining(letter))


def as_text(parts: Sequence[object]) -> str:
    return "\n".join(map(str, parts))


def as_html(parts: Sequence[object], figure: Figure | None) -> str:
    """Return tables and sentences, with the figure below them."""
    from antomata.models.experiments.report.drawing import render  # Slow to import.

    html = [_html(part) for part in parts if str(part)]
    if figure:
        picture, width = b64encode(render(figure, "png")).decode(), 96 * figure.get_figwidth()
        html.append(f'<img alt="Figure" width="{width:.0f}" src="data:image/png;base64,{picture}">')
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(html)}</div>'


def _html(part: object) -> str:
    if not isinstance(part, TextTable):
        return f"<p>{escape(str(part))}</p>"
    rows = [("th", part.headings), *(("td", row) for row in part.rows)]
    cells = ("".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) for tag, row in rows)
    return f"<table><tr>{'</tr><tr>'.join(cells)}</tr></table>"
