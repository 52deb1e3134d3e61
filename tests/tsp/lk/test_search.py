import pickle
from copy import deepcopy
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from antomata.models.core.errors import Cancelled
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.generators import generate
from antomata.models.tsp.instance.metrics import Metric, distance_matrix
from antomata.models.tsp.io.files import read_map
from antomata.models.tsp.lk import search
from antomata.models.tsp.lk.ants import DISCOUNT, LEARNING_RATE
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.lk.search import Search

SEEDS = st.integers(0, 10**6)
SIDES = st.sampled_from([4.0, 30.0, 1000.0])


def assert_sound(city_map, found):
    assert sorted(found.tour) == list(range(len(city_map)))
    assert found.length == pytest.approx(city_map.length(found.tour), rel=1e-12, abs=1e-9)


def brute_force(city_map):
    distances = distance_matrix(city_map.geometry)
    tours = np.array([(0, *rest) for rest in permutations(range(1, len(city_map)))])
    return distances[tours, np.roll(tours, 1, axis=1)].sum(axis=1).min()


def edges(tour):
    return {frozenset(pair) for pair in zip(tour, np.roll(tour, 1), strict=True)}


@pytest.mark.parametrize("metric", Metric)
@settings(max_examples=12)
@given(cities=st.integers(1, 9), seed=SEEDS, side=SIDES)
def test_small_maps_match_brute_force(random_map, metric, cities, seed, side):
    city_map = random_map(metric, cities, seed, side)
    assert city_map.length(learn_tour(city_map)) == pytest.approx(brute_force(city_map))


@pytest.mark.parametrize("metric", [Metric.EUCLIDEAN, Metric.GEO, Metric.EXPLICIT])
def test_ten_cities_match_brute_force_in_one_iteration(random_map, metric):
    city_map = random_map(metric, 10, seed=10)
    found = Search(city_map, seed=1)
    found.iterate()
    assert found.length == pytest.approx(brute_force(city_map))


@pytest.mark.parametrize("metric", Metric)
@settings(max_examples=6)
@given(cities=st.integers(4, 120), seed=SEEDS, side=SIDES)
def test_every_ant_keeps_a_tour_and_its_length(random_map, metric, cities, seed, side):
    city_map = random_map(metric, cities, seed, side)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "_EFFORT_PER_CITY", 0)
        patch.setattr(search, "_MIN_EFFORT", 1)
        found = Search(city_map, seed)
        for _ in range(40):
            before = found.length
            found.iterate()
            assert_sound(city_map, found)
            assert found.length <= before


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize("side", [30.0, 1000.0])
def test_regions_that_collide_keep_a_tour_and_its_length(random_map, small_regions, metric, side):
    city_map = random_map(metric, 300, seed=int(metric), side=side)
    found = Search(city_map, seed=1)
    for _ in range(4):
        found.iterate(threads=2)
        assert_sound(city_map, found)


@pytest.mark.parametrize("metric", Metric)
def test_fresh_trials_never_lose_the_best_tour(random_map, monkeypatch, metric):
    monkeypatch.setattr(search, "_EFFORT_PER_CITY", 0)
    monkeypatch.setattr(search, "_MIN_EFFORT", 1)
    city_map = random_map(metric, 500, seed=int(metric))
    found = Search(city_map, seed=1, patience=1)
    lengths = [found.length]
    for _ in range(12):
        found.iterate()
        assert_sound(city_map, found)
        lengths.append(found.length)
    assert lengths == sorted(lengths, reverse=True)


def test_one_seed_gives_one_tour_on_any_number_of_threads(random_map):
    city_map = random_map(Metric.EUC_2D, 7000, seed=1)

    def tour(seed, threads):
        found = Search(city_map, seed, threads=threads)
        for _ in range(4):
            found.iterate(threads)
        return found.tour.tolist()

    assert tour(1, 1) == tour(1, 2) == tour(1, 5) != tour(2, 1)


