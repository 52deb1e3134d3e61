"""`focused-aq`: ants that re-route a few edges of the best tour, with strong local search."""

from models.text import Message
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.metrics import Tour
from models.tsp.search.ants import DISCOUNT, LEARNING_RATE
from models.tsp.search.record import AntRecord
from models.tsp.search.search import Search
from models.work import Progress, silent

__all__ = [
    "DISCOUNT",
    "LEARNING_RATE",
    "AntRecord",
    "Search",
    "learn_tour",
    "usual_iterations",
]

_MOST_ITERATIONS = 600
_MOST_WORK = 6_000_000
"""Iterations times cities."""


def usual_iterations(cities: int) -> int:
    """Enough for a near-optimal tour, and never much over ten seconds of one core."""
    return min(10 + cities // 4, _MOST_ITERATIONS, _MOST_WORK // cities)


def learn_tour(city_map: CityMap, threads: int = 1, progress: Progress = silent) -> Tour:
    """A near-optimal tour, which depends on nothing but the map."""
    doing = Message("Learning a tour of {name}", name=city_map.name)
    iterations = usual_iterations(len(city_map))
    done = 0

    def report(_part: Message, _share: float) -> None:
        progress(doing, done / iterations)

    search = Search(city_map, 0, (), threads, report)
    for done in range(iterations):
        progress(doing, done / iterations)
        search.iterate(threads, report)
    return search.tour
