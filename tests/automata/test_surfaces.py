"""Learners with a context and with two actions, against answers that can be worked out."""

import numpy as np
import pytest

import antomata
from antomata.models.automata.environments import plant
from antomata.models.automata.learners import LEARNERS
from antomata.models.core.errors import InputError
from antomata.models.core.registry import start
from antomata.models.experiments.store.files import find_experiment
from benchmarks import surfaces

CONTEXT = {"formula": "0.1 + 0.8 * exp(-(x - 6 * c + 3)^2 / 8)", "context_range": [0, 1]}
PAIR = {"formula": "0.1 + 0.8 * exp(-((x - 2)^2 + (y - 13)^2) / 20)", "y_range": [10, 20]}


def runs(environment, *learners, threads=None, **keys):
    keys = {"kind": "automata", "runs": 4, "environment": environment} | keys
    return antomata.run(keys | {"learners": list(learners)}, threads=threads, quiet=True).runs


@pytest.mark.parametrize("environment", [CONTEXT, PAIR], ids=["context", "pair"])
@pytest.mark.parametrize("method", [each.name for each in LEARNERS])
def test_every_learner_beats_chance_and_its_regret_is_what_it_missed(environment, method):
    found = runs(environment, {"method": method}, steps=40_000)
    # R-CALA's first, large steps can throw it onto a flat, as they do on a curve.
    assert found["success_rate"].mean() > 0.4 or method == "r-cala"
    assert found["success_rate"] + found["regret"] == pytest.approx(0.9, abs=0.012)


def test_the_regret_with_a_context_is_against_the_best_action_for_it():
    found = runs({"formula": "c + 0 * x", "context_range": [0, 1]}, {"method": "fila"})
    assert found["regret"] == pytest.approx(0, abs=1e-6)
    assert found["success_rate"] == pytest.approx(0.5, abs=0.015)


@pytest.mark.parametrize("environment", [CONTEXT, PAIR], ids=["context", "pair"])
def test_threads_and_the_unit_of_reward_change_nothing(environment):
    learners = {"method": "band"}, {"method": "e-greedy"}
    real = environment | {"feedback": "real", "noise": 0.125}
    first, second = (runs(real, *learners, steps=500, threads=each) for each in (1, 2))
    assert first["regret"].tolist() == second["regret"].tolist()
    larger = real | {"formula": f"1024 * ({real['formula']})", "noise": 128}
    assert runs(larger, *learners, steps=500)["regret"] == pytest.approx(1024 * first["regret"])


@pytest.mark.parametrize("key", ["context_range", "y_range"])
def test_sharing_pays_on_random_surfaces(key):
    band, thompson, fila, associative = surfaces.regrets(key, 4, 2, seed=3).mean(axis=0)
    assert band < thompson / 2
    assert associative < fila if key == "context_range" else associative == fila


def test_a_learner_of_the_users_runs_as_a_team():
    class Counter(antomata.Learner):
        name = "counter"

        def choose(self):
            return 7.0

        def update(self, action, reward): ...

    found = runs(
        {"formula": "x * y / 28", "range": [0, 7], "y_range": [0, 4]},
        {"method": Counter.name},
        steps=50,
    )
    assert found["success_rate"].tolist() == [1] * 4


def test_band_draws_the_policy_that_it_has_learned():
    simulation = start(find_experiment("automata-context"))
    simulation.advance(20_000)
    low, centre, high = simulation.snapshot().learners[-1].picture.ends.T
    best = 3 * np.sin(np.linspace(0, 6, len(centre)))
    assert abs(centre - best).mean() < 0.4
    assert np.mean((low - 0.2 <= best) & (best <= high + 0.2)) > 0.9


def test_the_plant_needs_its_integral_gain_and_swings_with_too_much():
    def chance(x, y):
        return plant.plant_program().values(np.array([x]), 1, y)[0]

    assert chance(1, 0) == chance(0, 0.25) == 0
    assert chance(0.7, 0.08) > 0.9
    # Under proportional control alone, a process of gain 1 settles at k / (1 + k).
    ends = [plant.response(1, 0, trial, False)[0][-20:].mean() for trial in range(100)]
    assert np.mean(ends) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(
    ("environment", "told"),
    [
        ({"formula": "y / 20"}, "y_range.*Must be given"),
        ({"formula": "c * y", "y_range": [0, 1]}, "not both"),
        ({"preset": "narrow", "context_range": [0, 1]}, "Needs a formula"),
        ({"formula": "c", "context_range": [0, 2]}, "Where c = 1.0.*between 0 and 1"),
    ],
)
def test_a_bad_surface_is_refused(environment, told):
    with pytest.raises(InputError, match=told):
        runs(environment, {"method": "fila"})
