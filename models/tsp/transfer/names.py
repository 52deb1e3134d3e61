"""Matching the stops of two maps by name, which is all that a table of distances has."""

from collections import Counter
from dataclasses import replace

import numpy as np

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.limits import MAX_MATRIX_CITIES, check_count
from antomata.models.tsp.instance.metrics import Metric, distance_matrix

_ANCHORS = 3


def namesakes(source: CityMap, target: CityMap) -> Cities:
    """For each stop of the target, return the source's of the same name, or -1.

    Tables without names or coordinates are matched by the order of their rows.
    """
    has_places = source.has_coordinates and target.has_coordinates
    theirs, ours = (
        [name.casefold() for name in (each.names if has_places else each.labels)]
        for each in (source, target)
    )
    counts = Counter(theirs) | Counter(ours)
    known = {name: at for at, name in enumerate(theirs) if name and counts[name] == 1}
    return np.array([known.get(name, -1) for name in ours or [""] * len(target)], np.int32)


def aligned(source: CityMap, target: CityMap) -> CityMap:
    """Return the source laid over the target by name, if one of them has no coordinates."""
    if (source.has_coordinates and target.has_coordinates) or source.points is target.points:
        return source
    check_count(len(source), MAX_MATRIX_CITIES)
    partners = namesakes(source, target)
    shared = np.flatnonzero(partners >= 0)
    matrix = distance_matrix(source.geometry) if source.matrix is None else source.matrix
    if len(shared):  # A stop that the target lacks lies among the shared ones nearest to it.
        nearest = np.argsort(matrix[:, partners[shared]], kind="stable")[:, :_ANCHORS]
        points = target.points[shared[nearest]].mean(axis=1)
        points[partners[shared]] = target.points[shared]
    else:
        points = (
            source.points - source.points.min(axis=0) + target.points.max(axis=0) + target.spacing
        )
    return replace(
        source,
        points=points,
        metric=Metric.EXPLICIT,
        matrix=matrix,
        has_coordinates=target.has_coordinates,
        in_degrees=target.on_globe,
    )
