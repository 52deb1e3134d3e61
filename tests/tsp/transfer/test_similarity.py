"""Similarity follows what two maps share, by the ants' samples and by the sample of large maps."""

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.solvers.target_sampler import TargetSampler
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.fit import USEFUL_FIT
from antomata.models.tsp.transfer.relation import Source, Target, compare
from antomata.models.tsp.transfer.settings import TransferSettings
from tests.tsp.runs import advanced, edges_of, experiment, uniform

OVERLAPS = [1, 0.9, 0.75, 0.5, 0.25]
MIRROR = MapChoice(overlap=1, mirror=True)
TARGETS = {
    "cities": MapChoice(sample=250),
    "clusters": MapChoice(generator="clusters", count=250),
    "uniform": uniform(250),
}


def both_ways(task):
    knowledge = TargetSampler(task, TransferSettings()).knowledge(1)
    return [(knowledge.similarity, knowledge.fit), compare(task.places, task.sources)]


@pytest.fixture(scope="module", params=[(name, seed) for name in TARGETS for seed in (1, 2)])
def task(request):
    """The sources are shuffled, and moved by up to a tenth of a gap."""
    name, seed = request.param
    sources = [*(MapChoice(overlap=share, jitter=0.09) for share in OVERLAPS), MIRROR]
    return TransferTask(*resolve_maps(TARGETS[name], sources, seed), seed)


def test_it_falls_with_overlap_and_is_lowest_for_a_mirror_image(task):
    assert [source.overlap for source in task.sources[:-1]] == pytest.approx(OVERLAPS, abs=0.03)
    for similarity, fit in both_ways(task):
        assert (np.diff(similarity) < 0).all()
        assert similarity.sum() == pytest.approx(1)
        assert fit[0] > 0.85 and fit[2] > USEFUL_FIT > fit[-1]


@pytest.mark.parametrize(("scale", "origin"), [(1e-9, 0), (1e7, 0), (1, 5e6)])
def test_it_is_the_same_at_any_scale_and_place(task, scale, origin):
    def moved(city_map, tour=None):
        return replace(city_map, points=city_map.points * scale + origin, tour=tour)

    sources = [moved(source.city_map, source.tour) for source in task.sources]
    found, expected = (
        both_ways(TransferTask(moved(task.target), sources, task.seed)),
        both_ways(task),
    )
    assert np.ravel(found) == pytest.approx(np.ravel(expected), abs=0.02)


def test_numbering_does_not_matter(task):
    source = task.sources[2]
    order = np.random.default_rng(0).permutation(len(source.city_map))
    tour = np.argsort(order)[source.tour].astype(np.int32)
    shuffled = Source(task.places, source.city_map.subset(order), tour)
    assert compare(task.places, [source, shuffled])[0] == pytest.approx([0.5, 0.5])
    assert edges_of(shuffled.completed) == edges_of(source.completed)


def test_overlap_counts_cities_within_a_tenth_of_a_gap():
    points = np.array([(10.0 * x, 0.0) for x in range(5)])
    moved = points[:4] + np.array([(0, 0), (0, 0.9), (0, 1.1), (0, 6)])
    source = Source(Target(CityMap("", points)), CityMap("", moved), np.arange(4, dtype=np.int32))
    assert source.overlap == 2 / 5
    assert source.partners.tolist() == [0, 1, 2, -1, -1]


def test_a_neighbour_is_not_mistaken_for_a_city_that_has_moved():
    points = np.array([(10.0 * x, 0.0) for x in range(5)])
    others = np.vstack([points[:4], (40, 3)])
    source = Source(Target(CityMap("", points)), CityMap("", others), np.arange(5, dtype=np.int32))
    assert source.partners.tolist() == [0, 1, 2, 3, -1]


def test_a_map_whose_cities_have_all_moved_still_transfers():
    setup = experiment(uniform(100), ["sskt-aq"], [MapChoice(overlap=1, jitter=0.3)], runs=3)
    (source,) = advanced(setup).snapshot().sources
    assert source.overlap < 0.2 and source.transfer_rate > 0.7
