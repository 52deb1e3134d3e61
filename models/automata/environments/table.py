"""A curve from a file with a column of x and a column of the value there."""

import csv
import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from models.errors import InputError, in_file
from models.numerals import UnclearNumber, is_number, read_numbers
from models.results import Floats
from models.storage import read_text

MOST_ROWS = 100_000
_MOST_BYTES = 8 * 2**20
_LONGEST_LINE = 10_000
_SAMPLE = 30
_X_HEADINGS = {"x", "action", "动作"}
_VALUE_HEADINGS = {"value", "y", "d", "p", "probability", "success", "reward", "值", "概率"}


class _Row(NamedTuple):
    line: int
    text: str
    cells: list[str]

    @property
    def numeric(self) -> list[int]:
        """The columns that hold numbers."""
        return [at for at, cell in enumerate(self.cells) if is_number(cell.rstrip(" %"))]


def read_table(path: Path) -> Floats:
    """A row of rising x and a row of values. Values at the same x are averaged."""
    with in_file(path):
        if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
            raise InputError("A curve is read from a text file. Save this sheet as CSV.")
        return parse_table(read_text(path, _MOST_BYTES))


@lru_cache(maxsize=4)  # Each point of a sweep, and each change of a setting, reads it again.
def parse_table(text: str) -> Floats:
    lines = [
        (number, line)
        for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1)
        if line.strip(' \t,;|"-:=\x1a') and not line.lstrip(' \t"').startswith(("# ", "##", "//"))
    ]
    if len(lines) > MOST_ROWS + _SAMPLE:
        raise InputError("A table may have at most {most:,} rows.", most=MOST_ROWS)
    separator = max("\t;,| ", key=lambda mark: _promise(_split(lines[-_SAMPLE:], mark)))
    headings, body = _cut_body(_split(lines, separator))
    x, value = (_column(body, at, separator == ";") for at in _columns(headings, body))
    distinct, groups = np.unique(x, return_inverse=True)
    if len(distinct) < 2:
        raise InputError("A table needs values at two different x or more.")
    return np.array([distinct, np.bincount(groups, value) / np.bincount(groups)])


def _split(lines: list[tuple[int, str]], separator: str) -> list[_Row]:
    rows = []
    for number, line in lines:
        if len(line) > _LONGEST_LINE:
            raise InputError("Line {number} is too long for a row of a table.", number=number)
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        rows.append(_Row(number, line.strip(), [cell.strip() for cell in cells]))
    return rows


def _promise(rows: list[_Row]) -> tuple[int, int]:
    """Higher, the more rows hold two numbers, and the fewer cells hold anything else."""
    counts = [len(row.numeric) for row in rows]
    filled = sum(bool(cell) for row in rows for cell in row.cells)
    return sum(count >= 2 for count in counts), sum(counts) - filled


def _cut_body(rows: list[_Row]) -> tuple[list[str], list[_Row]]:
    """The headings, and the rows between them and any notes at the foot."""
    first = next((at for at, row in enumerate(rows) if len(row.numeric) >= 2), None)
    if first is None:
        raise InputError("No line holds two numbers. A table has a column of x and one of values.")
    # A first row with one mistyped number is kept, so that it is refused and not passed over.
    while first and rows[first - 1].numeric and len(rows[first - 1].cells) > 1:
        first -= 1
    last = next(at for at in reversed(range(len(rows))) if rows[at].numeric)
    headings = rows[first - 1].cells if first else []
    body = [row for row in rows[first : last + 1] if row.cells != headings]
    return headings, [row for row in body if not row.text.startswith("#") or row.numeric]


def _columns(headings: list[str], body: list[_Row]) -> tuple[int, int]:
    """Those of x and of the value: by their headings, or else in that order."""
    numeric = sorted({at for row in body[:_SAMPLE] for at in row.numeric})
    words = [re.split(r"[\W_]+", heading.lower().strip("# "))[0] for heading in headings]
    x, value = (
        [at for at in numeric if at < len(words) and words[at] in known]
        for known in (_X_HEADINGS, _VALUE_HEADINGS)
    )
    rest = [at for at in numeric if at not in x + value]
    if len(numeric) == 2 and (len(x) == 2 or len(value) == 2):
        return numeric[0], numeric[1]
    chosen = x + value if x and value else x + rest if x else rest + value
    if len(chosen) != 2 or len(x) > 1 or len(value) > 1:
        raise InputError(
            'The table has {count} columns of numbers. Head two of them "x" and "value".',
            count=len(numeric),
        )
    width = max(len(headings), numeric[-1] + 1)
    for row in body:
        if any(row.cells[width:]) and len(row.numeric) > len(numeric):
            raise _bad_row(row)
    return chosen[0], chosen[1]


def _column(body: list[_Row], at: int, expect_commas: bool) -> Floats:
    cells = [row.cells[at] if at < len(row.cells) else "" for row in body]
    try:
        numbers = read_numbers([cell.rstrip(" %") for cell in cells], expect_commas)
    except UnclearNumber as error:
        raise InputError(
            'Line {number} has "{cell:.30}", whose mark could be a decimal one or group '
            "thousands. Write numbers without grouping.",
            number=body[error.index].line,
            cell=cells[error.index],
        ) from error
    if not np.isfinite(numbers).all():
        raise _bad_row(body[np.isfinite(numbers).argmin()])
    return numbers / [100 if cell.endswith("%") else 1 for cell in cells]


def _bad_row(row: _Row) -> InputError:
    return InputError(
        'Line {number} must hold two numbers, x and its value, not "{line:.60}".',
        number=row.line,
        line=row.text,
    )
