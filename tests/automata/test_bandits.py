"""The bandit rules, against their formulas worked out here from the whole history."""

import numpy as np
import pytest

import antomata

CHANCES = np.array([0.3, 0.6, 0.5])


@pytest.mark.parametrize(
    ("method", "settings", "bonus", "discount"),
    [
        ("ucb1", {}, 2, 1),
        ("d-ucb", {"forgetting": 0.02}, 2, 0.98),
        ("e-greedy", {"exploration": 0}, 0, 1),
    ],
)
def test_each_choice_has_the_highest_index(method, settings, bonus, discount):
    rng, arms, rewards = np.random.default_rng(1), [], []
    agent = antomata.agent(method, (0, 3), cells=3, **settings)
    for step in range(200):
        arm = int(agent.ask())
        if step >= 3:
            weights = discount ** np.arange(step)[::-1]
            counts = np.bincount(arms, weights)
            means = np.bincount(arms, weights * rewards) / counts
            indices = means + np.sqrt(bonus * np.log(counts.sum()) / counts)
            assert indices[arm] == pytest.approx(indices.max())
        arms.append(arm)
        rewards.append(rng.random() < CHANCES[arm])
        agent.tell(rewards[-1])


def test_random_play_of_arms_has_the_mean_gap_as_its_regret():
    learners = [{"method": "e-greedy", "exploration": 1}]
    keys = {"kind": "automata", "learners": learners, "environment": {"arms": list(CHANCES)}}
    assert antomata.run(keys).runs["regret"][0] == pytest.approx(0.4 / 3, abs=0.005)
