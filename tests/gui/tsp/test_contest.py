"""Beat the ants."""

from itertools import permutations

import numpy as np
import pytest

from antomata.models.core.work import silent
from antomata.models.tsp.editing.contest import make_contest
from antomata.models.tsp.solvers.ntaq import AntQ


@pytest.fixture
def game(user):
    user.do(user.tab.contest.click)
    return user.dialog


def test_the_best_tour_is_the_shortest():
    contest = make_contest(8, AntQ(), 3, silent)
    shortest = min(contest.length([0, *rest]) for rest in permutations(range(1, 8)))
    assert contest.length(contest.best_tour) == pytest.approx(shortest)


def test_dragging_through_the_best_tour_never_loses(user, game):
    points = game.contest.city_map.points[game.contest.best_tour]
    user.drag(game.plot, *points)
    length = np.hypot(*(points - np.roll(points, 1, axis=0)).T).sum()
    assert game.scores.rows[0][1].number == pytest.approx(length)
    assert "best tour" in game.verdict.text()


def test_a_tour_in_the_maps_own_order_loses(user, game):
    for place in game.contest.city_map.points:
        user.drag(game.plot, place)
    assert game.verdict.text().startswith("The ants win")


def test_the_keyboard_reaches_every_city_and_takes_one_back(user, game):
    for key in ["Left", "Up", "Right", "Down"] * 20:
        user.press(game.plot, key, "Return")
    assert sorted(game.tracing.path) == list(range(20))
    user.press(game.plot, "Backspace")
    assert len(game.tracing.path) == 19 and game.isVisible()
