"""The lower bound is never above the shortest tour, and close below it."""

import numpy as np
import pytest

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import map_from_distances
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.solvers.held_karp import lower_bound
from antomata.models.tsp.solvers.task import TransferTask
from tests.tsp.runs import clustered, distances_of, random_matrix, shortest_length


def bound_of(city_map):
    return lower_bound(TransferTask(city_map, [], 1))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("cities", "clusters", "spread"),
    [(60, 4, 1.0), (200, 2, 0.1), (270, 9, 0.4), (150, 6, 1e-5), (200, 10, 0.0), (300, 30, 0.2)],
)
def test_it_is_within_three_percent_on_clustered_maps(seed, cities, clusters, spread):
    city_map = CityMap("towns", clustered(seed, cities, clusters, spread))
    assert 0.97 <= bound_of(city_map) / city_map.length(learn_tour(city_map)) <= 1


@pytest.mark.parametrize(
    "places",
    [
        np.arange(300.0),
        np.random.default_rng(1).permutation(300).astype(float),
        np.random.default_rng(2).random(1000),
        np.random.default_rng(3).integers(30, size=200).astype(float),
        clustered(4, 300, 8, 0.5)[:, 0],
        1.1 ** np.random.default_rng(5).permutation(100),
    ],
    ids=["in order", "shuffled", "random", "doubled", "towns", "widening"],
)
def test_it_is_within_one_percent_on_a_line(places):
    there_and_back = 2 * np.ptp(places)
    assert 0.99 <= bound_of(CityMap("line", np.outer(places, [0.6, 0.8]))) / there_and_back <= 1


@pytest.mark.parametrize("seed", range(25))
def test_no_tour_beats_it_even_in_the_last_digit(seed):
    cities = 4 + seed % 5
    for matrix in (
        distances_of(clustered(seed, cities, 3, 1e-3)),
        random_matrix(seed, cities),
        random_matrix(seed, cities) // 5,
        random_matrix(seed, cities, missing=0.5),
    ):
        assert 0 <= bound_of(map_from_distances("table", matrix)) <= shortest_length(matrix)
