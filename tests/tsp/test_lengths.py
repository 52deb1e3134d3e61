"""A reported length is that of the reported tour, and rounding is no improvement."""

import numpy as np
import pytest

from antomata.models.tsp.convergence import Convergence
from antomata.models.tsp.instance.distances import map_from_distances
from antomata.models.tsp.lk.solving import Budget, solve
from antomata.models.tsp.solvers.listing import SOLVERS
from tests.tsp.runs import (
    advanced,
    clustered,
    edges_of,
    experiment,
    on_globe,
    random_matrix,
    shortest_length,
    tabled,
    typed,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

TOURING = [name for name in SOLVERS if name != "lower-bound"]


STOPS = clustered(1, 60, 60, 0.1) / 200 + (8, 47)
MAPS = {
    "stops": on_globe(STOPS),
    "doubled stops in GEO": on_globe(np.vstack([STOPS[:20]] * 2), metric="geo"),
    "one place in GEO": on_globe([(8, 47)] * 14, metric="geo"),
    "a pole": on_globe([(x, y) for x in range(-180, 181, 60) for y in (80, 85, 90)]),
    "a far outlier": typed([*clustered(2, 30, 30, 1.0), (1e12, 0)]),
    "some roads missing": tabled(random_matrix(3, 30, missing=0.4)),
    "most roads missing": tabled(random_matrix(4, 30, missing=0.9)),
    "zero distances": tabled(random_matrix(5, 20, missing=0.5, no_road=0.0)),
}


@pytest.mark.parametrize("name", MAPS)
def test_at_every_step_each_length_is_that_of_its_tour(name):
    simulation = advanced(experiment(MAPS[name], TOURING, iterations=30), 0)
    while simulation.remaining:
        simulation.advance(1)
        snapshot = simulation.snapshot()
        for view in snapshot.methods:
            true_length = snapshot.target.length(view.tour)
            assert view.length == pytest.approx(true_length, rel=1e-14, abs=0), view.label
            assert snapshot.lower_bound <= true_length


@pytest.mark.parametrize("no_road", [1e6, 1e9, 1e12])
def test_missing_roads_do_not_blur_the_search(no_road):
    for seed in range(20):
        matrix = random_matrix(seed, 9, missing=0.3, no_road=no_road)
        found = solve(map_from_distances("roads", matrix), [], Budget(iterations=12))
        assert found.length == pytest.approx(shortest_length(matrix), rel=1e-12)


def test_what_stands_for_no_road_does_not_matter_on_a_larger_map():
    modest, huge = (
        solve(
            map_from_distances("roads", random_matrix(1, 80, 0.85, no_road)),
            [],
            Budget(iterations=60),
        )
        for no_road in (1e4, 1e12)
    )
    assert huge.length == pytest.approx(modest.length)


def test_a_method_converges_when_its_tour_last_changes():
    simulation = advanced(experiment(MAPS["stops"], TOURING, iterations=100), 0)
    tours, changed_at = {}, {}
    while simulation.remaining:
        simulation.advance(1)
        for view in simulation.snapshot().methods:
            if tours.get(view.label) != edges_of(view.tour):
                tours[view.label], changed_at[view.label] = edges_of(view.tour), simulation.step
    outcomes = simulation.results().outcomes
    assert {each.label: each.values["converged_at"][0] for each in outcomes} == changed_at


def test_a_gain_in_the_last_digits_is_no_improvement():
    convergence = Convergence.empty(methods=1, runs=1, sampling_steps=0, length=5)
    convergence.add(
        0, *[np.array([[[np.nan, 300.0, 299.999999, 299.999999 - 1e-13, 299.999999]]])] * 2
    )
    assert convergence.converged_at == 3
