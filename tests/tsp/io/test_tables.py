import csv
import gzip
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from antomata.models.core.errors import InputError
from antomata.models.tabular.columns import UnclearColumns
from antomata.models.tabular.spreadsheet import cell_text, text_cell
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.limits import MAX_CITIES
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io import files
from antomata.models.tsp.io.files import parse_map, read_map
from antomata.models.tsp.io.tables import city_columns, format_columns

PLACES = [[1250.5, -3], [20, 40.25], [7, 8]]


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1250.5,-3\n20,40.25\n7,8",
        "y\tx\r-3\t1250.5\r40.25\t20\r8\t7\r",
        "sep=;\nX (km);Y (km)\n1.250,5;−3\n20;40,25\n7;8\n",
        'x,y\n"1,250.5",-3\n20,40.25\n7,8',
        "x;y\n1 250,5;-3\n20;40,25\n7;8",
        "1250,5 -3\n20 40,25\n7 8",
        "1250,5\t-3\n20\t40,25\n7\t8",
        "1250.5, -3\n20, 40.25\n7, 8",
        "1250.5，-3\n20，40.25\n7，8",
        "3\n1250.5 -3\n20 40.25\n7 8",
        "Round of week 12\n\n1250.5 -3\n20 40.25\n7 8",
        "0 1250.5 -3\n1 20 40.25\n2 7 8\nEOF",
        "Old Mill 1250.5 -3\nQuay 20 40.25\nNew Gate West 7 8",
        "# x y\n1.2505e3 -3\n# 9 9\n20 40.25\n7 8",
        "[(1250.5, -3),\n(20, 40.25),\n(7, 8)]",
        ",0,1\n0,1250.5,-3\n1,20,40.25\n2,7,8",
        "a,b\n1250.5,-3\n20,40.25\n7,8",
        "| name | x | y |\n|---|---|---|\n| A | 1250.5 | -3 |\n| B | 20 | 40.25 |\n| C | 7 | 8 |",
        "```csv\nx,y\n1250.5,-3\n20,40.25\n7,8\n```",
        "Stops by x,y position\nposX,pos_y,load\nm,m\n1250.5,-3,1\n20,40.25,1\n7,8,2",
        "x,x error,y\n1250.5,1,-3\n20,1,40.25\nx,x error,y\n7,1,8",
        "name,x,y\nA,1250.5,-3\nB,20,40.25\nC,7,8\nTotal,1277.5,45.25\n\nMade on Monday",
        "名称,X坐标,Y坐标\n甲,1250.5,-3\n乙,20,40.25\n丙,7,8",
        "Easting,Northing\n1250.5,-3\n20,40.25\n7,8",
        '"x" "y"\n"1" 1250.5 -3\n"2" 20 40.25\n"3" 7 8',
        "    name       x      y\n0  Old Mill  1250.5  -3\n1  B  20  40.25\n2  C  7  8",
        "[[1250.5  -3. ]\n [  20.  40.25]\n [   7.   8. ]]",
        "array([[1250.5, -3. ],\n       [20. , 40.25],\n       [7. , 8. ]])",
        "cities = [(1250.5, -3), (20, 40.25), (7, 8)]",
        "C=[1250.5 -3;\n20 40.25;\n7 8];",
        "+---+---+\n| x | y |\n+---+---+\n| 1250.5 | -3 |\n| 20 | 40.25 |\n| 7 | 8 |\n3 rows",
        '"name,x,y"\n"A,1250.5,-3"\n"B,20,40.25"\n"C,7,8"',
        'name,"x,y"\nA,"1250.5, -3"\nB,"20, 40.25"\nC,"7, 8"',
        "CUST NO.  XCOORD.  YCOORD.  DUE DATE\n0  1250.5  -3  9\n1  20  40.25  9\n2  7  8  9",
        "stop x (km) y (km)\n1 1250.5 -3\n2 20 40.25\n3 7 8",
        "City 1: (1250.5, -3)\nCity 2: (20, 40.25)\nCity 3: (7, 8)",
        "1. 1250.5 -3\n2. 20 40.25\n3. 7 8",
        "1250.5 -3 # depot\n20 40.25\n7 8",
        "name,x,y\nStart,1250.5,-3\nB,20,40.25\nEnd,7,8",
        "V1,V2\n1250.5,-3\n20,40.25\n7,8",
    ],
)
def test_one_table_in_many_forms(text):
    city_map = parse_map(text, "m")
    assert (city_map.points.tolist(), city_map.metric) == (PLACES, Metric.EUCLIDEAN)


