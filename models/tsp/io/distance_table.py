"""A square table of distances, as in a road atlas."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tabular.numerals import UnclearNumber, is_number, read_numbers
from antomata.models.tabular.sheet import MAX_COLUMNS, Cells, Sheet, count_numbers
from antomata.models.tabular.spreadsheet import cell_text
from antomata.models.tabular.table import without_comments
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import map_from_distances
from antomata.models.tsp.instance.limits import LARGEST_NUMBER
from antomata.models.tsp.io.headings import names_coordinates

_MAX_TITLES = 5
_BLANKS = {"", "-", "–", "—"}
_NO_ROAD = {"inf", "+inf", "infinity", "∞", "na", "n/a", "nan", "null", "none", "x"}


def map_from_distance_table(sheet: Sheet, name: str, legacy: bool) -> CityMap | None:
    """None unless the sheet is a square of distances, or one triangle of it."""
    if not 2 < len(sheet.rows) < 2 * MAX_COLUMNS:
        return None
    if legacy and names_coordinates(sheet.rows[0][1]):
        return None
    rows = [cells for _, cells in without_comments(sheet, sheet.rows)]
    known = {cell for cells in rows[:_MAX_TITLES] for cell in cells} | _BLANKS
    while rows and rows[-1][0] not in known and not count_numbers(rows[-1]):
        del rows[-1]  # This is a footer.
    for names, body, is_certain in _squares(rows, legacy):
        size = len(body)
        cells = [cell for row in body for cell in row + ("",) * (size - len(row))]
        if len(cells) != size * size:
            continue
        given = np.fromiter((cell not in _BLANKS for cell in cells), bool).reshape(size, size)
        matrix = np.zeros((size, size))
        try:
            filled = [cell for cell in cells if cell not in _BLANKS]
            matrix[given] = read_numbers(filled, sheet.separator == ";")
        except UnclearNumber as error:
            if not is_certain:
                continue
            raise InputError(
                'The mark in "{cell}" could be a decimal mark or separate thousands. '
                "Save the file without thousands separators, and with decimal points.",
                cell=filled[error.index],
            ) from None
        if (whole := _distances(matrix, given, is_certain, legacy)) is not None:
            _check_cells(cells, matrix)
            names = tuple(map(cell_text, names))
            whole[np.isnan(whole)] = np.inf
            if not legacy:
                _check_zeros(whole, names)
            return map_from_distances(name, whole, names)
    return None


def _squares(rows: list[Cells], legacy: bool) -> Iterator[tuple[Cells, list[Cells], bool]]:
    """Each way to see names and a square below any titles, and whether the names prove it one."""
    for start, top in enumerate(rows[:-2][:_MAX_TITLES]):
        rest = rows[start + 1 :]
        side, inner = tuple(cells[0] for cells in rest), [cells[1:] for cells in rest]
        is_named = not count_numbers(side)
        across = top[-len(side) :]
        # Without names, too, the first row of a symmetric square equals its first column.
        is_diagonal = len(top) > len(side) and (is_number(top[0]) or top[:1] == inner[0][:1])
        has_names = (
            is_named or not is_diagonal or (not is_number(top[0]) and (legacy or side[0] in "01"))
        )
        if has_names and len(top) <= len(side) + 1 and sorted(across) == sorted(side):
            rows_by_name = dict(zip(side, inner, strict=True))
            ordered = inner if across == side else [rows_by_name[each] for each in across]
            if is_named or len(side) > 2:
                yield across, ordered, is_named and len(side) > 2
        if len(rest) > 2 and len(top) == len(rest) and not is_named and not count_numbers(top):
            yield top, rest, False
        if names_coordinates(top):
            break
        if not is_named:
            yield (), [top, *rest], False
        elif len(top) > 1:
            yield (top[0], *side), [top[1:], *inner], False
        if count_numbers(top) > 1 or (is_number(top[0]) and top != (str(len(rest)),)):
            break


def _distances(
    matrix: Floats, given: NDArray[np.bool_], is_certain: bool, legacy: bool
) -> Floats | None:
    """The whole matrix, with NaN for what is missing. None if it may well be a list of cities."""
    size, diagonal = len(matrix), matrix.diagonal().copy()
    np.fill_diagonal(matrix, 0)
    # Some programs bar the way from a city to itself with a huge number.
    is_barred = size > 3 and len({*diagonal}) == 1 and diagonal[0] >= max(np.nanmax(matrix), 99)
    if (diagonal != 0).any() and not is_barred:
        if not is_certain:
            return None
        if (diagonal > 0).any():
            raise InputError("A table of distances must have zeros or blanks on its diagonal.")
    upper = np.triu(np.ones((size, size), bool), 1)
    is_square = given[:, -1].any() and given[:, 0].any() and given[upper].any()
    for half in (upper, upper.T):
        if not matrix[half].any() and (is_certain or (size > 3 and given[half].all())):
            given &= ~half
    is_triangle = not (given[upper].any() and given[upper.T].any())
    is_mirrored = given.T & (is_triangle or legacy)  # In a square, a blank is a missing road.
    matrix = np.where(given, matrix, np.where(is_mirrored, matrix.T, np.nan))
    np.fill_diagonal(matrix, 0)
    agree = np.isclose(matrix, matrix.T, rtol=1e-12, atol=0, equal_nan=True)
    is_whole = np.isfinite(matrix).all() and (is_triangle or (is_square and agree.all()))
    is_flawed = is_square and size > 3 and np.isfinite(matrix).mean() > 0.4
    if not (is_certain or is_whole or is_flawed):
        return None
    return np.where(agree, np.minimum(matrix, matrix.T), matrix)


def _check_cells(cells: list[str], numbers: Floats) -> None:
    for at in np.flatnonzero(~(np.abs(numbers.ravel()) <= LARGEST_NUMBER)):
        if cells[at].lower() not in _NO_ROAD:
            row, column = divmod(int(at), len(numbers))
            raise InputError(
                'Row {row}, column {column} of the distances: "{cell:.40}" is not a usable number. '
                "Where there is no road, write inf.",
                row=row + 1,
                column=column + 1,
                cell=cells[at],
            )


def _check_zeros(matrix: Floats, names: Cells) -> None:
    """Two places may be 0 apart only if they are equally far from all others."""
    known = np.where(np.isfinite(matrix), matrix, np.nan)
    for a, b in np.argwhere(matrix == 0):
        if np.nanmax(np.abs(known[a] - known[b])) > 0.1 * np.nanmax(known[[a, b]]):
            raise InputError(
                "From {a} to {b} is 0, which could be a distance or a missing road. "
                "Write inf where there is no road, and otherwise a small number.",
                a=names[a] if names else a + 1,
                b=names[b] if names else b + 1,
            )
