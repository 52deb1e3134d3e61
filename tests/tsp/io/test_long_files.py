"""Long files are read whole, and a mistake in one has its line."""

import numpy as np
import pytest

from antomata.models.core.errors import InputError
from antomata.models.tsp.io.files import parse_map
from antomata.models.tsp.io.tours import parse_tour
from tests.tsp.runs import blank_map

CITIES = 12_000
POINTS = np.random.default_rng(1).uniform(0, 1e6, (CITIES, 2)).round(2).tolist()
NUMBERED = [f"{number} {x} {y}" for number, (x, y) in enumerate(POINTS, 1)]
TSPLIB = [f"DIMENSION: {CITIES}", "EDGE_WEIGHT_TYPE: EUC_2D", "NODE_COORD_SECTION"]
FORMS = {
    "tsplib": [*TSPLIB, *NUMBERED, "-1", "EOF"],
    "bare": NUMBERED,
    "named": ["name,x,y", *(f"Mill {x}, {x} ,{y}" for x, y in POINTS)],
    "gappy": ["x,y", *(line for x, y in POINTS for line in (f"{x},{y}", ""))],
    "labelled": [f"Mill: ({x}, {y})" for x, y in POINTS],
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("form", FORMS)
def test_every_city_is_read_and_a_mistake_has_its_line(form, line_end):
    text = line_end.join(FORMS[form])
    assert parse_map(text, "m").points.tolist() == POINTS
    spoiled = str(POINTS[9000][1])
    (line,) = (number for number, each in enumerate(FORMS[form], 1) if spoiled in each)
    with pytest.raises(InputError, match=rf"Line {line}\b"):
        parse_map(text.replace(spoiled, "1e99"), "m")


def test_remarks_among_the_cities_count_as_lines():
    text = "\n".join([*TSPLIB, "1 0 0", "# moved", "COMMENT: new", "2 0"])
    with pytest.raises(InputError, match="Line 7 must hold"):
        parse_map(text, "m")


@pytest.mark.parametrize("gap", [", ", ","])
def test_an_array_on_one_line(gap):
    assert parse_map(str(POINTS).replace(", ", gap), "m").points.tolist() == POINTS


@pytest.mark.parametrize("gap", [" ", "\t", "\r\n"])
def test_distances_and_tours_wrap_anywhere(gap):
    matrix = np.triu(np.random.default_rng(1).integers(1, 10**6, (500, 500)), 1)
    matrix += matrix.T
    head = "DIMENSION: 500\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\n"
    text = f"{head}EDGE_WEIGHT_SECTION\n{gap.join(map(str, matrix.flat))}\nEOF"
    assert np.array_equal(parse_map(text, "m").matrix, matrix)
    tour = np.random.default_rng(1).permutation(50_000)
    assert np.array_equal(parse_tour(gap.join(map(str, tour + 1)), blank_map(len(tour))), tour)
