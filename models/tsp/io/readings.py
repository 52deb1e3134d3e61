"""The ways in which a table could be a list of cities, and what stands against the first."""

import re

import numpy as np

from antomata.models.core.text import Message
from antomata.models.tabular.columns import Roles, heading_words, is_serial, with_roles
from antomata.models.tabular.numerals import hemisphere, read_degrees
from antomata.models.tabular.sheet import HEAD
from antomata.models.tabular.table import Table, counts_rows, whole_numbers
from antomata.models.tsp.io.headings import coordinate_pair, is_placeholder, roles_by_heading

_UNCLEAR = Message("Cannot tell which columns are the coordinates.")

_PLANE = ("x", "y")
_DEGREES = (("latitude", "longitude"), ("longitude", "latitude"))
_HEIGHTS = {"z", "zcoord", "height", "altitude", "alt", "elevation", "depth", "höhe", "高度"}


def find_readings(table: Table) -> tuple[list[Roles], Message | None]:
    """The readings, the likeliest first, and why someone has to choose, if they have to."""
    roles = _with_names(table, roles_by_heading(table.headings))
    if coordinate_pair(roles):
        return [roles], _doubt_of_headings(table, roles)
    is_headed = bool(set(roles) - {"name", "skip"})
    blank = tuple("name" if role == "name" else "skip" for role in roles)
    free = [at for at in table.numeric if roles[at] != "name" and not is_serial(table.headings[at])]
    if len(free) > 2 and _numbers_rows(table, free):
        del free[0]
    columns = (free if len(free) > 1 else table.numeric)[:2]
    if len(columns) < 2:
        return [blank], _UNCLEAR
    pairs = _pairs(table, columns)
    readings = [with_roles(blank, dict(zip(columns, pair, strict=True))) for pair in pairs]
    if len(free) > 3 and not any(table.headings):
        return readings, Message(
            "There are {count} numbers in a row, and each city needs a row of its own.",
            count=len(free),
        )
    if len(free) != 2 or is_headed:
        return readings, _UNCLEAR
    # Headings that say something else may well say latitude, in another language.
    if _PLANE in pairs and not all(is_placeholder(table.headings[at]) for at in free):
        return readings, _UNCLEAR
    doubt = Message("These numbers could be places on a plane, or degrees on the globe.")
    return readings, doubt if len(pairs) > 1 else None


def _doubt_of_headings(table: Table, roles: Roles) -> Message | None:
    """Other columns are ignored, unless they could change where the cities are."""
    last = max(at for at, role in enumerate(roles) if role not in ("name", "skip"))
    widest = max(len(cells) for _, cells in table.rows[:HEAD])
    if table.separator == " " and len(table.headings) > widest and last > 2:
        return _UNCLEAR  # With only spaces between them, a heading of two words shifts the rest.
    if len(set(table.headings) & set(table.column(0, HEAD)) - {""}) > 2:
        return Message("The rows and columns have the same names, as in a table of distances.")
    for at in table.numeric:
        words = set(heading_words(table.headings[at])) if roles[at] == "skip" else set()
        is_height = "x" in roles and words & _HEIGHTS and len(set(table.column(at))) > 1
        if is_height or (roles[at - 1] in _DEGREES[0] and words & {"min", "minutes"}):
            return Message(
                'The column "{heading:.40}" may be part of each position, but a table can give '
                "only two coordinates.",
                heading=table.headings[at],
            )
    return None


def _pairs(table: Table, columns: list[int]) -> list[tuple[str, str]]:
    """What two columns of numbers could be, when no heading says so."""
    tops = [table.column(at, HEAD) for at in columns]
    letters = [set(map(hemisphere, cells)) for cells in tops]
    for pair, (north, east) in zip(_DEGREES, (letters, letters[::-1]), strict=True):
        if north <= {"N", "S"} and east <= {"E", "W"}:
            return [pair]
    sizes = np.abs([read_degrees(table.column(at)) for at in columns]).max(axis=1)
    degrees = [p for p, size in zip(_DEGREES, sizes, strict=True) if size <= 90]
    return [_PLANE, *degrees] if sizes.max() <= 180 and _look_like_degrees(tops) else [_PLANE]


def _look_like_degrees(columns: list[list[str]]) -> bool:
    """Whole numbers do not, nor does a square with a corner at zero, as made-up maps have."""
    cells = [cell for each in columns for cell in each]
    decimals = np.median([len(re.sub(r"^[^.,]*.?|0+$", "", cell)) for cell in cells])
    values = np.array([read_degrees(each) for each in columns])
    low, high = values.min(axis=1), values.max(axis=1)
    is_square = ((low >= 0) & (low < high / 3)).all() and high.max() < 2 * high.min()
    is_surveyed = 4 <= decimals <= 8 and high.max() < 20  # Such a square is West Africa.
    is_plain = not decimals or np.abs(values).max() <= 1 or (is_square and not is_surveyed)
    return "°" in "".join(cells) or not is_plain


def _numbers_rows(table: Table, free: list[int]) -> bool:
    """Whether the first of some columns counts the rows, or has whole numbers beside fractions."""
    first, *others = (table.column(at, HEAD) for at in free)
    is_distinct = len(set(whole_numbers(first))) == len(first) > 4
    return counts_rows(first) or (is_distinct and all("." in "".join(each) for each in others))


def _with_names(table: Table, roles: Roles) -> Roles:
    """Without a heading for them, the names are the first varied text, or else serial numbers."""
    tops = {at: table.column(at, HEAD) for at, role in enumerate(roles) if role == "skip"}
    varied = [at for at, cells in tops.items() if 2 * len(set(cells)) > len(cells) and any(cells)]
    labels = [at for at in varied if at not in table.numeric]
    labels += [at for at, cells in tops.items() if is_serial(table.headings[at]) and any(cells)]
    return roles if "name" in roles or not labels else with_roles(roles, {labels[0]: "name"})
