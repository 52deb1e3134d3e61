"""The nearest-neighbour tour."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.text import mark
from antomata.models.jit import kernel
from antomata.models.tsp.instance.metrics import Geometry, Tour, distance, is_shorter
from antomata.models.tsp.solvers.base import Construction
from antomata.models.tsp.solvers.task import TransferTask


@dataclass(frozen=True, kw_only=True)
class NearestNeighbour(Construction):
    name: ClassVar[str] = "nearest-neighbour"
    title: ClassVar[str] = mark("Nearest neighbour")
    summary: ClassVar[str] = mark("From the first city, always go to the nearest unvisited one.")
    max_cities: ClassVar[int] = 30_000

    @staticmethod
    def construct(task: TransferTask) -> Tour:
        tour = np.arange(len(task.target), dtype=np.int32)
        _order_by_nearest(task.target.geometry, tour)
        return tour


def nearest_neighbour_length(task: TransferTask) -> float:
    """The scale of pheromone in ACS and MMAS."""
    return max(task.target.length(task.shared(NearestNeighbour.construct)), task.tables.shortest)


@kernel
def _order_by_nearest(geometry: Geometry, tour: Tour) -> None:
    for position in range(1, len(tour)):
        nearest, minimum = position, np.inf
        for other in range(position, len(tour)):
            gap = distance(geometry, tour[position - 1], tour[other])
            if is_shorter(gap, minimum):
                nearest, minimum = other, gap
        tour[position], tour[nearest] = tour[nearest], tour[position]
