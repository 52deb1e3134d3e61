"""Maps from tables of cities, and the reverse."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from models.errors import InputError
from models.numerals import UnclearNumber, is_number, read_degrees, read_numbers
from models.results import Floats
from models.storage import write_file
from models.tsp.maps.cells import HEAD, Sheet
from models.tsp.maps.chart import map_from_chart
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.columns import Table, find_table, guess_roles
from models.tsp.maps.headings import Role, coordinate_pair
from models.tsp.maps.limits import LARGEST_NUMBER, MOST_COLUMNS, check_count
from models.tsp.maps.metrics import SPHERICAL, Metric
from models.tsp.maps.spreadsheet import cell_text, text_cell

Columns = dict[str, Sequence[object]]

ASK: tuple[Role, ...] = ("skip",)
"""As `columns`, it has even a clear table raise `UnclearColumns`."""

_PREVIEW_ROWS = 12
_HEMISPHERES = {"latitude": {"N", "S"}, "longitude": {"E", "W"}}
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f]")


class UnclearColumns(InputError):
    """Someone has to say which columns are the coordinates. Carries what they need to see."""

    headings: list[str]
    rows: list[list[str]]
    guess: list[Role]

    def showing(self, table: Table, guess: Sequence[Role]) -> "UnclearColumns":
        self.headings, self.guess = table.headings, list(guess)
        self.rows = [row.cells for row in table.rows[:_PREVIEW_ROWS]]
        return self


def map_from_sheet(sheet: Sheet, name: str, columns: Sequence[Role] = ()) -> CityMap:
    """`columns` gives the role of each column from the left, in place of a guess."""
    if any(len(row.cells) > MOST_COLUMNS for row in sheet.rows):
        raise InputError("It has more than the limit of {most:,} columns.", most=MOST_COLUMNS)
    if not coordinate_pair(columns) and (chart := map_from_chart(sheet, name)):
        return chart
    table = find_table(sheet)
    check_count(len(table))
    roles, is_sure = (list(columns), True) if coordinate_pair(columns) else guess_roles(table)
    if columns == ASK:
        raise _unclear(table, roles)
    pair = coordinate_pair(roles)
    if pair is None or not is_sure or (not columns and _headings_overhang(table, sheet, roles)):
        raise _unclear(table, roles)
    _check_widths(table, roles)
    points = _points(table, roles, pair, expect_commas=sheet.separator == ";")
    names = _names(table.column(roles.index("name"))) if "name" in roles else ()
    if pair[0] == "x":
        return CityMap(name, points, Metric.EUCLIDEAN, names)
    _check_globe(table, roles, points)
    return CityMap(name, points, Metric.GREAT_CIRCLE, names)


def _headings_overhang(table: Table, sheet: Sheet, roles: list[Role]) -> bool:
    """With only spaces between them, a heading of two words would shift those after it."""
    longer = len(table.headings) > max(len(row.cells) for row in table.rows[:HEAD])
    return sheet.separator == " " and longer and bool(set(roles[3:]) - {"skip", "name"})


def _names(cells: list[str]) -> tuple[str, ...]:
    return tuple(cell if cell.isprintable() and "'" not in cell else _name(cell) for cell in cells)


def _name(cell: str) -> str:
    """On one line, and without the control characters that labels and SVG cannot hold."""
    return cell_text(cell if cell.isprintable() else " ".join(_CONTROL.sub(" ", cell).split()))


def _unclear(table: Table, roles: list[Role]) -> InputError:
    if not any(row.numbers >= 2 for row in table.rows[:_PREVIEW_ROWS]):
        return InputError(
            "There are no cities in it: each needs a line with two coordinates, "
            "x and y or latitude and longitude. Line {line} has fewer.",
            line=table.rows[0].line,
        )
    return UnclearColumns(
        "Cannot tell which columns are the coordinates. Give two of them, and no others, "
        "the headings x and y, or latitude and longitude."
    ).showing(table, roles)


def _check_widths(table: Table, roles: list[Role]) -> None:
    """Words after a last coordinate are a note. Other cells too many may have shifted the rest."""
    takes_notes = roles[table.width - 1 :][:1] not in (["name"], ["skip"], [])
    extra = zip(
        table.bulk.lines, zip(*table.bulk.columns[table.width :], strict=True), strict=False
    )
    surplus = chain(((row.line, row.cells[table.width :]) for row in table.rows), extra)
    for line, cells in surplus:
        if any(map(is_number, cells) if takes_notes else cells):
            raise InputError(
                "Line {line} has {count} values, where the table has {width} columns. "
                "If a name or a number holds the separator, put it in quotes.",
                line=line,
                count=table.width + len(cells),
                width=table.width,
            )


def _coordinates(table: Table, index: int, letters: set[str]) -> list[str]:
    """A column, with the hemispheres if the next one gives them."""
    cells = table.column(index)
    if set(table.top(index + 1)) <= letters:
        return list(map(str.__add__, cells, table.column(index + 1)))
    return cells


def _points(table: Table, roles: list[Role], pair: Sequence[Role], expect_commas: bool) -> Floats:
    cells = [""] * (2 * len(table))
    for axis, role in enumerate(pair):
        cells[axis::2] = _coordinates(table, roles.index(role), _HEMISPHERES.get(role, set()))
    try:
        numbers = read_numbers(cells, expect_commas) if pair[0] == "x" else read_degrees(cells)
    except UnclearNumber as error:
        raise InputError(
            'Line {line}: the mark in "{cell}" could be a decimal mark or separate thousands. '
            "Save the file without thousands separators, and with decimal points.",
            line=table.line(error.index // 2),
            cell=cells[error.index],
        ) from None
    for index in np.flatnonzero(~(np.abs(numbers) <= LARGEST_NUMBER))[:1]:
        place = {"line": table.line(index // 2), "axis": pair[index % 2]}
        if not cells[index]:
            raise InputError("Line {line} has no {axis}.", **place)
        if np.isfinite(numbers[index]):
            raise InputError(
                "Line {line}: {axis} is past the limit of ±{most:g}.", most=LARGEST_NUMBER, **place
            )
        raise InputError(
            'Line {line} has no usable {axis}: "{cell:.40}" is not a number.',
            cell=cells[index],
            **place,
        )
    return numbers.reshape(-1, 2)


def _check_globe(table: Table, roles: list[Role], points: Floats) -> None:
    for city, axis in np.argwhere(np.abs(points) > (360, 90))[:1]:
        place = {"line": table.line(city), "value": points[city, axis]}
        if axis == 0 or abs(points[city, 0]) > 90:
            error = UnclearColumns(
                "Line {line}: {value:g} is out of range for degrees of latitude or longitude. "
                "If these are places on a plane, head the columns x and y.",
                **place,
            )
        else:
            error = UnclearColumns(
                "Line {line}: latitude {value:g} is out of range (-90 to 90). "
                "The latitude and longitude columns may be swapped.",
                **place,
            )
        raise error.showing(table, roles)


def city_columns(city_map: CityMap) -> Columns:
    """The coordinates, under the headings that read them back, and any names."""
    headings = ("longitude", "latitude") if city_map.metric in SPHERICAL else ("x", "y")
    columns = dict(zip(headings, city_map.points.T.tolist(), strict=True))
    return columns | ({"name": list(map(text_cell, city_map.names))} if city_map.names else {})


def format_columns(columns: Columns) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    for row in zip(*columns.values(), strict=True):  # `writerows` would hold up other threads.
        writer.writerow(row)
    return text.getvalue()


def write_cities(path: Path, city_map: CityMap) -> None:
    write_table(path, city_columns(city_map))


def write_table(path: Path, columns: Columns) -> None:
    """The byte order mark makes Excel read the names as UTF-8."""
    write_file(path, format_columns(columns).encode("utf-8-sig"))
