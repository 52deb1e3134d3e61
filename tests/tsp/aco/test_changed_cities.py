"""Cities that are moved, added and removed during a run."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Edit
from antomata.models.core.timeline import Timeline
from antomata.models.experiments.store.files import read_experiment, write_experiment
from antomata.models.tsp.solvers.listing import SOLVERS
from tests.tsp.runs import advanced, distances_of, experiment, length_of, uniform

MOVED, ADDED, REMOVED = (3, 10.0, 990.0), (21, 500.0, 500.0), (7,)


def changed_at(step, changes, methods, **settings):
    edits = (Edit(step=step, key="city_changes", value=changes),)
    return experiment(uniform(20), methods, iterations=12, edits=edits, **settings)


@pytest.mark.parametrize("step", [1, 3, 4, 9, 16])
@pytest.mark.parametrize("changes", [(MOVED,), (ADDED,), (REMOVED,), (MOVED, REMOVED, ADDED)])
def test_every_method_goes_on_with_true_tours_of_the_new_map(step, changes):
    simulation = advanced(changed_at(step, changes, SOLVERS, sources=[0.8]), step)
    for steps in (0, 99):
        simulation.advance(steps)
        snapshot = simulation.snapshot()
        distances = distances_of(snapshot.target.points)
        assert len(distances) == 20 + (ADDED in changes) - (REMOVED in changes)
        for view in snapshot.methods:
            if view.tour is not None:
                assert sorted(view.tour) == list(range(len(distances))), view.label
                assert view.length == pytest.approx(length_of(distances, view.tour)), view.label


def test_the_colony_keeps_what_it_learned_of_the_other_cities():
    setup = changed_at(5, (REMOVED,), ["ntaq"])
    before = advanced(replace(setup, edits=()), 5).state.searches[0][0]
    after = advanced(setup, 5).state.searches[0][0]
    others = np.delete(np.arange(20), 6)
    assert (after.trail == before.trail[np.ix_(others, others)]).all()
    assert others[after.best_tour].tolist() == [each for each in before.best_tour if each != 6]


def test_a_drag_equals_its_last_place_and_survives_saving(tmp_path):
    setup = changed_at(5, (MOVED,), ["ntaq", "focused-aq"])
    timeline = Timeline(replace(setup, edits=()))
    timeline.advance(5)
    for changes in (((3, 400.0, 20.0),), ((3,),), (MOVED,)):
        timeline.edit({"city_changes": changes})
    timeline.advance(99)
    write_experiment(timeline.experiment, tmp_path / "dragged.toml")
    assert read_experiment(tmp_path / "dragged.toml") == setup
    for ours, theirs in zip(
        timeline.frame().snapshot.methods, advanced(setup).snapshot().methods, strict=True
    ):
        assert ours.tour.tolist() == theirs.tour.tolist()


@pytest.mark.parametrize("changes", [((0,),), ((1, 2),), ((1,), (1, 2, 3)), ((1.5,),)])
def test_nonsense_is_refused(changes):
    with pytest.raises(InputError, match="city_changes"):
        experiment(uniform(20), ["ntaq"], city_changes=changes)
