"""How long to search when nobody has said: for an answer, and for the tour of a source."""

from antomata.models.core.text import Message
from antomata.models.core.work import Progress, silent
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.lk.rounds import Round

_MAX_ITERATIONS, _MAX_WORK = 600, 6_000_000
"""Work is iterations times cities."""
_MAX_SOURCE_ITERATIONS, _MAX_SOURCE_WORK = 40, 1_000_000
"""These come within about 0.1% of the optimum. Any change to the map costs a source more."""


def usual_iterations(cities: int) -> int:
    """Enough for a near-optimal tour, and at most about half a minute of one core."""
    return min(10 + cities // 4, _MAX_ITERATIONS, _MAX_WORK // cities)


def learn_tour(city_map: CityMap, threads: int = 1, progress: Progress = silent) -> Tour:
    """A near-optimal tour, which depends on nothing but the map."""
    doing, cities = Message("Learning a tour of {name}", name=city_map.name), len(city_map)
    iterations = min(usual_iterations(cities), _MAX_SOURCE_ITERATIONS, _MAX_SOURCE_WORK // cities)
    search = Round(city_map, 0, (), threads, lambda _part, _share: progress(doing, 0.0))
    for done in range(iterations):
        progress(doing, done / iterations)
        search.iterate(threads)
    return search.tour
