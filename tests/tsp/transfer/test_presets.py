"""What the presets promise."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.experiments.store.files import find_experiment
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.transfer.fit import USEFUL_FIT
from tests.tsp.runs import advanced, mean_lengths


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_papers_experiment(shared_maps, seed):
    methods = ["ntaq", "sskt-aq", "mskt-aq", "spliced-aq", "spliced-tour"]
    setup = replace(
        find_experiment("transfer-paper").with_map(shared_maps / "tsplib" / "att532.tsp"),
        seed=seed,
        runs=4,
        solvers=tuple(SOLVERS[method]() for method in methods),
    )
    none, single, multiple, spliced_aq, spliced_tour = mean_lengths(advanced(setup, threads=2))
    assert single < 0.93 * none
    assert multiple < 0.85 * none
    assert spliced_aq < min(80_000, 0.99 * spliced_tour)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_first_presets_sources_differ_and_one_is_useless(seed):
    simulation = advanced(replace(find_experiment("transfer-tour"), seed=seed))
    *useful, useless = sources = simulation.snapshot().sources
    assert (np.diff([source.similarity for source in sources]) < 0).all()
    assert all(source.fit > USEFUL_FIT and source.transfer_rate > 0.1 for source in useful)
    assert useless.fit < USEFUL_FIT and abs(useless.transfer_rate) < 0.1
    none, single, multiple = mean_lengths(simulation)
    assert max(single, multiple) < 0.9 * none
