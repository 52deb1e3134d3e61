"""What the presets promise."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.experiments.store.files import find_experiment
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.transfer.fit import USEFUL_FIT
from tests.tsp.runs import advanced, edge_set, edges_of, mean_lengths


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_papers_experiment(shared_maps, seed):
    methods = ["ntaq", "sskt-aq", "mskt-aq", "spliced-aq", "spliced-tour"]
    setup = replace(
        find_experiment("transfer-paper").with_map(shared_maps / "tsplib" / "att532.tsp"),
        seed=seed,
        runs=4,
        solvers=tuple(SOLVERS[method]() for method in methods),
    )
    simulation = advanced(setup, threads=2)
    none, single, multiple, spliced_aq, spliced_tour = mean_lengths(simulation)
    late, _, early, *_ = (
        each.values["converged_at"].mean() for each in simulation.results().outcomes
    )
    assert none == pytest.approx(118_010, rel=0.05)
    assert early < late and late > 55
    assert single < 0.93 * none
    assert multiple < 0.8 * none
    assert spliced_aq < min(80_000, 0.99 * spliced_tour)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_first_presets_sources_differ_and_one_is_useless(seed):
    simulation = advanced(replace(find_experiment("transfer-tour"), seed=seed))
    *useful, useless = sources = simulation.snapshot().sources
    assert (np.diff([source.similarity for source in sources]) < 0).all()
    assert all(source.fit > USEFUL_FIT for source in useful) and useful[0].transfer_rate > 0.1
    assert useless.fit < USEFUL_FIT and useless.transfer_rate < 0.1
    none, single, multiple = mean_lengths(simulation)
    assert single < none and multiple < 0.96 * none


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    "name", ["transfer-tour", "transfer-first-trail", "transfer-one-ant", "sweep-transfer-overlap"]
)
def test_learning_ants_beat_nearest_neighbour_and_their_pheromone_shows_the_tour(name, seed):
    preset = find_experiment(name)
    ants = [each for each in preset.solvers if each.name != "nearest-neighbour"]
    solvers = (*ants, SOLVERS["nearest-neighbour"]())
    simulation = advanced(replace(preset, solvers=solvers, seed=seed, sweep=(), follow=0, runs=5))
    *learned, nearest = mean_lengths(simulation)
    assert max(learned) < nearest
    for view in simulation.snapshot().methods[:-1]:
        ends, strengths = view.activity.pheromone
        strongest, tour = (
            edge_set(ends[np.argsort(-strengths)[: len(view.tour)]]),
            edges_of(view.tour),
        )
        assert len(strongest & tour) >= 0.6 * len(tour)
