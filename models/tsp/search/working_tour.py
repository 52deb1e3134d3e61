"""A whole tour with its length, and the two ways in which it gets shorter."""

from collections.abc import Sequence

import numpy as np

from models.compiled.chance import Streams
from models.tsp.maps.metrics import Geometry, tour_length
from models.tsp.search.ants import Colony
from models.tsp.search.crossover import cross
from models.tsp.search.graph import Graph
from models.tsp.search.journal import links_of, trimmed, unroll
from models.tsp.search.regions import Region
from models.tsp.search.replay import replay
from models.tsp.search.route import Indices
from models.tsp.search.shift import Shift, work
from models.work import in_parallel


class WorkingTour:
    def __init__(self, geometry: Geometry, order: Indices) -> None:
        self.order = order.copy()
        self.length = tour_length(geometry, order.view(np.int32))
        self._links = links_of(order)

    def places(self) -> Indices:
        places = np.empty_like(self.order)
        places[self.order] = np.arange(len(places), dtype=np.uint32)
        return places

    def improve(
        self,
        regions: Sequence[Region],
        colonies: Sequence[Colony],
        effort: int,
        threads: int = 1,
        rough: bool = False,
    ) -> list[Shift]:
        """Each region spends `effort` on its own copy. Their changes are then made in order."""
        places = self.places()

        def search(number: int) -> Shift:
            return work(regions[number], colonies[number], self._links, places, effort, rough)

        shifts = in_parallel(search, range(len(regions)), threads)
        pairs = zip(shifts, regions, strict=True)
        changes = [trimmed(shift.journal, region.cities) for shift, region in pairs]
        self.length -= replay(self._links, self.order, changes)
        return shifts

    def adopt(self, graph: Graph, other: Indices, stream: Streams) -> None:
        """Take over the parts in which the tour `other` is shorter."""
        self.length -= cross(graph, self._links, links_of(other), stream)
        unroll(self._links, self.order)


def crossed(graph: Graph, stream: Streams, first: WorkingTour, second: WorkingTour) -> WorkingTour:
    """The shorter of the two, after it has adopted from the other."""
    shorter, longer = sorted((first, second), key=lambda tour: tour.length)
    shorter.adopt(graph, longer.order, stream)
    return shorter
