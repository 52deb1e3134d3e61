"""A sheet of cells, whether it came from text or from a workbook."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from antomata.models.core.errors import InputError
from antomata.models.tabular.numerals import is_number

HEAD = 60
"""How many rows are looked at to tell a table's form."""
MAX_COLUMNS = 2_000
MAX_LINES = 1_000_000

Cells = tuple[str, ...]
"""The cells of a row, without spaces around them and without the empty ones at the end."""
Row = tuple[int, Cells]
"""The number of a line, and its cells."""
IsHeading = Callable[[Sequence[str]], bool]
"""Tells whether a row names the columns that a reader is looking for."""


class Sheet(NamedTuple):
    rows: list[Row]
    """The rows that are not empty."""
    separator: str = ""
    lines: Sequence[str] = ()
    """The text that the rows were split from. A workbook has none."""

    def is_literal(self, line: int) -> bool:
        """Whether a line's first cell is marked as text, by quotes or by being in a workbook."""
        return not self.lines or self.lines[line - 1].lstrip().startswith('"')


def count_numbers(cells: Iterable[str]) -> int:
    return sum(map(is_number, cells))


def filled_rows(lines: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows = []
    for line, raw in lines:
        cells = tuple(map(str.strip, raw))
        if not (cells and cells[-1]):
            cells = cells[: max((at for at, cell in enumerate(cells, 1) if cell), default=0)]
        if len(cells) > MAX_COLUMNS:
            raise InputError(
                "It has more than the limit of {maximum:,} columns.", maximum=MAX_COLUMNS
            )
        if cells:
            rows.append((line, cells))
    return rows


def check_lines(count: int) -> None:
    if count > MAX_LINES:
        raise InputError("It has more than the limit of {maximum:,} lines.", maximum=MAX_LINES)
