"""Regret is measured against the curve's true top, at every step."""

import math

import numpy as np
import pytest

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.environments.formula import parse_formula
from antomata.models.automata.environments.program import Program
from antomata.models.automata.environments.survey import survey
from antomata.models.automata.learners import LEARNERS, CalaSst, FilaS, FiniteLri
from antomata.models.core.errors import InputError

REAL = [learner() for learner in LEARNERS if learner.takes_real]
UNIT = ActionSpace.over(0, 1)


def top(formula, space=UNIT):
    return survey(parse_formula(formula), space, 100, binary=False).tops(1, 100)


@pytest.mark.parametrize(
    "shape",
    [
        "1 - abs(x - {c})^0.25",
        "1 - abs(x - {c})^0.05",
        "max(0.99 * (1 - (x - 0.5)^2), 1 - abs(x - {c})^0.25)",
        "max(0.9 * x, exp(-(x - {c})^2 / 1e-14))",
        "max(0.9 * sin(300 * x), abs(x - {c}) < 1e-8)",
        "where({c} < x < {c} + 1e-7, 1, x / 2)",
        "(x < {c}) * x / {c}",
        "where(x > {c}, 1 + {c} - x, 0.99999)",
        "x / {c} - floor(x / {c})",
        "sin(40 * (x - {c})) / (40 * (x - {c}))",
        "cos(900 * (x - {c})) - (x - {c})^2 / 100",
        "1 - abs(x - {c} * n / 100)^0.25",
        "max(x / 2, exp(-(x - {c} * n / 100)^2 / 1e-10))",
    ],
)
def test_the_top_of_an_awkward_curve_is_one(shape):
    for place in (0.3, *np.random.default_rng(1).uniform(0.02, 0.98, 12)):
        assert top(shape.format(c=place)) == pytest.approx(1, abs=1e-8)


def test_the_top_of_a_table_is_its_highest_row_in_the_range():
    knots = np.array([[0, 0.3, 0.3 + 1e-9, 0.3 + 2e-9, 1, 2], [0.5, 0, 7, 0, 0.5, 9]])
    assert survey(Program.through(knots), UNIT, 1, binary=False).tops(1, 1) == pytest.approx(7)


@pytest.mark.parametrize("formula", ["1 / abs(x - 0.3)", "-log(abs(x - 0.3))"])
def test_a_pole_has_no_top_and_is_refused(formula):
    with pytest.raises(InputError, match=r"too large at x = 0\.3"):
        top(formula)


@pytest.mark.parametrize("steps", [3000, 100_000])
@pytest.mark.parametrize(
    ("height", "heights"),
    [
        ("n", lambda n: n),
        ("sin(n)", np.sin),
        ("5 * (n > 1234)", lambda n: 5.0 * (n > 1234)),
    ],
)
def test_a_curve_that_rises_and_falls_as_a_whole_adds_no_regret(finish, steps, height, heights):
    # Both of the learner's actions, −3.5 and 3.5, lie 3.5 below the top.
    settings = {"formula": f"{height} - abs(x)", "feedback": "real", "noise": 0}
    (outcome,) = finish(FiniteLri(actions=2), steps=steps, **settings).results().outcomes
    assert outcome.curves["regret"] == pytest.approx(3.5, abs=1e-6)
    assert outcome.values["success_rate"] == pytest.approx(
        heights(np.arange(1, steps + 1)).mean() - 3.5
    )


def test_a_travelling_cusp_of_changing_height_is_measured_at_each_step(finish):
    formula = "n / 1000 - abs(x - 6 * sin(n / 50))^0.25"
    run = finish(FilaS(), steps=3000, formula=formula, feedback="real", noise=0)
    values = run.results().outcomes[0].values
    assert values["regret"] + values["success_rate"] == pytest.approx(1.5005, abs=1e-5)


def test_strides_do_not_change_the_regret_of_a_changing_top(begin):
    found = []
    for stride in (30_000, 777):
        run = begin(FilaS(), steps=30_000, formula="0.5 + 0.4 * sin(x) * sin(n / 9)")
        while run.remaining:
            run.advance(stride)
        found.append(run.results().outcomes[0].curves["regret"].tolist())
    assert found[0] == found[1]


@pytest.mark.parametrize("bounded", [True, False])
@pytest.mark.parametrize(
    "formula", ["x", "-x^2", "exp(x)", "sqrt(x + 7)", "x * sin(n / 40)", "n", "5 * (n == 1777)"]
)
def test_regret_is_never_negative(finish, formula, bounded):
    run = finish(*REAL, steps=3000, formula=formula, feedback="real", bounded=bounded)
    for outcome in run.results().outcomes:
        assert outcome.curves["regret"].min() >= -1e-6


def test_unbounded_actions_are_measured_against_the_best_that_is_allowed(finish):
    free = ActionSpace.over(-7, 7, bounded=False)
    assert top("x", free) == pytest.approx(free.ceiling)
    assert top("3 - (x - 9)^2", free) == pytest.approx(3)
    assert top("sqrt(49 - x^2)", free) == pytest.approx(7)
    assert top("atan(-x)", free) == pytest.approx(math.pi / 2)
    settings = {"formula": "3 - abs(x - 9)", "feedback": "real", "noise": 0, "bounded": False}
    values = finish(CalaSst(), **settings).results().outcomes[0].values
    assert values["regret"] + values["success_rate"] == pytest.approx(3)


def test_a_probability_counts_as_one_at_most_outside_the_range(finish):
    run = finish(FiniteLri(actions=2), steps=9, formula="0.5 + (x > 8)", bounded=False)
    assert run.results().outcomes[0].values["regret"] == pytest.approx(0.5)
