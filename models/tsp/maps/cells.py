"""A sheet of cells, whether it came from text or from a workbook."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from models.errors import InputError
from models.numerals import is_number
from models.tsp.maps.headings import names_coordinates
from models.tsp.maps.limits import MOST_CITIES

HEAD = 60
"""How many rows are looked at to tell a table's form."""
MOST_ROWS = MOST_CITIES + 2 * HEAD
_FREED_AT_ONCE = 500

Lines = Iterable[tuple[int, list[str]]]
"""Each line's number and its cells."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Without spaces around them, and without the empty ones at the end."""

    @property
    def numbers(self) -> int:
        return sum(map(is_number, self.cells))


class Bulk(NamedTuple):
    """The middle of a long sheet, by columns, which is many times quicker than by rows."""

    lines: range = range(0)
    columns: tuple[list[str], ...] = ()


class Sheet(NamedTuple):
    rows: list[Row]
    """Those that are not empty, and not in `bulk`."""
    separator: str = ""
    bulk: Bulk = Bulk()

    @property
    def promise(self) -> tuple[int, bool, int]:
        """Higher, the more the top of the sheet looks like a table of cities."""
        head = self.rows[:HEAD]
        cells = (cell for row in head for cell in row.cells if cell)
        debris = sum(not is_number(cell) and not any(map(str.isalpha, cell)) for cell in cells)
        headed = any(names_coordinates(row.cells) for row in head)
        return 4 * sum(row.numbers >= 2 for row in head) // max(len(head), 1), headed, -debris

    def close(self) -> None:
        """Free the cells a few at a time. All at once, they would hold up other threads."""
        parts: list[list[Any]] = [self.rows, *self.bulk.columns]
        for part in parts:
            while part:
                del part[-_FREED_AT_ONCE:]


def filled_rows(lines: Lines) -> list[Row]:
    rows = list(islice(_filled(lines), MOST_ROWS))
    check_rows(len(rows))
    return rows


def check_rows(count: int) -> None:
    if count >= MOST_ROWS:
        raise InputError("It has more than the limit of {most:,} cities.", most=MOST_CITIES)


def _filled(lines: Lines) -> Iterator[Row]:
    for line, cells in lines:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(line, cells)
