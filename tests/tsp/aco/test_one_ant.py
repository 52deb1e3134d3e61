"""Following one ant shows the very run that the usual engine computes."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core.errors import InputError
from antomata.models.core.registry import start
from antomata.models.core.timeline import Timeline
from antomata.models.tsp.activity import Phase
from tests.tsp.runs import ANT_METHODS, advanced, experiment, uniform


@pytest.mark.parametrize("sources", [(), (0.8,)])
@pytest.mark.parametrize("method", ANT_METHODS)
def test_the_moves_on_show_make_up_the_first_ant_s_tour(method, sources):
    whole = experiment(uniform(9), [method], sources, iterations=3)
    slow, usual = start(replace(whole, follow=9)), advanced(whole, whole.sampling_steps)
    slow.advance(whole.sampling_steps)
    for _ in range(3):
        usual.advance(1)
        colony, phases = usual.state.searches[0][0], []
        for position in range(1, 12):
            slow.advance(1)
            if not (ant := slow.snapshot().methods[0].ant):
                assert method == "spliced-aq" and sources
                continue
            phases.append(ant.phase)
            if choice := ant.choice:
                assert [choice.city, choice.chosen] == colony.walks[0][position - 1 :][:2].tolist()
                odds = dict(zip(*ant.odds(choice.city), strict=True))
                assert [odds[each] for each in choice.candidates] == pytest.approx(
                    choice.probabilities
                )
        if phases:
            assert phases == [Phase.CHOICE] * 8 + [Phase.HOME, Phase.EVAPORATION, Phase.DEPOSIT]
            assert np.array_equal(ant.trail, colony.trail)
        assert slow.snapshot().methods[0].length == usual.snapshot().methods[0].length


def test_going_back_shows_the_same_move():
    timeline = Timeline(experiment(uniform(9), ["ant-system"], iterations=200, follow=9))
    timeline.advance(1500)
    first = timeline.frame().snapshot.methods[0].ant
    timeline.advance(600)
    timeline.approach(1499)
    timeline.advance(1500 - timeline.step)
    again = timeline.frame().snapshot.methods[0].ant
    assert (again.position, again.walk.tolist()) == (first.position, first.walk.tolist())


def test_the_number_of_cities_must_be_the_map_s():
    with pytest.raises(InputError, match="number of cities: 9"):
        start(experiment(uniform(9), ["ntaq"], follow=8))
