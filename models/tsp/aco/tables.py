"""The tables over all pairs of cities that the colonies on one map share."""

import weakref
from functools import cached_property, lru_cache, partial

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.aco.two_opt import NEIGHBOURS, Neighbourhood
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import distance_matrix, fill_near

MAX_TABLE_CITIES = 5_000
_GAP_SAMPLE = 500
_SHORT_EDGES = 12
_CLOSEST = 1e-3
"""In HE, cities in one place count as this many typical gaps apart."""


class Tables:
    def __init__(self, city_map: CityMap) -> None:
        self._geometry = city_map.geometry
        self.distances = distance_matrix(city_map.geometry)
        # The caches hold this object weakly: a cycle would keep the tables long after the run.
        weakly = weakref.proxy(self)
        self.heuristic = lru_cache(maxsize=4)(partial(Tables._heuristic, weakly))
        self.near = lru_cache(maxsize=4)(partial(Tables._near, weakly))

    @cached_property
    def gap(self) -> float:
        """The median distance from a city to the nearest one that is somewhere else."""
        rows = self.distances[:: len(self.distances) // _GAP_SAMPLE + 1]
        nearest = rows.min(axis=1, where=rows > 0, initial=np.inf)
        found = nearest[np.isfinite(nearest)]
        return float(np.median(found)) if len(found) else 1.0

    @cached_property
    def shortest(self) -> float:
        return _CLOSEST * self.gap

    @cached_property
    def random_length(self) -> float:
        """The mean distance times the number of cities."""
        return max(float(self.distances.sum()) / max(len(self.distances) - 1, 1), self.shortest)

    @cached_property
    def short_edges(self) -> Cities:
        """The edges to each city's nearest few, once each."""
        near = self.near(_SHORT_EDGES)
        cities = np.arange(len(near), dtype=np.int32)[:, None]
        once = (cities < near) | ~(near[near] == cities[:, :, None]).any(axis=2)
        return np.column_stack([np.broadcast_to(cities, near.shape)[once], near[once]])

    @cached_property
    def neighbourhood(self) -> Neighbourhood:
        near = self.near(NEIGHBOURS)
        gaps = np.take_along_axis(self.distances, near, axis=1)
        return Neighbourhood(self._geometry, self.distances, near, gaps)

    def closeness(self, distances: Floats) -> Floats:
        """HE = 1 / distance, with distance counted in typical gaps."""
        floored = np.maximum(distances, self.shortest)
        return np.divide(self.gap, floored, out=floored)

    def _heuristic(self, weight: float) -> Floats:
        """Return HE^β of each edge, where β is `weight`."""
        table = self.closeness(self.distances)
        table **= weight
        return table

    def _near(self, count: int) -> Cities:
        """Each city's `count` nearest others, nearest first."""
        cities = len(self.distances)
        near = np.empty((cities, min(count, cities - 1)), np.int32)
        if near.size:
            fill_near(self.distances, near)
        return near
