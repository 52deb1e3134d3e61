"""Numbers that are written as pairs: (3, 4), "34.26, 108.94" or POINT (3 4)."""

import re
from collections import Counter

from antomata.models.tabular.numerals import is_number
from antomata.models.tabular.sheet import HEAD, IsHeading, Row

_NUMBER = r"[+−-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?(?:° ?[NSEW]?)?"
_PAIR = re.compile(rf"(?:POINT ?)?[(\[]? ?({_NUMBER})(?: ?[,，] ?| )({_NUMBER}) ?[)\]]?")
_LABELLED = re.compile(
    rf"([^\t,;(]*?) *(?:: *\(?|\() *({_NUMBER})(?: *, *| +)({_NUMBER}) *\)?[,; ]*"
)
_ARRAY = re.compile(r"\s*(?:\w+ *= *)?(?:(?:np\.|numpy\.)?array)?(?=[(\[{])", re.ASCII)
_ARRAY_BODY = re.compile(r"[\d\s.,;eE+\-()\[\]{}]*", re.ASCII)
_ROW_END = re.compile(r"[)\]};][)\]};, \t]*\n?")
_PUNCTUATION = str.maketrans("([{,", "    ")


def plain_listing(text: str) -> str:
    """An array copied from a program, or lines such as "Mill: (3, 4)", as a table."""
    if (opening := _ARRAY.match(text)) and _ARRAY_BODY.fullmatch(text, opening.end()):
        return _ROW_END.sub("\n", text[opening.end() :]).translate(_PUNCTUATION)
    head = [line[:200] for line in text[:10_000].split("\n") if line.strip()][:HEAD]
    if 2 * sum(_LABELLED.fullmatch(line) is not None for line in head) > len(head):
        return "\n".join(map(_unlabelled, text.split("\n")))
    return text


def _unlabelled(line: str) -> str:
    found = _LABELLED.fullmatch(line) if len(line) < 200 else None
    return "\t".join(found.groups()) if found else line


def with_pairs_split(rows: list[Row], is_heading: IsHeading) -> list[Row]:
    """Unless headings name the columns, a column of pairs becomes two columns."""
    head = rows[:HEAD]
    counts = Counter(
        at
        for _, cells in head
        for at, cell in enumerate(cells)
        if _PAIR.fullmatch(cell) and not is_number(cell)
    )
    if not counts or any(is_heading(cells) for _, cells in head):
        return rows
    ((at, count),) = counts.most_common(1)
    if 2 * count < len(head):
        return rows
    return [
        (line, (*cells[:at], *_halves(cells[at], is_heading), *cells[at + 1 :]))
        if cells[at:]
        else (line, cells)
        for line, cells in rows
    ]


def _halves(cell: str, is_heading: IsHeading) -> list[str]:
    if pair := _PAIR.fullmatch(cell):
        return list(pair.groups())
    parts = re.split(r"[,/_ &-]+", cell)[-2:]
    return parts if is_heading(parts) else [cell, cell]
