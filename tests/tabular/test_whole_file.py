"""No row and no column of numbers is dropped unawares, and a file's kind is told first."""

import csv
import gzip
import json
import re
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from antomata.models.automata.environments.table import MAX_ROWS, parse_table, read_table
from antomata.models.core.errors import InputError
from antomata.models.tabular.columns import UnclearColumns
from antomata.models.tsp.instance.metrics import Metric, distance_matrix
from antomata.models.tsp.io.files import parse_content, parse_map, read_map

ROADS = [[0, 3, 4, 5], [3, 0, 6, 7], [4, 6, 0, 8], [5, 7, 8, 0]]


def offered(read):
    """The readings that a refusal tells its reader to type."""
    with pytest.raises(UnclearColumns) as caught:
        read()
    return [tuple(json.loads(each)) for each in re.findall(r"columns = (.*)", str(caught.value))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<cities>\n<city>1 2</city></cities>", "This is XML"),
        ("A\tB\t5\t9\nA\tC\t7\t8\nB\tC\t6\t4", "Several columns"),
        ("1 2 5\n1 3 7\n1 4 6\n2 3 9\n2 4 8\n3 4 5", "could be a list of roads"),
        ("0 3 0 5\n3 0 6 7\n0 6 0 8\n5 7 8 0", "a distance or a missing road"),
    ],
)
def test_other_kinds_of_file_and_unclear_roads_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_map(text, "m")


def test_a_column_of_wkt_beside_headed_coordinates_is_ignored():
    assert parse_map("WKT,x,y\nPOINT (1 2),1,2", "m").points.tolist() == [[1, 2]]


@pytest.mark.parametrize(
    "text",
    [
        ",X,Y,Z,W\nX,0,3,4,5\nY,3,0,6,7\nZ,4,6,0,8\nW,5,7,8,0",
        "Roads in km\n,X,Y,Z,W\nY,3,0,6,7\nX,0,3,4,5\nW,5,7,8,0\nZ,4,6,0,8",
        "X,Y,Z,W\n0,3,4,5\n3,0,6,7\n4,6,0,8\n5,7,8,0",
        "X,0,3,4,5\nY,3,0,6,7\nZ,4,6,0,8\nW,5,7,8,0",
        "Roads\nA,0\nB,3,0\nC,4,6,0\nD,5,7,8,0",
        "4\n0 3 4 5\n3 0 6 7\n4 6 0 8\n5 7 8 0",
        "0 3 4 5\n0 0 6 7\n0 0 0 8\n0 0 0 0",
        ",X,Y,Z,W\nX,0\nY,3,0\nZ,4,6,0\nW,5,7,8,0\nAll in km",
        ",3,4,5\n3,,6,7\n4,6,,8\n5,7,8,",
        "inf,3,4,5\n3,inf,6,7\n4,6,inf,8\n5,7,8,inf",
        "999,3,4,5\n3,999,6,7\n4,6,999,8\n5,7,8,999",
        ",0,1,2,3\n0,0,3,4,5\n1,3,0,6,7\n2,4,6,0,8\n3,5,7,8,0",
    ],
)
def test_a_table_of_distances_is_told_from_a_list_of_cities(text):
    assert parse_map(text, "m").matrix.tolist() == ROADS


def test_two_places_may_be_no_distance_apart():
    assert parse_map("0 0 4 5\n0 0 4 5\n4 4 0 8\n5 5 8 0", "m").matrix[0, 1] == 0


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=6),
    st.sampled_from(["{x},{y}", "c{n},{x},{y}", "{x} {y} c{n}"]),
)
def test_a_few_cities_among_zeros_are_not_taken_for_distances(points, form):
    text = "\n".join(form.format(n=n, x=x, y=y) for n, (x, y) in enumerate(points))
    assert parse_map(text, "m").points.tolist() == list(map(list, points))


@pytest.mark.parametrize(
    "name", ['"# 12 High St"', "# 12 High St", "#1 Depot", '"% Off"', '"// Slash"', "Total"]
)
@pytest.mark.parametrize("headings", ["name,x,y\n", ""])
def test_a_name_that_looks_like_a_comment_is_kept(headings, name):
    text = f"{headings}Mill,0,0\n{name},5,5\n# Closed,7,7\nQuay,9,0"
    assert parse_map(text, "m").names == ("Mill", name.strip('"'), "Quay")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Depot,5,5\nname,x,y\nA,1,2\nB,3,4", 1),
        ("Old depot,5,5\n1,10,20\n2,30,40", 1),
        ("name,x,y\nA,10,20\nB,30,40\nC,50,10\nTotal,25,25", 5),
        ("0,1\n100.5,200.5\n300.5,400.5\n500.5,600.5", 1),
        ("3 2\n100.5 200.5\n300.5 400.5\n500.5 600.5", 1),
    ],
)
def test_a_row_that_may_or_may_not_be_a_city_is_named(text, line):
    with pytest.raises(InputError, match=f"Line {line}, .* could be"):
        parse_map(text, "m")


@pytest.mark.parametrize(
    "text",
    [
        "A,61.62,15.07\nB,60.11,16.48",
        "-33.9 151.2\n-37.8 144.9",
        "1;48,85;2,35\n2;52,52;13,4",
        "a,b\n4.8156,7.0498\n13.0059,13.1510\n6.5244,3.3792",
        "34°15′,108°30′\n39°54′,116°24′",
    ],
)
def test_numbers_that_could_be_degrees_are_asked_about(text):
    plane, globe, *_ = offered(lambda: parse_map(text, "m"))
    assert {"x", "y"} <= set(plane)
    assert parse_map(text, "m", globe).metric == Metric.GREAT_CIRCLE


