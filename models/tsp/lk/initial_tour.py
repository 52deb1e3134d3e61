"""The initial tour, and the re-routing of a tour's longest edges."""

from antomata.models.jit.rng import Streams
from antomata.models.tsp.lk.ants import make_colony
from antomata.models.tsp.lk.candidates.graph import Graph
from antomata.models.tsp.lk.candidates.locks import locked_edges
from antomata.models.tsp.lk.candidates.neighbours import Edges
from antomata.models.tsp.lk.candidates.regions import outline, stretches
from antomata.models.tsp.lk.greedy import greedy_tour
from antomata.models.tsp.lk.route import Indices
from antomata.models.tsp.lk.working_tour import WorkingTour

_MIN_EDGES = 8
_MAX_EDGES = 2000
_CITIES_PER_EDGE = 6
"""The finest outline frees one edge in this many."""
_EFFORT_PER_CITY = 20


def fresh_tour(graph: Graph, likeliest: Edges, stream: Streams, threads: int) -> WorkingTour:
    """A greedy tour, with its long edges re-routed from coarse to fine."""
    order = greedy_tour(graph.geometry, likeliest, locked_edges(graph.locks))
    tour = WorkingTour(graph.geometry, order)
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


def revisit_long_edges(graph: Graph, tour: WorkingTour, turn: int, stream: Streams) -> None:
    """Each turn takes another scale, since the number of clusters is not known."""
    if sizes := _outline_sizes(graph)[1:]:
        _straighten(graph, tour, sizes[turn % len(sizes)], stream)


def _outline_sizes(graph: Graph) -> list[int]:
    """Numbers of edges, each half of the one before."""
    maximum = min(len(graph.penalties) // _CITIES_PER_EDGE, _MAX_EDGES)
    return [maximum >> halvings for halvings in range((maximum // _MIN_EDGES).bit_length())]


def _straighten(graph: Graph, tour: WorkingTour, edges: int, stream: Streams) -> None:
    """Re-route the tour's longest `edges`, which changes among near neighbours cannot do."""
    region = outline(graph, tour.order, edges)
    colony = make_colony(region.graph, region.homes, stream)
    tour.improve([region], [colony], _EFFORT_PER_CITY * len(region.cities), rough=True)
