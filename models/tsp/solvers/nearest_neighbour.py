"""The nearest-neighbour tour."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from models.compiled import kernel
from models.text import mark
from models.tsp.maps.metrics import Geometry, Tour, distance, is_shorter
from models.tsp.solvers.base import Construction
from models.tsp.task import Task


@dataclass(frozen=True, kw_only=True)
class NearestNeighbour(Construction):
    name: ClassVar[str] = "nearest-neighbour"
    title: ClassVar[str] = mark("Nearest neighbour")
    summary: ClassVar[str] = mark("From the first city, always go to the nearest unvisited one.")
    most_cities: ClassVar[int] = 30_000

    @staticmethod
    def construct(task: Task) -> Tour:
        tour = np.arange(len(task.target), dtype=np.int32)
        _order_by_nearest(task.target.geometry, tour)
        return tour


def nearest_neighbour_length(task: Task) -> float:
    """The scale of pheromone in ACS and MMAS."""
    return max(task.target.length(task.shared(NearestNeighbour.construct)), task.tables.shortest)


@kernel
def _order_by_nearest(geometry: Geometry, tour: Tour) -> None:
    for position in range(1, len(tour)):
        nearest, least = position, np.inf
        for other in range(position, len(tour)):
            gap = distance(geometry, tour[position - 1], tour[other])
            if is_shorter(gap, least):
                nearest, least = other, gap
        tour[position], tour[nearest] = tour[nearest], tour[position]
