"""Coordinates that are written as pairs: (3, 4), "34.26, 108.94" or POINT (3 4)."""

import re
from collections import Counter

from models.numerals import is_number
from models.tsp.maps.blocks import text_blocks
from models.tsp.maps.cells import HEAD, Row
from models.tsp.maps.headings import names_coordinates

_NUMBER = r"[+−-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?(?:° ?[NSEW]?)?"
_PAIR = re.compile(rf"(?:POINT ?)?[(\[]? ?({_NUMBER})(?: ?[,，] ?| )({_NUMBER}) ?[)\]]?")
_LABELLED = re.compile(
    rf"([^\t,;(]*?) *(?:: *\(?|\() *({_NUMBER})(?: *, *| +)({_NUMBER}) *\)?[,; ]*"
)
_ARRAY = re.compile(r"\s*(?:\w+ *= *)?(?:(?:np\.|numpy\.)?array)?(?=[(\[{])", re.ASCII)
_ARRAY_BODY = re.compile(r"[\d\s.,;eE+\-()\[\]{}]*", re.ASCII)
_ROW_END = re.compile(r"[)\]};][)\]};, \t]*\n?")
_PUNCTUATION = str.maketrans("([{,", "    ")


def plain_listing(blocks: list[str]) -> list[str]:
    """An array copied from a program, or lines such as "Mill: (3, 4)", as a table."""
    if opening := _ARRAY.match(blocks[0]):
        body = [blocks[0][opening.end() :], *blocks[1:]]
        if all(_ARRAY_BODY.fullmatch(block) for block in body):
            rows = (_ROW_END.sub("\n", block).translate(_PUNCTUATION) for block in body)
            return text_blocks("".join(rows))
    head = [line[:200] for line in blocks[0][:10_000].split("\n") if line.strip()][:HEAD]
    if 2 * sum(_LABELLED.fullmatch(line) is not None for line in head) > len(head):
        return ["\n".join(map(_unlabelled, block.split("\n"))) for block in blocks]
    return blocks


def _unlabelled(line: str) -> str:
    found = _LABELLED.fullmatch(line) if len(line) < 200 else None
    return "\t".join(found.groups()) if found else line


def with_pairs_split(rows: list[Row]) -> list[Row]:
    """Where nothing else gives the coordinates, a column of pairs becomes two columns."""
    head = rows[:HEAD]
    counts = Counter(
        at
        for _, cells in head
        for at, cell in enumerate(cells)
        if _PAIR.fullmatch(cell) and not is_number(cell)
    )
    if not counts or any(names_coordinates(row.cells) for row in head):
        return rows
    ((at, count),) = counts.most_common(1)
    if 2 * count < len(head):
        return rows
    return [
        Row(line, [*cells[:at], *_halves(cells[at]), *cells[at + 1 :]] if cells[at:] else cells)
        for line, cells in rows
    ]


def _halves(cell: str) -> list[str]:
    if pair := _PAIR.fullmatch(cell):
        return list(pair.groups())
    parts = re.split(r"[,/_ &-]+", cell)[-2:]
    return parts if names_coordinates(parts) else [cell, cell]
