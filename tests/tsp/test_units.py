"""No result depends on the unit of distance, or on where the map's origin is."""

from functools import cache

import numpy as np
import pytest

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import map_from_distances
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.lk.solving import Budget, solve
from antomata.models.tsp.solvers.listing import SOLVERS
from tests.tsp.runs import (
    advanced,
    clustered,
    distances_of,
    experiment,
    on_globe,
    random_matrix,
    tabled,
    typed,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

POINTS = {
    "uniform": 100 * np.random.default_rng(1).random((60, 2)),
    "towns": clustered(2, 60, 5, 1.0),
    "doubled": clustered(3, 60, 40, 0.0),
    "grid": np.random.default_rng(4).permutation(np.argwhere(np.ones((7, 8)))).astype(float),
}
MATRICES = {
    "metric": distances_of(clustered(5, 40, 4, 3.0)),
    "not metric": random_matrix(6, 40),
    "missing roads": random_matrix(7, 40, missing=0.3, no_road=900.0),
}
MAPS = [*POINTS, *MATRICES]
WITHOUT_TIES = [name for name in MAPS if name != "grid"]
POWERS_OF_TWO = [2.0**-20, 2.0**30]
CHANGES = [(1e-6, 0), (0.3048, 0), (1e9, 0), (1, 5000), (1e-3, -777.7)]
"""A factor, and a shift in the old unit."""


def moved(name, factor, shift):
    """The points of a map and of two sources, each of which has most of them."""
    points = POINTS[name]
    others = points[:12] + np.random.default_rng(8).normal(0, 2, (12, 2))
    maps = points, np.vstack([points[6:], others[:6]])[::-1], np.vstack([points[:-20], others])
    return [(each + shift) * factor for each in maps]


@cache
def raced(name, factor=1.0, shift=0, runs=2):
    """The last snapshot of every method, with sources where the map can have them."""
    if name in MATRICES:
        target, sources = tabled(MATRICES[name] * factor), []
    else:
        target, *sources = map(typed, moved(name, factor, shift))
        sources.append(0.8)
    return advanced(experiment(target, SOLVERS, sources, iterations=25, runs=runs)).snapshot()


@cache
def solved(name, factor=1.0, shift=0):
    if name in MATRICES:
        return solve(map_from_distances(name, MATRICES[name] * factor), [], Budget(iterations=20))
    target, *sources = (CityMap(name, points) for points in moved(name, factor, shift))
    return solve(target, [(each, learn_tour(each)) for each in sources], Budget(iterations=20))


@pytest.mark.parametrize("factor", POWERS_OF_TWO)
@pytest.mark.parametrize("name", MAPS)
def test_a_power_of_two_changes_no_digit_of_any_method(name, factor):
    plain, scaled = raced(name), raced(name, factor)
    for ours, theirs in zip(plain.results.outcomes, scaled.results.outcomes, strict=True):
        np.testing.assert_equal(theirs.curves["length"] / factor, ours.curves["length"], ours.label)
        np.testing.assert_equal(theirs.values["converged_at"], ours.values["converged_at"])
    for ours, theirs in zip(plain.methods, scaled.methods, strict=True):
        np.testing.assert_equal(theirs.tour, ours.tour, ours.label)
    for ours, theirs in zip(plain.results.sources, scaled.results.sources, strict=True):
        np.testing.assert_equal(theirs.values, ours.values)


@pytest.mark.parametrize("factor", POWERS_OF_TWO)
@pytest.mark.parametrize("name", MAPS)
def test_a_power_of_two_changes_no_digit_of_solve(name, factor):
    plain, scaled = solved(name), solved(name, factor)
    assert scaled.tour.tolist() == plain.tour.tolist()
    assert [length / factor for _, length in scaled.trace] == [length for _, length in plain.trace]
    assert scaled.sources == plain.sources


@pytest.mark.parametrize(("factor", "shift"), CHANGES)
@pytest.mark.parametrize("name", WITHOUT_TIES)
def test_any_unit_and_origin_give_every_method_the_same_results(name, factor, shift):
    plain, changed = raced(name), raced(name, factor, shift)
    for ours, theirs in zip(plain.results.outcomes, changed.results.outcomes, strict=True):
        tolerance = 1e-3 if ours.method == "lower-bound" else 1e-9
        expected = pytest.approx(ours.values["length"], rel=tolerance)
        assert theirs.values["length"] / factor == expected, ours.label
        np.testing.assert_equal(
            theirs.values["converged_at"], ours.values["converged_at"], ours.label
        )
    for ours, theirs in zip(plain.results.sources, changed.results.sources, strict=True):
        for key, values in ours.values.items():
            assert theirs.values[key] == pytest.approx(values, abs=1e-6), key


@pytest.mark.parametrize(("factor", "shift"), CHANGES)
def test_on_a_grid_every_method_keeps_its_quality(factor, shift):
    """Rounding decides between equal distances, which sends the ants another way."""
    plain, changed = raced("grid", runs=20), raced("grid", factor, shift, runs=20)
    tolerances = dict.fromkeys(["nearest-neighbour", "christofides", "focused-aq"], 1e-9)
    for ours, theirs in zip(plain.results.outcomes, changed.results.outcomes, strict=True):
        expected = pytest.approx(
            ours.values["length"].mean(), rel=tolerances.get(ours.method, 0.05)
        )
        assert theirs.values["length"].mean() / factor == expected, ours.label
    for ours, theirs in zip(plain.sources, changed.sources, strict=True):
        assert theirs.overlap == ours.overlap
        assert theirs.similarity == pytest.approx(ours.similarity, abs=0.05)


@pytest.mark.parametrize(("factor", "shift"), CHANGES)
@pytest.mark.parametrize("name", MAPS)
def test_any_unit_and_origin_give_solve_the_same_length(name, factor, shift):
    plain, changed = solved(name), solved(name, factor, shift)
    assert changed.length / factor == pytest.approx(plain.length, rel=1e-9)
    tolerance = 1e-6 if name in WITHOUT_TIES else 0.05
    for ours, theirs in zip(plain.sources, changed.sources, strict=True):
        assert theirs.overlap == ours.overlap
        assert theirs.similarity == pytest.approx(ours.similarity, abs=tolerance)


def test_longitudes_to_360_and_to_180_are_the_same_places():
    eastward = POINTS["uniform"] / 10 + (175, -20)
    both_ways = eastward - (eastward[:, :1] > 180) * (360, 0)
    for target, source in ((eastward, both_ways), (both_ways, eastward)):
        setup = experiment(on_globe(target), ["spliced-tour"], [on_globe(source), on_globe(target)])
        other, same = advanced(setup).snapshot().sources
        assert other.overlap == 1
        assert other.fit == pytest.approx(same.fit)
