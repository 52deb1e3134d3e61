"""Maps from tables of cities, and the reverse."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.core.storage import write_file
from antomata.models.core.text import Message
from antomata.models.tabular.columns import ASK, LEGACY, Roles, with_roles
from antomata.models.tabular.numerals import read_degrees
from antomata.models.tabular.sheet import HEAD, Sheet, count_numbers
from antomata.models.tabular.spreadsheet import cell_text, text_cell
from antomata.models.tabular.table import Table, find_table
from antomata.models.tsp.instance.citymap import CityMap, OwnColumns
from antomata.models.tsp.instance.limits import LARGEST_NUMBER, check_count
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io.distance_table import map_from_distance_table
from antomata.models.tsp.io.headings import coordinate_pair, lists_roads, names_coordinates
from antomata.models.tsp.io.readings import find_readings
from antomata.models.tsp.io.road_list import is_road_list, map_from_roads, names_ends, road_roles

Columns = dict[str, Sequence[object]]

_OPTION = "--columns"
_HEMISPHERES = {"latitude": {"N", "S"}, "longitude": {"E", "W"}}
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f]")


def map_from_sheet(sheet: Sheet, name: str, columns: Roles = ()) -> CityMap:
    """`columns` gives the role of each column from the left. Without it, the sheet must tell."""
    is_told, legacy = bool(coordinate_pair(columns)), columns == LEGACY
    if not (is_told or lists_roads(columns)) and (
        distances := map_from_distance_table(sheet, name, legacy)
    ):
        return distances
    has_ends = not legacy and any(names_ends(cells) for _, cells in sheet.rows[:HEAD])
    table = find_table(sheet, names_ends if has_ends else names_coordinates, legacy, has_names=True)
    if lists_roads(columns):
        return map_from_roads(table, name, columns)
    is_unheaded = not (is_told or legacy or names_coordinates(table.headings))
    if is_unheaded and len(table) and is_road_list(table):
        return map_from_roads(table, name, road_roles(table, _OPTION, columns == ASK))
    check_count(len(table))
    roles = table.placed(columns) if is_told else _only_reading(table, columns)
    return map_from_table(table, name, roles, is_guessed=not (legacy or is_told))


def map_from_table(table: Table, name: str, roles: Roles, is_guessed: bool = False) -> CityMap:
    pair = coordinate_pair(roles)
    assert pair is not None
    table.check_widths(roles)
    points = _points(table, roles, pair)
    if is_guessed:
        table.check_left_out([roles.index(role) for role in pair])
        _check_first_row(table)
    names = _names(table.column(roles.index("name"))) if "name" in roles else ()
    others = [
        at
        for at, heading in enumerate(table.headings)
        if roles[at : at + 1] in ((), ("skip",)) and (heading or any(table.column(at, HEAD)))
    ]
    headings = tuple(table.headings[at] or f"column {at + 1}" for at in others)
    own = OwnColumns(headings, tuple(map(table.column, others)))
    if pair[0] == "x":
        return CityMap(name, points, Metric.EUCLIDEAN, names, own_columns=own)
    _check_globe(table, roles, points)
    return CityMap(name, points, Metric.GREAT_CIRCLE, names, own_columns=own)


def _only_reading(table: Table, columns: Roles) -> Roles:
    readings, doubt = find_readings(table)
    if not coordinate_pair(readings[0]):
        raise InputError(
            "There are no cities in it: each needs a line with two coordinates, "
            "x and y or latitude and longitude. Line {line} has fewer.",
            line=next((n for n, cells in table.rows if count_numbers(cells) < 2), table.rows[0][0]),
        )
    if columns == ASK or (doubt and columns != LEGACY):
        raise table.question(doubt, readings, _OPTION)
    return readings[0]


def _check_first_row(table: Table) -> None:
    """Above fractions, "0,1" may be the headings of pandas, and "8 2" the size of the table."""
    (line, first), *rest = table.rows[:HEAD]
    is_odd = first in (("0", "1"), (str(len(table) - 1), "2")) and not any(table.headings)
    if is_odd and len(rest) > 2 and all("." in cell for _, cells in rest for cell in cells):
        raise InputError(
            'Line {line}, "{text}", could be a city or a heading. Delete it, or put the headings '
            "x and y above it.",
            line=line,
            text=" ".join(first),
        )


def _names(cells: list[str]) -> tuple[str, ...]:
    return tuple(cell if cell.isprintable() and "'" not in cell else _name(cell) for cell in cells)


def _name(cell: str) -> str:
    """On one line, and without the control characters that labels and SVG cannot hold."""
    return cell_text(cell if cell.isprintable() else " ".join(_CONTROL.sub(" ", cell).split()))


def _points(table: Table, roles: Roles, pair: Sequence[str]) -> Floats:
    cells = [""] * (2 * len(table))
    for axis, role in enumerate(pair):
        cells[axis::2] = table.column_with(roles.index(role), _HEMISPHERES.get(role, set()))
    numbers = table.numbers(cells, per_row=2) if pair[0] == "x" else read_degrees(cells)
    for index in np.flatnonzero(~(np.abs(numbers) <= LARGEST_NUMBER))[:1]:
        place = {"line": table.rows[index // 2][0], "axis": pair[index % 2]}
        if not cells[index]:
            raise InputError("Line {line} has no {axis}.", **place)
        if np.isfinite(numbers[index]):
            raise InputError(
                "Line {line}: {axis} is past the limit of ±{maximum:g}.",
                maximum=LARGEST_NUMBER,
                **place,
            )
        raise InputError(
            'Line {line} has no usable {axis}: "{cell:.40}" is not a number.',
            cell=cells[index],
            **place,
        )
    return numbers.reshape(-1, 2)


def _check_globe(table: Table, roles: Roles, points: Floats) -> None:
    for city, axis in np.argwhere(np.abs(points) > (360, 90))[:1]:
        place = {"line": table.rows[city][0], "value": points[city, axis]}
        if axis == 0 or abs(points[city, 0]) > 90:
            pair = "x", "y"
            cause = Message(
                "Line {line}: {value:g} is out of range for degrees of latitude or longitude. "
                "If these are places on a plane, head the columns x and y.",
                **place,
            )
        else:
            pair = "latitude", "longitude"
            cause = Message(
                "Line {line}: latitude {value:g} is out of range (-90 to 90). "
                "The latitude and longitude columns may be swapped.",
                **place,
            )
        columns = roles.index("longitude"), roles.index("latitude")
        reading = with_roles(roles, dict(zip(columns, pair, strict=True)))
        raise table.question(cause, [reading], _OPTION)


def city_columns(city_map: CityMap) -> Columns:
    """The coordinates, under the headings that read them back, and any names."""
    headings = ("longitude", "latitude") if city_map.on_globe else ("x", "y")
    columns = dict(zip(headings, city_map.points.T.tolist(), strict=True))
    return columns | ({"name": list(map(text_cell, city_map.names))} if city_map.names else {})


def format_columns(columns: Columns) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(zip(*columns.values(), strict=True))
    return text.getvalue()


def write_cities(path: Path, city_map: CityMap) -> None:
    write_table(path, city_columns(city_map))


def write_table(path: Path, columns: Columns) -> None:
    """The byte order mark makes Excel read the names as UTF-8."""
    write_file(path, format_columns(columns).encode("utf-8-sig"))
