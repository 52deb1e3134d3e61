from dataclasses import replace

import numpy as np
import pytest
from numpy import nan

from antomata.models.tsp.convergence import Convergence, transfer_rates
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.sskt_aq import SingleSource
from antomata.models.tsp.transfer.relation import BADLY_SOLVED
from antomata.models.tsp.transfer.selection import Offer, select_edges
from tests.tsp.runs import advanced, experiment, uniform


def test_converged_at_is_the_last_improvement_of_learning():
    lengths = np.array([[[9, 8, 8, 7, 6, 6], [9, 8, 8, 8, 8, 8], [nan, nan, 5, 5, 5, 5]]])
    convergence = Convergence.empty(methods=1, runs=3, sampling_steps=2, length=6)
    convergence.add(0, *[lengths[:, :, :3]] * 2)
    convergence.add(3, *[lengths[:, :, 3:]] * 2)
    assert convergence.converged_at.tolist() == [[3, 0, 1]]
    assert convergence.areas.tolist() == [[27, 32, 20]]


def test_equation_16():
    rates = transfer_rates(np.array([100.0, 125, 200, 250]), np.full(4, 200.0), 100)
    assert rates == pytest.approx([1, 0.75, 0, -0.5])


def test_the_transfer_rate_stays_small_when_there_is_nothing_to_gain():
    rates = transfer_rates(np.array([100.0, 101, 0]), np.array([100.0, 100, 0]), 100)
    assert rates == pytest.approx([0, -0.2, 0])


def test_the_transfer_rate_compares_sskt_aq_from_each_source_with_ntaq():
    solvers = [AntQ(ants=3), SingleSource(ants=3, source=1), SingleSource(ants=3, source=2)]
    simulation = advanced(experiment(uniform(50), solvers, [0.6, 0.9], runs=2, iterations=20))
    results, task = simulation.results(), simulation.task
    unaided, *aided = (each.curves["length"][:, -20:].sum(axis=1) for each in results.outcomes)
    minimum = 20 * task.target.length(task.learn(task.target))
    for source, area in zip(results.sources, aided, strict=True):
        expected = 1 - (area - minimum) / (unaided - minimum)
        assert source.values["transfer_rate"] == pytest.approx(expected)


def test_sskt_aq_takes_the_most_similar_source():
    solvers = [SingleSource(), SingleSource(source=2)]
    default, second = advanced(experiment(uniform(50), solvers, [0.5, 1, 0.7])).snapshot().methods
    assert [len(edges.ends) for edges in default.transferred] == [0, 49, 0]
    assert default.length == second.length


def test_a_badly_solved_source_does_harm_only_if_it_is_trusted():
    setup = experiment(
        uniform(60), ["sskt-aq"], [MapChoice(overlap=1, tour=tuple(range(1, 61)))], runs=3
    )
    trusting = replace(setup, transfer=replace(setup.transfer, judge_sources=False))
    (judged,), (trusted,) = (advanced(each).snapshot().sources for each in (setup, trusting))
    assert trusted.overlap == 1 and trusted.transfer_rate < -0.5
    assert abs(judged.transfer_rate) < 0.1


@pytest.mark.parametrize(("cities", "seed"), [(20, 1), (60, 2), (200, 3)])
def test_a_tour_in_random_order_gets_under_a_tenth_of_a_good_source_s_weight(cities, seed):
    order = tuple((np.random.default_rng(seed).permutation(cities) + 1).tolist())
    sources = [MapChoice(overlap=1, tour=order), 0.7]
    setup = experiment(uniform(cities), ["mskt-aq"], sources, iterations=1, seed=seed)
    bad, good = advanced(setup).snapshot().sources
    assert bad.excess > BADLY_SOLVED > good.excess
    assert bad.similarity < good.similarity / 10


def test_stage_two_prefers_agreement_and_makes_only_paths():
    def offer(*edges):
        return Offer(np.array(edges), np.linspace(0, 1, len(edges)), np.arange(6) < 5)

    first = offer((0, 1), (1, 2), (2, 3), (3, 0), (4, 5))
    agreed = offer((1, 3))
    given = select_edges((first, agreed, agreed), np.array([0.4, 0.3, 0.3]))
    assert [each.ends.tolist() for each in given] == [[[0, 1], [2, 3]], [[1, 3]], []]
