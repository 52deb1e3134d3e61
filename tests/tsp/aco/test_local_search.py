"""2-opt, annealing and the genetic algorithm, against brute force."""

from itertools import combinations, permutations

import numpy as np
import pytest

from antomata.models.core import registry
from antomata.models.experiments.store.files import experiment_from


def finished(count, iterations, seed=1, **solver):
    keys = {"kind": "transfer", "seed": seed, "iterations": iterations, "solvers": [solver]}
    simulation = registry.start(
        experiment_from(keys | {"target": {"generator": "uniform", "count": count}})
    )
    simulation.advance(simulation.remaining)
    snapshot = simulation.snapshot()
    view = snapshot.methods[0]
    assert sorted(view.tour) == list(range(count))
    assert view.length == pytest.approx(snapshot.target.length(view.tour))
    return snapshot.target, view.tour, view.length


@pytest.mark.parametrize("method", ["two-opt", "annealing", "genetic"])
@pytest.mark.parametrize("count", [3, 4, 8])
def test_a_small_map_is_solved(method, count):
    city_map, _, length = finished(count, 100, method=method)
    orders = permutations(range(1, count))
    assert length == pytest.approx(min(city_map.length(np.array([0, *each])) for each in orders))


@pytest.mark.parametrize("method", ["two-opt", "ntaq", "ant-system", "acs", "mmas"])
def test_no_reversal_shortens_a_tour_after_local_search(method):
    settings = {} if method == "two-opt" else {"local_search": True}
    city_map, tour, length = finished(20, 30, method=method, **settings)
    for first, last in combinations(range(20), 2):
        other = np.r_[tour[:first], tour[first : last + 1][::-1], tour[last + 1 :]]
        assert city_map.length(other) >= length * (1 - 1e-12)


@pytest.mark.parametrize("method", ["acs", "mmas"])
def test_local_search_shortens_the_ants_tours(method):
    plain, improved = (finished(150, 10, method=method, local_search=on)[2] for on in (False, True))
    assert improved < 0.95 * plain
