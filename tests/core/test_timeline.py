import random
from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core import timeline as timeline_module
from antomata.models.core.errors import InputError
from antomata.models.core.registry import start
from antomata.models.core.settings.keys import with_values
from antomata.models.core.timeline import Timeline
from antomata.models.experiments.store.files import format_experiment, parse_experiment, presets

AUTOMATA = replace(presets("automata")["automata-tour"], runs=3, steps=3000)
TRANSFER = replace(presets("transfer")["transfer-tour"], iterations=20)
CASES = [(AUTOMATA, "learners.1.expand_rate", 0.2), (TRANSFER, "solvers.1.greed", 0.9)]
each_laboratory = pytest.mark.parametrize(
    ("experiment", "key", "value"), CASES, ids=["automata", "transfer"]
)


@pytest.fixture(autouse=True)
def many_checkpoints(monkeypatch):
    monkeypatch.setattr(timeline_module, "_CHECKPOINT_SECONDS", 1e-4)
    monkeypatch.setattr(timeline_module, "_WORK_PER_SAVE", 0)
    monkeypatch.setattr(timeline_module, "_MAX_CHECKPOINTS", 5)


def batch(experiment, step):
    simulation = start(experiment)
    simulation.advance(step)
    return simulation.snapshot()


def go(timeline, step):
    timeline.approach(step)
    timeline.advance(step - timeline.step)
    return timeline.frame()


@each_laboratory
def test_any_walk_back_and_forth_shows_the_moments_of_one_run(experiment, key, value, contents):
    timeline, chance = Timeline(experiment), random.Random(1)
    for step in [chance.randint(0, experiment.length) for _ in range(12)]:
        frame = go(timeline, step)
        assert frame.step == step
        np.testing.assert_equal(contents(frame.snapshot), contents(batch(experiment, step)))


@each_laboratory
def test_an_edit_in_the_past_leaves_a_ghost_and_saves_as_what_was_seen(
    experiment, key, value, contents
):
    timeline, end = Timeline(experiment), experiment.length
    first = go(timeline, end).snapshot
    go(timeline, end // 2)
    timeline.edit({key: value})
    frame = go(timeline, end)
    np.testing.assert_equal(contents(frame.ghost), contents(first))
    with pytest.raises(AssertionError):
        np.testing.assert_equal(contents(frame.snapshot), contents(first))
    reopened = parse_experiment(format_experiment(frame.experiment))
    np.testing.assert_equal(contents(frame.snapshot), contents(batch(reopened, end)))
    assert go(timeline, end // 2 - 1).settings == experiment
    np.testing.assert_equal(contents(go(timeline, end).snapshot), contents(frame.snapshot))


def test_a_refused_edit_leaves_the_run_as_it_was(contents):
    timeline = Timeline(AUTOMATA)
    go(timeline, 100)
    with pytest.raises(InputError):
        timeline.edit({"environment.formula": "2 + x"})
    assert timeline.experiment == AUTOMATA
    np.testing.assert_equal(contents(go(timeline, 200).snapshot), contents(batch(AUTOMATA, 200)))


@each_laboratory
def test_an_edit_at_the_end_starts_the_run_anew_beside_the_finished_one(
    experiment, key, value, contents
):
    timeline, end = Timeline(experiment), experiment.length
    first = go(timeline, end).snapshot
    timeline.edit({key: value})
    assert timeline.step == 0
    frame, wanted = go(timeline, end), with_values(experiment, {key: value})
    assert frame.experiment == wanted
    np.testing.assert_equal(contents(frame.snapshot), contents(batch(wanted, end)))
    np.testing.assert_equal(contents(frame.ghost), contents(first))


@pytest.mark.parametrize("step", [0, AUTOMATA.length])
def test_an_edit_that_holds_from_the_start_keeps_the_edits_of_other_settings(step):
    scripted = AUTOMATA.edited(500, {"environment.preset": "edge"})
    timeline = Timeline(scripted.edited(900, {"learners.1.expand_rate": 0.5}))
    go(timeline, step)
    timeline.edit({"learners.1.expand_rate": 0.2})
    assert timeline.experiment == with_values(scripted, {"learners.1.expand_rate": 0.2})


def test_an_edit_at_the_end_that_needs_an_earlier_edit_takes_it_to_the_start():
    typed = {"environment.preset": None, "environment.formula": "0.5"}
    start_on_edge = with_values(AUTOMATA, {"environment.preset": "edge"})
    timeline = Timeline(start_on_edge.edited(500, typed))
    go(timeline, AUTOMATA.length)
    timeline.edit({"environment.formula": "0.6"})
    assert timeline.experiment == with_values(AUTOMATA, typed | {"environment.formula": "0.6"})
