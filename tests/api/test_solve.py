import networkx as nx
import numpy as np
import pytest

import antomata
from tests.tsp.runs import distances_of, length_of, shortest_length

POINTS = np.random.default_rng(3).random((8, 2))
DISTANCES = distances_of(POINTS)


def placed_graph():
    graph = nx.path_graph(len(POINTS))
    nx.set_node_attributes(graph, dict(enumerate(POINTS)), "pos")
    return graph


@pytest.mark.parametrize(
    "given",
    [
        {"cities": POINTS},
        {"cities": np.asfortranarray(POINTS)},
        {"cities": list(map(tuple, POINTS))},
        {"cities": dict(zip("abcdefgh", POINTS, strict=True))},
        {"cities": POINTS[:, ::-1], "columns": "y,x"},
        {"cities": nx.from_numpy_array(DISTANCES)},
        {"cities": nx.from_numpy_array(DISTANCES, create_using=nx.DiGraph)},
        {"cities": placed_graph()},
        {"distances": DISTANCES.tolist()},
        {"distances": DISTANCES + np.diag([np.inf] * 8)},
    ],
)
def test_every_kind_of_map_gives_the_shortest_tour(given):
    tour = antomata.solve(**given)
    assert sorted(tour.order) == list(range(8)) and tour.order[0] == 0
    assert tour.length == pytest.approx(length_of(DISTANCES, tour.order))
    assert tour.length == pytest.approx(shortest_length(DISTANCES))


def test_stops_are_the_nodes_of_a_graph_and_stay_text_in_a_notebook():
    graph = nx.relabel_nodes(nx.from_numpy_array(DISTANCES), lambda at: ("<i>", -at))
    tour = antomata.solve(graph)
    assert tour.stops == [("<i>", -at) for at in tour.order]
    assert "data:image/png" in tour._repr_html_()


def test_the_callers_arrays_are_left_alone():
    matrix = DISTANCES + np.eye(8)
    antomata.solve(distances=matrix)
    assert matrix.trace() == 8


@pytest.mark.parametrize(
    ("source", "count"), [(POINTS, 1), (POINTS.tolist(), 1), ([POINTS] * 2, 2)]
)
def test_one_source_is_told_from_a_list_of_them(source, count):
    overlaps = [each["overlap"] for each in antomata.solve(POINTS, source=source).sources]
    assert overlaps == [1] * count


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({}, "either the cities or distances"),
        ({"cities": POINTS, "distances": DISTANCES}, "either the cities or distances"),
        ({"cities": DISTANCES}, "pass distances=matrix"),
        ({"cities": POINTS.T}, r"shape \(2, 8\)"),
        ({"cities": []}, "no cities"),
        ({"cities": [(0, 0), (1,)]}, "rows of one length"),
        ({"cities": [(0, 0), (1j, 2)]}, "not an array of numbers"),
        ({"cities": [(0, 0), (1, np.nan)]}, r"at \[1, 1\] is not a number"),
        ({"distances": POINTS}, "must be square"),
        ({"distances": -DISTANCES}, "negative"),
        ({"cities": nx.path_graph(4)}, 'needs a "weight"'),
        ({"cities": nx.from_numpy_array(np.eye(4, k=1))}, "No round exists"),
        ({"cities": POINTS, "seconds": 0}, "seconds: Must be more than 0"),
        ({"cities": POINTS, "seconds": 1, "iterations": 1}, "together with seconds"),
    ],
)
def test_bad_input_names_its_cause(given, told):
    with pytest.raises(antomata.InputError, match=told):
        antomata.solve(**given)


def test_saving_replaces_no_other_file(tmp_path):
    (file := tmp_path / "map.csv").write_text("x,y\n0,0\n3,4")
    with pytest.raises(antomata.InputError, match="neither a tour nor"):
        antomata.solve(file).save(file)
