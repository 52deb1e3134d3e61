"""Each method's update, against worked examples and the textbook rule in its own units."""

import numpy as np
import pytest

from antomata.models.tsp.solvers.acs import AntColonySystem
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.solvers.mmas import MaxMinAntSystem
from antomata.models.tsp.solvers.ntaq import AntQ
from tests.tsp.runs import (
    ANT_METHODS,
    advanced,
    distances_of,
    experiment,
    length_of,
    mean_lengths,
    shortest_length,
    typed,
    uniform,
)

RECTANGLE = [(0, 0), (4, 0), (4, 3), (0, 3)]


def iterations(solver, count=6):
    """The map's distances, and the colony after each iteration."""
    simulation = advanced(experiment(uniform(15), [solver], iterations=count), 0)

    def colonies():
        while simulation.remaining:
            simulation.advance(1)
            yield simulation.state.searches[0][0]

    return distances_of(simulation.task.target.points), colonies()


def legs(tour):
    return zip(tour, np.roll(tour, -1), strict=True)


def greedy_length(distances):
    tour = [0]
    while rest := set(range(len(distances))) - set(tour):
        tour.append(min(rest, key=lambda city: distances[tour[-1], city]))
    return length_of(distances, tour)


def test_ant_q_on_a_rectangle():
    # A greedy ant walks round, 14 long. The mean distance is 4, so AQ starts at 1/16, in which
    # unit R/L = 8/7. The first two edges see an unvisited city of value 1; the last two see none.
    simulation = advanced(experiment(typed(RECTANGLE), [AntQ(ants=1, greed=1)]), 1)
    colony = simulation.state.searches[0][0]
    learned = [colony.trail[edge] for edge in legs(colony.walks[0])]
    onwards, last = 0.5 + 0.5 * (8 / 7 + 0.95), 0.5 + 0.5 * 8 / 7
    assert colony.lengths[0] == 14
    assert learned == pytest.approx([onwards, onwards, last, last])
    assert colony.trail[0, 2] == colony.trail[1, 3] == 0.5
    assert [colony.trail[z, s] for s, z in legs(colony.walks[0])] == [0.5] * 4


@pytest.mark.parametrize("solver", [AntQ(), AntQ(learning_rate=0.2, discount=0.3, reward=10)])
def test_ant_q_follows_equations_1_and_2(solver):
    distances, colonies = iterations(solver)
    start = 1 / (distances[distances > 0].mean() * len(distances))
    table = np.full(distances.shape, start)
    for colony in colonies:
        rewards, futures = np.zeros((2, *table.shape))
        for tour in colony.walks:
            for position, (s, z) in enumerate(legs(tour)):
                rewards[s, z] += solver.reward / length_of(distances, tour)
                futures[s, z] = table[z, tour[position + 2 :]].max(initial=futures[s, z])
        table += solver.learning_rate * (rewards + solver.discount * futures - table)
        assert colony.trail * start == pytest.approx(table)


def test_ant_system_evaporates_and_lets_every_ant_deposit():
    distances, colonies = iterations(SOLVERS["ant-system"](ants=5, evaporation=0.3))
    start = 5 / greedy_length(distances)
    table = np.full(distances.shape, start)
    for colony in colonies:
        table *= 0.7
        for tour in colony.walks:
            for s, z in legs(tour):
                table[s, z] = table[z, s] = table[s, z] + 1 / length_of(distances, tour)
        assert colony.trail * start == pytest.approx(table)


def test_acs_wears_used_edges_and_reinforces_the_best_tour():
    solver = AntColonySystem(evaporation=0.2, wear=0.3)
    distances, colonies = iterations(solver)
    start = 1 / (len(distances) * greedy_length(distances))
    table = np.full(distances.shape, start)
    for colony in colonies:
        for tour in colony.walks:
            for s, z in legs(tour):
                table[s, z] = table[z, s] = 0.7 * table[s, z] + 0.3 * start
        best = length_of(distances, colony.best_tour)
        for s, z in legs(colony.best_tour):
            table[s, z] = table[z, s] = 0.8 * table[s, z] + 0.2 / best
        assert colony.trail * start == pytest.approx(table)


def test_mmas_evaporates_deposits_and_keeps_its_limits():
    distances, colonies = iterations(MaxMinAntSystem(evaporation=0.4, candidates=0), count=12)
    start = 1 / (0.4 * greedy_length(distances))
    table, root = np.full(distances.shape, start), 0.05 ** (1 / 15)
    for colony in colonies:
        tour = min(colony.walks, key=lambda walk: length_of(distances, walk))
        table *= 0.6
        for s, z in legs(tour):
            table[s, z] = table[z, s] = table[s, z] + 1 / length_of(distances, tour)
        maximum = 1 / (0.4 * length_of(distances, colony.best_tour))
        minimum = maximum * (1 - root) / ((15 / 2 - 1) * root)  # Stützle and Hoos, Eq. 11
        table = table.clip(minimum, maximum)
        assert colony.trail * start == pytest.approx(table)
    assert table.min() == minimum


@pytest.mark.parametrize("seed", range(4))
def test_ants_find_the_shortest_tour_of_eight_cities(seed):
    simulation = advanced(experiment(uniform(8), ANT_METHODS, [1, 0.75], seed=seed, iterations=300))
    shortest = shortest_length(distances_of(simulation.task.target.points))
    assert mean_lengths(simulation) == pytest.approx([shortest] * len(ANT_METHODS), rel=0.02)
    assert min(mean_lengths(simulation)) == pytest.approx(shortest)


@pytest.mark.parametrize("method", ["ntaq", "acs", "mmas"])
def test_ants_that_use_their_experience_do_better(method):
    solvers = [SOLVERS[method](), SOLVERS[method](trail_weight=0)]
    learning, blind = mean_lengths(
        advanced(experiment(uniform(100), solvers, runs=5, iterations=200))
    )
    assert learning < 0.98 * blind
