"""Text as a sheet of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby, islice

from antomata.models.core.errors import InputError
from antomata.models.tabular.numerals import is_number, split_unit
from antomata.models.tabular.pairs import plain_listing, with_pairs_split
from antomata.models.tabular.sheet import (
    HEAD,
    IsHeading,
    Row,
    Sheet,
    check_lines,
    count_numbers,
    filled_rows,
)

_SEPARATORS = "\t;,|，； "
_BEFORE_UNIT = re.compile(r"\s+(?=[(\[])")
_TWO_WORDS = re.compile(r"[^\s\d.,+-][\d.,+-]* +[\d.,+-]*[^\s\d.,+-]")


def plain_lines(text: str) -> str:
    """Return `text` with newlines for line ends, and without marks of byte order or of its end."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


def split_text(text: str, is_heading: IsHeading) -> Sheet:
    """The cells under the separator that makes the best table of the first rows."""
    text = plain_lines(text)
    check_lines(text.count("\n"))
    lines = io.StringIO(plain_listing(text)).readlines()
    separator = _separator(lines, is_heading)
    rows = filled_rows(_split(lines, separator, is_heading))
    if rows and all(len(cells) == 1 and separator in cells[0] for _, cells in rows[-HEAD:]):
        return split_again(rows, is_heading)
    return Sheet(with_pairs_split(rows, is_heading), separator, lines)


def split_again(rows: list[Row], is_heading: IsHeading) -> Sheet:
    """A spreadsheet that expected another separator has put whole lines into its first column."""
    lines = [""] * rows[-1][0]
    for line, cells in rows:
        lines[line - 1] = " ".join(cells[0].splitlines())
    separator = _separator(lines, is_heading)
    return Sheet(filled_rows(_split(lines, separator, is_heading)), separator, lines)


def _separator(lines: list[str], is_heading: IsHeading) -> str:
    head = [line[:2000] for line in islice(filter(str.strip, lines), HEAD)]

    def promise(separator: str) -> tuple[int, bool, int]:
        split = ((0, c[:HEAD]) for line in head for _, c in _split([line], separator, is_heading))
        rows = [cells for _, cells in with_pairs_split(filled_rows(split), is_heading)]
        headed = any(map(is_heading, rows))
        fitting = sum(count_numbers(split_unit(cell)[0] for cell in row) > 1 for row in rows)
        debris = sum(_is_debris(cell) for row in rows for cell in row if cell)
        return fitting * (2 + headed), headed, -debris

    promises = {each: promise(each) for each in _SEPARATORS if each in "".join(head)}
    if all("\t" in line for line in head[-3:]) and promises.get("\t", (0,))[0]:
        promises.pop(" ", None)  # Between tabs, a space lies within a name or a heading.
    return max(promises, key=promises.__getitem__, default=",")


def _is_debris(cell: str) -> bool:
    """Whether a cell looks like what a wrong separator leaves: neither a number nor words."""
    return ";" in cell or "\t" in cell or not (is_number(cell) or any(map(str.isalpha, cell)))


def _split(
    lines: list[str], separator: str, is_heading: IsHeading
) -> Iterator[tuple[int, list[str]]]:
    if spaced := separator == " ":
        lines = [
            line.replace("\t", " ").replace("\xa0", " ").replace("\u3000", " ") for line in lines
        ]
        lines[:HEAD] = (_with_quoted_headings(line, is_heading) for line in lines[:HEAD])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and _swallowed_rows(cells, separator):
                raise csv.Error
            if spaced and _TWO_WORDS.search(lines[line - 1]):
                cells = _join_words(cells, is_heading)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            "Line {line} has a quotation mark that is never closed, or is far too long.", line=line
        ) from None


def _with_quoted_headings(line: str, is_heading: IsHeading) -> str:
    """In aligned columns, a single space lies within a heading. So does one before a unit."""
    if len(line) > 2000 or {'"', "#"} & set(line):
        return line
    headings = re.split(r" {2,}", line.strip())
    if not is_heading(headings):
        headings = _BEFORE_UNIT.sub("", line).split()
    if is_heading(headings) or not count_numbers(line.split()):
        return " ".join(f'"{heading}"' for heading in headings)
    return line


def _swallowed_rows(cells: list[str], separator: str) -> bool:
    inner = (line for cell in cells for line in cell.split("\n")[1:])
    return any(count_numbers(map(str.strip, line.split(separator))) > 1 for line in inner)


def _join_words(words: list[str], is_heading: IsHeading) -> list[str]:
    """Between numbers, words that follow each other are one name."""
    if not any(word[:1].isalpha() for word in words) or not any(map(is_number, words)):
        return words[1:] if words[:1] == ["#"] and is_heading(words[1:]) else words
    runs = groupby(filter(None, words), is_number)
    return [cell for numeric, run in runs for cell in (run if numeric else [" ".join(run)])]
