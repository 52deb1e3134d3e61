"""Paths, fixed legs and one-way distances, as symmetric tours with locked edges.

A path with both ends given has a locked edge between them. Any other runs through a dummy city.
One-way distances give each city a way in and a way out (Jonker and Volgenant, 1983).
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.work import Progress, silent
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.instance.citymap import CityMap, Rules
from antomata.models.tsp.instance.metrics import Metric, Tour, distance_matrix
from antomata.models.tsp.lk.candidates.neighbours import Edges
from antomata.models.tsp.lk.restarts import PATIENCE
from antomata.models.tsp.lk.search import Search
from antomata.models.tsp.transfer.relation import Source

_MAX_WITH_DUMMY = 2_000
"""A dummy city needs a table of all distances, so a larger map takes its ends from a sample."""
_SAMPLE_ITERATIONS = 20
_MOSTLY_PAIRS = 0.4
_CITIES_PER_PATIENCE = 20
"""One-way gains are rarer, so a restart waits an iteration longer for so many cities."""


class Round:
    """A `Search` that keeps to a map's rules. It minimises `costs`, if those are given."""

    def __init__(
        self,
        city_map: CityMap,
        seed: int,
        sources: Sequence[Source] = (),
        threads: int = 1,
        progress: Progress = silent,
        costs: Floats | None = None,
        **options: Any,
    ) -> None:
        self._map, rules = city_map, city_map.rules
        has_free_end = rules.is_path and None in (rules.start, rules.end)
        if has_free_end and costs is city_map.matrix is None and len(city_map) > _MAX_WITH_DUMMY:
            rules, has_free_end = _with_ends(city_map, seed), False
        self._rules, self._has_dummy = rules, has_free_end
        self._is_doubled = city_map.is_one_way
        locked = list(rules.legs)
        if rules.is_path:
            start, end = (-1 if each is None else each for each in rules[:2])
            locked += [(end, start)] * (start != end)
        edges = np.array(locked, np.int32).reshape(-1, 2) + has_free_end
        symmetric = replace(city_map, rules=Rules()) if rules != Rules() else city_map
        needs_table = has_free_end or self._is_doubled or costs is not None
        if needs_table or (rules.is_path and city_map.matrix is not None):
            table = self._table(costs)
            if self._is_doubled:
                table, edges, options["favoured"] = _doubled(table, edges)
                options["patience"] = PATIENCE + len(city_map) // _CITIES_PER_PATIENCE
            symmetric = CityMap("", np.zeros((len(table), 2)), Metric.EXPLICIT, matrix=table)
        self._is_as_given = not (needs_table or len(edges))
        known = sources if self._is_as_given else ()
        self._search = Search(symmetric, seed, known, threads, progress, locked=edges, **options)
        self.length = self._measure()

    @property
    def is_trivial(self) -> bool:
        return self._search.is_trivial

    @property
    def iterations(self) -> int:
        return self._search.iterations

    @property
    def tour(self) -> Tour:
        """The best so far, from its start or else from the map's first city."""
        tour = self._search.tour
        if self._search.is_trivial and self._map.is_constrained and not self._is_doubled:
            return _best_of_few(self._map, tour[tour >= self._has_dummy] - self._has_dummy)
        if self._is_doubled:
            tour = (tour if tour[1] == 1 else np.roll(tour[::-1], 1))[::2] // 2
        start, end, is_path, _ = self._rules
        if self._has_dummy:
            tour = tour[1:] - 1
            return tour[::-1].copy() if tour[-1] == start or tour[0] == end else tour
        tour = np.roll(tour, -int(np.argmax(tour == start)))
        return np.roll(tour[::-1], 1) if is_path and tour[-1] != end else tour

    @property
    def shown(self) -> Search | None:
        """The search, if its cities and edges are the map's own."""
        return None if self._has_dummy or self._is_doubled else self._search

    def iterate(self, threads: int = 1, progress: Progress = silent) -> None:
        self._search.iterate(threads, progress)
        self.length = self._measure()

    def _measure(self) -> float:
        return self._search.length if self._is_as_given else self._map.length(self.tour)

    def _table(self, costs: Floats | None) -> Floats:
        """Return the table of a closed tour that stands for the round. A dummy is city 0."""
        table = distance_matrix(self._map.geometry) if costs is None else costs.copy()
        start, end, is_path, _ = self._rules
        if self._has_dummy:
            # Among ways in and out, one that was near to all would hide how the rest lie.
            rank = min(5, len(table) - 1)
            apart = np.median(np.partition(table, rank)[:, rank]) if self._is_doubled else 0.0
            table = np.pad(table, (1, 0), constant_values=min(apart, self._map.no_road / 1e3))
            table[0, 0] = 0.0
        elif is_path:
            table[end, start] = 0.0
            table[start, end] *= self._is_doubled
        return table


