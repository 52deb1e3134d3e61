"""Maps from map programs and routing services, and rounds written for them."""

import csv
import io
import json
import zipfile

import numpy as np
import pytest

import antomata
from antomata.models.core.errors import InputError
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io.files import parse_content, read_map
from antomata.models.tsp.io.tours import parse_tour

TOWNS = {
    "Kiel": (10.14, 54.32),
    "Bonn & Co": (7.1, 50.73),
    "Ulm": (9.99, 48.4),
    "Jena": (11.59, 50.93),
}
FEATURES = [
    {
        "type": "Feature",
        "geometry": {"type": "Point", "coordinates": [*at, 5]},
        "properties": {"name": name, "x": 1},
    }
    for name, at in TOWNS.items()
]
TABLE = [[0, 3, None], [4, 0, 5], [6, 7, 0]]


def each(pattern):
    return "".join(pattern.format(name, *at) for name, at in TOWNS.items())


def zipped(text):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("doc.kml", text)
    return content.getvalue()


def read(content, columns=()):
    return parse_content(
        content if isinstance(content, bytes) else content.encode(), "map", columns
    )


MARKS = each(
    "<Placemark><name>{}</name><Point><coordinates>{},{},0</coordinates></Point></Placemark>"
)
KML = f'<kml xmlns="http://www.opengis.net/kml/2.2"><Folder>{MARKS}</Folder></kml>'.replace(
    "&", "&amp;"
)
ROUTE = each('<rtept lat="{2}" lon="{1}"><name>{0}</name></rtept>').replace("&", "&amp;")


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"type": "FeatureCollection", "features": FEATURES}, indent=1),
        "\n".join(map(json.dumps, FEATURES)),
        json.dumps(
            {"stops": [{"name": n, "at": {"lat": y, "lng": x}} for n, (x, y) in TOWNS.items()]}
        ),
        json.dumps({n: {"lon": x, "lat": y} for n, (x, y) in TOWNS.items()}),
        KML,
        zipped(KML),
        f'<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.0"><rte>{ROUTE}</rte></gpx>',
        "name;geom\n" + each("{};POINT Z ({} {} 3)\n"),
        "WKT,name\n" + each('"POINT({1} {2})",{0}\n'),
    ],
)
def test_places_on_the_globe(content):
    city_map = read(content)
    assert (city_map.metric, city_map.names) == (Metric.GREAT_CIRCLE, tuple(TOWNS))
    assert city_map.points.tolist() == list(map(list, TOWNS.values()))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"code": "Ok", "durations": np.ones((3, 3)).tolist(), "distances": TABLE}),
        json.dumps({"sources_to_targets": [[{"distance": to} for to in row] for row in TABLE]}),
        json.dumps(
            {
                "origin_addresses": list("abc"),
                "rows": [
                    {"elements": [{} if to is None else {"distance": {"value": to}} for to in row]}
                    for row in TABLE
                ],
            }
        ),
        ",a,b,c\na,0,3,\nb,4,0,5\nc,6,7,0",
        ",a,b,c\na,0,3,N/A\nb,4,0,5\nc,6,7,0",
        "Roads\n\nfrom,to,km\na,b,3\nB,a,4\nb,c,5\nc,A.,6\nc,b,7",
        "To;From;min;km\nb;a;1;3\na;b;1;4\nc;b;1;5\na;c;1;6\nb;c;1;7",
    ],
)
def test_one_way_tables_with_a_missing_road(text):
    assert read(text).matrix.tolist() == [[0, 3, np.inf], [4, 0, 5], [6, 7, 0]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"type": "FeatureCollection", "features": [', "damaged"),
        ('{"type": "Polygon", "coordinates": [[[0, 0], [1, 1], [0, 1]]]}', "must be a point"),
        (json.dumps([*FEATURES, {"type": "Feature", "geometry": None}]), "no longitude"),
        ('{"a": 1, "b": 2}', "not laid out"),
        ("<gpx><wpt></gpx>", "damaged"),
        (",a,b,c\na,0,3,1o\nb,4,0,5\nc,6,7,0", "1o"),
        ("from,to,km\na,b,1\nb,c,2\na,b,3", "another length"),
        ("from,to,cost,time\na,b,1,2\nb,c,2,2\na,c,3,2", "from,to,distance,skip"),
        (
            json.dumps({"distances": TABLE, "sources": [[1, 2]], "destinations": [[2, 1]]}),
            "origins",
        ),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["4\n0 2 1\n3\n", "4 4\n0 2 7\n2 1 9\n1 3 8\n3 0 6\n"])
def test_concorde_s_tours(text):
    assert parse_tour(text, read(KML)).tolist() == [0, 2, 1, 3]


@pytest.mark.parametrize("ending", [".csv", ".gpx", ".geojson"])
def test_a_written_round_reads_back_in_its_order(tmp_path, ending):
    (file := tmp_path / "in.kml").write_text(KML)
    for _ in range(2):  # The second time it replaces its own file.
        tour = antomata.solve(file, start="ulm", out=tmp_path / f"out{ending}")
    again = read_map(tmp_path / f"out{ending}")
    assert (list(again.names), tour.stops[0]) == (tour.stops, "Ulm")
    assert again.length(np.arange(4)) == pytest.approx(tour.length)


def test_the_list_of_stops_keeps_the_user_s_columns_and_adds_the_legs(tmp_path):
    (file := tmp_path / "in.csv").write_text(
        "name,x,y,total,note\na,0,0,-5,=1+1\nb,3,4,007,\nc,3,0,9,ring\n"
    )
    antomata.solve(file, start="a", end="b", out=tmp_path / "out.csv")
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [[row[2], *row[5:]] for row in rows] == [
        ["name", "leg", "total", "total (2)", "note"],
        ["a", "3", "3", "-5", "'=1+1"],
        ["c", "4", "7", "9", "ring"],
        ["b", "0", "7", "007", ""],
    ]


def test_a_table_is_drawn_on_its_places_by_name(tmp_path):
    (file := tmp_path / "km.csv").write_text(",Ulm,Kiel,Jena\nUlm,0,3,9\nKiel,4,0,5\nJena,6,7,0")
    (places := tmp_path / "places.kml").write_text(KML)
    tour = antomata.solve(file, places=places, out=tmp_path / "out.gpx")
    assert tour.length == 14
    assert read_map(tmp_path / "out.gpx").points[1].tolist() == list(TOWNS["Kiel"])
