from dataclasses import replace

import numpy as np
import pytest

from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners import LEARNERS, Band, Fila, FiniteLri, Thompson
from antomata.models.automata.simulation import AutomataSimulation
from antomata.models.core.errors import InputError
from antomata.models.core.memory import bytes_in
from antomata.models.core.timeline import Timeline

EVERY = [learner() for learner in LEARNERS]


def numbers(snapshot):
    parts = [
        (v.success_rate, v.regret, v.centres, v.trace.actions, v.trace.low, v.recent)
        for v in snapshot.learners
    ]
    parts += [(v.spreads["regret"].high, v.last.turn.notes) for v in snapshot.learners]
    return np.concatenate([np.ravel(part) for view in parts for part in view]).tolist()


@pytest.mark.parametrize("feedback", ["binary", "real"])
def test_steps_strides_and_threads_give_the_same_numbers(begin, feedback):
    learners = [each for each in EVERY if feedback == "binary" or each.takes_real]
    found = []
    for stride, threads in ((1, 1), (37, 1), (100, 1), (100, 2), (50, 3)):
        simulation = begin(
            *learners, steps=100, runs=141, threads=threads, preset="drift", feedback=feedback
        )
        while simulation.remaining:
            simulation.advance(stride)
            if stride == 37:
                simulation.snapshot()
        found.append(numbers(simulation.snapshot()))
    assert all(each == found[0] for each in found)


def test_a_run_depends_on_its_number_and_the_seed_alone(regrets, learner):
    wavy = {"steps": 500, "formula": "0.5 + 0.3 * sin(x) * tanh(abs(x)^1.5)"}
    among = regrets(Fila(), learner, runs=150, **wavy)[1]
    assert regrets(learner, first_run=140, **wavy)[0][0] == among[139]
    assert regrets(learner, first_run=140, seed=2, **wavy)[0][0] != among[139]


@pytest.mark.parametrize(("low", "high"), [(0, 1), (-3000, 500), (1000, 1001), (0, 1e-6)])
def test_a_learner_behaves_the_same_on_any_range(finish, learner, low, high):
    standard = finish(learner, steps=150).snapshot().learners[0].recent
    moved = finish(learner, steps=150, range=(low, high)).snapshot().learners[0].recent
    assert (moved[:, 0] - low) / (high - low) * 14 - 7 == pytest.approx(standard[:, 0], abs=1e-4)


def test_going_back_and_playing_on_gives_the_same_run(begin):
    timeline = Timeline(begin(*EVERY, steps=3000, runs=3).experiment)
    timeline.advance(1000)
    timeline.edit({"environment.preset": "edge", "learners.1.expand_rate": 0.2})
    timeline.advance(2000)
    first = timeline.frame().snapshot
    kept = numbers(first)
    timeline.approach(500)
    timeline.advance(3000)
    batch = AutomataSimulation(timeline.experiment)
    batch.advance(3000)
    assert numbers(timeline.frame().snapshot) == numbers(batch.snapshot()) == kept
    assert first.summits[[0, -1]] == pytest.approx([-4, 6.6], abs=0.01)


def test_a_snapshot_never_changes(begin):
    timeline = Timeline(begin(*EVERY, steps=3000, runs=3).experiment)
    timeline.advance(2000)
    snapshot = timeline.frame().snapshot
    kept = numbers(snapshot)
    timeline.approach(100)
    timeline.advance(100 - timeline.step)
    timeline.edit({"environment.preset": "edge"})
    timeline.advance(3000)
    assert numbers(snapshot) == kept != numbers(timeline.frame().snapshot)


def test_learners_follow_a_curve_that_is_reshaped(begin):
    timeline = Timeline(begin(Band(), steps=6000, points=((0, 0.9), (10, 0.1))).experiment)
    timeline.advance(3000)
    timeline.edit({"environment.points": ((0, 0.1), (5, 0.2), (7, 0.9), (10, 0.1))})
    timeline.advance(3000)
    centre = timeline.frame().snapshot.learners[0].trace.centre
    assert centre[[2999, -1]] == pytest.approx([0, 7], abs=1)


def test_measures_match_the_actions_and_answers(finish):
    simulation = finish(FiniteLri(), steps=1000, formula="(0.2 + n / 2000) * (1 - x^2 / 49)")
    trace, values = simulation.snapshot().learners[0].trace, simulation.results().outcomes[0].values
    best = 0.2 + trace.steps / 2000
    assert values["success_rate"] == pytest.approx(trace.rewards.mean())
    assert values["regret"] == pytest.approx(np.mean(best * trace.actions**2 / 49), abs=1e-6)


