from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from antomata.models.jit.rng import make_streams
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.lk.candidates.graph import build_graph
from antomata.models.tsp.lk.candidates.locks import NO_LOCKS, lock_table
from antomata.models.tsp.lk.candidates.neighbours import near_edges
from antomata.models.tsp.lk.moves.cycles import alternating_cycles
from antomata.models.tsp.lk.moves.journal import links_of
from antomata.models.tsp.lk.working_tour import WorkingTour


def graph_of(city_map):
    edges = near_edges(city_map.geometry, np.arange(len(city_map), dtype=np.int32))
    return build_graph(
        city_map.geometry, edges, np.zeros(len(city_map)), lock_table(len(city_map), NO_LOCKS)
    )[0]


def adopted(city_map, own, other):
    tour = WorkingTour(city_map.geometry, np.array(own, np.uint32))
    tour.adopt(graph_of(city_map), np.array(other, np.uint32), make_streams(1, "test", range(1)))
    assert sorted(tour.order) == list(range(len(city_map)))
    assert tour.length == pytest.approx(city_map.length(tour.order.astype(np.int32)))
    return tour


def test_two_tours_with_different_faults_give_one_with_neither():
    ring = CityMap("ring", np.exp(2j * np.pi * np.arange(12) / 12).view(float).reshape(-1, 2))
    tour = adopted(ring, np.r_[0, 2, 1, 3:12], np.r_[:6, 8, 7, 6, 9:12])
    assert tour.length == pytest.approx(24 * np.sin(np.pi / 12))


def test_a_cycle_that_splits_the_tour_is_taken_with_a_cheaper_join_than_the_other_tours():
    """Two rings, one inside the other, which come closest at cities 0 and 1."""
    circle = np.exp(2j * np.pi * (np.arange(24) - 0.5) / 24)
    rings = CityMap("rings", np.r_[100 * circle, 30 + 60 * circle].view(float).reshape(-1, 2))

    def joined_after(city):
        outer = np.roll(np.arange(24), -city - 1)
        return np.r_[outer, 24 + outer[::-1]]

    own, other, best = (rings.length(joined_after(city).astype(np.int32)) for city in (8, 12, 0))
    assert best < own < other
    assert adopted(rings, joined_after(8), joined_after(12)).length == pytest.approx(best)


@pytest.mark.parametrize("metric", Metric)
@settings(max_examples=10)
@given(cities=st.integers(4, 80), seed=st.integers(0, 10**6), side=st.sampled_from([4.0, 1000.0]))
def test_any_two_tours_give_a_tour_that_is_no_longer(random_map, metric, cities, seed, side):
    city_map, rng = random_map(metric, cities, seed, side), np.random.default_rng(seed)
    own, other = rng.permutation(cities), rng.permutation(cities)
    assert adopted(city_map, own, other).length <= city_map.length(own.astype(np.int32))


@given(cities=st.integers(4, 60), seed=st.integers(0, 10**6))
def test_the_cycles_together_are_the_whole_difference(random_map, cities, seed):
    city_map, rng = random_map(Metric.EUC_2D, cities, seed), np.random.default_rng(seed)
    tours = [rng.permutation(cities).astype(np.int32) for _ in range(2)]
    links = [links_of(tour.view(np.uint32)) for tour in tours]
    own, other = ({(a, b) for a in range(cities) for b in each[a].tolist()} for each in links)
    cycles = alternating_cycles(graph_of(city_map), *links, make_streams(seed, "test", range(1)))
    rows = cycles.rows[: cycles.bounds[cycles.changes[0]]].tolist()
    assert Counter((city, lost) for city, lost, _ in rows) == Counter(own - other)
    assert Counter((city, gained) for city, _, gained in rows) == Counter(other - own)
    lengths = list(map(city_map.length, tours))
    assert cycles.gains[: cycles.changes[0]].sum() == lengths[0] - lengths[1]
