from statistics import geometric_mean

import numpy as np
import pytest

from antomata.models.automata.learners import Band, Fila, Thompson
from antomata.models.automata.learners.band.smoothing import PULL, ROWS, WEIGHT, factor, solve
from benchmarks.automata_curves import unseen_environments


def test_the_smoother_matches_a_dense_gaussian_process():
    random, cells = np.random.default_rng(1), 45
    weights, values = random.choice([0, 0, 4, 900], cells), random.normal(0, 0.2, cells)
    gaps, seen = np.abs(np.subtract.outer(range(cells), range(cells))), weights > 0
    offsets = []
    for length, height in ((0.7, 0.1), (5, 0.25), (60, 0.5)):
        work, (means, variances) = np.zeros((ROWS, cells)), np.zeros((2, cells))
        work[WEIGHT], work[PULL] = weights, weights * values
        likelihood = factor(work, length, height)
        solve(work, 0.5, means, variances)

        rho = np.exp(-1 / length)
        prior = height**2 * rho**gaps * (1 + gaps * (1 - rho**2) / (1 + rho**2))
        data = prior[seen][:, seen] + np.diag(1 / weights[seen])
        gain = np.linalg.solve(data, prior[seen]).T
        assert means == pytest.approx(0.5 + gain @ values[seen])
        assert variances == pytest.approx(np.diag(prior - gain @ prior[seen]))
        misfit = values[seen] @ np.linalg.solve(data, values[seen])
        offsets.append(likelihood + (misfit + np.linalg.slogdet(data)[1]) / 2)
    assert offsets == pytest.approx([offsets[0]] * 3)


def test_it_beats_thompson_and_fila_on_other_curves_and_ranges(regrets):
    learners = Band(), Thompson(), Fila()
    rows = [
        np.mean(regrets(*learners, runs=4, formula=each.formula, range=each.range), axis=1)
        for some in unseen_environments(each=4, seed=1).values()
        for each in some
    ]
    band, thompson, fila = map(geometric_mean, zip(*rows, strict=True))
    assert band <= thompson / 2
    assert band <= fila / 4


def test_it_has_half_of_filas_regret_on_the_papers_curve(regrets):
    band, fila = regrets(Band(), Fila(), runs=50)
    assert band.mean() <= fila.mean() / 2


@pytest.mark.parametrize(
    ("preset", "summit", "width"),
    [("deceptive", 4.5, 0.6), ("new-peak", 4, 1.2), ("needle", -2.6, 0.05), ("switch", 5, 1.2)],
)
@pytest.mark.parametrize("feedback", [{}, {"feedback": "real", "noise": 0}], ids=["binary", "real"])
def test_nearly_every_run_ends_on_a_peak_that_is_hard_to_find(
    finish, preset, summit, width, feedback
):
    centres = finish(Band(), runs=64, preset=preset, **feedback).snapshot().learners[0].centres
    assert np.mean(np.abs(centres[:, -1] - summit) < width) > 0.9


def test_without_curiosity_it_misses_a_new_peak(regrets):
    curious, dull = regrets(Band(), Band(curiosity=0), runs=32, preset="new-peak")
    assert curious.mean() < 0.05 < 0.1 < dull.mean()
