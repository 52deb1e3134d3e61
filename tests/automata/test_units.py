"""No result depends on the unit or the offset of the reward, or of the actions."""

import re

import numpy as np
import pytest

from antomata.models.automata.environments.named import FORMULAS
from antomata.models.automata.learners import LEARNERS, Band, FilaS, RCala, Thompson
from antomata.models.automata.simulation import AutomataSimulation

REAL = [learner() for learner in LEARNERS if learner.takes_real]
SHAPES = [
    FORMULAS["deceptive"],
    FORMULAS["drift"],
    "1 - abs((x - 1.3) / 9)^0.5",
    "sin(x + 0.3) * (1 + n / 500) - x / 20",
]


def outcome(simulation):
    """The first run's actions as shares of the range, and each run's mean reward and regret."""
    simulation.advance(simulation.remaining)
    space, values = simulation.space, simulation.results().outcomes[0].values
    actions = simulation.snapshot().learners[0].recent[:, 0]
    return (actions - space.low) / (space.high - space.low), *values.values()


@pytest.mark.parametrize("learner", REAL, ids=lambda learner: learner.name)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_run_is_the_same_in_any_unit_of_reward(begin, learner, shape):
    random = np.random.default_rng(len(shape))
    noise = float(random.choice([0.01, 0.1, 1.0]))
    common = {"steps": 1000, "runs": 4, "feedback": "real"}
    actions, reward, regret = outcome(begin(learner, formula=shape, noise=noise, **common))
    for unit in (1e-6, 1e-3, 0.5, 1.0, 40.0, 1e6):
        offset = unit * float(random.choice([-1, 1]) * 10 ** random.uniform(-1, 3))
        formula = f"{offset} + {unit} * ({shape})"
        found = outcome(begin(learner, formula=formula, noise=noise * unit, **common))
        assert found[0] == pytest.approx(actions, abs=1e-6)
        assert (found[1] - offset) / unit == pytest.approx(reward, abs=1e-6)
        assert found[2] / unit == pytest.approx(regret, abs=1e-6)


@pytest.mark.parametrize("feedback", ["binary", "real"])
def test_a_run_is_the_same_in_any_unit_of_action(begin, learner, feedback):
    random, shape = np.random.default_rng(2), FORMULAS["deceptive"]
    common = {"steps": 400, "runs": 4, "feedback": feedback if learner.takes_real else "binary"}
    expected = outcome(begin(learner, formula=shape, **common))
    for unit in (1e-6, 1e-2, 30.0, 1e6):
        centre = unit * random.uniform(-50, 50)
        formula = re.sub(r"\bx\b", f"((x - {centre}) / {unit})", shape)
        ends = centre - 7 * unit, centre + 7 * unit
        found = outcome(begin(learner, formula=formula, range=ends, **common))
        assert np.concatenate(found) == pytest.approx(np.concatenate(expected), abs=1e-6)


@pytest.mark.parametrize("learner", REAL, ids=lambda learner: learner.name)
def test_drawn_curves_and_changes_during_a_run_have_no_unit_either(begin, learner):
    def run(unit, offset):
        def points(*values):
            return tuple((x, offset + unit * value) for x, value in enumerate(values))

        first = begin(learner, steps=600, points=points(1, 1), feedback="real", noise=0)
        changes = {"environment.points": points(0, 1, 9, 2), "environment.noise": unit / 3}
        actions, _, regret = outcome(AutomataSimulation(first.experiment.edited(50, changes)))
        return np.append(actions, regret / unit)

    assert run(1e-5, 3e-4) == pytest.approx(run(200, -5000), abs=1e-6)


def test_small_values_are_learned_as_well_as_the_same_curve_minus_one(regrets):
    learners, hill = (Band(), Thompson(), RCala()), "0.001 * exp(-(x - 2)^2 / 2)"
    small, lowered = (
        np.mean(regrets(*learners, runs=8, formula=formula, feedback="real", noise=1e-4), axis=1)
        for formula in (hill, f"{hill} - 1")
    )
    assert small == pytest.approx(lowered, rel=1e-3)
    assert small[0] < 1e-5 < small[1] < small[2]


def test_learners_find_a_peak_that_an_edit_raises_far_above_the_first_scale(begin):
    first = begin(Thompson(), steps=8000, formula="x / 1000", feedback="real", noise=0)
    edited = first.experiment.edited(10, {"environment.formula": "500 - (x + 3)^2 * 5"})
    actions, *_ = outcome(AutomataSimulation(edited))
    assert np.median(actions) * 14 - 7 == pytest.approx(-3, abs=1)


def test_the_trace_has_rewards_in_the_curves_own_unit(finish):
    run = finish(Thompson(), steps=200, formula="175 + 3 * x", feedback="real", noise=0)
    trace = run.snapshot().learners[0].trace
    assert trace.rewards == pytest.approx(175 + 3 * trace.actions)


def test_the_first_answer_of_fila_s_has_nothing_to_beat(finish):
    for seed in range(12):
        run = finish(FilaS(), steps=1, seed=seed, formula="0", feedback="real", noise=1)
        assert run.snapshot().learners[0].last.turn.notes.success