@pytest.mark.parametrize(
    "row", ["-33.500;151.250", "-33,500;151,250", "33°30′S;151°15′00″E", "S 33.5;151.25°"]
)
def test_degrees_in_many_forms(row):
    city_map = parse_map(f"Lat;Long\n{row}", "m")
    assert (city_map.points.tolist(), city_map.metric) == ([[151.25, -33.5]], Metric.GREAT_CIRCLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n#DIV/0!,1\n2,3\n4,5", "Line 2 has no usable x"),
        ("5,\n1,2\n3,9\n7,4", "Line 1 has no y"),
        ("name,x,y\nA,1,2\nB,3,4\nC,,", "Line 4 has no x"),
        ("name,x,y\nA,1,2\nGate, 5,3,4\nC,5,6", "Line 3 has 4 values"),
        ("x,y\n1,5,2,5\n3,5,4,5", "Line 2 has 4 values"),
        ('x,y,name\n1,2,"A\n3,4,B\n5,6,C', "Line 2 has a quotation mark"),
        ("x;y\n1.250;950\n3;4", "Line 2: the mark in"),
        ('x,y\n"1,250",950\n3,4', "Line 2: the mark in"),
        ("x,y\n1,1e400", "no usable y"),
        ("lat,lon\n5000,7000", "head the columns x and y"),
        ("x,y,lat,lon\n1,2,3,4", "Cannot tell"),
        ("id,x\n1,5\n2,9", "Cannot tell"),
        ("5 3 9\n2 8 1\n7 7 4", "Cannot tell"),
        ("name,population,area\nA,100,3.5\nB,200,4", "Cannot tell"),
        ("NAME,INTPTLAT,INTPTLONG\nA,2,1.5\nB,4,3", "Cannot tell"),
        ("Stop No Due x y load\n1 9 1.5 2 8\n2 9 3 4 8", "Cannot tell"),
        ("A,n/a,n/a\nB,3,4\nC,5,6\nD,7,8", "Cannot tell"),
        ("Mill, rear,1.5,2\nB,3,4\nC,5,6\nD,7,8", "Line 1 has 4 values"),
        ("x,y\n1,2e13", "Line 2: y is past the limit"),
        ("Dear Sam,\nsee you soon", "no cities"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_map(text, "m")


def test_unclear_columns_come_with_a_preview_and_can_be_chosen():
    text = "stop,a,b,c\nMill,5,3,9\nQuay,2,8,1"
    with pytest.raises(UnclearColumns) as caught:
        parse_map(text, "m")
    assert caught.value.headings == ("stop", "a", "b", "c")
    assert caught.value.rows[1] == ("Quay", "2", "8", "1")
    chosen = parse_map(text, "m", ("name", "y", "skip", "x"))
    assert (chosen.points.tolist(), chosen.names) == ([[9, 5], [1, 2]], ("Mill", "Quay"))


@pytest.mark.parametrize(
    "text",
    [
        "stop_id,stop_name,stop_lat,stop_lon\n101,Lima,-12.05,-77.5\n102,Xian,34.25,108.5",
        "Город;Широта;Долгота\nLima;-12,05;-77,5\nXian;34,25;108,5",
        "编号,站点名称,站点经度,纬度值\n1,Lima,-77.5,-12.05\n2,Xian,108.5,34.25",
        "名前,緯度,経度\nLima,-12.05,-77.5\nXian,34.25,108.5",
        "Name\tLat/Long\nLima\t-12.05, -77.5\nXian\t34.25, 108.5",
        "Lima 77°30′W 12.05°S\nXian 108°30′E 34°15′N",
        "City,Lat,NS,Lon,EW\nLima,12.05,S,77.5,W\nXian,34.25,N,108.5,E",
    ],
)
def test_one_globe_in_many_forms(text):
    city_map = parse_map(text, "m")
    assert city_map.points.tolist() == [[-77.5, -12.05], [108.5, 34.25]]
    assert (city_map.metric, city_map.names) == (Metric.GREAT_CIRCLE, ("Lima", "Xian"))


@pytest.mark.parametrize(
    "text",
    [
        ",A,B,C,D\nA,0,3,4,5\nB,3,0,6,7\nC,4,6,0,8\nD,5,7,8,0",
        "km;A;B;C;D\nA;-\nB;3,0;-\nC;4;6;-\nD;5;7;8;-",
        "\t1\t2\t3\t4\n1\t\t3\t4\t5\n2\t\t\t6\t7\n3\t\t\t\t8\n4",
        "0 3 4 5\n3 0 6 7\n4 6 0 8\n5 7 8 0",
    ],
)
def test_one_chart_of_distances_in_many_forms(text):
    city_map = parse_map(text, "m")
    assert city_map.matrix.tolist() == [[0, 3, 4, 5], [3, 0, 6, 7], [4, 6, 0, 8], [5, 7, 8, 0]]
    assert not city_map.has_coordinates


def test_a_changed_file_is_read_again(tmp_path):
    for x in (1, 2):
        (tmp_path / "m.csv").write_text(f"x,y\n{x},0")
        assert read_map(tmp_path / "m.csv").points.tolist() == [[x, 0]]


def test_too_many_cities_are_refused():
    with pytest.raises(InputError, match="limit"):
        parse_map("x,y\n" + "1,2\n" * (MAX_CITIES + 1), "m")


NAMES = st.text(st.sampled_from("ab=+-@'\",;#<1 西"), max_size=6).map(str.strip)
COORDINATES = st.floats(-1e12, 1e12)


@given(st.lists(st.tuples(COORDINATES, COORDINATES, NAMES), min_size=1, max_size=8))
def test_a_written_table_reads_back_exactly(cities):
    points, names = np.array([city[:2] for city in cities]), tuple(city[2] for city in cities)
    text = format_columns(city_columns(CityMap("m", points, names=names)))
    city_map = parse_map(text, "m")
    assert (city_map.points.tolist(), city_map.names) == (points.tolist(), names)
    assert not any(
        row["name"].startswith(tuple("=+-@")) for row in csv.DictReader(io.StringIO(text))
    )


@given(st.text("a=+-@' \t", max_size=5))
def test_guarding_a_cell_can_be_undone(text):
    assert cell_text(text_cell(text)) == text


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_past_the_size_limit_is_refused_also_when_packed(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    (tmp_path / "m").write_bytes(pack(b"1 2\n" * (2**18 + 1)))
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        read_map(tmp_path / "m")