def test_the_spread_holds_four_fifths_of_the_runs(finish):
    view = finish(Fila(), steps=2000, runs=100).snapshot().learners[0]
    spread, last = view.spreads["regret"], view.regret[:, -1]
    assert ((spread.low[-1] <= last) & (last <= spread.high[-1])).sum() == 80
    assert spread.mean == pytest.approx(view.regret.mean(axis=0), rel=1e-5)
    assert spread.now == pytest.approx(last)


def test_answers_have_the_curves_chance_or_its_value_with_noise(finish):
    binary = finish(Thompson(), formula="0.3").snapshot().learners[0].trace.rewards
    real = finish(Thompson(), formula="0.3", feedback="real", noise=0.2).snapshot().learners[0]
    assert set(binary) == {0, 1}
    assert binary.mean() == pytest.approx(0.3, abs=0.01)
    assert (real.trace.rewards.mean(), real.trace.rewards.std()) == pytest.approx((0.3, 0.2), 0.02)


@pytest.mark.parametrize(
    "learner", [each for each in EVERY if each.takes_real], ids=lambda x: x.name
)
def test_real_values_of_any_size_are_learned(finish, learner):
    hill = {"formula": "5000 - 40 * (x - 2)^2", "feedback": "real", "noise": 50}
    centres = finish(learner, runs=8, **hill).snapshot().learners[0].centres
    assert np.median(centres[:, -1]) == pytest.approx(2, abs=1)


@pytest.mark.parametrize(
    "environment",
    [
        {"formula": "0", "bounded": False},
        {"formula": "1"},
        {"formula": "x > 6.99"},
        {"formula": "x", "range": (0, 1), "bounded": False},
        {"formula": "sqrt(1 - x^2 / 49) / 3", "bounded": False},
        {"formula": "(1 + cos(pi * n)) / 2"},
        {"formula": "1e14 * x", "feedback": "real", "noise": 1e15},
        {"formula": "7", "feedback": "real", "noise": 0},
    ],
    ids=lambda environment: environment["formula"],
)
def test_every_number_stays_finite(finish, environment):
    learners = [each for each in EVERY if each.takes_real or "feedback" not in environment]
    simulation = finish(*learners, steps=100_000, **environment)
    snapshot = simulation.snapshot()
    assert np.isfinite(numbers(snapshot)).all()
    for block in simulation.state:
        assert all(np.isfinite(array.tolist()).all() for array in block.memory.values())
    for view in snapshot.learners:
        assert "nan" not in str(view.picture) + str(view.last.explanation.formulas)
        assert view.trace.actions.min() >= snapshot.space.floor
        assert view.trace.actions.max() <= snapshot.space.ceiling


def test_memory_does_not_depend_on_the_length(begin):
    short, long = (bytes_in(begin(Fila(), steps=steps)) for steps in (20_000, 10**10))
    assert short == long


def test_a_checkpoint_holds_no_curves(begin):
    assert bytes_in(begin(Fila(), runs=1000).save()) < 100 * 1000


def test_an_edit_in_the_past_gives_the_run_that_had_it_from_the_start(begin):
    simulation = begin(*EVERY, steps=3000, runs=3)
    simulation.advance(500)
    checkpoint, left = simulation.save(), []
    for preset in ("edge", "narrow", "drift"):
        simulation.restore(checkpoint)
        simulation.follow(simulation.experiment.edited(500, {"environment.preset": preset}))
        simulation.advance(3000)
        left.append((simulation.experiment, simulation.snapshot()))
    for experiment, snapshot in left:
        straight = AutomataSimulation(experiment)
        straight.advance(3000)
        assert numbers(snapshot) == numbers(straight.snapshot())
        assert snapshot.summits.tolist() == straight.snapshot().summits.tolist()


def test_a_fault_that_the_check_missed_stops_the_run(begin):
    simulation = begin(Fila(), steps=10**6, formula="where(n == 12345, 2, 0.5)")
    with pytest.raises(InputError, match=r"environment\.formula.* is 2 at x = .*n = 12345"):
        simulation.advance(20_000)


def test_a_learner_says_that_it_cannot_take_real_values():
    with pytest.raises(InputError, match=r"learners\.1\.method: FILA/RP learns from yes and no"):
        AutomataExperiment(environment=Environment(feedback="real"))


def test_too_many_runs_are_refused_with_a_number_that_fits():
    experiment = AutomataExperiment(learners=(Band(),) * 8)
    with pytest.raises(InputError, match="runs fit") as refusal:
        replace(experiment, runs=10_000)
    assert replace(experiment, runs=refusal.value.message.values["runs"]).runs > 1000
