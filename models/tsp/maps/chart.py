"""A square table of distances, as in a road atlas."""

import numpy as np

from models.numerals import UnclearNumber, is_number, read_numbers
from models.tsp.maps.cells import Sheet
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.distances import map_from_distances
from models.tsp.maps.headings import names_coordinates
from models.tsp.maps.spreadsheet import cell_text

_LEAST_CITIES = 3
_ZEROS = {"", "-", "–", "—"}


def map_from_chart(sheet: Sheet, name: str) -> CityMap | None:
    """None unless the sheet is a square, or one triangle of it, with zeros on the diagonal.

    The rows and columns may have names or numbers, if they are the same.
    """
    rows = [row.cells for row in sheet.rows]
    if len(rows) < _LEAST_CITIES or sheet.bulk.lines or names_coordinates(rows[0]):
        return None
    names = tuple(cells[0] for cells in rows[1:])
    if all(is_number(cells[0]) for cells in rows) and len(rows[0]) == len(rows):
        names = ()
    elif len(names) >= _LEAST_CITIES and tuple(rows[0][-len(names) :]) == names:
        rows = [cells[1:] for cells in rows[1:]]
    else:
        return None
    size = len(rows)
    cells = [cell for row in rows for cell in row + [""] * (size - len(row))]
    if len(cells) != size * size:
        return None
    given = np.fromiter((cell not in _ZEROS for cell in cells), bool).reshape(size, size)
    matrix = np.zeros((size, size))
    try:
        matrix[given] = read_numbers([c for c in cells if c not in _ZEROS], sheet.separator == ";")
    except UnclearNumber:
        return None
    is_whole = (given | given.T | np.eye(size, dtype=bool)).all() and np.isfinite(matrix).all()
    if not is_whole or matrix.diagonal().any():
        return None
    return map_from_distances(name, np.where(given, matrix, matrix.T), tuple(map(cell_text, names)))
