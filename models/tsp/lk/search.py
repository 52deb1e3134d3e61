"""The search as a whole: a tour, an AQ table, and ants that improve both."""

import math
from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.work import Progress, side_by_side, silent
from antomata.models.jit.rng import make_generator, make_streams
from antomata.models.tsp.activity import AntRecord
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric, Tour, edge_lengths, tour_edges
from antomata.models.tsp.lk.ants import EXHAUSTED, UNTRIED, RegionColony, make_colony
from antomata.models.tsp.lk.candidates.candidate_set import (
    CandidateSet,
    choose_candidates,
    usual_steps,
)
from antomata.models.tsp.lk.candidates.locks import NO_LOCKS, lock_table
from antomata.models.tsp.lk.candidates.neighbours import Edges, distinct_edges, near_edges, renumber
from antomata.models.tsp.lk.greedy import greedy_tour
from antomata.models.tsp.lk.hints import Hint, is_promising, make_hint
from antomata.models.tsp.lk.initial_tour import fresh_tour, polished, revisit_long_edges
from antomata.models.tsp.lk.record import read_record
from antomata.models.tsp.lk.restarts import PATIENCE, Restarts
from antomata.models.tsp.lk.route import Indices
from antomata.models.tsp.lk.working_tour import WorkingTour, crossed
from antomata.models.tsp.transfer.relation import Source

_EFFORT_PER_CITY = 4
_MIN_EFFORT = 2000
"""The least effort that a region gets in an iteration."""
_WARM_STEPS = 10
_REVIEW_ITERATION = 64
"""A run that lasts this long can afford better candidates."""
_REVIEW_FACTOR = 3
_MAX_DISTANCE = 1000
"""Beside a distance of so many times the best tour's length, small gains would be lost."""
_COURSE_PERIOD = 16
_RIVAL_PERIOD = 4
_SOURCE_ITERATIONS = 32
"""After that, the sources' tours have little left to give."""


