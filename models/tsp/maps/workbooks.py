"""A workbook as a sheet of cells."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from models.errors import InputError
from models.tsp.maps.cells import HEAD, Sheet, filled_rows
from models.tsp.maps.delimited import split_again
from models.tsp.maps.limits import MOST_CELLS, MOST_UNPACKED_WORKBOOK_BYTES
from models.tsp.maps.pairs import with_pairs_split

_SHEET_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError)


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def split_workbook(content: bytes) -> Sheet:
    """The first sheet with headed coordinates, or else the one most like a table of cities."""
    try:
        if content.startswith(b"PK"):
            _check_extent(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        best = Sheet([])
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = _sheet(book, about.name)
                share, headed, _ = sheet.promise
                if share and headed:
                    return sheet
                best = max(best, sheet, key=lambda each: (each.promise[:2], bool(each.rows)))
    except _DAMAGE as error:
        raise InputError(
            "This is not a workbook that can be read: {reason}", reason=str(error)
        ) from error
    return best


def _sheet(book: CalamineWorkbook, name: str) -> Sheet:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    margin = [""] * (sheet.start or (0, 0))[1]  # The rows leave out the empty columns at the left.
    rows = filled_rows(enumerate(([*margin, *map(_cell, row)] for row in sheet.iter_rows()), 1))
    if rows and all(len(row.cells) == 1 for row in rows[-HEAD:]):
        return split_again(rows)
    return Sheet(with_pairs_split(rows))


def _cell(value: object) -> str:
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _check_extent(content: bytes) -> None:
    """A sheet is read into a full grid, so one stray cell far away could take all memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_WORKBOOK_BYTES:
            most = MOST_UNPACKED_WORKBOOK_BYTES // 2**20
            raise InputError("Unpacked, it is larger than the limit of {most} MB.", most=most)
        for part in archive.infolist():
            with archive.open(part) as file:
                extent = _SHEET_EXTENT.search(file.read(4096))
            if extent and _column_number(extent[1]) * int(extent[2]) > MOST_CELLS:
                raise InputError(
                    "A sheet reaches to cell {cell}, which is past the limit of {most:,} cells.",
                    cell=(extent[1] + extent[2]).decode(),
                    most=MOST_CELLS,
                )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(letters[::-1]))
