"""The table in a sheet. Each row of the sheet is part of it, or is shown to hold no data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.tabular.columns import Roles, UnclearColumns
from antomata.models.tabular.numerals import UnclearNumber, is_number, read_numbers, split_unit
from antomata.models.tabular.sheet import HEAD, Cells, IsHeading, Row, Sheet, count_numbers

_PREVIEW_ROWS = 12
_TOTAL = re.compile(r"(grand |sub)?totals?\b:?|sum|summe|gesamt|合计|总计", re.IGNORECASE)
_SUMMARY = re.compile(rf"{_TOTAL.pattern}|average|mean|count|平均", re.IGNORECASE)
_REMARK = re.compile(
    r"(total|source|notes?|generated|exported|created|printed|page|end|eof)\b|注|备注|来源|数据来源|"
    r"[(\[]?\d+ (rows|records|cities)",
    re.IGNORECASE,
)
_SHEET_ERROR = re.compile(r"#(N/A|NV\b|[A-Z/0]+[!?]|#+$)")
_COMMENT_MARK = re.compile(r"(#+|//|%)( |$)")
_RULE = re.compile(r"[-=_+|: ]{3,}")
_PANDAS = ("", "0", "1")
_UNITS = {"", "m", "km", "mi", "miles", "mm", "cm", "ft", "deg", "degrees", "°", "-"}


@dataclass(frozen=True)
class Table:
    headings: Cells
    """A heading for each column, which is empty if it has none."""
    rows: list[Row]
    left_out: list[Row]
    """The titles and footers. Comments are not among them."""
    separator: str
    has_row_names: bool = False
    """Whether the headings were moved to the right of a first column that numbers the rows."""

    def __len__(self) -> int:
        return len(self.rows)

    def column(self, index: int, rows: int | None = None) -> list[str]:
        return [cells[index] if index < len(cells) else "" for _, cells in self.rows[:rows]]

    @cached_property
    def numeric(self) -> list[int]:
        """The columns that hold numbers, with or without units."""
        tops = (self.column(at, HEAD) for at in range(len(self.headings)))
        counts = (count_numbers(split_unit(cell)[0] for cell in cells) for cells in tops)
        return [at for at, count in enumerate(counts) if 2 * count >= min(len(self), HEAD) > 0]

    def column_with(self, index: int, marks: set[str]) -> list[str]:
        """A column, with the marks that a column beside it gives, such as N and S, or %."""
        for beside in (index + 1, index - 1):
            if beside >= 0 and set(map(str.upper, self.column(beside, HEAD))) <= marks:
                return list(map(str.__add__, self.column(index), self.column(beside), strict=False))
        return self.column(index)

    def placed(self, roles: Roles) -> Roles:
        """Roles that name only the columns of numbers are moved past the columns of text."""
        if len(roles) != len(self.numeric) or {"name", "skip"} & set(roles):
            return roles
        places = dict(zip(self.numeric, roles, strict=True))
        return tuple(places.get(at, "skip") for at in range(len(self.headings)))

    def question(
        self, cause: Message | None, readings: Sequence[Roles], option: str = ""
    ) -> InputError:
        error = UnclearColumns("")
        error.cause, error.readings = cause, list(dict.fromkeys(readings))
        error.headings = self.headings
        error.rows = [cells for _, cells in self.rows[:_PREVIEW_ROWS]]
        return error.advising(option)

    def numbers(self, cells: list[str], per_row: int = 1) -> Floats:
        """The numbers in cells of this table, which are listed row by row. Other text is NaN."""
        try:
            return read_numbers(cells, expect_commas=self.separator == ";")
        except UnclearNumber as error:
            raise InputError(
                'Line {line}: the mark in "{cell}" could be a decimal mark or separate thousands. '
                "Save the file without thousands separators, and with decimal points.",
                line=self.rows[error.index // per_row][0],
                cell=cells[error.index],
            ) from None

    def check_widths(self, roles: Roles) -> None:
        """Words after a last number are a note. Other cells too many may have shifted the rest."""
        width = max(len(self.headings), len(roles))
        takes_notes = len(roles) == width and roles[-1] not in ("name", "skip")
        for line, cells in self.rows:
            if len(cells) > width and (not takes_notes or count_numbers(cells[width:])):
                raise InputError(
                    "Line {line} has {count} values, where the table has {width} columns. "
                    "If a name or a number holds the separator, put it in quotes.",
                    line=line,
                    count=len(cells),
                    width=width,
                )

    def check_left_out(self, used: Sequence[int]) -> None:
        """Refuse a title or a total that could as well be a row of the table."""
        for line, cells in self.left_out:
            if len(cells) != len(self.rows[0][1]) or len(cells) <= max(used):
                continue
            if count_numbers(cells[at] for at in used) < len(used):
                continue
            if line < self.rows[0][0] or self._is_false_total(cells, used):
                raise InputError(
                    'Line {line}, "{text:.40}", could be a row of the table or lie outside it. '
                    "Move it in among the other rows, or delete it.",
                    line=line,
                    text=" ".join(cells),
                )

    def _is_false_total(self, total: Cells, used: Sequence[int]) -> bool:
        """Whether a row that is named like a total has numbers like those of any other row."""
        columns = [self.numbers([*self.column(at), total[at]][::-1]) for at in used]
        among = all(each[0] <= 2 * each[1:].max() - each[1:].min() for each in columns)
        adds_up = any(np.isclose(each[0], each[1:].sum(), rtol=0.01) for each in columns)
        return bool(_TOTAL.fullmatch(total[0])) and among and not adds_up


def find_table(sheet: Sheet, is_heading: IsHeading, legacy: bool, has_names: bool) -> Table:
    """The headings and the rows of data, without titles, comments, rules and footers.

    If rows have names, words at the foot may be a row that lacks its numbers, and so are kept.
    """
    head = [cells for _, cells in sheet.rows[: HEAD + 1]]
    named = [is_heading(cells) and count_numbers(cells) < 2 for cells in head]
    # A title may mention x and y too, but then the real headings follow.
    top = next((at for at, pair in enumerate(pairwise([*named, 0])) if pair == (1, 0)), None)
    if top is None:
        rows = without_comments(sheet, sheet.rows, legacy)
        start, headings = _unnamed_start(rows)
        above, body = rows[:start], rows[start:]
    else:
        headings, above = head[top], without_comments(sheet, sheet.rows[:top], legacy)
        body = without_comments(sheet, sheet.rows[top + 1 :], legacy)
        if body and all(cell.strip("()[]").lower() in _UNITS for cell in body[0][1]):
            del body[0]
    body = [row for row in body if row[1] != headings]
    end = _footer_start(body, legacy, has_names)
    # Among spaces, the numbers in a title fall into columns of their own.
    titles = [row for row in above if sheet.separator != " " or row[1][0][0].isdigit()]
    body, left_out = body[:end], [row for row in titles if row[1] != _PANDAS] + body[end:]
    has_row_names = _has_row_names(sheet, headings, body[:HEAD], legacy)
    headings = ("", *headings) if has_row_names else headings
    # Columns at the right may lack a heading, as long as they hold notes and not numbers.
    if not (headings and any(count_numbers(cells[len(headings) :]) for _, cells in body[:HEAD])):
        widths = Counter(len(cells) for _, cells in body[:HEAD])
        usual = max(widths, key=lambda width: (widths[width], width), default=0)
        headings += ("",) * (usual - len(headings))
    return Table(headings, body, left_out, sheet.separator, has_row_names)


def without_comments(sheet: Sheet, rows: list[Row], legacy: bool = False) -> list[Row]:
    others = (cells[0] for _, cells in rows[-HEAD:])
    has_numbered_names = any(first[:1].isdigit() for first in others)

    def is_comment(line: int, cells: Cells) -> bool:
        first = cells[0]
        if not first.startswith(("#", "//", "%", "```")) or _SHEET_ERROR.match(first):
            return _RULE.fullmatch("".join(cells)) is not None
        if count_numbers(cells) < 2:
            return not (sheet.is_literal(line) and len(cells) > 2 and count_numbers(cells))
        # "# 12 High St" is a name, unless the row is one of "12 High St" that was commented out.
        is_address = re.match(r"# \d+\w? [^\W\d]", first) and not has_numbered_names
        is_name = (sheet.is_literal(line) or is_address) and not legacy
        return bool(_COMMENT_MARK.match(first)) and not is_name

    return [row for row in rows if row[1][0][:1] not in "#/%`-=_+|:" or not is_comment(*row)]


def counts_rows(cells: list[str]) -> bool:
    numbers = whole_numbers(cells)
    return bool(numbers) and all(b == a + 1 for a, b in pairwise(numbers))


def whole_numbers(cells: list[str]) -> list[int]:
    """The numbers if all are whole, and otherwise none. A typed list puts a point after each."""
    is_whole = all(re.fullmatch(r"[0-9]{1,18}\.?", cell) for cell in cells)
    return [int(cell.rstrip(".")) for cell in cells] if is_whole else []


def _has_row_names(sheet: Sheet, headings: Cells, body: list[Row], legacy: bool) -> bool:
    """R and pandas give the rows' numbers no heading. But a decimal comma, too, adds a cell."""
    if not headings or len(body) < 3 or any(len(cells) != len(headings) + 1 for _, cells in body):
        return False
    has_points = any("." in "".join(cells) for _, cells in body)
    is_clear = legacy or sheet.separator != "," or has_points or sheet.is_literal(body[0][0])
    return is_clear and counts_rows([cells[0] for _, cells in body])


