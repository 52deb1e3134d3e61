"""Solving one map within a budget, with help from solved ones."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np

from antomata.models.core.errors import Cancelled, InputError
from antomata.models.core.results import Floats
from antomata.models.core.second_core import second_core
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, silent
from antomata.models.jit.rng import make_generator, make_streams
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import NO_EDGES, Edges
from antomata.models.tsp.instance.generators import generate
from antomata.models.tsp.instance.limits import MAX_ROUND_CITIES, check_count
from antomata.models.tsp.instance.metrics import Geometry, Tour, is_shorter
from antomata.models.tsp.instance.rules import check_roads
from antomata.models.tsp.lk.candidates.candidate_set import choose_candidates
from antomata.models.tsp.lk.candidates.locks import NO_LOCKS, lock_table
from antomata.models.tsp.lk.candidates.neighbours import near_edges
from antomata.models.tsp.lk.keeping import Keeper
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.lk.rounds import Round
from antomata.models.tsp.lk.working_tour import WorkingTour
from antomata.models.tsp.transfer.experience import experience
from antomata.models.tsp.transfer.fit import USEFUL_FIT
from antomata.models.tsp.transfer.relation import Source, Target, compare

_WARM_UP_CITIES = 30
_ASCENT_WORK_PER_SECOND = 1_000_000
"""On a usual machine, that spends about a fifth of the time on choosing candidates."""


@dataclass(frozen=True)
class Budget:
    """The search ends with whichever is spent first."""

    seconds: float = float("inf")
    iterations: int = 2**62


@dataclass(frozen=True)
class SourceReport:
    name: str
    overlap: float
    similarity: float


@dataclass(frozen=True, eq=False)
class Solution:
    tour: Tour
    length: float
    seconds: float
    iterations: int
    trace: list[tuple[float, float]]
    """The seconds and the length, for the first tour and after each iteration that improved it."""
    sources: list[SourceReport]
    kept: float | None = None
    """The share of the first source's legs that the tour has, if it was to keep some."""


def solve(
    city_map: CityMap,
    solved: Sequence[tuple[CityMap, Tour]],
    budget: Budget,
    seed: int = 1,
    threads: int = 1,
    progress: Progress = silent,
    *,
    guided: bool = True,
    learn: bool = False,
    keep: float | None = None,
) -> Solution:
    """`progress` is first heard once there is a tour. `Cancelled` from it ends the search there."""
    start = perf_counter()
    check_roads(city_map)
    sources, fits, reports = _relate(city_map, solved)
    options = {"ascent_work": budget.seconds * _ASCENT_WORK_PER_SECOND, "guided": guided}
    search, _ = begin(city_map, sources, fits, learn, keep, seed, threads, silent, **options)
    trace = [(perf_counter() - start, search.length)]

    def report(*_: object) -> None:
        seconds = perf_counter() - start
        if is_shorter(search.length, trace[-1][1]):
            trace.append((seconds, search.length))
        if seconds >= budget.seconds or search.iterations >= budget.iterations:
            raise Cancelled
        share = max(seconds / budget.seconds, search.iterations / budget.iterations)
        progress(Message("Length {length:,.10g}", length=search.length), share)

    with suppress(Cancelled):
        while not search.is_trivial:
            report()
            search.iterate(threads, report)
    tour = search.tour
    length = city_map.length(tour)
    if length >= city_map.no_road:
        raise InputError(
            "No round was found that visits every stop once along the roads given. "
            "There may be none."
        )
    trace = [each for each in trace[:-1] if length <= each[1] < city_map.no_road] + trace[-1:]
    trace[-1] = trace[-1][0], length  # The search sums the edges in another order.
    kept = search.kept(tour) if isinstance(search, Keeper) else None
    if kept is not None and kept < (keep or 0):
        raise InputError(
            "With these ends, legs and roads, at most {most:.1%} of the legs could be kept.",
            most=kept,
        ).at("keep")
    return Solution(tour, length, perf_counter() - start, search.iterations, trace, reports, kept)


def begin(
    city_map: CityMap,
    sources: Sequence[Source],
    fits: Floats,
    learn: bool,
    keep: float | None,
    seed: int,
    threads: int,
    progress: Progress,
    **options: Any,
) -> tuple[Round, Edges]:
    """Return the search that makes this use of the sources, and any edge values that it learned."""
    if city_map.is_one_way or (sources and (learn or keep is not None)):
        check_count(len(city_map), MAX_ROUND_CITIES)
    if sources and keep is not None:
        return Keeper(sources[0], keep, seed, threads, progress, **options), NO_EDGES
    taught = experience(sources[0].target, sources) if sources and learn else None
    hints = [] if learn else useful_sources(sources, fits)
    search = Round(
        city_map, seed, hints, threads, progress, taught.costs if taught else None, **options
    )
    return search, taught.values if taught else NO_EDGES


def _relate(
    city_map: CityMap, solved: Sequence[tuple[CityMap, Tour]]
) -> tuple[list[Source], Floats, list[SourceReport]]:
    if not solved:
        return [], np.empty(0), []
    target = Target(city_map)
    sources = [Source(target, source_map, tour) for source_map, tour in solved]
    similarities, fits = compare(target, sources)
    reports = [
        SourceReport(source.city_map.name, source.overlap, float(similarity))
        for source, similarity in zip(sources, similarities, strict=True)
    ]
    return sources, fits, reports


def useful_sources(sources: Sequence[Source], fits: Floats) -> list[Source]:
    """The others are not worth the time that completing their tours takes."""
    return [source for source, fit in zip(sources, fits, strict=True) if fit >= USEFUL_FIT]


def warm_up(with_sources: bool, progress: Progress = silent) -> None:
    """Load or compile the kernels, so that the clock can leave that out."""
    small = generate("uniform", _WARM_UP_CITIES, make_generator(0, "rehearsal"))
    with second_core(partial(_warm_up_crossover, small.geometry), progress):
        solve(small, [], Budget(iterations=1))
    if with_sources:
        source = replace(small, points=small.points[1:])
        solve(small, [(source, learn_tour(source))], Budget(iterations=0))


def _warm_up_crossover(geometry: Geometry) -> None:
    """A search reaches these kernels last."""
    order = np.arange(len(geometry.data), dtype=np.uint32)
    edges, locks = near_edges(geometry, order.view(np.int32), 1), lock_table(len(order), NO_LOCKS)
    graph = choose_candidates(geometry, edges, locks, 1, 1, silent).graph
    WorkingTour(geometry, order).adopt(graph, order, make_streams(0, "rehearsal", range(1)))
