from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Axis
from antomata.models.core.registry import KINDS, with_every_method
from antomata.models.core.results import Results
from antomata.models.experiments.plan.drafting import (
    as_question,
    offered,
    proposed_values,
    with_methods,
)
from antomata.models.experiments.plan.names import setting_title, setup_title
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.plan.spacing import is_logarithmic, spread
from antomata.models.experiments.plan.swept import sweepable
from antomata.models.experiments.run.chunks import cut, grouped
from antomata.models.experiments.store.files import parse_experiment, presets
from antomata.models.experiments.store.results import BatchResults, Block

RIVALS = parse_experiment("""
kind = "automata"
baseline = "cala-bm"
learners = [{method = "cala-bm"}, {method = "fila"}, {method = "fila-s"}]
sweep = [{key = "learners.2.penalty", values = [0, 0.1]}]
edits = [{step = 5, key = "learners.3.shrink_rate", value = 0.02}]
""")


def everything(kind):
    return replace(with_every_method(presets(kind)[f"{kind}-tour"]), baseline="")


def test_a_star_sets_every_method_that_has_the_setting():
    axis = Axis(key="learners.*.shrink_rate", values=(0.005,))
    (point,) = make_plan(replace(RIVALS, sweep=(axis,))).points
    assert point.experiment.learners[0] == RIVALS.learners[0]
    assert [each.shrink_rate for each in point.experiment.learners[1:]] == [0.005, 0.005]


def test_pairs_that_do_not_work_together_are_left_out_and_explained():
    plan = make_plan(
        parse_experiment("""
        kind = "automata"
        sweep = [
            {key = "environment.feedback", values = ["binary", "real"]},
            {key = "steps", values = [10, 20]},
        ]""")
    )
    assert [point.values for point in plan.points] == [("binary", 10), ("binary", 20)]
    assert "environment.feedback = real, steps = 10" in str(plan.left_out[0])


@pytest.mark.parametrize("kind", KINDS)
def test_every_offered_setting_has_a_name_of_its_own_and_values_that_work(kind):
    experiment = everything(kind)
    keys = offered(experiment)
    assert len({str(setting_title(experiment, key)) for key in keys}) == len(keys)
    for key in keys:
        axis = Axis(key=key, values=proposed_values(experiment, key))
        points = make_plan(replace(experiment, sweep=(axis,))).points
        assert len(points) > 1 or key == "environment.feedback"  # FILA takes one kind only.


@pytest.mark.parametrize("kind", KINDS)
def test_every_preset_can_become_a_question(kind):
    for preset in presets(kind).values():
        question = as_question(preset, None)
        assert len(make_plan(question).points) > 1
        assert question.runs >= 10
        assert str(setup_title(question)).startswith(("Curve: ", "Target: ", "Problems: "))


def test_a_sweep_and_an_edit_follow_their_methods():
    changed = with_methods(RIVALS, RIVALS.learners[1:])
    assert changed.sweep[0].key == "learners.1.penalty"
    assert changed.edits[0].key == "learners.2.shrink_rate"
    assert changed.baseline == ""


def test_a_sweep_goes_with_its_last_method():
    starred = replace(RIVALS, sweep=(Axis(key="learners.*.penalty", values=(0,)),))
    for experiment in (RIVALS, starred):
        assert with_methods(experiment, RIVALS.learners[:1]).sweep == ()


@pytest.mark.parametrize(
    ("asked", "values"),
    [
        ((0, 1, 11, False, False), (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1)),
        ((0.001, 0.1, 5, True, False), (0.001, 0.0032, 0.01, 0.032, 0.1)),
        ((1, 3, 9, False, True), (1, 2, 3)),
        ((5, 5, 3, False, False), (5,)),
    ],
)
def test_spread(asked, values):
    assert spread(*asked) == values


@given(st.floats(1e-6, 1), st.floats(3, 1e4), st.integers(3, 60), st.booleans())
def test_spread_values_are_distinct_and_show_their_scale(first, ratio, count, by_ratio):
    values = spread(first, first * ratio, count, by_ratio, False)
    assert len(values) == count
    assert list(values) == sorted(values)
    assert is_logarithmic(values) == by_ratio


VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just({"a": 1}),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_any_sweep_is_planned_or_refused(kind, data):
    experiment = everything(kind)
    keys = st.sampled_from(sorted(sweepable(experiment))) | st.text(max_size=12)
    axes = st.builds(
        Axis, key=keys, values=st.lists(VALUES, max_size=3), baseline=st.none() | VALUES
    )
    sweep = tuple(data.draw(st.lists(axes, min_size=1, max_size=2)))
    try:
        assert make_plan(replace(experiment, sweep=sweep)).points
    except InputError as error:
        assert str(error).startswith("sweep")


@given(st.sets(st.integers(1, 30)), st.integers(1, 40), st.integers(1, 20))
def test_pieces_hold_each_missing_run_once(done, size, at_least):
    plan = make_plan(replace(RIVALS, runs=30))
    blocks = [Block(0, np.array(sorted(done)), Results(()))] if done else []
    chunks = list(cut(BatchResults(plan).including(blocks), [size, size], at_least))
    tasks = grouped(chunks, [size, size], at_least)
    runs = [(p.point, run) for task in tasks for p in task for run in p.experiment.run_numbers]
    assert runs == [(at, run) for at in (0, 1) for run in range(1, 31) if at or run not in done]
    assert all(sum(chunk.experiment.runs for chunk in task) <= size for task in tasks)
