import networkx as nx
import numpy as np
import pytest

from antomata.models.core.work import silent
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.instance.generators import generate
from antomata.models.tsp.instance.metrics import Metric, edge_lengths
from antomata.models.tsp.lk.candidates.neighbours import near_edges
from antomata.models.tsp.lk.candidates.penalties import edge_costs, find_penalties
from antomata.models.tsp.lk.candidates.trees import nearness
from antomata.models.tsp.lk.learning import learn_tour


def one_tree(edges, costs):
    """Its length, by networkx."""
    graph = nx.Graph()
    graph.add_weighted_edges_from(zip(*edges.T.tolist(), costs, strict=True))
    at_first = sorted(cost for _, _, cost in graph.edges(0, data="weight"))
    graph.remove_node(0)
    return nx.minimum_spanning_tree(graph).size("weight") + sum(at_first[:2])


def measured_edges(city_map):
    edges = near_edges(city_map.geometry, np.arange(len(city_map), dtype=np.int32))
    return edges, edge_lengths(city_map.geometry, edges)


def test_nearness_is_what_the_tree_grows_by_when_it_must_hold_the_edge(random_map):
    edges, lengths = measured_edges(random_map(Metric.EUCLIDEAN, 20, seed=1))
    forced = [one_tree(edges, lengths - 1e4 * row) + 1e4 for row in np.eye(len(edges))]
    grown = np.array(forced) - one_tree(edges, lengths)
    assert nearness(20, edges, lengths) == pytest.approx(grown, abs=1e-6)


@pytest.mark.parametrize("shape", ["uniform", "clusters"])
def test_few_steps_of_ascent_bring_the_tree_close_to_the_tour(shape):
    city_map = generate(shape, 400, make_generator(1, shape))
    edges, lengths = measured_edges(city_map)
    penalties = find_penalties(400, edges, lengths, lengths < 0, 60, silent)
    bound = one_tree(edges, edge_costs(edges, lengths, penalties)) - 2 * penalties.sum()
    tour = city_map.length(learn_tour(city_map))
    assert one_tree(edges, lengths) < 0.92 * tour < 0.98 * tour < bound <= tour
