from dataclasses import replace

import numpy as np
import pytest

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.lk.hints import make_hint
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.lk.search import Search
from antomata.models.tsp.lk.solving import Budget, solve
from antomata.models.tsp.transfer.relation import Source, Target


@pytest.fixture(scope="module")
def yesterday(random_map):
    city_map = random_map(Metric.EUCLIDEAN, 1000, seed=1)
    return replace(city_map, tour=learn_tour(city_map))


def sources(target, *solved):
    places = Target(target)
    return [Source(places, each, each.tour) for each in solved]


def test_the_same_cities_in_another_order_start_from_the_sources_tour(yesterday):
    today = yesterday.subset(np.random.default_rng(1).permutation(1000))
    warm = Search(today, 1, sources(today, yesterday))
    assert warm.length <= yesterday.length(yesterday.tour) + 1e-6 < Search(today, 1).length


def test_the_table_is_high_only_beside_a_city_that_has_gone(yesterday):
    before, gone, after = yesterday.tour[500:503]
    kept = np.delete(np.arange(1000), gone)
    today = yesterday.subset(kept)
    edges, values = Search(today, 1, sources(today, yesterday)).table()
    assert set(kept[edges[values > 0.5, 0]]) == {before, after}


def test_cities_at_which_sources_disagree_are_in_doubt():
    ring = np.exp(2j * np.pi * np.arange(200) / 200).view(float).reshape(-1, 2)
    right = CityMap("right", ring, tour=np.arange(200, dtype=np.int32))
    swapped = replace(right, tour=np.r_[:50, 51, 50, 52:200].astype(np.int32))
    hint = make_hint(right, sources(right, swapped, right), right.tour)
    assert np.flatnonzero(hint.doubts).tolist() == [49, 50, 51, 52]
    assert hint.doubts.max() == 0.5


def test_an_unrelated_source_leaves_the_run_as_it_would_have_been(random_map, yesterday):
    today = random_map(Metric.EUCLIDEAN, 1000, seed=2)
    warm, cold = (
        solve(today, solved, Budget(iterations=3)) for solved in ([(yesterday, yesterday.tour)], [])
    )
    assert warm.tour.tolist() == cold.tour.tolist()


@pytest.mark.parametrize(("moved", "maximum"), [(10, 0.25), (50, 0.75)])
def test_a_related_source_takes_a_share_off_the_first_tours_excess(yesterday, moved, maximum):
    excesses = []
    for seed in range(6):
        points = yesterday.points.copy()
        points[:moved] = np.random.default_rng(100 + seed).random((moved, 2)) * 1000
        today = CityMap("today", points)
        warm = solve(today, [(yesterday, yesterday.tour)], Budget(iterations=0))
        cold = solve(today, [], Budget(iterations=30))
        excesses.append(np.array([warm.length, cold.trace[0][1]]) - cold.length)
    warm, cold = np.sum(excesses, axis=0)
    assert warm < maximum * cold


def test_a_source_with_a_bad_tour_changes_nothing(yesterday):
    bad = replace(yesterday, tour=np.arange(1000, dtype=np.int32))
    warm, cold = Search(yesterday, 1, sources(yesterday, bad)), Search(yesterday, 1)
    warm.iterate()
    cold.iterate()
    assert warm.tour.tolist() == cold.tour.tolist()


@pytest.mark.parametrize("cities", [1, 2, 3, 30])
def test_tiny_sources_and_shared_places(cities):
    points = np.tile(np.random.default_rng(1).random((30, 2)), (2, 1))
    today = CityMap("today", points)
    source = today.subset(np.arange(cities))
    found = Search(today, 1, sources(today, replace(source, tour=learn_tour(source))))
    found.iterate()
    assert found.length == pytest.approx(today.length(learn_tour(today)))
