"""One seed gives one result, however it is computed."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_equal

from antomata.models.core.experiment import Edit
from antomata.models.core.timeline import Timeline
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.run.batch import Batch
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.store.results import BatchResults
from antomata.models.tsp.solvers.listing import SOLVERS
from tests.tsp.runs import advanced, experiment, uniform

EDITS = (
    Edit(step=1, key="solvers.1.greed", value=0.5),
    Edit(step=4, key="solvers.2.strength", value=10),
    Edit(step=9, key="solvers.3.trail_weight", value=0),
)
SETUP = experiment(uniform(40), SOLVERS, [0.9, 0.6], 3, runs=3, iterations=12, edits=EDITS)


def numbers(results, runs=slice(None)):
    tables = [table for each in results.outcomes for table in (each.values, each.curves)]
    tables += [source.values for source in results.sources]
    return [{key: values[runs] for key, values in table.items()} for table in tables]


def picture(snapshot):
    views = [
        (view.tour, view.activity.walks, view.activity.pheromone, view.transferred)
        for view in snapshot.methods
    ]
    return numbers(snapshot.results), views


@pytest.fixture(scope="module")
def whole():
    return advanced(SETUP).snapshot()


@pytest.mark.parametrize(("stride", "threads"), [(1, 1), (2, 3), (7, 2)])
def test_strides_threads_and_looking_change_nothing(whole, stride, threads):
    simulation = advanced(SETUP, 0, threads)
    while simulation.remaining:
        simulation.snapshot()
        simulation.advance(stride)
    assert_equal(picture(simulation.snapshot()), picture(whole))


def test_a_run_does_not_depend_on_other_runs(whole):
    alone = advanced(replace(SETUP, first_run=3, runs=1))
    assert_equal(numbers(alone.results()), numbers(whole.results, slice(2, 3)))


def test_a_method_does_not_depend_on_other_methods(whole):
    for at, solver in enumerate(SETUP.solvers[3:], 3):
        alone = advanced(replace(SETUP, solvers=(solver,), edits=())).results().outcomes[0]
        assert_equal(alone.curves, whole.results.outcomes[at].curves)


def test_runs_and_seeds_differ(whole):
    lengths = whole.results.outcomes[0].values["length"]
    other = advanced(replace(SETUP, seed=2)).results().outcomes[0].values["length"]
    assert len(np.union1d(lengths, other)) == 6


@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_gives_the_same(whole, threads):
    batch = Batch(BatchResults(make_plan(SETUP)))
    batch.run(Threads(threads))
    ((_, block),) = batch.results.by_point()
    assert_equal(numbers(block.results), numbers(whole.results))


@pytest.mark.parametrize("step", [0, 1, 3, 4, 5, 10])
def test_a_checkpoint_of_any_stage_leads_to_the_same_end(whole, step):
    simulation = advanced(SETUP, step)
    checkpoint, before = simulation.save(), picture(simulation.snapshot())
    for _ in range(2):
        simulation.advance(simulation.remaining)
        assert_equal(picture(simulation.snapshot()), picture(whole))
        simulation.restore(checkpoint)
        assert_equal(picture(simulation.snapshot()), before)


def test_an_edit_after_rewinding_is_an_edit_made_in_time(whole):
    timeline = Timeline(replace(SETUP, edits=EDITS[:2]))
    timeline.advance(timeline.remaining)
    timeline.approach(9)
    timeline.edit({EDITS[2].key: EDITS[2].value})
    timeline.advance(timeline.remaining)
    frame = timeline.frame()
    assert_equal(picture(frame.snapshot), picture(whole))
    assert (frame.ghost.methods[2].activity.walks != whole.methods[2].activity.walks).any()