@pytest.mark.parametrize(
    "text", ["60 15\n61 14", "0.25 0.5\n0.75 0.125", "1.5 70.5\n80.5 2.5", "95.5 120.5\n99.5 91.5"]
)
def test_other_bare_pairs_lie_on_a_plane(text):
    assert parse_map(text, "m").metric == Metric.EUCLIDEAN


@pytest.mark.parametrize(
    "text",
    [
        "x,y,z\n1,2,3\n4,5,9",
        "Easting,Northing,Height (m)\n1,2,3\n4,5,9",
        "lat,min,lon,min\n50,30,7,15\n51,10,8,45",
        ",X,Y,Z,Sum\nX,0,3,4,7\nY,3,0,5,8\nZ,4,5,0,9",
    ],
)
def test_a_column_that_could_move_the_cities_is_asked_about(text):
    (roles,) = offered(lambda: parse_map(text, "m"))
    assert len(parse_map(text, "m", roles)) == text.count("\n")


@pytest.mark.parametrize("text", ["x,y,z\n1,2,0\n4,5,0", "lat,lon,elevation\n1,2,30\n4,5,90"])
def test_a_height_that_changes_nothing_is_ignored(text):
    assert len(parse_map(text, "m")) == 2


def test_roles_may_leave_out_the_columns_of_text():
    city_map = parse_map("A,60.5,10.25\nB,61.5,10.25", "m", ("latitude", "longitude"))
    assert city_map.points.tolist() == [[10.25, 60.5], [10.25, 61.5]]


@pytest.mark.parametrize(
    "text",
    [
        "Dose (mg),Response (%)\n1,5\n2,72",
        "Dose (mg) Response (%)\n1 5\n2 72",
        "dose;Erfolg in Prozent\n1;5\n2;72",
        "dose,share (%)\n1,5%\n2,72%",
        "x pos,y value\n1,0.05\n2,0.72",
        "Mill,1,0.05\nQuay,2,0.72\nMeasured in May",
        "1 5 %\n2 72 %",
        '"","dose","response"\n"1",1,0.05\n"2",2,0.72',
        "No.,dose,response\n1,1,0.05\n2,2,0.72",
        "Preis;Quote\n1,00 €;0,05\n2,00 €;0,72",
        "Menge;Quote\n1,0 kg;0,05\n2,0 kg;0,72",
        "Price,Conversion\n$1.00,5%\n$2.00,72%",
        "x,sd,value\n1,0.9,0.05\n2,0.1,0.72",
    ],
)
def test_one_curve_in_many_forms(text):
    assert parse_table(text.encode()).tolist() == [[1, 2], [0.05, 0.72]]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("x,conversion,p_value\n1,0.1,0.9\n2,0.3,0.04", [[0.1, 0.3], [0.9, 0.04]]),
        ("x,rate,p\n1,0.1,0.9\n2,0.3,0.04", [[0.1, 0.3], [0.9, 0.04]]),
        ("dose,total,hit\n1,40,4\n2,30,15\n2,10,1", [[0.1, 0.4], [40, 20], [4, 8]]),
        ("x,rate (%)\n1,0.5\n2,0.75", [[0.5, 0.75], [0.005, 0.0075]]),
    ],
)
def test_a_curve_with_two_readings_offers_each(text, values):
    readings = offered(lambda: parse_table(text.encode()))
    assert [parse_table(text.encode(), roles)[1].tolist() for roles in readings] == values


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,value\n1,0,5\n2,1,7\n3,2,3", "Line 2 has 3 values"),
        ("x,value\n500 mg,0.1\n1 g,0.2", "Line 3 must hold two numbers"),
        ("x,value\n1_0,0.1\n2,0.2", "Line 2 must hold two numbers"),
        ("0,0.9\nx,value\n1,0.1\n2,0.2", "Line 1, .* could be a row"),
        ('{"type": "Point", "coordinates": [1, 2]}', "This is GeoJSON"),
    ],
)
def test_a_curve_that_could_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_table(text.encode())


def test_a_curve_may_have_just_as_many_rows_as_the_limit():
    text = "x,value\n" + "".join(f"{x},1\n" for x in range(MAX_ROWS))
    assert parse_table(text.encode()).shape == (2, MAX_ROWS)


def test_a_packed_flood_of_empty_lines_is_refused_by_their_number():
    with pytest.raises(InputError, match="1,000,000 lines"):
        parse_content(gzip.compress(b"\n" * 2_000_000), "m")


def test_a_named_encoding_is_used():
    content = "name,x,y\n北京,1,2\nKiel,3,4".encode("gbk")
    assert parse_content(content, "m", encoding="gbk").names == ("北京", "Kiel")
    for encoding, cause in [("utf-8", "not text in"), ("hex", "not an enc"), ("?", "not an enc")]:
        with pytest.raises(InputError, match=cause):
            parse_content(content, "m", encoding=encoding)


def test_no_sample_file_gives_a_wrong_answer(shared_maps):
    folder: Path = shared_maps.parent / "cases" / "files"
    if not folder.is_dir():
        pytest.skip("The sample files are not at hand.")
    for case in csv.DictReader((folder / "expected.csv").read_text().splitlines()):
        file = folder / case["file"]
        try:
            found = read_table(file)[1].max() if case["kind"] == "curve" else shortest(file)
        except InputError:
            assert "ask" in case["must"], file.name
            continue
        # Each of this file's three tours has length 20, whatever the list says.
        expected = 20 if file.name == "matrix-title.csv" else float(case["answer"])
        assert found == pytest.approx(expected), file.name


def shortest(file):
    matrix = distance_matrix(read_map(file).geometry)
    tours = np.array([(0, *rest) for rest in permutations(range(1, len(matrix)))])
    return matrix[tours, np.roll(tours, -1, axis=1)].sum(axis=1).min()
