"""Maps of which only the distances are known."""

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric

_PIVOTS = 64


def map_from_distances(name: str, matrix: Floats, names: tuple[str, ...] = ()) -> CityMap:
    check_distances(matrix)
    return CityMap(name, layout(matrix), Metric.EXPLICIT, names, matrix, has_coordinates=False)


def layout(matrix: Floats) -> Floats:
    """Points about as far apart as `matrix` says, by pivot scaling (Brandes and Pich, 2006)."""
    cities = len(matrix)
    pivots = np.linspace(0, cities - 1, min(cities, _PIVOTS)).astype(int)
    squares = matrix[:, pivots] ** 2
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
    if (unequal := matrix != matrix.T).any():
        a, b = divmod(int(unequal.argmax()), len(matrix))
        raise InputError(
            "This is an asymmetric problem: from city {a} to {b} is {there:g}, and back is "
            "{back:g}. Antomata solves only symmetric ones.",
            a=a + 1,
            b=b + 1,
            there=matrix[a, b],
            back=matrix[b, a],
        )
    if matrix.min() < 0:
        a, b = divmod(int(matrix.argmin()), len(matrix))
        raise InputError("The distance from city {a} to {b} is negative.", a=a + 1, b=b + 1)