def _unnamed_start(rows: list[Row]) -> tuple[int, Cells]:
    """Where the data start when no known headings stand above them, and any other headings."""
    shapes = [tuple(is_number(split_unit(c)[0]) for c in cells) for _, cells in rows[:HEAD]]
    common = Counter(shape for shape in reversed(shapes) if sum(shape) >= 2).most_common(1)
    if not common:
        return (1, rows[0][1]) if rows and not any(shapes[0]) else (0, ())
    usual = common[0][0]
    for start, ((_, cells), shape) in enumerate(zip(rows, shapes, strict=False)):
        if cells in (_PANDAS, (str(len(rows) - start - 1),)):
            continue  # These are the headings that pandas gives, or the number of rows.
        if usual[0] and not shape[0] and (" " in cells[0] or _gap_after(rows, start)):
            continue  # This is a title with a number in it.
        numeric = [found for found, wanted in zip(shape, usual, strict=False) if wanted]
        if sum(shape) > 1 or (any(numeric) and (len(shape) == len(usual) or all(numeric))):
            break
    is_title = not start or (any(shapes[start - 1]) and _gap_after(rows, start - 1))
    above = () if is_title else rows[start - 1][1]
    return start, above if len(above) >= len(usual) else ()


def _gap_after(rows: list[Row], at: int) -> bool:
    return at + 1 < len(rows) and rows[at + 1][0] > rows[at][0] + 1


def _footer_start(body: list[Row], legacy: bool, has_names: bool) -> int:
    """A last row without numbers may be one that lacks them, so only plain cases are footers."""
    end = len(body)
    for at in reversed(range(max(end - 10, 1), end)):
        cells, numbers = body[at][1], count_numbers(body[at][1])
        first, is_lone = next(filter(None, cells)), sum(map(bool, cells)) == 1
        is_odd = legacy or (first[0].isalpha() and (len(cells) != len(body[0][1]) or " " in first))
        is_prose = is_odd and (not has_names or is_number(body[0][1][0]))
        is_apart = _gap_after(body, at - 1) and not _SHEET_ERROR.match(cells[-1])
        is_note = (is_lone or not numbers) and _REMARK.match(first)
        if is_note or _SUMMARY.fullmatch(first) or (not numbers and (is_apart or is_prose)):
            end = at
        elif numbers > 1:
            break
    return end
