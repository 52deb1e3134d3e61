from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import KDTree

from antomata.models.core.errors import InputError
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.resolve import resolve_maps, source_names, swap_map

MATRIX = (
    "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n"
    "EDGE_WEIGHT_SECTION\n3 4 5"
)


def shared(target, source):
    return (KDTree(source.points).query(target.points)[0] <= 0.1 * target.spacing).mean()


def test_the_default_is_the_bundled_map():
    target, _ = resolve_maps(MapChoice(), [], 1)
    assert (len(target), target.names[0]) == (532, "New York City, NY")
    assert np.hypot(*(target.points[0] - target.points[1])) == pytest.approx(3936, rel=0.01)


def test_each_table_draws_its_own_sample_from_the_seed():
    choice = MapChoice(sample=400)
    target, sources = resolve_maps(choice, [choice, choice, replace(choice, draw=1)], 1)
    assert len(set(target.names)) > 390
    assert shared(target, sources[0]) == pytest.approx(0.75, abs=0.05)
    assert sources[0].names == sources[2].names != sources[1].names
    assert resolve_maps(choice, [], 1)[0].names == target.names
    assert resolve_maps(choice, [], 2)[0].names != target.names


@pytest.mark.parametrize("generator", ["uniform", "clusters", "grid", "circle", None])
@pytest.mark.parametrize("overlap", [0, 0.25, 1])
def test_a_related_map_has_the_overlap_asked_for(generator, overlap):
    choice = MapChoice(generator=generator, count=200) if generator else MapChoice()
    target, (source,) = resolve_maps(choice, [MapChoice(overlap=overlap, jitter=0.09)], 3)
    assert len(source) == len(target)
    assert shared(target, source) == pytest.approx(overlap, abs=0.02)


@pytest.mark.parametrize("generator", ["uniform", "clusters", "grid", "circle"])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_tiny_maps(generator, count):
    choice = MapChoice(generator=generator, count=count)
    target, sources = resolve_maps(choice, [choice, MapChoice(overlap=0.5, jitter=1)], 1)
    assert all(len(m) == count and np.isfinite(m.points).all() for m in (target, *sources))


def test_inline_cities_with_a_tour_a_metric_and_a_mirror():
    choice = MapChoice(cities="0 0\n3 0\n0 4", tour=(1, 3, 2), metric="man_2d", mirror=True)
    _, (source,) = resolve_maps(MapChoice(), [choice], 1)
    assert source.points.tolist() == [[3, 0], [0, 0], [3, 4]]
    assert (source.metric, source.length(source.tour)) == (Metric.MAN_2D, 14)


def test_a_stale_tour_stops_a_source_but_not_a_target(tmp_path):
    (tmp_path / "m.csv").write_text("x,y\n0,0\n3,0\n0,4")
    (tmp_path / "m.tour").write_text("1 2")
    choice = MapChoice(map=str(tmp_path / "m.csv"))
    assert len(resolve_maps(choice, [], 1)[0]) == 3
    with pytest.raises(InputError, match=r"m\.tour: The tour visits 2"):
        resolve_maps(choice, [choice], 1)


@pytest.mark.parametrize(
    ("target", "source", "cause"),
    [
        ({"sample": 600}, {}, "target.sample: Is 600, but us532 has only 532"),
        ({"overlap": 1}, {}, "target.overlap"),
        ({"metric": "great_circle"}, {}, "target.metric: This needs x to be a longitude"),
        ({"cities": MATRIX}, {"overlap": 1}, "sources.1.overlap: This needs coordinates"),
        ({}, {"map": "bundled:us523"}, 'sources.1.map: .*Did you mean "us532"'),
        ({"map": "a.csv", "generator": "grid"}, {}, "generator: Cannot be given together"),
        ({"columns": ("x", "latitude")}, {}, "columns: Must name"),
    ],
)
def test_refusals_name_their_key(target, source, cause):
    with pytest.raises(InputError, match=cause):
        resolve_maps(MapChoice(**target), [MapChoice(**source)], 1)


def test_source_names_differ():
    choices = [MapChoice(name="S2"), MapChoice(), MapChoice()]
    assert source_names(choices) == ("S2", "S2 (2)", "S3")


def test_swapping_the_map_leaves_other_sources_alone():
    ours, other = MapChoice(map="a.csv", sample=5), MapChoice(map="b.csv")
    target, sources = swap_map(ours, [ours, other], "c.csv")
    assert (target, sources) == (replace(ours, map="c.csv"), (target, other))
