"""Learning the roads from past rounds, and staying close to one."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import antomata
from benchmarks import worlds
from benchmarks.rounds import spliced_length, taught_excess

POINTS = np.random.default_rng(5).random((110, 2))


def legs(stops, shared):
    stops = [each for each in stops if each in shared]
    return set(map(frozenset, zip(stops, [*stops[1:], stops[0]], strict=True)))


def named(cities):
    return {f"stop {at}": POINTS[at] for at in cities}


@pytest.mark.parametrize("share", [0, 0.8, 0.9, 1])
def test_at_least_the_share_asked_for_is_kept(share):
    yesterday = antomata.solve(named(range(10, 110)))
    today = antomata.solve(named(range(100)), source=yesterday, keep=share)
    old, new = (legs(each.stops, named(range(10, 100))) for each in (yesterday, today))
    assert share <= len(old & new) / len(old) == pytest.approx(today.as_dict()["kept"])
    order = [at + 10 for at in yesterday.order if at < 90]
    assert today.length <= spliced_length(cdist(POINTS[:100], POINTS[:100]), order) + 1e-9


def test_a_table_of_distances_keeps_to_another_by_its_names(tmp_path):
    def table(cities, file):
        rows = [["", *named(cities)]]
        matrix = cdist(POINTS[cities], POINTS[cities]) + POINTS[cities, :1] * (
            1 - np.eye(len(cities))
        )
        rows += [[name, *map(str, row)] for name, row in zip(named(cities), matrix, strict=True)]
        (tmp_path / file).write_text("\n".join(map(",".join, rows)))
        return tmp_path / file

    monday = table(np.arange(20), "monday.csv")
    (tmp_path / "monday.tour").write_text(" ".join(map(str, range(1, 21))))
    today = antomata.solve(
        table(np.arange(24)[:3:-1], "today.csv"), source=monday, keep=1, start="stop 4"
    )
    assert today.sources[0]["overlap"] == pytest.approx(0.8)
    assert [each for each in today.stops if each in named(range(20))] == list(named(range(4, 20)))


def test_past_rounds_teach_where_the_bridges_are():
    cold, taught = taught_excess(worlds.rivers, 100, stops=100)
    assert taught < cold / 3


def test_an_unrelated_source_teaches_nothing():
    other = dict(zip(named(range(100)), np.random.default_rng(6).random((100, 2)), strict=True))
    taught = antomata.solve(named(range(100)), source=other, learn=True)
    assert taught.order == antomata.solve(named(range(100))).order
