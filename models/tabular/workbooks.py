"""A workbook as a sheet of cells."""

import io
import re
import zipfile
import zlib

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from antomata.models.core.errors import InputError
from antomata.models.tabular.delimited import split_again
from antomata.models.tabular.pairs import with_pairs_split
from antomata.models.tabular.sheet import (
    HEAD,
    IsHeading,
    Sheet,
    check_lines,
    count_numbers,
    filled_rows,
)

MAX_UNPACKED_BYTES = 256 * 2**20
MAX_CELLS = 10_000_000
"""The most cells in the rectangle that a sheet's values span."""

_DECLARED_CORNER = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>(?!</)')
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError)


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def split_workbook(content: bytes, is_heading: IsHeading, keep_errors: bool) -> Sheet:
    """The first visible sheet with the headings looked for, or else the one most like a table."""
    best, best_promise = Sheet([]), (0, False, False)
    try:
        if content.startswith(b"PK"):
            _check_extent(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                source = book.get_sheet_by_name(about.name, load_merged_cells=False)
                sheet = _sheet(source, is_heading, keep_errors)
                head = [cells for _, cells in sheet.rows[:HEAD]]
                share = 4 * sum(count_numbers(cells) > 1 for cells in head) // max(len(head), 1)
                promise = share, any(map(is_heading, head)), bool(head)
                if all(promise):
                    return sheet
                if promise > best_promise:
                    best, best_promise = sheet, promise
    except _DAMAGE as error:
        raise InputError(
            "This is not a workbook that can be read: {reason}", reason=str(error)
        ) from error
    return best


def _sheet(sheet: CalamineSheet, is_heading: IsHeading, keep_errors: bool) -> Sheet:
    check_lines(sheet.height)
    margin = [""] * (sheet.start or (0, 0))[1]  # The rows leave out the empty columns at the left.
    values = sheet.iter_rows(preserve_errors=keep_errors)
    rows = filled_rows(enumerate(([*margin, *map(_cell, row)] for row in values), 1))
    if rows and all(len(cells) == 1 for _, cells in rows[-HEAD:]):
        return split_again(rows, is_heading)
    return Sheet(with_pairs_split(rows, is_heading))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return value.value if isinstance(value, CellError) else str(value)


def _check_extent(content: bytes) -> None:
    """A sheet is read into a full grid, so one stray value far away could take all memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            maximum = MAX_UNPACKED_BYTES // 2**20
            raise InputError(
                "Unpacked, it is larger than the limit of {maximum} MB.", maximum=maximum
            )
        for xml in map(archive.read, archive.infolist()):
            declared = _DECLARED_CORNER.search(xml, 0, 4096)
            if declared and _column_number(declared[1]) * int(declared[2]) <= MAX_CELLS:
                continue
            # Formatting whole columns makes a sheet declare far more than it holds.
            cells = _FILLED_CELL.findall(xml)
            column = max({letters for letters, _ in cells}, key=_column_number, default=b"")
            row = max((int(digits) for _, digits in cells), default=0)
            if _column_number(column) * row > MAX_CELLS:
                raise InputError(
                    "A sheet reaches to cell {cell}, which is past the limit of {maximum:,} cells.",
                    cell=f"{column.decode()}{row}",
                    maximum=MAX_CELLS,
                )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(letters[::-1]))
