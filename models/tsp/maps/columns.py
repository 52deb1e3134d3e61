"""Finding the table in a sheet, and the coordinates in the table."""

import re
from bisect import bisect
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from models.numerals import hemisphere, is_number
from models.tsp.maps.cells import HEAD, Bulk, Row, Sheet
from models.tsp.maps.headings import (
    Role,
    is_placeholder,
    is_serial,
    names_coordinates,
    roles_by_heading,
)

_SUMMARY = re.compile(
    r"(grand |sub)?totals?\b:?|sum|summe|gesamt|average|mean|count|合计|总计|平均", re.IGNORECASE
)
_REMARK = re.compile(
    r"(total|source|notes?|generated|exported|created|printed|page|end|eof)\b|注|备注|来源|数据来源|"
    r"[(\[]?\d+ (rows|records|cities)",
    re.IGNORECASE,
)
_SHEET_ERROR = re.compile(r"#(N/A|NV\b|[A-Z/0]+[!?]|#+$)")
_RULE = re.compile(r"[-=_+|: ]{3,}")


@dataclass(frozen=True)
class Table:
    headings: list[str]
    """Empty if there are none."""
    rows: list[Row]
    """One for each city that is not in `bulk`."""
    width: int
    bulk: Bulk

    def __len__(self) -> int:
        return len(self.rows) + len(self.bulk.lines)

    def top(self, index: int) -> list[str]:
        """The first cells of a column."""
        return _cells_at(self.rows[:HEAD], index)

    def column(self, index: int) -> list[str]:
        cells, columns = _cells_at(self.rows, index), self.bulk.columns
        middle = columns[index] if index < len(columns) else [""] * len(self.bulk.lines)
        return [*cells[: self._before_bulk], *middle, *cells[self._before_bulk :]]

    def line(self, city: int) -> int:
        lines = [row.line for row in self.rows]
        return [*lines[: self._before_bulk], *self.bulk.lines, *lines[self._before_bulk :]][city]

    @property
    def _before_bulk(self) -> int:
        return bisect(self.rows, self.bulk.lines.start, key=lambda row: row.line)


def _cells_at(rows: list[Row], index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in rows]


def find_table(sheet: Sheet) -> Table:
    """The headings and the cities, without titles, comments, rules and footers."""
    rows = sheet.rows
    top = next((at for at, row in enumerate(rows[:HEAD]) if _is_heading(rows, at)), None)
    if top is None:
        rows = [row for row in rows if not _is_comment(row)]
        start, headings = _unnamed_start(rows, len(rows) + len(sheet.bulk.lines))
        body = rows[start:]
    else:
        headings = rows[top].cells
        body = [row for row in rows[top + 1 :] if row.cells != headings and not _is_comment(row)]
        if body and _gives_units(body[0]):
            del body[0]
    _drop_footer(body)
    widths = Counter(len(row.cells) for row in body[:HEAD])
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    if headings and len(body) > 2 and set(widths) == {len(headings) + 1}:
        # R and pandas give the rows' own numbers no heading.
        headings = ["", *headings] if _counts(_cells_at(body[:HEAD], 0)) else headings
    # Columns at the right may lack a heading, as long as they hold notes and not numbers.
    notes = all(not any(map(is_number, row.cells[len(headings) - 1 :][1:])) for row in body[:HEAD])
    return Table(
        headings, body, max(len(headings), usual if notes or not headings else 0), sheet.bulk
    )


def _is_heading(rows: list[Row], at: int) -> bool:
    """A title may mention x and y too, but then the real headings follow."""
    follows = at + 1 < len(rows) and names_coordinates(rows[at + 1].cells)
    return names_coordinates(rows[at].cells) and rows[at].numbers < 2 and not follows


def _is_comment(row: Row) -> bool:
    first = row.cells[0]
    if first.startswith(("#", "//", "%", "```")) and not _SHEET_ERROR.match(first):
        return first.partition(" ")[0] in ("#", "//", "%") or row.numbers < 2
    return first[:1] in "-=_+|:" and _RULE.fullmatch("".join(row.cells)) is not None


def _gives_units(row: Row) -> bool:
    units = {"", "m", "km", "mi", "miles", "mm", "cm", "ft", "deg", "degrees", "°", "-"}
    return all(cell.strip("()[]").lower() in units for cell in row.cells)


