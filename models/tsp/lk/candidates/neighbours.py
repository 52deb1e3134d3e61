"""Which cities lie near each other, found without measuring every pair."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.instance.metrics import SPHERICAL, Geometry, Metric, fill_near, tour_edges

Cities = NDArray[np.int32]
Edges = NDArray[np.int32]
"""A row of two cities for each edge."""

_MIN_TO_MERGE = 12


def _tree(points: Floats, **options: object) -> Any:
    from scipy.spatial import KDTree  # Slow to import.

    return KDTree(points, **options)


def renumber(geometry: Geometry, apart: Cities) -> tuple[Geometry, Cities, Cities]:
    """Number the distinct places along a k-d tree, so that neighbours are close in memory.

    Returns their geometry, a city for each place, and the place of each city. Cities in one
    place would fill each other's lists of neighbours, so only the smallest maps keep them,
    and those that are listed in `apart`.
    """
    metric, data = geometry
    cities = places = np.arange(len(data), dtype=np.int32)
    if metric == Metric.EXPLICIT or len(data) < _MIN_TO_MERGE:
        return geometry, cities, places
    ranked = np.lexsort(data.T)
    fresh = np.r_[True, np.diff(data[ranked], axis=0).any(axis=1)]
    is_apart = np.isin(ranked, apart)
    fresh |= is_apart | np.roll(is_apart, 1)
    distinct = ranked[fresh]
    along = _tree(data[distinct], leafsize=4, compact_nodes=False).indices
    places[ranked] = np.argsort(along)[np.cumsum(fresh) - 1]
    cities = distinct[along].astype(np.int32)
    return Geometry(metric, data[cities]), cities, places


def nearest_edges(geometry: Geometry, cities: Cities, count: int, threads: int = 1) -> Edges:
    """Edges from each of `cities` to itself and the `count` nearest of the others."""
    metric, data = geometry
    count = min(count + 1, len(cities))
    if metric == Metric.EXPLICIT:
        others = np.empty((len(cities), count - 1), np.int32)
        fill_near(data if len(cities) == len(data) else data[np.ix_(cities, cities)], others)
        found = np.column_stack([np.arange(len(cities)), others])
    else:
        points = data[cities]
        _, found = _tree(points, balanced_tree=False).query(points, count, workers=threads)
    return np.column_stack([np.repeat(cities, count), cities[found.ravel()]])


def _bridges(geometry: Geometry, nearest: Edges) -> Edges:
    """Edges across the gaps between clusters, which nearest neighbours never span.

    They are the Delaunay edges among the cities that have no near neighbour in some quadrant.
    """
    from scipy.spatial import Delaunay, QhullError  # Slow to import.

    metric, data = geometry
    if metric == Metric.EXPLICIT or len(data) < _MIN_TO_MERGE:
        return np.empty((0, 2), np.int32)
    points = _stereographic(data) if metric in SPHERICAL else data
    near = nearest[:, 1].reshape(len(data), -1)[:, 1:]
    quadrants = sum(
        (axis.take(near) > axis[:, None]).view(np.uint8) << region_pass
        for region_pass, axis in enumerate(points.T.copy())
    )
    seen = np.bitwise_or.reduce(np.uint8(1) << quadrants, axis=1)
    exposed = np.flatnonzero(seen != 2 ** (2 ** points.shape[1]) - 1).astype(np.int32)
    centred = points[exposed] - points[exposed].mean(axis=0)
    centred /= np.abs(centred).max()
    # Qhull is slow on grids and refuses lines, unless they are shaken a little.
    centred += make_generator(0, "delaunay").normal(0.0, 1e-6, centred.shape)
    try:
        corners = exposed[Delaunay(centred).simplices]
    except QhullError:
        return np.empty((0, 2), np.int32)
    first, second = np.triu_indices(corners.shape[1], 1)
    return np.column_stack([corners[:, first].ravel(), corners[:, second].ravel()])


def _stereographic(vectors: Floats) -> Floats:
    """The globe as a plane, seen from the side opposite the cities. It keeps Delaunay's edges."""
    axes = np.linalg.svd(vectors.mean(axis=0)[None])[2]
    turned = vectors @ axes.T
    depths = 1.0 + turned[:, :1] * (1.0 if turned[:, 0].sum() >= 0 else -1.0)
    return turned[:, 1:] / np.maximum(depths, 1e-3)


def distinct_edges(*groups: Edges) -> Edges:
    """Each edge once, with its lower city first, and no loops."""
    a, b = np.vstack(groups).astype(np.int64).T
    keys = np.sort((np.minimum(a, b) << 32 | np.maximum(a, b))[a != b])
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return np.column_stack([keys >> 32, keys & 0xFFFFFFFF]).astype(np.int32)


def near_edges(geometry: Geometry, backbone: Cities, threads: int = 1) -> Edges:
    """The edges worth a look. Those of the tour `backbone` keep the map connected."""
    everyone = np.arange(len(geometry.data), dtype=np.int32)
    nearest = nearest_edges(geometry, everyone, 10, threads)
    return distinct_edges(nearest, _bridges(geometry, nearest), tour_edges(backbone))
