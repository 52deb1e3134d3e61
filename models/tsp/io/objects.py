"""Maps from Python objects: arrays, dicts, data frames and networkx graphs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tabular.columns import Roles
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import map_from_distances
from antomata.models.tsp.instance.limits import LARGEST_NUMBER, MAX_MATRIX_CITIES, check_count
from antomata.models.tsp.io.files import parse_map


def map_from_object(cities: Any, columns: Roles = ()) -> CityMap:
    """Points are x and y unless `columns` says otherwise. A data frame is read as its CSV is."""
    if hasattr(cities, "adjacency"):
        return _map_from_graph(cities, columns)
    if isinstance(cities, Mapping):
        city_map = map_from_object(list(cities.values()), columns)
        return replace(city_map, names=tuple(map(str, cities)))
    if hasattr(cities, "to_csv"):
        text = cities.to_csv(index=cities.index.dtype.kind not in "iu")
        return parse_map(text, "cities", columns)
    points = _numbers(cities)
    check_count(len(points))
    if points.ndim != 2 or points.shape[1] != (len(columns) or 2):
        raise InputError(
            "Points need a row for each city, with two coordinates, and these have the shape "
            "{shape}. For a matrix of distances, pass distances=matrix.",
            shape=points.shape,
        )
    if columns:
        return parse_map(
            "\n".join(",".join(map(repr, row)) for row in points.tolist()), "cities", columns
        )
    return CityMap("cities", points)


def map_from_matrix(distances: Any, names: tuple[str, ...] = ()) -> CityMap:
    matrix = _numbers(distances, ignore_diagonal=True)
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError("The distances must be square, not of shape {shape}.", shape=matrix.shape)
    check_count(len(matrix), MAX_MATRIX_CITIES)
    return map_from_distances("distances", matrix, names)


def _map_from_graph(graph: Any, columns: Roles) -> CityMap:
    import networkx as nx  # Slow to import.

    if not any(weight is not None for *_, weight in graph.edges(data="weight")):
        places = dict(graph.nodes(data="pos"))
        if any(place is None for place in places.values()):
            raise InputError('A graph needs a "weight" on its edges, or a "pos" on every node.')
        return map_from_object(places, columns)
    check_count(len(graph), MAX_MATRIX_CITIES)
    matrix = nx.to_numpy_array(graph, nonedge=np.nan, multigraph_weight=min)
    np.fill_diagonal(matrix, 0)
    if np.isnan(matrix).any() or not nx.is_weighted(graph):
        raise InputError(
            "Every two nodes need an edge with a weight. To travel by the shortest paths, "
            "pass distances=networkx.floyd_warshall_numpy(graph)."
        )
    return map_from_matrix(matrix, tuple(map(str, graph)))


def _numbers(values: Any, ignore_diagonal: bool = False) -> Floats:
    try:
        numbers = np.array(values, ndmin=1).astype(float, casting="same_kind")
    except TypeError, ValueError:
        raise InputError("This is not an array of numbers with rows of one length.") from None
    if ignore_diagonal and numbers.ndim == 2:
        np.fill_diagonal(numbers, 0)
    if len(bad := np.argwhere(~(np.abs(numbers) <= LARGEST_NUMBER))):
        raise InputError(
            "The value at {index} is not a number between -{maximum:g} and {maximum:g}.",
            index=bad[0].tolist(),
            maximum=LARGEST_NUMBER,
        )
    return numbers