def _unnamed_start(rows: list[Row], count: int) -> tuple[int, list[str]]:
    """Where the cities start when no headings name the coordinates, and any headings above."""
    shapes = [tuple(map(is_number, row.cells)) for row in rows[:HEAD]]
    common = Counter(shape for shape in reversed(shapes) if sum(shape) >= 2).most_common(1)
    if not common:
        return (1, rows[0].cells) if rows and not any(shapes[0]) else (0, [])
    usual = common[0][0]
    for start, (row, shape) in enumerate(zip(rows, shapes, strict=False)):
        if row.cells in (["", "0", "1"], [str(count - start - 1)]):
            continue  # The headings that pandas gives, or the number of cities.
        if usual[0] and not shape[0] and (" " in row.cells[0] or _gap_after(rows, start)):
            continue  # A title with a number in it.
        numeric = [found for found, wanted in zip(shape, usual, strict=False) if wanted]
        if sum(shape) > 1 or (any(numeric) and (len(shape) == len(usual) or all(numeric))):
            break
    is_title = not start or (rows[start - 1].numbers and _gap_after(rows, start - 1))
    above = [] if is_title else rows[start - 1].cells
    return start, above if len(above) >= len(usual) else []


def _gap_after(rows: list[Row], at: int) -> bool:
    return at + 1 < len(rows) and rows[at + 1].line > rows[at].line + 1


def _drop_footer(body: list[Row]) -> None:
    """A last row without coordinates may be a city that lacks them, so only plain cases go."""
    for at in reversed(range(max(len(body) - 10, 1), len(body))):
        first = next(filter(None, body[at].cells))
        lone = sum(map(bool, body[at].cells)) == 1 or not body[at].numbers
        apart = _gap_after(body, at - 1) and not body[at].numbers
        remark = apart or (lone and _REMARK.match(first))
        if (remark or _SUMMARY.fullmatch(first)) and not any(r.numbers > 1 for r in body[at + 1 :]):
            del body[at:]


def guess_roles(table: Table) -> tuple[list[Role], bool]:
    """What each column holds, and whether that is sure enough to go on without asking."""
    headings = table.headings + [""] * (table.width - len(table.headings))
    roles = roles_by_heading(headings)
    columns = [table.top(index) for index in range(table.width)]
    numeric = [
        at for at, cells in enumerate(columns) if 2 * sum(map(is_number, cells)) > len(cells)
    ]
    is_sure = True
    if not set(roles) - {"name", "skip"}:
        free = [at for at in numeric if not (table.headings and is_serial(headings[at]))]
        if len(free) == 3 and _numbers_rows(columns[free[0]], columns[free[1]]):
            del free[0]
        if len(free) == 2:
            by_letters = [_angle_role(columns[at]) for at in free]
            has_letters = set(by_letters) == {"latitude", "longitude"}
            roles[free[0]], roles[free[1]] = by_letters if has_letters else ("x", "y")
            # Headings that say something else may well say latitude, in another language.
            is_sure = has_letters or all(is_placeholder(headings[at]) for at in free)
    if "name" not in roles:
        spare = [at for at, cells in enumerate(columns) if roles[at] == "skip" and any(cells)]
        labels = [at for at in spare if at not in numeric and _vary(columns[at])]
        labels += [at for at in spare if is_serial(headings[at])]
        if labels:
            roles[labels[0]] = "name"
    return roles, is_sure


def _angle_role(cells: list[str]) -> Role:
    letters = set(map(hemisphere, cells))
    return "latitude" if letters <= {"N", "S"} else "longitude" if letters <= {"E", "W"} else "skip"


def _vary(cells: list[str]) -> bool:
    return 2 * len(set(cells)) > len(cells)


def _whole_numbers(cells: list[str]) -> list[int]:
    """None unless all are whole. A typed list puts a point after each."""
    is_whole = all(re.fullmatch(r"[0-9]{1,18}\.?", cell) for cell in cells)
    return [int(cell.rstrip(".")) for cell in cells] if is_whole else []


def _counts(cells: list[str]) -> bool:
    numbers = _whole_numbers(cells)
    return bool(numbers) and all(b == a + 1 for a, b in pairwise(numbers))


def _numbers_rows(cells: list[str], next_cells: list[str]) -> bool:
    """Whether a column counts the rows, or gives each its own whole number beside fractions."""
    distinct = len(set(_whole_numbers(cells))) == len(cells)
    return _counts(cells) or (distinct and len(cells) > 4 and "." in "".join(next_cells))
