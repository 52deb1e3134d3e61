"""The search as a whole: a tour, an AQ table, and ants that improve both."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from models.compiled.chance import make_streams
from models.results import Floats
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.metrics import Tour
from models.tsp.search.ants import EXHAUSTED, UNTRIED, Colony, make_colony
from models.tsp.search.course import first_tour, revisit_course
from models.tsp.search.graph import Graph, build_graph
from models.tsp.search.hints import is_promising, make_hint
from models.tsp.search.neighbours import (
    Edges,
    distinct_edges,
    edge_lengths,
    near_edges,
    renumber,
    tour_edges,
)
from models.tsp.search.penalties import find_penalties
from models.tsp.search.record import AntRecord, read_record
from models.tsp.search.regions import Region, divide, whole
from models.tsp.search.trials import Trials
from models.tsp.search.working_tour import WorkingTour
from models.work import Progress, silent

if TYPE_CHECKING:
    from models.tsp.transfer.relation import Source

_EFFORT_PER_CITY = 4
_LEAST_EFFORT = 2000
"""Of a region in an iteration."""
_ASCENT_WORK = 600_000
"""Steps of the ascent times cities, within the next two limits."""
_FEWEST_STEPS, _MOST_STEPS = 30, 150
_WARM_STEPS = 10
_REVIEW_ITERATION = 256
"""A run that lasts this long can afford better candidates."""
_REVIEW_FACTOR = 3
_FIRST_TRIAL_ITERATION = 100
_KEPT_EDGES = 3
"""For each city, to make fresh tours from."""
_COURSE_PERIOD = 16


class Search:
    """`focused-aq` on one map. Its state is plain arrays, so it can be copied and pickled.

    `ascent_work` limits the care with which the first candidates are chosen, for a short run.
    """

    def __init__(
        self,
        city_map: CityMap,
        seed: int,
        sources: Sequence["Source"] = (),
        threads: int = 1,
        progress: Progress = silent,
        *,
        ascent_work: float = np.inf,
        guided: bool = True,
    ) -> None:
        self._geometry, self._cities, self._merged = renumber(city_map.geometry)
        self._seed, self._guided = seed, guided
        self._stream = make_streams(seed, "focused-aq course", range(1))
        self._regions: list[Region] = []
        self._colonies: list[Colony] = []
        self.iterations = 0
        self.last_ant: AntRecord | None = None
        self._stuck = False
        in_order = np.arange(len(self._cities), dtype=np.uint32)
        self._trials = Trials(WorkingTour(self._geometry, in_order))
        if len(self._cities) > 3:
            self._begin(city_map, sources, ascent_work, threads, progress)
        # Cities in one place are a kilometre apart in TSPLIB's GEO metric.
        self._surplus = city_map.length(self.tour) - self._trials.best.length

    @property
    def length(self) -> float:
        return self._trials.best.length + self._surplus

    @property
    def tour(self) -> Tour:
        """The best tour so far, from the map's first city."""
        places = self._trials.best.places()[self._merged]
        tour = np.argsort(places, kind="stable").astype(np.int32)
        return np.roll(tour, -np.count_nonzero(places < places[0]))

    @property
    def is_trivial(self) -> bool:
        """With three places or fewer, there is only one tour."""
        return not self._regions

    def table(self) -> tuple[Edges, Floats]:
        """Each candidate edge, from its first city to its second, and its AQ."""
        edges, values = [np.empty((0, 2), np.int32)], [np.empty(0)]
        for region, colony in zip(self._regions, self._colonies, strict=True):
            home, slot = np.nonzero(colony.table[region.homes])
            city = region.homes[home]
            ends = np.column_stack([city, region.graph.candidates[city, slot]])
            edges.append(self._cities[region.cities[ends]])
            values.append(colony.table[city, slot])
        return np.vstack(edges), np.concatenate(values)

    def iterate(self, threads: int = 1, progress: Progress = silent) -> None:
        """A fixed amount of work for each city, with the same result on any number of threads."""
        if self._regions:
            self._change_tack(threads, progress)
            first = self._regions[0]
            effort = max(_EFFORT_PER_CITY * len(first.homes), _LEAST_EFFORT)
            shifts = self._trials.current.improve(self._regions, self._colonies, effort, threads)
            self.last_ant = read_record(first.graph, shifts[0], self._cities[first.cities])
            self._stuck = self._trials.take_stock(self._whole.graph)
        self.iterations += 1

    def _change_tack(self, threads: int, progress: Progress) -> None:
        """The occasional steps that ants cannot take."""
        if self.iterations == _REVIEW_ITERATION:
            steps = _REVIEW_FACTOR * self._usual_steps()
            ranked = self._make_graph(self._near_edges(threads), steps, progress)
            self._settle(*ranked, np.full(len(self._cities), UNTRIED))
        graph = self._whole.graph
        if self._stuck and self.iterations >= _FIRST_TRIAL_ITERATION:
            self._trials.start_afresh(graph, self._likeliest, self._stream)
            for colony in self._colonies:
                colony.table[colony.table > 0] = UNTRIED
        turn, rest = divmod(self.iterations + 1, _COURSE_PERIOD)
        if rest == 0:
            revisit_course(graph, self._trials.current, turn, self._stream)

    def _begin(
        self,
        city_map: CityMap,
        sources: Sequence["Source"],
        ascent_work: float,
        threads: int,
        progress: Progress,
    ) -> None:
        count = len(self._cities)
        edges = self._near_edges(threads)
        hint = make_hint(city_map, sources, self._merged) if sources else None
        if hint is not None and not is_promising(hint, self._geometry, edges):
            hint = None
        steps = int(min(self._usual_steps(), ascent_work / count))
        hopes = np.full(count, UNTRIED)
        if hint is not None and hint.is_trusted:
            edges = distinct_edges(edges, tour_edges(hint.order.view(np.int32)))
            steps = min(steps, _WARM_STEPS)
            hopes = EXHAUSTED + (1.0 - EXHAUSTED) * hint.doubts
        graph, likeliest = self._make_graph(edges, steps, progress)
        self._trials = Trials(first_tour(graph, likeliest, hint, self._stream))
        self._settle(graph, likeliest, hopes)

    def _near_edges(self, threads: int) -> Edges:
        return near_edges(self._geometry, self._trials.best.order.view(np.int32), threads)

    def _usual_steps(self) -> int:
        count = len(self._cities)
        return min(count, int(np.clip(_ASCENT_WORK / count, _FEWEST_STEPS, _MOST_STEPS)))

    def _make_graph(self, edges: Edges, steps: int, progress: Progress) -> tuple[Graph, Edges]:
        lengths = edge_lengths(self._geometry, edges)
        penalties = find_penalties(len(self._cities), edges, lengths, steps, progress)
        return build_graph(self._geometry, edges, penalties)

    def _settle(self, graph: Graph, likeliest: Edges, hopes: Floats) -> None:
        """Divide the map, and found a colony in each region."""
        self._whole, self._regions = whole(graph), divide(graph)
        self._likeliest = likeliest[: _KEPT_EDGES * len(self._cities)].copy()
        streams = make_streams(
            self._seed, f"focused-aq {self.iterations}", range(len(self._regions))
        )
        self._colonies = [
            make_colony(
                region.graph,
                region.homes,
                np.array([stream]),
                hopes[region.cities, None],
                self._guided,
            )
            for region, stream in zip(self._regions, streams, strict=True)
        ]
