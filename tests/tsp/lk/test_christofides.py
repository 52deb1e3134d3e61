"""Christofides' tour and its matching, against networkx's."""

import networkx as nx
import numpy as np
import pytest

from antomata.models.core.errors import Cancelled
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.solvers.christofides import Christofides
from antomata.models.tsp.solvers.matching import minimum_matching
from antomata.models.tsp.solvers.task import TransferTask
from tests.tsp.runs import clustered, distances_of, length_of, random_matrix

WEIGHTS = {
    "towns": lambda seed, count: distances_of(clustered(seed, count, 7, 1.0)),
    "shared places": lambda seed, count: distances_of(clustered(seed, count, 9, 0.0)),
    "not metric": random_matrix,
    "ties": lambda seed, count: random_matrix(seed, count) // 4,
}


@pytest.mark.parametrize("kind", WEIGHTS)
def test_the_matching_is_perfect_and_as_cheap_as_networkx_finds(kind):
    for seed in range(40):
        count = 2 + 2 * (seed % 20)
        weights = WEIGHTS[kind](seed, count) + 1 - np.eye(count)
        pairs = minimum_matching(weights, lambda _share: None)
        assert sorted(np.ravel(pairs)) == list(range(count))
        minimum = sum(
            weights[pair] for pair in nx.min_weight_matching(nx.from_numpy_array(weights))
        )
        assert sum(weights[pair] for pair in pairs) == pytest.approx(minimum, rel=1e-12)


@pytest.mark.parametrize(
    ("cities", "clusters", "spread"),
    [(200, 3, 0.5), (200, 4, 0.05), (150, 12, 1.0), (70, 70, 20.0), (30, 5, 2.0)],
)
def test_the_tour_is_as_long_as_that_of_networkx(cities, clusters, spread):
    points = clustered(cities + clusters, cities, clusters, spread)
    distances = distances_of(points)
    theirs = nx.approximation.christofides(nx.from_numpy_array(distances))[:-1]
    ours = Christofides.construct(TransferTask(CityMap("towns", points), [], 1))
    assert length_of(distances, ours) == pytest.approx(length_of(distances, theirs))


def test_it_can_be_cancelled_in_the_middle_of_its_matching(random_map):
    def cancel_half_way(_doing, share):
        if share > 0.5:
            raise Cancelled

    task = TransferTask(random_map(Metric.EUCLIDEAN, 600, seed=1), [], 1, progress=cancel_half_way)
    with pytest.raises(Cancelled) as stop:
        Christofides.construct(task)
    assert any(entry.name == "minimum_matching" for entry in stop.traceback)