class Search:
    """`focused-aq` on one map. Its state is plain arrays, so it can be copied and pickled.

    `ascent_work` limits the care with which the first candidates are chosen, for a short run.
    Every tour has the `locked` edges, and with those it takes no sources. One of
    the first tours is built from the `favoured` edges.
    """

    def __init__(
        self,
        city_map: CityMap,
        seed: int,
        sources: Sequence[Source] = (),
        threads: int = 1,
        progress: Progress = silent,
        *,
        ascent_work: float = np.inf,
        guided: bool = True,
        locked: Edges = NO_LOCKS,
        favoured: Edges = NO_LOCKS,
        patience: int = PATIENCE,
    ) -> None:
        self._geometry, self._cities, self._merged = renumber(city_map.geometry, locked.ravel())
        self._locked, self._favoured = self._merged[locked], self._merged[favoured]
        self._locks = lock_table(len(self._cities), self._locked)
        metric, data = self._geometry
        self._seed, self._guided, self._patience = seed, guided, patience
        self._stream = make_streams(seed, "focused-aq course", range(1))
        self._colonies: list[RegionColony] = []
        self.iterations = 0
        self.last_ant: AntRecord | None = None
        self._source_tours: list[Indices] = []
        in_order = np.arange(len(self._cities), dtype=np.uint32)
        self._restarts = Restarts(WorkingTour(self._geometry, in_order), self._patience)
        if len(self._cities) > 3:
            hint = (
                make_hint(city_map, sources, self._merged) if sources and not len(locked) else None
            )
            self._begin(hint, ascent_work, threads, progress)
        self._surplus = 0.0
        if metric in (Metric.GEO, Metric.GEOM):  # In them, cities in one place are 1 apart.
            self._surplus = city_map.length(self.tour) - self._measure()
        self._longest = float(data.max()) if metric == Metric.EXPLICIT else 0.0
        """The largest entry of a table of distances."""
        self.length = self._measure()
        """The length of `tour`."""

    @property
    def tour(self) -> Tour:
        """The best tour so far, from the map's first city."""
        places = self._restarts.best.places()[self._merged]
        tour = np.argsort(places, kind="stable").astype(np.int32)
        return np.roll(tour, -np.count_nonzero(places < places[0]))

    @property
    def is_trivial(self) -> bool:
        """With three places or fewer, there is only one tour."""
        return not self._colonies

    def table(self) -> tuple[Edges, Floats]:
        """Each candidate edge, from its first city to its second, and its AQ."""
        edges, values = [np.empty((0, 2), np.int32)], [np.empty(0)]
        for number, colony in enumerate(self._colonies):
            region = self._candidates.regions[number]
            home, slot = np.nonzero(colony.table[region.homes])
            city = region.homes[home]
            ends = np.column_stack([city, region.graph.candidates[city, slot]])
            edges.append(self._cities[region.cities[ends]])
            values.append(colony.table[city, slot])
        return np.vstack(edges), np.concatenate(values)

    def iterate(self, threads: int = 1, progress: Progress = silent) -> None:
        """A fixed amount of work for each city, with the same result on any number of threads."""
        if not self.is_trivial:
            self._diversify(threads, progress)
            _, rivals = side_by_side(partial(self._send_ants, threads), self._rivals, threads)
            for rival in rivals:
                self._restarts.current.adopt(self._candidates.graph, rival, self._stream)
            self._restarts.update_best(self._candidates.graph, self._stream)
            self.length = self._measure()
        self.iterations += 1

    def _measure(self) -> float:
        """Sum the best tour exactly, since the running total of gains gathers rounding errors."""
        edges = tour_edges(self._restarts.best.order.view(np.int32))
        return math.fsum(edge_lengths(self._geometry, edges).data) + self._surplus

    def _diversify(self, threads: int, progress: Progress) -> None:
        """The occasional steps that ants cannot take."""
        if 0 < _MAX_DISTANCE * self.length < self._longest:
            self._cap_distances()
            self._review(1, threads, progress)
        if self.iterations == _REVIEW_ITERATION:
            self._review(_REVIEW_FACTOR, threads, progress)
        graph = self._candidates.graph
        if self._restarts.is_stuck:
            fresh = fresh_tour(graph, self._shuffled_edges("trial"), self._stream, threads)
            self._restarts.restart(fresh)
            for colony in self._colonies:
                colony.table[colony.table > 0] = UNTRIED
        turn, rest = divmod(self.iterations + 1, _COURSE_PERIOD)
        if rest == 0:
            revisit_long_edges(graph, self._restarts.current, turn, self._stream)

    def _cap_distances(self) -> None:
        """Shorten the distances that stand for "no road", to a length that still rules them out."""
        self._longest = 2 * self.length
        self._geometry = self._geometry._replace(data=self._geometry.data.clip(max=self._longest))
        self._restarts = Restarts(
            WorkingTour(self._geometry, self._restarts.best.order), self._patience
        )

    def _review(self, factor: int, threads: int, progress: Progress) -> None:
        """Choose the candidates again, after `factor` times the usual ascent."""
        steps = factor * usual_steps(len(self._cities))
        candidates = choose_candidates(
            self._geometry, self._near_edges(threads), self._locks, steps, threads, progress
        )
        self._settle(candidates, np.full(len(self._cities), UNTRIED))

    def _send_ants(self, threads: int) -> None:
        regions = self._candidates.regions
        first = regions[0]
        effort = max(_EFFORT_PER_CITY * len(first.homes), _MIN_EFFORT)
        passes = self._restarts.current.improve(regions, self._colonies, effort, threads)
        on_trial = self._restarts.current is not self._restarts.best
        self.last_ant = read_record(first.graph, passes[0], self._cities[first.cities], on_trial)

    def _rivals(self) -> list[Indices]:
        """Even a plain greedy tour, which is far longer, knows a shorter way here and there."""
        rivals = list(self._source_tours) if self.iterations < _SOURCE_ITERATIONS else []
        if self.iterations % _RIVAL_PERIOD == 0:
            rivals.append(greedy_tour(self._geometry, self._shuffled_edges("rival"), self._locked))
        return rivals

    def _begin(
        self, hint: Hint | None, ascent_work: float, threads: int, progress: Progress
    ) -> None:
        count, edges = len(self._cities), self._near_edges(threads)
        steps = int(min(usual_steps(count), ascent_work / count))
        hopes, is_trusted = np.full(count, UNTRIED), False
        if hint is not None and is_promising(hint, self._geometry, edges):
            self._source_tours, is_trusted = hint.orders, hint.is_trusted
            if is_trusted:
                edges = distinct_edges(edges, tour_edges(hint.orders[0].view(np.int32)))
                steps = min(steps, _WARM_STEPS)
                hopes = EXHAUSTED + (1.0 - EXHAUSTED) * hint.doubts
        candidates = choose_candidates(self._geometry, edges, self._locks, steps, threads, progress)
        graph, stream = candidates.graph, self._stream
        starts = [polished(graph, order, stream, threads) for order in self._source_tours[:1]]
        if not is_trusted:
            starts.append(fresh_tour(graph, candidates.likeliest, stream, threads))
        if len(self._favoured):
            order = greedy_tour(self._geometry, self._favoured, self._locked)
            starts.append(polished(graph, order, stream, threads))
        self._restarts = Restarts(reduce(partial(crossed, graph, stream), starts), self._patience)
        self._settle(candidates, hopes)

    def _near_edges(self, threads: int) -> Edges:
        edges = near_edges(self._geometry, self._restarts.best.order.view(np.int32), threads)
        return distinct_edges(edges, self._locked, self._favoured) if len(self._locked) else edges

    def _shuffled_edges(self, purpose: str) -> Edges:
        return self._candidates.shuffled(make_generator(self._seed, purpose, self.iterations))

    def _settle(self, candidates: CandidateSet, hopes: Floats) -> None:
        """Found a colony in each region."""
        self._candidates, regions = candidates, candidates.regions
        streams = make_streams(self._seed, f"focused-aq {self.iterations}", range(len(regions)))
        self._colonies = [
            make_colony(
                region.graph,
                region.homes,
                np.array([stream]),
                hopes[region.cities, None],
                self._guided,
            )
            for region, stream in zip(regions, streams, strict=True)
        ]
