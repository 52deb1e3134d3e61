import numpy as np
import pytest

from antomata.models.tsp.io.choice import MapChoice
from tests.tsp.runs import (
    advanced,
    distances_of,
    experiment,
    mean_lengths,
    shortest_length,
    typed,
    uniform,
)

BASELINES = ["lower-bound", "christofides", "nearest-neighbour", "spliced-tour"]


def test_nearest_neighbour_is_lured_to_and_fro_on_a_line():
    line = [(0, 0), (-2, 0), (1, 0), (-16, 0), (5, 0)]
    view = advanced(experiment(typed(line), ["nearest-neighbour"]), 1).snapshot().methods[0]
    assert list(view.tour) == [0, 2, 1, 4, 3]
    assert view.length == 1 + 3 + 7 + 21 + 16


@pytest.mark.parametrize("seed", range(12))
def test_against_brute_force(seed):
    simulation = advanced(experiment(uniform(4 + seed % 6), BASELINES, seed=seed), 1)
    shortest = shortest_length(distances_of(simulation.task.target.points))
    bound, christofides, nearest, inserted = np.array(mean_lengths(simulation)) / shortest
    assert 0.98 < bound < 1 + 1e-9
    assert min(christofides, nearest, inserted) > 1 - 1e-9
    assert christofides <= 1.5 and inserted <= 2


@pytest.mark.parametrize(
    ("name", "optimum"), [("gr24", 1272), ("berlin52", 7542), ("att532", 27686), ("gr666", 294358)]
)
def test_published_optima_lie_between_bound_and_tours(shared_maps, name, optimum):
    target = MapChoice(map=str(shared_maps / "tsplib" / f"{name}.tsp"))
    bound, christofides, nearest = mean_lengths(advanced(experiment(target, BASELINES[:3]), 1))
    assert 0.97 * optimum < bound <= optimum + 1e-6
    assert optimum <= christofides < 1.2 * optimum
    assert optimum <= nearest < 1.4 * optimum
