"""A list of roads: a row for each pair of places, with their distance."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.tabular.columns import Roles, heading_words, unified, with_roles
from antomata.models.tabular.spreadsheet import cell_text
from antomata.models.tabular.table import Table
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import map_from_distances
from antomata.models.tsp.instance.limits import LARGEST_NUMBER, MAX_MATRIX_CITIES, check_count
from antomata.models.tsp.io.headings import ROAD

_ENDS = ({"from", "to"}, {"origin", "destination"}, {"source", "target"}, {"起点", "终点"})
_DISTANCES = {"km", "m", "mi", "miles", "distance", "dist", "length", "meters", "metres", "距离"}


def names_ends(row: Sequence[str]) -> bool:
    cells = {cell.lower() for cell in row}
    return any(each <= cells for each in _ENDS)


def is_road_list(table: Table) -> bool:
    """A list of roads names two places in each row, and so the same places in two columns."""
    words = {word for heading in table.headings for word in heading_words(heading)}
    texts = [at for at in range(len(table.headings)) if at not in table.numeric][:2]
    ends = [table.column(at) for at in (texts if len(texts) == 2 else (0, 1))]
    starts, stops = (set(each) - {""} for each in ends)
    places = len(starts | stops)
    if len(texts) == 2:
        is_list = 2 * len(starts & stops) >= min(len(starts), len(stops)) > 1
    else:
        every_pair = len(table) in (places * (places - 1) // 2, places * (places - 1))
        is_list = len(table.numeric) > 2 and places > 3 and every_pair
    return is_list or (
        any(each <= words for each in _ENDS) and not words & {"x", "lat", "latitude"}
    )


def road_roles(table: Table, option: str, ask: bool) -> Roles:
    """Return the roles of the columns, unless several could hold the distance."""
    words = [set(heading_words(heading)) for heading in table.headings]
    ends = [at for at, each in enumerate(words) if any(each & pair for pair in _ENDS)]
    if len(ends) != 2:
        texts = [at for at in range(len(words)) if at not in table.numeric][:2]
        ends = texts if len(texts) == 2 else [0, 1]
    if words[ends[0]] & {"to", "destination", "target", "终点"}:
        ends.reverse()
    free = [at for at in table.numeric if at not in ends and table.headings[at].lower() != "id"]
    if not free:
        raise InputError("This is a list of pairs of places, and it has no column of distances.")
    likely = [at for at in free if words[at] & _DISTANCES] or free
    readings = [
        with_roles(["skip"] * len(words), dict(zip([*ends, at], ROAD, strict=True)))
        for at in (*likely, *free)
    ]
    doubt = Message("Several columns could hold the distances.") if len(likely) > 1 else None
    if ends[0] in table.numeric and not any(words):
        doubt = Message("These numbers could be a list of roads, or the coordinates of cities.")
    if ask or doubt:
        raise table.question(doubt, readings, option)
    return readings[0]


def map_from_roads(table: Table, name: str, roles: Roles) -> CityMap:
    """Every road goes both ways, unless some pair is listed in both directions."""
    table.check_widths(roles)
    starts, ends, cells = (table.column(roles.index(role)) for role in ROAD)
    names = unified(starts + ends)
    starts, ends = names[: len(table)], names[len(table) :]
    places = dict.fromkeys(chain.from_iterable(zip(starts, ends, strict=True)))
    numbers = {place: at for at, place in enumerate(places)}
    check_count(len(numbers), MAX_MATRIX_CITIES)
    a, b = (np.array([numbers[place] for place in side]) for side in (starts, ends))
    lengths, matrix = table.numbers(cells), np.full((len(numbers),) * 2, np.inf)
    matrix[a, b] = lengths
    is_unnamed = (a == numbers.get("")) | (b == numbers.get(""))
    is_usable = (lengths >= 0) & ((lengths <= LARGEST_NUMBER) | np.isinf(lengths))
    for at in np.flatnonzero(is_unnamed | ~is_usable)[:1]:
        raise InputError("Line {line} needs two places and a distance.", line=table.rows[at][0])
    for at in np.flatnonzero(matrix[a, b] != lengths)[:1]:
        raise InputError("Line {line}: this road has another length below.", line=table.rows[at][0])
    np.fill_diagonal(matrix, np.inf)
    if not (np.isfinite(matrix) & np.isfinite(matrix.T)).any():
        matrix = np.minimum(matrix, matrix.T)
    np.fill_diagonal(matrix, 0.0)
    return map_from_distances(name, matrix, tuple(map(cell_text, numbers)))
