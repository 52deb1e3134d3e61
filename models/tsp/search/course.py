"""The tour's course across the map: where it starts, and how its long edges are put right."""

from models.compiled.chance import Streams
from models.tsp.search.ants import make_colony
from models.tsp.search.graph import Graph
from models.tsp.search.greedy import greedy_tour
from models.tsp.search.neighbours import Edges
from models.tsp.search.regions import outline, stretches
from models.tsp.search.route import Indices
from models.tsp.search.working_tour import WorkingTour

_FEWEST_EDGES = 8
_MOST_EDGES = 2000
_CITIES_PER_EDGE = 6
"""The finest outline frees one edge in this many."""
_EFFORT_PER_CITY = 20


def fresh_tour(graph: Graph, likeliest: Edges, stream: Streams, threads: int) -> WorkingTour:
    """A greedy tour, with its course put right from coarse to fine."""
    tour = WorkingTour(graph.geometry, greedy_tour(graph.geometry, likeliest))
    for edges in reversed(_outline_sizes(graph)[::2]):
        _straighten(graph, tour, edges, stream)
    return polished(graph, tour.order, stream, threads)


def polished(graph: Graph, order: Indices, stream: Streams, threads: int) -> WorkingTour:
    """The tour `order`, after local search all over."""
    tour = WorkingTour(graph.geometry, order)
    regions = stretches(graph, tour.order, threads)
    colonies = [make_colony(region.graph, region.homes, stream) for region in regions]
    tour.improve(regions, colonies, 0, threads, rough=True)
    return tour


def revisit_course(graph: Graph, tour: WorkingTour, turn: int, stream: Streams) -> None:
    """Each turn takes another scale, since the number of clusters is not known."""
    if sizes := _outline_sizes(graph)[1:]:
        _straighten(graph, tour, sizes[turn % len(sizes)], stream)


def _outline_sizes(graph: Graph) -> list[int]:
    """Numbers of edges, each half of the one before."""
    most = min(len(graph.penalties) // _CITIES_PER_EDGE, _MOST_EDGES)
    return [most >> halvings for halvings in range((most // _FEWEST_EDGES).bit_length())]


def _straighten(graph: Graph, tour: WorkingTour, edges: int, stream: Streams) -> None:
    """Re-route the tour's longest `edges`, which changes among near neighbours cannot do."""
    region = outline(graph, tour.order, edges)
    colony = make_colony(region.graph, region.homes, stream)
    tour.improve([region], [colony], _EFFORT_PER_CITY * len(region.cities), rough=True)
