"""Paths, fixed legs, one-way distances and missing roads, against brute force."""

from itertools import pairwise, permutations

import networkx as nx
import numpy as np
import pytest
from scipy.spatial.distance import cdist

import antomata


def shortest(matrix, start=None, end=None, open=False, leg=()):
    orders = np.array(list(permutations(range(len(matrix)))))
    is_path, is_one_way = open or end is not None, (matrix != matrix.T).any()
    firsts, seconds = (
        each[:, : len(matrix) - is_path] for each in (orders, np.roll(orders, -1, 1))
    )
    fits = (orders[:, 0] == start - 1) if start else np.ones(len(orders), bool)
    fits &= (orders[:, -1] == end - 1) if end else True
    for a, b in np.subtract(leg, 1):
        back = (firsts == b) & (seconds == a) & ~is_one_way
        fits &= (((firsts == a) & (seconds == b)) | back).any(axis=1)
    return matrix[firsts, seconds].sum(axis=1)[fits].min(initial=np.inf)


@pytest.mark.parametrize("kind", ["points", "table", "one-way", "few roads", "few one-way roads"])
@pytest.mark.parametrize("seed", range(6))
def test_small_rounds_equal_brute_force(kind, seed):
    rng = np.random.default_rng(seed)
    for count in [*range(1, 9), *[9] * (seed == 0)]:
        points = rng.integers(0, 3 + 9 * seed, (count, 2)).astype(float)
        matrix = rng.integers(0, 50, (count, count)).astype(float)
        matrix[rng.random(matrix.shape) < 0.4 * kind.startswith("few")] = np.inf
        matrix = matrix if "one-way" in kind else np.triu(matrix) + np.triu(matrix).T
        np.fill_diagonal(matrix, 0)
        given = {"cities": points} if kind == "points" else {"distances": matrix}
        matrix = cdist(points, points) if kind == "points" else matrix
        a, b, c, d = np.resize(rng.permutation(count) + 1, 4).tolist()
        asked = [{}, {"start": a}, {"open": True}, {"start": a, "open": True}, {"end": b}]
        asked += [{"start": a, "end": b}, {"leg": [(a, b)]}] * (count > 1)
        asked += [{"start": a, "end": b, "leg": [(a, c), (d, b)]}] * (count > 3)
        asked += [{"open": True, "leg": [(a, b), (b, c)]}] * (count > 2)
        for rules in asked:
            if np.isinf(best := shortest(matrix, **rules)):
                with pytest.raises(antomata.InputError, match="No round"):
                    antomata.solve(**given, **rules)
                continue
            tour = antomata.solve(**given, **rules)
            order, is_path = tour.order, "open" in rules or "end" in rules
            assert sorted(order) == list(range(count))
            driven = sum(matrix[pair] for pair in pairwise(order + order[: 1 - is_path]))
            assert tour.length == pytest.approx(driven) == best, (count, rules)
            assert rules.get("start", order[0] + 1) == order[0] + 1
            assert rules.get("end", order[-1] + 1) == order[-1] + 1


def test_a_long_open_path_along_a_line_does_not_come_back():
    x = np.random.default_rng(1).permutation(2500)
    assert antomata.solve(np.column_stack([x, 0 * x]), open=True, iterations=5).length < 2520


def test_a_directed_graph_is_driven_along_its_edges():
    graph = nx.DiGraph()
    graph.add_weighted_edges_from([(*pair, 5) for pair in pairwise("abcda")] + [("b", "a", 1)])
    tour = antomata.solve(graph, start="c")
    assert (tour.stops, tour.length) == (list("cdab"), 20)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"start": "nowhere"}, "No stop is called"),
        ({"end": 6}, "positions run from 1 to 5"),
        ({"end": 1, "open": True}, "together"),
        ({"leg": [(1, 2), (1, 3), (1, 4)]}, "No round can have"),
        ({"leg": [(1, 2), (2, 3), (3, 1)]}, "No round can have"),
        ({"leg": [(1, 2)], "start": 1, "end": 2}, "No round can have"),
        ({"keep": 0.5}, "--source"),
    ],
)
def test_rules_that_cannot_hold_are_refused(rules, cause):
    with pytest.raises(antomata.InputError, match=cause):
        antomata.solve(np.random.default_rng(1).random((5, 2)), **rules)


@pytest.mark.parametrize("method", ["ntaq", "ant-system", "acs", "mmas", "focused-aq"])
def test_the_ants_find_the_way_round_a_one_way_ring(method):
    ring = (np.arange(12) - np.arange(12)[:, None]) % 12 * 1.0
    ring[ring > 9] = np.inf
    table = "\n".join(",".join(map(str, row)) for row in ring)
    keys = {"kind": "transfer", "target": {"cities": table}, "solvers": [{"method": method}]}
    assert antomata.run(keys).runs["length"] == [12]


def test_a_method_that_cannot_keep_to_the_rules_says_so():
    keys = {"kind": "transfer", "target": {"map": "bundled:us80", "end": 3}}
    with pytest.raises(antomata.InputError, match="ntaq cannot keep"):
        antomata.run(keys)


def test_tsplib_s_fixed_edge_and_asymmetric_optima(shared_maps):
    tour = antomata.solve(shared_maps / "tsplib" / "linhp318.tsp")
    assert 213 in (tour.order[1], tour.order[-1])
    assert tour.length - 3869 == pytest.approx(41345, rel=0.003)
    for name, optimum in (("br17", 39), ("ftv44", 1613), ("ry48p", 14422), ("ft70", 38673)):
        assert (
            antomata.solve(shared_maps / "atsp" / f"{name}.atsp", iterations=100).length == optimum
        )