@pytest.mark.parametrize("copy", [deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_goes_on_as_the_original_did(random_map, small_regions, monkeypatch, copy):
    monkeypatch.setattr(search, "_REVIEW_ITERATION", 2)
    original = Search(random_map(Metric.EUCLIDEAN, 300, seed=1), seed=1)
    original.iterate()
    kept = copy(original)
    for each in (original, kept):
        for _ in range(3):
            each.iterate()
    assert kept.tour.tolist() == original.tour.tolist()
    assert kept.table()[1].tolist() == original.table()[1].tolist()


def test_a_cancelled_review_leaves_the_search_whole(random_map, monkeypatch):
    monkeypatch.setattr(search, "_REVIEW_ITERATION", 0)
    city_map = random_map(Metric.EUCLIDEAN, 100, seed=1)
    found = Search(city_map, seed=1)

    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        found.iterate(progress=cancel)
    found.iterate()
    assert_sound(city_map, found)


def test_the_record_tells_what_the_last_ant_did(random_map, monkeypatch):
    monkeypatch.setattr(search, "_EFFORT_PER_CITY", 0)
    monkeypatch.setattr(search, "_MIN_EFFORT", 1)
    monkeypatch.setattr(search, "_COURSE_PERIOD", 1000)
    monkeypatch.setattr(search, "_RIVAL_PERIOD", 1000)
    monkeypatch.setattr(search, "_REVIEW_ITERATION", 1000)
    city_map = random_map(Metric.EUCLIDEAN, 1500, seed=3)
    distances = distance_matrix(city_map.geometry)
    found, gains = Search(city_map, seed=1, patience=1000), []
    found.iterate()
    for _ in range(250):
        before, (ends, values) = found.tour, found.table()
        found.iterate()
        ant = found.last_ant
        gains.append(ant.gain)
        saved = distances[*ant.removed.T].sum() - distances[*ant.added.T].sum()
        assert ant.gain == pytest.approx(saved, abs=1e-6)
        if ant.gain > 0:
            assert edges(before) - edges(found.tour) == set(map(frozenset, ant.removed))
            assert edges(found.tour) - edges(before) == set(map(frozenset, ant.added))
        elif not ant.accepted:
            assert edges(found.tour) == edges(before)
        row = ends[:, 0] == ant.city
        assert ant.candidates.tolist() == ends[row, 1].tolist()
        assert ant.probabilities == pytest.approx(values[row] / values[row].sum())
        target = ant.reward + DISCOUNT * ant.future
        assert ant.after == pytest.approx(ant.before + LEARNING_RATE * (target - ant.before))
        assert found.table()[1][row & (ends[:, 1] == ant.chosen)] == [ant.after]
    assert min(gains) < 0 < max(gains)


def _ring(cities, radius):
    return (radius * np.exp(2j * np.pi * np.arange(cities) / cities)).view(float).reshape(-1, 2)


KNOWN = {
    "one place": (np.ones((50, 2)), 0),
    "three places": (np.tile([[0.0, 0], [3, 0], [0, 4]], (20, 1)), 12),
    "line": (np.arange(200.0)[:, None] * [3, 4], 2 * 199 * 5),
    "upright line": (np.arange(200.0)[:, None] * [0, 1], 2 * 199),
    "grid": (np.indices((20, 20)).reshape(2, -1).T * 1.0, 400),
    "grid, twice": (np.tile(np.indices((10, 10)).reshape(2, -1).T * 1.0, (2, 1)), 100),
    "ring": (_ring(300, 1.0), 600 * np.sin(np.pi / 300)),
    "tiny ring": (_ring(300, 1e-9), 600e-9 * np.sin(np.pi / 300)),
    "far ring": (_ring(300, 1e6) + 1e11, 600e6 * np.sin(np.pi / 300)),
}


@pytest.mark.parametrize("name", KNOWN)
def test_maps_whose_answer_is_known(name):
    points, shortest = KNOWN[name]
    city_map = CityMap(name, np.random.default_rng(1).permutation(points))
    assert city_map.length(learn_tour(city_map)) == pytest.approx(shortest, rel=1e-6, abs=0)


def test_far_apart_clusters_are_each_entered_once():
    rng = make_generator(1, "clusters")
    centres = generate("uniform", 30, rng).points * 1000
    points = np.repeat(centres, 40, axis=0) + rng.normal(0, 1, (1200, 2))
    found = Search(CityMap("clusters", points), seed=1)
    for _ in range(100):
        found.iterate()
    clusters = found.tour // 40
    assert np.count_nonzero(clusters != np.roll(clusters, 1)) == 30
    among_centres = CityMap("centres", centres)
    assert found.length < 1.001 * among_centres.length(learn_tour(among_centres))


@pytest.mark.parametrize(
    ("name", "optimum"),
    [("gr120", 6942), ("si175", 21407), ("a280", 2579), ("fl417", 11861), ("att532", 27686)],
)
def test_learned_tours_are_near_the_published_optimum(shared_maps, name, optimum):
    city_map = read_map(shared_maps / "tsplib" / f"{name}.tsp")
    assert optimum <= city_map.length(learn_tour(city_map)) <= 1.003 * optimum
