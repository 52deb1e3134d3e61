import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform

from antomata.models.core.errors import InputError
from antomata.models.tsp.instance.distances import layout
from antomata.models.tsp.io.files import parse_map, read_map
from antomata.models.tsp.io.tours import parse_tour, write_tour
from tests.tsp.runs import blank_map

MATRIX = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]


def problem(metric, body, cities=2, section="NODE_COORD_SECTION"):
    return f"TYPE: TSP\nDIMENSION: {cities}\nEDGE_WEIGHT_TYPE: {metric}\n{section}\n{body}\nEOF"


def matrix_problem(form, numbers, cities=4):
    return problem("EXPLICIT", numbers, cities, f"EDGE_WEIGHT_FORMAT: {form}\nEDGE_WEIGHT_SECTION")


@pytest.mark.parametrize(
    ("form", "numbers"),
    [
        ("FULL_MATRIX", "0 1 2 3 1 0 4\n5 2 4 0 6 3 5 6 0"),
        ("UPPER_ROW", "1 2 3 4 5 6"),
        ("LOWER_COL", "1 2 3 4 5 6"),
        ("LOWER_ROW", "1 2 4 3 5 6"),
        ("UPPER_COL", "1 2 4 3 5 6"),
        ("UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"),
        ("LOWER_DIAG_COL", "0 1 2 3 0 4 5 0 6 0"),
        ("LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0"),
        ("UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0"),
    ],
)
def test_matrix_forms(form, numbers):
    city_map = parse_map(matrix_problem(form, numbers), "m")
    assert city_map.matrix.tolist() == MATRIX
    assert not city_map.has_coordinates


@pytest.mark.parametrize(
    ("metric", "place", "distance"),
    [
        ("EUC_2D", "1.5 2", 3),
        ("CEIL_2D", "3 4.1", 6),
        ("ATT", "30 40", 16),
        ("MAN_2D", "3 -4", 7),
        ("MAX_2D", "3 -4", 4),
        ("EUC_3D", "2 3 6", 7),
        ("MAN_3D", "2 3 6", 11),
        ("MAX_3D", "2 3 6", 6),
        ("GEO", "0 -1.30", 167),
    ],
)
def test_metrics(metric, place, distance):
    origin = " 0" * len(place.split())
    city_map = parse_map(problem(metric, f"1{origin}\n2 {place}"), "m")
    assert city_map.length(np.arange(2)) == 2 * distance


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (problem("EUC_2D", "1 0 0\n2 0"), "Line 6 must hold"),
        (problem("EUC_2D", "1 0 0\n2 0 nan"), 'Line 6: "nan" is not a number'),
        (problem("EUC_2D", "1 0 0\n2 0 1\n3 1 1"), "DIMENSION is 2 but 3"),
        (problem("XRAY1", "1 0 0\n2 0 1"), "XRAY1"),
        (matrix_problem("UPPER_ROW", "-1", 2), "negative"),
        (matrix_problem("UPPER_ROW", "1\U0010ffff", 2), "is not a number"),
        (matrix_problem("UPPER_ROW", "1 2"), "takes 6 distances, but 2"),
        (matrix_problem("UPPER_ROW", "1", 5001), "limit of 5,000"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_map(text, "m")


def test_a_layout_recovers_a_plane():
    distances = pdist(np.random.default_rng(1).random((60, 2)))
    assert pdist(layout(squareform(distances))) == pytest.approx(distances)


@pytest.mark.parametrize("text", ["TOUR_SECTION\n1\n3 2\n-1\n2 1 3 -1\n-1", "0 2 1", "1 3 2 1"])
def test_tour_forms(text):
    assert parse_tour(text, blank_map(3)).tolist() == [0, 2, 1]


@pytest.mark.parametrize(("text", "cause"), [("1 2", "visits 2"), ("1 3 3", "never visits city 2")])
def test_a_tour_must_fit_its_map(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_tour(text, blank_map(3))


def test_written_tours(tmp_path):
    file = tmp_path / "monday.csv"
    file.write_text("name,x,y\n=1+1,0,0\n西安,3,0\n,0,4", encoding="utf-8")
    tour = np.array([0, 2, 1], np.int32)
    write_tour(tmp_path / "monday.tour", read_map(file), tour)
    assert read_map(file).tour.tolist() == [0, 2, 1]
    write_tour(tmp_path / "stops.csv", read_map(file), tour)
    assert (tmp_path / "stops.csv").read_text("utf-8-sig").splitlines() == [
        "order,position,name,x,y,leg,total",
        "1,1,'=1+1,0.0,0.0,4,4",
        "2,3,3,0.0,4.0,5,9",
        "3,2,西安,3.0,0.0,3,12",
    ]
