"""Text in short blocks. Other threads, the window's too, wait for each call that works on one."""

import re

_CHARACTERS = 50_000
_LINE_END = re.compile(r"\n|\r(?=[^\n])")
_WORD_END = re.compile(r"[ \t,\n]|\r(?=[^\n])")


def text_blocks(text: str) -> list[str]:
    """One block or more, with plain line ends. Only a very long line is split between two."""
    blocks: list[str] = []
    start = 0
    while start < len(text) or not blocks:
        minimum, maximum = start + _CHARACTERS, start + 2 * _CHARACTERS
        found = _LINE_END.search(text, minimum, maximum) or _WORD_END.search(text, maximum)
        end = found.end() if found else len(text)
        block = text[start:end]
        if "\r" in block:  # Far quicker than replacing nothing.
            block = block.replace("\r\n", "\n").replace("\r", "\n")
        blocks.append(block.replace("\ufeff", "").rstrip("\x1a"))
        start = end
    return blocks
