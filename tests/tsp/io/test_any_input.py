"""Whatever a reader is given, it ends in a sound map or in a refusal."""

import gzip
import os

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from antomata.models.core.errors import InputError
from antomata.models.tsp.io.files import parse_map, read_map
from antomata.models.tsp.io.tours import parse_tour
from tests.tsp.runs import blank_map

SAMPLES = [
    'Round,,\nname,x,y\n"Mill, rear",1.5,2\nQuay,3,-4e1\nGate,5,6\n',
    "lat;lon\n34°15′N;108,9\n-3,5;2\n",
    "1 1.5 2\n2 3 4\n3 5 6\n",
    "DIMENSION: 3\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 0 0\n2 3 0\n3 0 4\nEOF",
    "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n"
    "EDGE_WEIGHT_SECTION\n3 4 5",
    "a = [(1.5, 2),\n(3, 4)]",
    "Mill: (1.5, 2)\nQuay: (3, 4)",
    'name,"lat,lon"\nA,"1.5, 2"\nB,"3, 4"',
    "x  y  due date\n1 2 3\n4 5 6",
    ",A,B,C\nA,0,3,4\nB,3,0,5\nC,4,5,0",
    "TYPE: TOUR\nTOUR_SECTION\n1\n3\n2\n-1",
]
PIECES = st.sampled_from([*"\n\r\t ,;.\"'-#0١9e°\0{", "", "nan", "1e999", "x", "EOF", "1,000", "²"])
many = settings(max_examples=int(os.environ.get("READER_EXAMPLES", "300")))


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(PIECES) + text[at + draw(st.integers(0, 6)) :]
    return text


def check(read):
    try:
        city_map = read()
    except InputError as error:
        assert str(error)
    else:
        assert city_map.points.shape == (len(city_map), 2) and len(city_map) > 0
        assert np.isfinite(city_map.points).all()
        assert len(city_map.names) in (0, len(city_map))


@many
@given(damaged() | st.lists(PIECES).map("".join) | st.text())
def test_any_text(text):
    check(lambda: parse_map(text, "m"))
    check(lambda: parse_map(text, "m", ("skip", "y", "x", "name")))
    try:
        assert sorted(parse_tour(text, blank_map(3))) == [0, 1, 2]
    except InputError as error:
        assert str(error)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("maps") / "map"


@given(
    st.sampled_from([b"", b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xfe"]),
    st.binary() | damaged().map(str.encode).map(gzip.compress),
)
def test_any_bytes(file, start, rest):
    file.write_bytes(start + rest)
    check(lambda: read_map(file))


@many
@given(st.floats(0, 1), st.binary(max_size=4), st.integers(0, 4))
def test_a_damaged_workbook(shared_maps, file, where, patch, cut):
    content = (shared_maps / "everyday" / "workbook.xlsx").read_bytes()
    at = int(where * len(content))
    file.write_bytes(content[:at] + patch + content[at + cut :])
    check(lambda: read_map(file))