def _doubled(arcs: Floats, locked: Edges) -> tuple[Floats, Edges, Edges]:
    """Return a symmetric table, its locked edges, and those of the cheapest assignment.

    City k comes in at 2k and leaves from 2k + 1.
    """
    from scipy.optimize import linear_sum_assignment  # Slow to import.

    count, barred = len(arcs), 2.0 * len(arcs) * (arcs.max() or 1.0)
    np.fill_diagonal(arcs, barred)
    assigned = np.column_stack(linear_sum_assignment(arcs)).astype(np.int32)

    successors = assigned[:, 1]
    # On roads, the assignment pairs neighbours off, and its duals say nothing about a tour.
    if np.mean(successors[successors] == np.arange(count)) < _MOSTLY_PAIRS:
        arcs = _reduced(arcs, successors)
    table = np.full((2 * count, 2 * count), barred)
    np.fill_diagonal(arcs, 0.0)
    table[1::2, ::2], table[::2, 1::2] = arcs, arcs.T
    np.fill_diagonal(table, 0.0)
    twins, outwards = (
        np.arange(2 * count, dtype=np.int32).reshape(-1, 2),
        np.array([1, 0], np.int32),
    )
    return table, np.vstack([twins, 2 * locked + outwards]), 2 * assigned + outwards


def _reduced(arcs: Floats, successors: Any) -> Floats:
    """Subtract the assignment's dual values, which shortens all tours alike."""
    arcs = arcs - arcs[np.arange(len(arcs)), successors, None]
    duals, changed = np.zeros(len(arcs)), np.arange(len(arcs))
    for _ in range(len(arcs)):
        lower = (arcs[changed] + duals[successors[changed], None]).min(axis=0)
        changed = np.flatnonzero((lower < duals - 1e-12 * np.abs(duals))[successors])
        duals = np.minimum(duals, lower)
        if not len(changed):
            break
    return arcs + duals[successors, None] - duals


def _best_of_few(city_map: CityMap, cities: Tour) -> Tour:
    """Three places have one closed tour, but several paths."""
    orders = (np.roll(way, at) for way in (cities, cities[::-1]) for at in range(len(cities)))
    return min((each for each in orders if obeys(city_map, each)), key=city_map.length)


def obeys(city_map: CityMap, tour: Tour) -> bool:
    """Say whether a tour has the ends and the legs that its map asks for."""
    start, end, _, legs = city_map.rules
    driven = set(map(tuple, city_map.legs(tour).tolist())) if legs else set()
    driven |= set() if city_map.is_one_way else {(b, a) for a, b in driven}
    return start in (None, tour[0]) and end in (None, tour[-1]) and driven >= set(legs)


def _with_ends(city_map: CityMap, seed: int) -> Rules:
    """Return the map's rules with both ends given: those of a path through a sample."""
    start, end, _, legs = city_map.rules
    free = np.setdiff1d(np.arange(len(city_map)), legs)
    sample = make_generator(seed, "ends").permutation(free)[: _MAX_WITH_DUMMY // 2]
    sample = np.union1d(sample, [each for each in (start, end) if each is not None]).astype(int)
    first, last = (None if at is None else int(sample.searchsorted(at)) for at in (start, end))
    small = Round(replace(city_map.subset(sample), rules=Rules(first, last, True)), seed)
    for _ in range(_SAMPLE_ITERATIONS):
        small.iterate()
    return Rules(int(sample[small.tour[0]]), int(sample[small.tour[-1]]), True, legs)
