"""Each rival's compiled run is followed by its rule written out plainly."""

import math

import numpy as np
import pytest
from scipy import stats

from antomata.models.automata.learners import (
    CalaBm,
    CalaSst,
    Carla,
    FilaS,
    FiniteLri,
    RCala,
    Thompson,
)
from antomata.models.automata.learners.beta import draw_betas
from antomata.models.jit.rng import make_streams


@pytest.fixture
def played(begin):
    """A learner's view at the end, and each action and answer in full precision."""

    def played(learner, steps, **environment):
        simulation, turns = begin(learner, steps=steps, **environment), []
        while simulation.remaining:
            simulation.advance(50)
            view = simulation.snapshot().learners[0]
            turns += view.recent[-50:].tolist()
        return view, turns

    return played


def test_cala_sst(played):
    view, turns = played(CalaSst(), 400, bounded=False)
    mean, spread = 0.0, 5.0
    for (x, drawn_reward), (second, reward) in zip(turns[::2], turns[1::2], strict=True):
        assert second == pytest.approx(mean)
        z, gain = (x - mean) / spread, 0.008 * (drawn_reward - reward) / spread
        mean += gain * z
        spread = max(0.02, spread + gain * (z * z - 1) - 0.008 * 0.7 * (spread - 0.02))
    assert view.trace.high[-1] == pytest.approx(mean + spread)


def test_cala_bm(played):
    view, turns = played(CalaBm(), 2000, bounded=False)
    mean, draws = 0.0, []
    for step, (x, reward) in enumerate(turns, 1):
        spread = 5 / math.ceil(step / 10) ** (1 / 3)
        draws.append((x - mean) / spread)
        mean -= 0.015 * (1 - reward) * spread * (x - mean)
    assert view.trace.centre[-1] == pytest.approx(mean)
    assert stats.kstest(draws, "norm").pvalue > 0.001


def test_r_cala_stays_in_range_and_on_its_best_action(played):
    view, turns = played(RCala(first_spread=14), 200, feedback="real", bounded=False)
    assert all(-7 < x < 7 for x, _ in turns)
    assert view.trace.centre[-1] == pytest.approx(max(turns, key=lambda turn: turn[1])[0])


@pytest.mark.parametrize("feedback", ["binary", "real"])
def test_carla(played, feedback):
    view, turns = played(Carla(), 1200, feedback=feedback)
    grid, density = view.picture.x, np.full(len(view.picture.x), 1 / 14)
    for step, (x, reward) in enumerate(turns, 1):
        if feedback == "real":
            recent = [answer for _, answer in turns[max(step - 500, 0) : step]]
            middle = np.median(recent)
            reward = (reward - middle) / (max(recent) - middle) if reward > middle else 0
        centre = grid[np.abs(grid - x).argmin()]
        density += reward * 0.3 / 14 * np.exp(-(((grid - centre) / 0.28) ** 2) / 2)
        density /= density.mean() * 14
    assert view.picture.height == pytest.approx(density, rel=0.02, abs=1e-4)


def test_finite_lri(played):
    view, turns = played(FiniteLri(actions=7), 500)
    chances = np.full(7, 1 / 7)
    for x, reward in turns:
        chances += 0.01 * reward * (np.isclose(np.arange(-6, 7, 2), x) - chances)
    assert view.picture.height == pytest.approx(chances)


def test_fila_s_rewards_only_the_best_of_recent_answers(played):
    view, turns = played(FilaS(memory=3), 300, feedback="real", bounded=False)
    answers = [reward for _, reward in turns]
    best = [answers[at] >= max(answers[at - 3 : at]) for at in range(3, 300)]
    assert (np.diff(view.trace.low)[2:] != 0).tolist() == best


def test_thompson_draws_from_beta_distributions():
    shapes = np.array([[1, 1], [1, 30], [2.5, 1], [800, 200]], float).repeat(2000, axis=0).T.copy()
    draws, spare = np.zeros((2, 8000))
    with np.errstate(over="ignore"):
        draw_betas(*shapes, make_streams(1, "test", range(8000)), draws, spare)
    for shares in stats.beta.cdf(draws, *shapes).reshape(4, -1):
        assert stats.kstest(shares, "uniform").pvalue > 0.001


def test_thompson_matches_one_written_with_numpy(regrets):
    random, runs = np.random.default_rng(1), np.arange(100)
    chances = 0.8 - 0.5 * np.abs(np.linspace(-6.125, 6.125, 8) - 2) / 9
    tallies, missed = np.ones((2, 100, 8)), 0.0
    for _ in range(1000):
        cells = random.beta(*tallies).argmax(axis=1)
        tallies[1 * (random.random(100) >= chances[cells]), runs, cells] += 1
        missed += (0.8 - chances[cells]).mean() / 1000
    (ours,) = regrets(Thompson(cells=8), steps=1000, runs=200, formula="0.8 - 0.5 * abs(x - 2) / 9")
    assert ours.mean() == pytest.approx(missed, rel=0.06)
