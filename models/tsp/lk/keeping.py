"""Staying close to an earlier round: the shortest tours found for each share of its legs."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import (
    Tour,
    distance_matrix,
    edge_lengths,
    tour_edges,
    tour_length,
)
from antomata.models.tsp.lk.rounds import Round, obeys
from antomata.models.tsp.transfer.places import Places, bridged_tour
from antomata.models.tsp.transfer.relation import Source
from antomata.models.tsp.transfer.splice import complete_tour

_PRICES = (0.1, 0.25, 0.4, 0.6, 0.85, 1.2, 1.7, 2.5, 5.0)
"""What a changed leg is made to cost, in typical legs."""
_ITERATIONS = 4
_REINSERTIONS = 40


class Compromise(NamedTuple):
    kept: float
    length: float
    tour: Tour


class Keeper(Round):
    """Searches as usual, and once at each of several prices for a changed leg.

    Its tour is the shortest of all those that keep at least `share` of the source's legs, or
    else the one that keeps most.
    """

    def __init__(
        self,
        source: Source,
        share: float,
        seed: int,
        threads: int,
        progress: Progress,
        **options: Any,
    ) -> None:
        city_map = source.target.city_map
        self.share, self.front = share, list[Compromise]()
        """The tours that no other beats in both respects, shortest first."""
        self._order = bridged_tour(source.same_stops, source.tour)
        self._is_shared = source.same_stops >= 0
        if len(self._order) < 2:
            raise InputError("{name} shares no leg with this map.", name=source.city_map.name)
        super().__init__(city_map, seed, (), threads, progress, **options)
        places, rng = source.target.places, make_generator(seed, "keeping")
        self._offer(spliced := self._spliced(places, self._order, rng))
        distances, changes = distance_matrix(city_map.geometry), self._changes(spliced)
        typical = np.median(edge_lengths(city_map.geometry, tour_edges(spliced))) or 1.0
        for done, price in enumerate((*_PRICES, len(city_map))):
            progress(Message("Weighing changed legs against length"), done / (len(_PRICES) + 1))
            priced = Round(city_map, seed, costs=distances + price * typical * changes)
            for _ in range(_ITERATIONS):
                priced.iterate()
                self._offer(tour := priced.tour)
            self._offer(self._spliced(places, tour[self._is_shared[tour]], None))
        self.length = self._measure()

    @property
    def tour(self) -> Tour:
        enough = (each.tour for each in self.front if each.kept >= self.share)
        return next(enough, self.front[-1].tour if self.front else super().tour)

    def kept(self, tour: Tour) -> float:
        """Return the share of the source's legs that a tour has, among the shared stops."""
        return float(np.isin(self._keys(self._order), self._keys(tour)).mean())

    def changed_legs(self, tour: Tour) -> Cities:
        """Return the legs of a tour that lie between shared stops which were no neighbours."""
        is_new = ~np.isin(self._keys(tour), self._keys(self._order))
        stretches = np.cumsum(self._is_shared[tour]) - 1
        is_new = np.append(is_new, False) if self._map.rules.is_path else is_new
        legs = self._map.legs(tour)
        return legs[is_new[stretches[: len(legs)]]]

    def _keys(self, tour: Tour) -> NDArray[np.int64]:
        legs = self._map.legs(tour[self._is_shared[tour]]).astype(np.int64)
        return (legs if self._map.is_one_way else np.sort(legs)) @ np.array([len(self._map), 1])

    def _measure(self) -> float:
        self._offer(super().tour)
        return self._map.length(self.tour)

    def _offer(self, tour: Tour) -> None:
        tour = (
            tour if self._map.rules.is_path else self._map.from_start(np.roll(tour, -tour.argmin()))
        )
        length = self._map.length(tour)
        if length < self._map.no_road and obeys(self._map, tour):
            rivals, self.front = [*self.front, Compromise(self.kept(tour), length, tour)], []
            for each in sorted(rivals, key=lambda each: (each.length, -each.kept)):
                if not self.front or each.kept > self.front[-1].kept:
                    self.front.append(each)

    def _spliced(self, places: Places, order: Cities, rng: np.random.Generator | None) -> Tour:
        """Insert the new stops. With `rng`, some are then taken out and inserted again."""
        geometry = self._map.geometry
        best = complete_tour(geometry, places, order)
        for _ in range(_REINSERTIONS if rng else 0):
            assert rng is not None
            stays = self._is_shared[best] | (rng.random(len(best)) < 0.6)
            other = complete_tour(geometry, places, best[stays])
            best = min(best, other, key=partial(tour_length, geometry))
        return best

    def _changes(self, spliced: Tour) -> Floats:
        """Return how many changed legs each edge counts for. A way through new stops is one leg."""
        changes = np.ones((len(spliced),) * 2)
        a, b = tour_edges(spliced).T
        changes[a, b] = 1.0 - (1.0 * self._is_shared[a] + self._is_shared[b]) / 2
        changes[tuple(self._map.legs(self._order).T)] = 0.0
        np.fill_diagonal(changes, 0.0)
        return changes if self._map.is_one_way else np.minimum(changes, changes.T)
