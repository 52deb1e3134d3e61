"""Text as a sheet of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

import numpy as np

from models.errors import InputError
from models.numerals import is_number
from models.tsp.maps.cells import HEAD, MOST_ROWS, Bulk, Lines, Row, Sheet, check_rows, filled_rows
from models.tsp.maps.headings import names_coordinates
from models.tsp.maps.pairs import with_pairs_split

_SEPARATORS = "\t;,|，； "
_END_LINES = 3 * HEAD
_CELLS_AT_ONCE = 20_000
"""Other threads, the window's too, have to wait while numpy reads them."""
_COMMENT = re.compile(r"\n[ \t\"]*[#/%`]")
_WITH_DIGIT = re.compile(r"\d.*")
_UNIT = re.compile(r"\s+(?=[(\[])")


def split_text(blocks: list[str]) -> Sheet:
    """The cells under the separator that makes the best table of the first rows."""
    separator = _separator("".join(blocks[:2]))
    rows = filled_rows(_split(blocks, separator))
    if rows and all(len(cells) == 1 and separator in cells[0] for _, cells in rows[-HEAD:]):
        return split_again(rows)
    return Sheet(with_pairs_split(rows), separator)


def split_again(rows: list[Row]) -> Sheet:
    """A spreadsheet that expected another separator has put whole lines into its first column."""
    separator = _separator("\n".join(cells[0] for _, cells in rows[:HEAD]))
    lines = ((line, _cells(cells[0], separator)) for line, cells in rows)
    return Sheet(filled_rows(lines), separator)


def split_long_text(blocks: list[str]) -> Sheet | None:
    """Only the two ends by rows. None if the text is short, or its middle is not plain."""
    if (count := sum(block.count("\n") for block in blocks)) >= MOST_ROWS:
        numbered = chain.from_iterable(map(_WITH_DIGIT.finditer, blocks))
        check_rows(sum(1 for _ in islice(numbered, MOST_ROWS)))
    if not 3 * _END_LINES < count < MOST_ROWS:
        return None
    separator = _separator("".join(blocks[:2]))
    lines = chain.from_iterable(block.removesuffix("\n").split("\n") for block in blocks)
    rows = filled_rows(_split(["\n".join(islice(lines, _END_LINES))], separator))
    if len(rows) < 2 * HEAD:
        return None
    middle = range(_END_LINES + 1, count - _END_LINES + 1)
    columns = _plain_columns(islice(lines, len(middle)), separator)
    if not columns:
        return None
    rows += filled_rows(_split(["\n".join(lines)], separator, middle.stop))
    return Sheet(rows, separator, Bulk(middle, columns))


def _plain_columns(lines: Iterator[str], separator: str) -> tuple[list[str], ...]:
    """None unless every line is a row, and all are of one width."""
    form = {"delimiter": separator.strip(" ") or None, "quotechar": '"', "comments": None}
    columns: tuple[list[str], ...] = ()
    while some := list(islice(lines, _CELLS_AT_ONCE // len(columns) + 1 if columns else 1)):
        text = "\n".join(["", *some])
        is_plain = not (_COMMENT.search(text) or ' "' in text or text.count('"') % 2)
        if not (is_plain and all(map(str.strip, some))):
            return ()
        try:
            cells = np.loadtxt(some, object, ndmin=2, **form)  # type: ignore[call-overload]
        except ValueError:
            return ()
        columns = columns or tuple([] for _ in cells.T)
        if cells.shape != (len(some), len(columns)):
            return ()
        for column, more in zip(columns, cells.T.tolist(), strict=True):
            column += map(str.strip, more)
    return columns


def _separator(top: str) -> str:
    head = [line[:2000] for line in top.split("\n") if line.strip()][:HEAD]

    def promise(separator: str) -> tuple[int, bool, int]:
        rows = with_pairs_split(filled_rows((0, _cells(line, separator)) for line in head))
        _, headed, cleanness = Sheet(rows).promise
        return sum(row.numbers >= 2 for row in rows) + headed * len(rows) // 2, headed, cleanness

    return max((each for each in _SEPARATORS if each in top), key=promise, default=",")


def _cells(line: str, separator: str) -> list[str]:
    return next(iter(_split([line], separator)), (0, []))[1]


def _split(blocks: list[str], separator: str, first_line: int = 1) -> Lines:
    lines: Iterable[str] = chain.from_iterable(map(io.StringIO, blocks))
    if separator == " ":
        lines = (
            line.replace("\t", " ").replace("\xa0", " ").replace("\u3000", " ") for line in lines
        )
        lines = chain(map(_with_quoted_headings, islice(lines, HEAD)), lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = first_line
    try:
        for cells in reader:
            if first_line + reader.line_num > line + 1 and _swallowed_rows(cells, separator):
                raise csv.Error
            yield line, _join_words(cells) if separator == " " else cells
            line = first_line + reader.line_num
    except csv.Error:
        raise InputError(
            "Line {line} has a quotation mark that is never closed, or is far too long.", line=line
        ) from None


def _with_quoted_headings(line: str) -> str:
    """In aligned columns, a single space lies within a heading. So does one before a unit."""
    headings = re.split(r" {2,}", line.strip()) if len(line) < 2000 else []
    if not names_coordinates(headings):
        headings = _UNIT.sub("", line[:2000]).split()
    is_heading = names_coordinates(headings) and not {'"', "#"} & set(line)
    return " ".join(f'"{heading}"' for heading in headings) if is_heading else line


def _swallowed_rows(cells: list[str], separator: str) -> bool:
    inner = (line for cell in cells for line in cell.split("\n")[1:])
    return any(
        Row(0, [part.strip() for part in line.split(separator)]).numbers > 1 for line in inner
    )


def _join_words(words: list[str]) -> list[str]:
    """Between numbers, words that follow each other are one name."""
    if not any(word[:1].isalpha() for word in words) or not any(map(is_number, words)):
        return words[1:] if words[:1] == ["#"] and names_coordinates(words) else words
    runs = groupby(filter(None, words), is_number)
    return [cell for numeric, run in runs for cell in (run if numeric else [" ".join(run)])]
