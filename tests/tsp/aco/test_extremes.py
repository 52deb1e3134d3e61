"""Degenerate maps and sources give a right result or a clear message, as do runs too large."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core.errors import Cancelled, InputError
from antomata.models.tsp.experiment import MAX_SOURCES
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.sskt_aq import SingleSource
from antomata.models.tsp.transfer.fit import USEFUL_FIT
from tests.tsp.runs import advanced, experiment, mean_lengths, typed, uniform

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

MAPS = {
    "one city": ([(3, 4)], 0),
    "two cities": ([(0, 0), (3, 4)], 10),
    "three cities": ([(0, 0), (3, 0), (3, 4)], 12),
    "one place": ([(2, 2)] * 6, 0),
    "two places": ([(0, 0), (3, 4)] * 3, 10),
    "a doubled corner": ([(0, 0), (1, 0), (1, 0), (1, 1), (0, 1)], 4),
    "a line": ([(x, 0) for x in (0, 1, 2, 4, 7, 11)], 22),
    "tiny": ([(0, 0), (1e-9, 0), (1e-9, 1e-9), (0, 1e-9)], 4e-9),
    "huge": ([(0, 0), (1e11, 0), (1e11, 1e11), (0, 1e11)], 4e11),
}
MATRIX = """DIMENSION: 4
EDGE_WEIGHT_TYPE: EXPLICIT
EDGE_WEIGHT_FORMAT: UPPER_ROW
EDGE_WEIGHT_SECTION
1 9 2 3 9 4
"""
FAR_AWAY = typed([(1e6 + 50 * x, 1e6 + 7 * x * x) for x in range(12)])


@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("sources", ["none", "itself", "odd ones"])
def test_every_method_solves_a_degenerate_map(name, sources):
    points, shortest = MAPS[name]
    odd = [typed(points[:1]), FAR_AWAY, MapChoice(overlap=0.5), typed([points[-1]] * 3)]
    chosen = {"none": [], "itself": [typed(points)], "odd ones": odd}[sources]
    simulation = advanced(experiment(typed(points), SOLVERS, chosen, iterations=30), 0)
    while simulation.remaining:
        simulation.advance(1)
        snapshot = simulation.snapshot()
    for view in snapshot.methods:
        if view.solver.name == "lower-bound":
            assert 0.9 * shortest <= view.length <= shortest * (1 + 1e-9)
        else:
            assert sorted(view.tour) == list(range(len(points)))
            assert view.length == pytest.approx(shortest, rel=1e-9, abs=0), view.label
    for source in snapshot.sources:
        assert np.isfinite([source.similarity, source.fit, source.transfer_rate]).all()
    if chosen:
        assert sum(source.similarity for source in snapshot.sources) == pytest.approx(1)
    if sources == "itself":
        assert snapshot.sources[0].overlap == 1
        assert snapshot.sources[0].fit > USEFUL_FIT


def test_without_sources_transfer_is_plain_ant_q():
    methods = ["ntaq", "sskt-aq", "mskt-aq", "spliced-aq"]
    assert len(set(mean_lengths(advanced(experiment(uniform(30), methods))))) == 1


def test_a_source_with_no_overlap_fits_badly_and_changes_nothing():
    simulation = advanced(experiment(uniform(60), ["ntaq", "sskt-aq", "mskt-aq"], [FAR_AWAY]))
    (source,) = simulation.snapshot().sources
    assert (source.overlap, source.similarity, source.transfer_rate) == (0, 1, 0)
    assert source.fit < USEFUL_FIT
    assert len(set(mean_lengths(simulation))) == 1


def test_a_matrix_can_be_solved_and_transferred():
    matrix = MapChoice(cities=MATRIX)
    assert mean_lengths(advanced(experiment(matrix, SOLVERS))) == pytest.approx([10] * len(SOLVERS))
    helped = advanced(experiment(matrix, ["mskt-aq"], [matrix]))
    assert (mean_lengths(helped)[0], helped.snapshot().sources[0].overlap) == (10, 1)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (experiment(uniform(5001), ["focused-aq", "acs"]), "solvers.2: acs takes at most 5,000"),
        (experiment(uniform(1501), ["christofides"]), "at most 1,500 cities"),
        (experiment(uniform(5000), [AntQ(ants=101)]), "solvers.1.ants: .* at most 100 ants"),
        (experiment(uniform(2000), ["sskt-aq"], [0.9] * 4, runs=100), "GB of memory"),
    ],
)
def test_a_run_too_large_is_refused_before_any_work(setup, message):
    with pytest.raises(InputError, match=message):
        TransferSimulation(setup, progress=lambda doing, _: pytest.fail(str(doing)))


def test_sources_are_counted():
    with pytest.raises(InputError, match=f"sources: There can be at most {MAX_SOURCES}"):
        experiment(uniform(9), ["ntaq"], [1] * (MAX_SOURCES + 1))
    with pytest.raises(InputError, match=r"solvers\.1\.source: There is no source 3"):
        experiment(uniform(9), [SingleSource(source=3)], [1, 1])


def test_long_sampling_can_be_cancelled():
    def cancel(doing, _share):
        if "Comparing" in str(doing):
            raise Cancelled

    setup = experiment(uniform(9), ["ntaq"], [1])
    with pytest.raises(Cancelled):
        TransferSimulation(setup, progress=cancel).advance(setup.sampling_steps)


def test_a_map_too_large_for_tables_still_gets_its_sources_compared():
    twin = MapChoice(overlap=1, tour=tuple(range(1, 6001)))
    setup = experiment(
        uniform(6000), ["spliced-tour"], [twin, replace(twin, mirror=True)], iterations=1
    )
    setup = replace(setup, transfer=replace(setup.transfer, judge_sources=False))
    same, other = advanced(setup).snapshot().sources
    assert same.overlap == 1 and other.overlap < 0.02
    assert same.fit > USEFUL_FIT > other.fit
