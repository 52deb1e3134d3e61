"""A whole tour with its length, and the two ways in which it gets shorter."""

from collections.abc import Sequence

import numpy as np

from antomata.models.core.work import in_parallel
from antomata.models.jit.rng import Streams
from antomata.models.tsp.instance.metrics import Geometry, tour_length
from antomata.models.tsp.lk.ants import RegionColony
from antomata.models.tsp.lk.candidates.graph import Graph
from antomata.models.tsp.lk.candidates.locks import free_links
from antomata.models.tsp.lk.candidates.regions import Region
from antomata.models.tsp.lk.moves.crossover import cross
from antomata.models.tsp.lk.moves.journal import links_of, trimmed, unroll
from antomata.models.tsp.lk.moves.replay import replay
from antomata.models.tsp.lk.region_pass import RegionPass, work
from antomata.models.tsp.lk.route import Indices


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
        colonies: Sequence[RegionColony],
        effort: int,
        threads: int = 1,
        rough: bool = False,
    ) -> list[RegionPass]:
        """Each region spends `effort` on its own copy. Their changes are then made in order."""
        places, links = self.places(), free_links(self._links, regions[0].graph.locks)

        def search(number: int) -> RegionPass:
            return work(regions[number], colonies[number], links, places, effort, rough)

        passes = in_parallel(search, range(len(regions)), threads)
        pairs = zip(passes, regions, strict=True)
        changes = [trimmed(region_pass.journal, region.cities) for region_pass, region in pairs]
        self.length -= replay(self._links, self.order, changes)
        return passes

    def adopt(self, graph: Graph, other: Indices, stream: Streams) -> None:
        """Take over the parts in which the tour `other` is shorter."""
        self.length -= cross(graph, self._links, links_of(other), stream)
        unroll(self._links, self.order)


def crossed(graph: Graph, stream: Streams, first: WorkingTour, second: WorkingTour) -> WorkingTour:
    """The shorter of the two, after it has adopted from the other."""
    shorter, longer = sorted((first, second), key=lambda tour: tour.length)
    shorter.adopt(graph, longer.order, stream)
    return shorter
