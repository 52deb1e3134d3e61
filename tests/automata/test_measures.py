"""A measure is named for what it is."""

from dataclasses import replace

import pytest

from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners import Thompson
from antomata.models.core.experiment import Axis


def experiment(**environment):
    return AutomataExperiment(learners=(Thompson(),), environment=Environment(**environment))


@pytest.mark.parametrize(
    ("feedback", "swept", "title"),
    [
        ("binary", (), "Success rate"),
        ("real", (), "Mean reward"),
        ("binary", ("binary", "real"), "Mean reward"),
        ("real", ("binary",), "Success rate"),
    ],
)
def test_the_title_follows_the_feedback_and_the_key_stays(feedback, swept, title):
    sweep = (Axis(key="environment.feedback", values=swept),) if swept else ()
    headline = replace(experiment(feedback=feedback), sweep=sweep).measures[0]
    assert (headline.key, headline.title) == ("success_rate", title)


def test_an_offset_does_not_hide_the_differences_between_mean_rewards():
    headline = experiment(formula="1000 + x / 14", feedback="real").measures[0]
    assert headline.format(1000.256) == "1,000.26"
