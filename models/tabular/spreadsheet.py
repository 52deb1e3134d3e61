"""Text that a spreadsheet shows as it is, and never runs as a formula."""

import re

# Where Excel parts cells at semicolons or tabs, it starts a new cell in the middle of ours.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?='*(?:[ "\u00a0\u3000]*[=+\-@＝＋－＠]|[\t\r]))"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(f"{_CELL_START}'{_FORMULA}")


def text_cell(text: str) -> str:
    """Return `text` for a CSV cell, with an apostrophe before whatever could pass for a formula."""
    return _UNGUARDED.sub("'", text)


def cell_text(cell: str) -> str:
    """Return the text that `text_cell` was given."""
    return _GUARD.sub("", cell)
