"""Eq. 8 to 15, against a worked example and the sums over all pairs."""

from math import exp

import numpy as np
import pytest

from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.transfer.fit import MIN_FIT, Widths, absolute_fits, fits, likelihood
from antomata.models.tsp.transfer.relation import sampled_likelihoods
from antomata.models.tsp.transfer.samples import gather, table_samples, walked_samples
from antomata.models.tsp.transfer.settings import TransferSettings
from antomata.models.tsp.transfer.stages import SourceComparison
from tests.tsp.runs import advanced, edge_set, edges_of, experiment, uniform


def full_fits(samples, among, widths):
    """The paper's sums, written as it writes them, times our P(s)."""

    def parts(these):
        states = np.repeat(these.origins, np.diff(these.starts), axis=0)
        return states, these.actions, these.values

    def square(gaps):
        return (gaps**2).sum(axis=-1)

    s_i, a_i, aq_i = (part[:, None] for part in parts(samples))
    s_j, a_j, aq_j = parts(among)
    exponents = (square(s_j - s_i) + square(a_j - a_i)) / widths.sample**2
    w = among.counts * np.exp(exponents.min(axis=1, keepdims=True) - exponents)
    w /= w.sum(axis=1, keepdims=True)
    xi_p = w * np.exp(-square((s_i + a_i) - (s_i + a_j)) / widths.state**2)
    xi_q = w * np.exp(-(((aq_i - aq_j) / widths.value) ** 2))
    presence = np.exp(-square(s_j - s_i).min(axis=1) / (2 * widths.sample) ** 2)
    return presence * xi_p.sum(axis=1) * xi_q.sum(axis=1)


def full_likelihood(samples, among, widths):
    floored = np.maximum(full_fits(samples, among, widths), MIN_FIT)
    return np.prod(floored ** (samples.counts / samples.counts.sum())) - MIN_FIT


def whole_table(source):
    return table_samples(source.places, source.tour, np.arange(len(source.places)))


@pytest.fixture(scope="module", params=[1, 2])
def sampled(request):
    setup = experiment(uniform(60), [AntQ(ants=30)], [1, 0.7, 0.3], seed=request.param)
    simulation = advanced(setup, 2)
    colony, task = simulation.state.searches[0][0], simulation.task
    return task, walked_samples(task.target.points, colony.walks, colony.trail)


def test_a_worked_example():
    # The source has the target's move east, and one north, whose action is √2 away from it.
    points = np.array([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)])
    target = gather(points, np.array([(0, 1)]), np.array([1.0]))
    source = gather(points, np.array([(0, 1), (0, 2)]), np.array([1.0, 0.5]))
    east, north = 1 / (1 + exp(-2)), exp(-2) / (1 + exp(-2))
    expected = (east + north * exp(-2 / 4)) * (east + north * exp(-1))
    assert fits(target, source, Widths(2.0, 1.0, 0.5), 3) == pytest.approx([expected])
    assert likelihood(target, source, Widths(2.0, 1.0, 0.5), 3) == pytest.approx(expected - 0.01)


def test_the_same_move_elsewhere_fits_less():
    points = np.array([(0.0, 0.0), (1.0, 0.0), (0.0, 2.0), (1.0, 2.0)])
    target, source = (gather(points, np.array([edge]), np.ones(1)) for edge in [(0, 1), (2, 3)])
    assert fits(target, source, Widths(1.0, 1.0, 0.5), 3) == pytest.approx([exp(-1)])


@pytest.mark.parametrize("gaps", [0.25, 1, 10])
def test_the_sum_over_every_city_is_the_full_sum(sampled, gaps):
    task, samples = sampled
    widths = Widths(gaps * task.target.spacing, 1.5 * gaps * task.target.spacing, 0.4)
    table = whole_table(task.sources[1])
    for these, among in [(samples, table), (table, samples)]:
        expected = full_fits(these, among, widths)
        assert fits(these, among, widths, 60) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("gaps", [0.25, 0.5, 10])
def test_the_nearest_samples_give_the_full_likelihood(sampled, gaps):
    task, samples = sampled
    widths = Widths(gaps * task.target.spacing, gaps * task.target.spacing, 0.5)
    expected = [full_likelihood(samples, whole_table(source), widths) for source in task.sources]
    settings = TransferSettings(state_width=widths[0], sample_width=widths[1])
    knowledge = SourceComparison(task.places, task.sources, settings).knowledge(samples)
    assert knowledge.likelihoods == pytest.approx(expected, rel=0.01)
    assert knowledge.similarity == pytest.approx(expected / np.sum(expected), rel=0.01)


def test_so_do_the_fewer_that_large_maps_use(sampled):
    target, sources = sampled[0].places, sampled[0].sources
    expected = [full_likelihood(target.samples, whole_table(s), target.widths) for s in sources]
    found, _ = sampled_likelihoods(target, sources, target.widths)
    assert found == pytest.approx(expected, rel=0.05, abs=2e-4)


def test_stage_two_ranks_a_tour_s_edges_among_the_source_s_samples(sampled):
    task, samples = sampled
    twin, widths = task.sources[0], task.places.widths
    table = whole_table(twin)
    knowledge = SourceComparison(task.places, task.sources, TransferSettings()).knowledge(samples)
    edges, standings, _ = knowledge.offers[0]
    ranked = np.argsort(-full_fits(table, samples, widths))
    as_on_target = np.argsort(twin.partners)
    for share in (0, 0.15, 0.3, 1):
        best = as_on_target[table.edges[ranked[: round(share * len(ranked))]]]
        expected = edge_set(best) & edges_of(as_on_target[twin.tour])
        assert len(edge_set(edges[standings < share]) ^ expected) <= 1
    assert len(expected) == 60


def test_samples_count_each_move_and_scale_its_value_by_its_row():
    points = np.array([(0.0, 0.0), (2.0, 0.0), (0.0, 1.0)])
    table = np.array([[0, 4, 1], [4, 0, 8], [1, 8, 0]], float)
    samples = walked_samples(points, np.array([[0, 1, 2], [1, 2, 0], [0, 2, 1]]), table)
    assert samples.edges.tolist() == [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]
    assert samples.counts.tolist() == [2, 1, 1, 2, 2, 1]
    assert samples.values.tolist() == [1, 0.25, 0.5, 1, 0.125, 1]
    assert samples.actions[3].tolist() == [-2, 1]


def test_absolute_fit_runs_from_the_floor_to_the_target_itself():
    assert absolute_fits(np.array([0, 0.03, 0.15, 0.2]), 0.15) == pytest.approx([0, 0.5, 1, 1])
