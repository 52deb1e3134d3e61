"""Carrying a source's tour over to the target, and combining such tours."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.solvers.spliced_aq import SplicedAntQ
from antomata.models.tsp.transfer.places import Places
from antomata.models.tsp.transfer.relation import Source, Target
from antomata.models.tsp.transfer.splice import complete_tour
from tests.tsp.runs import (
    advanced,
    distances_of,
    edge_set,
    edges_of,
    experiment,
    length_of,
    mean_lengths,
    uniform,
)


def completed(points, partial):
    city_map = CityMap("", np.array(points, float))
    return complete_tour(city_map.geometry, Places(city_map.points), np.array(partial, np.int32))


def plain_cheapest_insertion(distances, tour):
    while missing := [city for city in range(len(distances)) if city not in tour]:
        after = np.roll(tour, -1)
        added = distances[missing][:, tour] + distances[missing][:, after] - distances[tour, after]
        city, place = np.unravel_index(added.argmin(), added.shape)
        tour = np.insert(tour, place + 1, missing[city])
    return tour


def test_a_worked_example():
    # The target lacks the source's (5, -1), and has a new city near the top side.
    target = CityMap("", np.array([(0, 0), (10, 0), (10, 10), (0, 10), (5, 9)], float))
    corners = np.array([(10, 10), (5, -1), (0, 0), (0, 10), (10, 0)], float)
    source = Source(Target(target), CityMap("", corners), np.array([2, 1, 4, 0, 3], np.int32))
    assert source.overlap == 0.8
    assert source.bridged.tolist() == [0, 1, 2, 3]
    assert source.completed.tolist() == [0, 1, 2, 4, 3]


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=1), st.data())
def test_every_city_is_inserted_and_the_rest_keep_their_order(points, data):
    partial = data.draw(st.lists(st.integers(0, len(points) - 1), unique=True))
    tour = completed(points, partial)
    assert sorted(tour) == list(range(len(points)))
    assert [city for city in tour if city in partial] == partial


def test_trying_near_edges_only_is_as_good_as_trying_all():
    ratios = []
    for seed in range(5):
        task = advanced(experiment(uniform(150), ["ntaq"], [0.7], seed=seed), 0).task
        distances, (source,) = distances_of(task.target.points), task.sources
        plain = plain_cheapest_insertion(distances, source.bridged)
        ratios.append(length_of(distances, source.completed) / length_of(distances, plain))
    assert ratios == pytest.approx([1] * 5, abs=0.01)


def test_spliced_tour_is_the_best_completed_tour_and_ants_start_from_it():
    setup = experiment(uniform(80), ["spliced-tour", "spliced-aq"], [0.5, 0.8, 0.7])
    simulation = advanced(setup, setup.sampling_steps + 1)
    task = simulation.task
    best = min(task.target.length(source.completed) for source in task.sources)
    tour, ants = mean_lengths(simulation)
    assert ants <= tour * (1 + 1e-12) and tour == best


def test_an_ant_follows_a_source_and_then_the_best_tour():
    setup = experiment(uniform(80), [SplicedAntQ(ants=1)], [0.8, 0.7])
    simulation = advanced(setup, setup.sampling_steps + 2)
    for _ in range(50):
        before = simulation.snapshot().methods[0].tour
        simulation.advance(1)
        activity = simulation.snapshot().methods[0].activity
        walk, detour = activity.walks[-1], activity.detour
        followed = edges_of(simulation.task.sources[detour.source].completed)
        assert walk[0] == activity.choice.city
        assert {activity.choice.city, activity.choice.chosen} in followed - edges_of(before)
        if not detour.reinserted:
            stretch = walk[: detour.cities]
            assert edge_set(pairwise(stretch)) <= followed
            rest = [city for city in before if city not in stretch]
            assert edges_of(walk[detour.cities :]) == edges_of(rest)
