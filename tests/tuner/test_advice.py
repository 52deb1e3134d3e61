"""The tuner's model and advice, through `antomata.Tuner`."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import antomata
from antomata.models.tuner.model import Model, Prior


def tuned(parameters, result, trials, **options):
    tuner = antomata.Tuner(parameters, **options)
    for _ in range(trials):
        tuner.tell(setting := tuner.ask(), result(**setting))
    return tuner


def test_with_few_trials_the_model_is_the_textbook_gaussian_process():
    rng = np.random.default_rng(1)
    points, asked, results = rng.random((25, 2)), rng.random((9, 2)), rng.normal(size=25)

    def matern(these, those):
        r = 5**0.5 * cdist(these / [0.2, 0.4], those / [0.2, 0.4])
        return 1.5**2 * (1 + r + r**2 / 3) * np.exp(-r) + 1

    weights = np.linalg.solve(matern(points, points) + 0.09 * np.eye(25), matern(points, asked))
    variances = np.diag(matern(asked, asked) - matern(asked, points) @ weights)
    prior = Prior(np.array([0.2, 0.4]), 1.5, 0.3)
    mean, spread = Model(points, results, np.full(25, 0.09), prior, points[:0]).predict(asked)
    assert mean == pytest.approx(results @ weights, abs=1e-3)
    assert spread == pytest.approx(variances**0.5, abs=1e-3)


def test_it_finds_a_whole_and_a_logarithmic_parameter_under_noise():
    rng = np.random.default_rng(2)
    tuner = tuned(
        {"depth": (1, 12, "int"), "rate": (1e-5, 1, "log")},
        lambda depth, rate: (depth - 8) ** 2 / 9 + (np.log10(rate) + 3) ** 2 + rng.normal(5, 0.2),
        50,
        minimize=True,
    )
    advice = tuner.advice
    assert abs(advice.setting["depth"] - 8) <= 1 and 4e-4 < advice.setting["rate"] < 2.5e-3
    assert advice.is_clear and advice.value == pytest.approx(5, abs=0.2)
    assert {type(each.setting["depth"]) for each in tuner.trials} == {int}


def test_it_finds_the_likeliest_yes():
    rng = np.random.default_rng(3)
    tuner = tuned(
        {"dose": (0, 100)},
        lambda dose: rng.random() < 0.8 * np.exp(-(((dose - 62) / 15) ** 2)),
        150,
        binary=True,
    )
    assert tuner.best["dose"] == pytest.approx(62, abs=7)
    assert 0 <= tuner.advice.low < 0.8 < tuner.advice.high + 0.05 <= 1.05


@pytest.mark.parametrize("binary", [False, True])
def test_noise_alone_is_seldom_taken_for_a_difference(binary):
    rng = np.random.default_rng(4)

    def noise(**_):
        return rng.random() < 0.4 if binary else rng.normal()

    studies = [tuned({"a": (0, 1), "b": (0, 1)}, noise, 40, binary=binary) for _ in range(12)]
    assert sum(each.advice.is_clear for each in studies) <= 1


def test_the_unit_of_the_results_changes_no_suggestion():
    small, large = (
        tuned({"x": (0, 1)}, lambda x, unit=unit: unit * np.sin(5 * x), 15)
        for unit in (2.0**-30, 2.0**30)
    )
    assert [each.setting for each in small.trials] == [each.setting for each in large.trials]


def test_several_asked_at_once_differ_and_are_told_in_any_order():
    tuner = tuned({"x": (0, 1), "y": (0, 1)}, lambda x, y: np.sin(7 * x) * y, 8)
    asked = [tuner.ask() for _ in range(4)]
    assert len({tuple(each.values()) for each in asked}) == 4
    for setting in [*asked[::-1], {"y": 2, "x": 0.5}]:
        tuner.tell(setting, 0.0)
    assert tuner.trials[-1].setting == {"x": 0.5, "y": 2}


def test_it_keeps_away_from_where_trials_fail():
    tuner = tuned({"x": (0, 1)}, lambda x: None if x > 0.6 else x, 40)
    assert sum(each.result is None for each in tuner.trials) < 10
    assert 0.4 < tuner.best["x"] <= 0.6


@pytest.mark.parametrize(
    ("parameters", "told"),
    [
        ({}, "1 to 6"),
        (dict.fromkeys("abcdefg", (0, 1)), "1 to 6"),
        ({"a": (1, 0)}, "lower one first"),
        ({"a": (0, 1, "log")}, "above 0"),
        ({"a": (0.5, 3, "int")}, "whole"),
        ({"result": (0, 1)}, "one word"),
        ({"a": 3}, "Give the parameters"),
    ],
)
def test_bad_parameters_are_refused(parameters, told):
    with pytest.raises(antomata.InputError, match=told):
        antomata.Tuner(parameters)
