"""Maps from Python objects: arrays, dicts, data frames and networkx graphs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.tabular.columns import Roles
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import checked_numbers, map_from_matrix
from antomata.models.tsp.instance.limits import MAX_MATRIX_CITIES, check_count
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
    points = checked_numbers(cities)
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


def _map_from_graph(graph: Any, columns: Roles) -> CityMap:
    import networkx as nx  # Slow to import.

    if not any(weight is not None for *_, weight in graph.edges(data="weight")):
        places = dict(graph.nodes(data="pos"))
        if any(place is None for place in places.values()):
            raise InputError('A graph needs a "weight" on its edges, or a "pos" on every node.')
        return map_from_object(places, columns)
    check_count(len(graph), MAX_MATRIX_CITIES)
    if not nx.is_weighted(graph):
        raise InputError('A graph needs a "weight" on its edges, or a "pos" on every node.')
    matrix = nx.to_numpy_array(graph, nonedge=np.inf, multigraph_weight=min)
    return map_from_matrix(matrix, tuple(map(str, graph)))
