"""Learned sources are kept between launches."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core.storage import data_folder
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.solvers.library import learned_tour

MAP = CityMap("a", 100 * np.random.default_rng(1).random((40, 2)))


def recall(city_map):
    """The tour, and whether it had to be learned."""
    heard = []
    return learned_tour(city_map, progress=lambda *news: heard.append(news)).tolist(), bool(heard)


def test_a_map_is_learned_once_whatever_its_name():
    tour, learned = recall(MAP)
    assert learned and sorted(tour) == list(range(40))
    assert recall(replace(MAP, name="b", points=MAP.points.copy())) == (tour, False)


def test_other_cities_or_distances_are_another_map():
    recall(MAP)
    assert recall(replace(MAP, points=MAP.points[::-1]))[1]
    assert recall(replace(MAP, metric=Metric.MAN_2D))[1]


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-3], lambda b: b[::-1], lambda b: 2 * b]
)
def test_a_damaged_file_heals(damage):
    tour, _ = recall(MAP)
    (file,) = (data_folder() / "learned").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert recall(MAP) == (tour, True)
    assert recall(MAP) == (tour, False)


def test_with_nowhere_to_write_it_is_learned_each_time():
    (data_folder() / "learned").write_text("a file in the folder's place")
    assert recall(MAP) == recall(MAP)


def test_a_tour_that_came_with_the_map_is_used():
    assert recall(replace(MAP, tour=np.arange(40, dtype=np.int32))) == (list(range(40)), False)
