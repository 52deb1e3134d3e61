"""Cities by position, so that maps compare whatever their numbering."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Tour


class Places:
    """Points, with a tree to find them by."""

    def __init__(self, points: Floats) -> None:
        self.points = np.require(points, np.float64, ["C", "W"])
        self._tree = KDTree(self.points, balanced_tree=False, compact_nodes=False)

    def __len__(self) -> int:
        return len(self.points)

    def nearest(self, points: Floats, count: int) -> Cities:
        """A row for each of `points`: up to `count` of these places, nearest first."""
        count = min(count, len(self))
        return self._tree.query(points, count)[1].reshape(len(points), count).astype(np.int32)

    def neighbours(self, cities: NDArray[np.integer], count: int) -> Cities:
        """A row for each of `cities`: up to `count` other places, nearest first."""
        found = self.nearest(self.points[cities], count + 1)
        # Among cities in one place, a city need not be the first that the tree finds.
        itself_last = np.argsort(found == cities[:, None], axis=1, kind="stable")
        return np.take_along_axis(found, itself_last[:, :-1], axis=1)

    def spread_sample(self, count: int) -> Cities:
        """Return up to `count` cities, evenly spread through the tree and so over the map."""
        picks = np.linspace(0, len(self) - 1, min(count, len(self))).astype(np.intp)
        return self._tree.indices[picks].astype(np.int32)

    def closest(self, source: Places, reach: float) -> tuple[Floats, Cities]:
        """For each city here, the distance to the nearest of `source`, and that city.

        Past `reach`, they are infinity and -1.
        """
        order = self._tree.indices  # Neighbours in a row keep the other tree in the cache.
        gaps, found = np.empty(len(self)), np.empty(len(self), np.int32)
        gaps[order], found[order] = source._tree.query(
            self.points[order], distance_upper_bound=reach
        )
        found[np.isinf(gaps)] = -1
        return gaps, found


def positions(tour: Tour) -> Cities:
    """Where in `tour` each city comes."""
    found = np.empty(len(tour), np.int32)
    found[tour] = np.arange(len(tour))
    return found


def bridged_tour(partners: Cities, source_tour: Tour) -> Cities:
    """The target's cities that a source has too, in the order of the source's tour."""
    shared = np.flatnonzero(partners >= 0)
    order = np.argsort(positions(source_tour)[partners[shared]], kind="stable")
    return shared[order].astype(np.int32)
