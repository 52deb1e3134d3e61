"""Maps of which only the distances are known."""

from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.limits import LARGEST_NUMBER, MAX_MATRIX_CITIES, check_count
from antomata.models.tsp.instance.metrics import Metric

_PIVOTS = 64


def map_from_distances(name: str, matrix: Floats, names: tuple[str, ...] = ()) -> CityMap:
    check_distances(matrix)
    return CityMap(name, layout(matrix), Metric.EXPLICIT, names, matrix, has_coordinates=False)


def layout(matrix: Floats) -> Floats:
    """Points about as far apart as `matrix` says, by pivot scaling (Brandes and Pich, 2006)."""
    from scipy.sparse import csgraph  # Slow to import.

    cities = len(matrix)
    pivots = np.linspace(0, cities - 1, min(cities, _PIVOTS)).astype(int)
    apart = (matrix[:, pivots] + matrix[pivots].T) / 2
    if np.isinf(apart).any():
        apart = csgraph.dijkstra(roads(matrix), directed=False, indices=pivots).T
        apart[np.isinf(apart)] = apart[np.isfinite(apart)].max()
    squares = apart**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    powers, directions = np.linalg.eigh(centred.T @ centred / 4)
    points = np.zeros((cities, 2))
    for axis, (power, direction) in enumerate(
        zip(powers[:-3:-1], directions.T[::-1], strict=False)
    ):
        if power > 1e-12 * powers[-1]:
            points[:, axis] = centred @ direction / 2 / power**0.25
    return points


def check_distances(matrix: Floats) -> None:
    if matrix.min() < 0:
        a, b = divmod(int(matrix.argmin()), len(matrix))
        raise InputError("The distance from city {a} to {b} is negative.", a=a + 1, b=b + 1)


def roads(matrix: Floats) -> Any:
    """Return a matrix as a graph for scipy, in which a road of no length is still a road."""
    from scipy.sparse import csgraph  # Slow to import.

    return csgraph.csgraph_from_dense(matrix, null_value=np.inf)


def placed(table: CityMap, places: CityMap) -> CityMap:
    """Return a table of distances, drawn on the places of the same names, or else in order."""
    if table.matrix is None or not places.has_coordinates:
        raise InputError("Places go with a table of distances, and must have coordinates.")
    known = {name.casefold(): at for at, name in enumerate(places.names)}
    if table.names and places.names:
        if lost := [name for name in table.names if name.casefold() not in known]:
            raise InputError('The places lack "{name:.40}".', name=lost[0])
        places = places.subset(np.array([known[name.casefold()] for name in table.names]))
    elif len(places) != len(table):
        raise InputError(
            "There are {places:,} places for {cities:,} stops.",
            places=len(places),
            cities=len(table),
        )
    return replace(
        table,
        points=places.points,
        names=table.names or places.names,
        has_coordinates=True,
        in_degrees=places.on_globe,
        own_columns=places.own_columns,
    )


def map_from_matrix(distances: Any, names: tuple[str, ...] = ()) -> CityMap:
    matrix = checked_numbers(distances, are_distances=True)
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError("The distances must be square, not of shape {shape}.", shape=matrix.shape)
    check_count(len(matrix), MAX_MATRIX_CITIES)
    if np.allclose(matrix, matrix.T, rtol=1e-12, atol=0):  # Rounding makes no road one-way.
        matrix = np.minimum(matrix, matrix.T)
    return map_from_distances("distances", matrix, names)


def checked_numbers(values: Any, are_distances: bool = False) -> Floats:
    try:
        numbers = np.array(values, ndmin=1).astype(float, casting="same_kind")
    except TypeError, ValueError:
        raise InputError("This is not an array of numbers with rows of one length.") from None
    if are_distances and numbers.ndim == 2:
        np.fill_diagonal(numbers, 0)
    is_usable = (np.abs(numbers) <= LARGEST_NUMBER) | (are_distances & (numbers == np.inf))
    if len(bad := np.argwhere(~is_usable)):
        raise InputError(
            "The value at {index} is not a number between -{maximum:g} and {maximum:g}.",
            index=bad[0].tolist(),
            maximum=LARGEST_NUMBER,
        )
    return numbers
