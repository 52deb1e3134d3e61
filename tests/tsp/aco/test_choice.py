"""Eq. 4: the tours that ants build, against their exact probabilities."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from antomata.models.tsp.aco.trails import pack, unpack
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.solvers.mskt_aq import MultiSource
from antomata.models.tsp.solvers.ntaq import AntQ
from tests.tsp.runs import ANT_METHODS, advanced, distances_of, edge_set, experiment, uniform


def chance_of(path, distances, solver):
    rng = 1 / len(distances)
    for position in range(1, len(path)):
        row = distances[path[position - 1]]
        rest = [city for city in np.argsort(row) if city not in path[:position]]
        near = np.argsort(row)[1 : solver.candidates + 1] if solver.candidates else rest
        options = [city for city in rest if city in near] or rest[:1]
        weights = {city: row[city] ** -solver.heuristic_weight for city in options}
        spun = weights.get(path[position], 0) / sum(weights.values())
        rng *= solver.greed * (path[position] == options[0]) + (1 - solver.greed) * spun
    return rng


@pytest.mark.parametrize(
    ("cities", "moves", "settings"),
    [
        (5, 4, {}),
        (6, 5, {"greed": 0.5, "candidates": 2}),
        (11, 2, {"greed": 0, "heuristic_weight": 1}),
    ],
)
def test_paths_are_as_frequent_as_the_rule_says(cities, moves, settings):
    solver = AntQ(ants=10_000, learning_rate=0, **settings)
    simulation, seen = advanced(experiment(uniform(cities), [solver]), 0), Counter()
    for _ in range(5):
        simulation.advance(1)
        seen.update(map(tuple, simulation.state.searches[0][0].walks[:, : moves + 1].tolist()))
    distances = distances_of(simulation.task.target.points)
    paths = list(permutations(range(cities), moves + 1))
    expected = seen.total() * np.array([chance_of(path, distances, solver) for path in paths])
    counts = np.array([seen[path] for path in paths])
    assert not counts[expected == 0].any()
    assert chisquare(counts[expected > 0], expected[expected > 0]).pvalue > 0.001


def test_attraction_is_experience_times_closeness_times_transfer():
    solver = MultiSource(trail_weight=1.5, heuristic_weight=3, strength=40)
    simulation = advanced(experiment(uniform(30), [solver], [0.9, 0.7], iterations=5))
    snapshot, colony = simulation.snapshot(), simulation.state.searches[0][0]
    distances = distances_of(snapshot.target.points)
    given = [edge_set(edges.ends) for edges in snapshot.methods[0].transferred]
    given = given[0] | given[1]
    degrees = Counter(city for edge in given for city in edge)
    assert max(degrees.values()) == 2
    for here, there in permutations(range(30), 2):
        boost = 41 if {here, there} in given else 1 / 41 if degrees[there] == 2 else 1
        closeness = snapshot.target.spacing / distances[here, there]
        expected = colony.trail[here, there] ** 1.5 * closeness**3 * boost
        assert unpack(colony.attraction[here, there]) == pytest.approx(expected, rel=1e-6)


@given(st.lists(st.floats(min_value=0), min_size=2, max_size=2).map(sorted))
def test_packing_keeps_order_and_six_digits(values):
    low, high = values
    assert 0 < pack(low) <= pack(high) < 2**31
    if 1e-290 < low < 1e290:
        assert unpack(pack(low)) == pytest.approx(low, rel=1e-6, abs=0)


@given(
    method=st.sampled_from(ANT_METHODS),
    shape=st.sampled_from(["uniform", "clusters", "grid", "circle"]),
    cities=st.integers(1, 19),
    settings=st.fixed_dictionaries(
        {
            "ants": st.integers(1, 5),
            "greed": st.floats(0, 1),
            "trail_weight": st.floats(0, 10),
            "heuristic_weight": st.floats(0, 20),
            "candidates": st.integers(0, 25),
        }
    ),
    overlaps=st.lists(st.floats(0, 1), max_size=3),
)
def test_every_ant_walks_a_whole_tour_of_the_stated_length(
    method, shape, cities, settings, overlaps
):
    target = MapChoice(generator=shape, count=cities)
    simulation = advanced(experiment(target, [SOLVERS[method](**settings)], overlaps), 0)
    shortest = np.inf
    for _ in range(10):
        simulation.advance(1)
        view = simulation.snapshot().methods[0]
        walks = [*view.activity.walks, view.tour]
        assert (np.sort(walks) == np.arange(cities)).all()
        lengths = [simulation.task.target.length(walk) for walk in walks]
        assert lengths == pytest.approx([*view.activity.walk_lengths, view.length])
        shortest = min(shortest, *lengths[:-1])
        assert view.length == pytest.approx(shortest)
