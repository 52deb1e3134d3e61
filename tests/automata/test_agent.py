"""Ask and tell."""

import numpy as np
import pytest

import antomata
from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.agent import Agent
from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.core.registry import start
from antomata.models.jit.rng import uniform


def test_told_the_engines_rewards_it_takes_the_engines_actions(learner):
    environment = Environment(formula="0.9 - abs(x - 2) / 12")
    run = start(AutomataExperiment(seed=5, steps=300, environment=environment, learners=(learner,)))
    run.advance(300)
    trace = run.snapshot().learners[0].trace
    agent = Agent(learner, environment.space(), True, 5)
    for action, reward in zip(trace.actions, trace.rewards, strict=True):
        assert agent.ask() == agent.ask() == pytest.approx(action, abs=1e-5)
        with np.errstate(over="ignore"):
            uniform(agent.streams, 0)  # The engine's environment draws from the same stream.
        agent.tell(reward)
    assert agent.centre == pytest.approx(trace.centre[-1], abs=1e-5)


def test_a_learner_finds_the_number_that_a_person_thinks_of(learner):
    misses = []
    for seed, number in enumerate((20, 45, 77)):
        agent = Agent(learner.with_fast_settings(), ActionSpace.over(0.0, 100.0), True, seed)
        for _ in range(50):
            agent.tell(abs(agent.ask() - number) <= 18)
        misses.append(abs(agent.centre - number))
    assert np.median(misses) <= 18


@pytest.mark.parametrize(("binary", "reward"), [(True, 0.5), (False, 1.5), (False, np.nan)])
def test_a_bad_reward_is_refused_and_can_be_told_again(binary, reward):
    agent = antomata.agent("band", (0, 1), binary=binary)
    with pytest.raises(antomata.InputError, match="Ask for an action"):
        agent.tell(1)
    agent.ask()
    with pytest.raises(antomata.InputError, match="The reward must"):
        agent.tell(reward)
    agent.tell(1)
    assert agent.step == 1
