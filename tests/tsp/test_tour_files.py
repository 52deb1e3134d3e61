"""What the numbers in a tour file mean, and which files a tour may be written to."""

from pathlib import Path

import numpy as np
import pytest

from antomata.models.core.errors import InputError
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.destination import check_destination
from antomata.models.tsp.io.files import parse_map, read_map
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.io.shelf import shelve, shelved
from antomata.models.tsp.io.tours import parse_tour, write_tour

ROUND = np.array([0, 2, 1, 4, 3], np.int32)
"""The way round the house of `problem`, which is 30 + 40 + 25 + 25 + 40 long."""
SHUFFLED = (2, 5, 1, 3, 4)


def problem(nodes):
    places = ("0 0", "30 40", "30 0", "0 40", "15 60")
    rows = "".join(f"{node} {place}\n" for node, place in zip(nodes, places, strict=True))
    return f"TYPE: TSP\nDIMENSION: 5\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{rows}EOF\n"


def tour_file(numbers, *comments):
    head = "".join(f"COMMENT : {comment}\n" for comment in comments)
    return f"NAME : house.tour\n{head}TYPE : TOUR\nDIMENSION : 5\nTOUR_SECTION\n{numbers}\n-1\nEOF"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("nodes", "listed"),
    [
        ((1, 2, 3, 4, 5), "1 3 2 5 4"),
        (SHUFFLED, "2 1 5 4 3"),
        ((0, 1, 2, 3, 4), "0 2 1 4 3"),
        ((10, 20, 30, 40, 50), "10 30 20 50 40"),
        ((7, 7, 7, 7, 7), "1 3 2 5 4"),
    ],
)
def test_a_tour_lists_node_numbers_and_is_read_back(nodes, listed):
    city_map = parse_map(problem(nodes), "house")
    write_tour(Path("house.tour"), city_map, ROUND)
    text = Path("house.tour").read_text()
    assert text.partition("TOUR_SECTION")[2].split() == [*listed.split(), "-1", "EOF"]
    assert parse_tour(text, city_map).tolist() == ROUND.tolist()


@pytest.mark.parametrize(
    ("nodes", "text"),
    [
        (SHUFFLED, tour_file("2 1 5 4 3")),
        (SHUFFLED, tour_file("2 1 5 4 3", "Length = 160")),
        (SHUFFLED, tour_file("2 1 5 4 3", "Length = 160", "Found by another program")),
        (SHUFFLED, tour_file("1 3 2 5 4", "Length = 160")),
        (SHUFFLED, tour_file("1 3 2 5 4", "Length = 52.5")),
        (SHUFFLED, "1 3 2 5 4"),
        ((10, 20, 30, 40, 50), tour_file("1 3 2 5 4", "Length = 160")),
        ((10, 20, 30, 40, 50), "10 30 20 50 40"),
    ],
)
def test_tours_of_other_programs_and_of_release_0_2_keep_their_meaning(nodes, text):
    assert parse_tour(text, parse_map(problem(nodes), "house")).tolist() == ROUND.tolist()


def test_a_poor_tour_of_release_0_2_is_told_by_its_length():
    city_map, zigzag = parse_map(problem(SHUFFLED), "house"), np.array([1, 0, 4, 3, 2])
    text = tour_file("2 1 5 4 3", f"Length = {city_map.length(zigzag):g}")
    assert parse_tour(text, city_map).tolist() == zigzag.tolist()


def test_a_missing_node_is_named():
    with pytest.raises(InputError, match="never visits city 40"):
        parse_tour(tour_file("10 30 20 50 50"), parse_map(problem((10, 20, 30, 40, 50)), "house"))


def test_numbers_as_names_in_a_table_are_no_node_numbers():
    city_map = parse_map("name,x,y\n2,0,0\n5,30,40\n1,30,0\n3,0,40\n4,15,60", "house")
    assert parse_tour(tour_file("1 3 2 5 4"), city_map).tolist() == ROUND.tolist()


def test_the_tour_key_of_an_experiment_lists_positions():
    source = MapChoice(cities=problem(SHUFFLED), tour=(1, 3, 2, 5, 4))
    assert resolve_maps(MapChoice(), [source], 1)[1][0].tour.tolist() == ROUND.tolist()


def test_a_kept_map_keeps_its_tour_although_it_becomes_a_table():
    shelve(parse_map(problem(SHUFFLED), "house"), ROUND)
    (path,) = shelved()
    tour = parse_tour(path.with_suffix(".tour").read_text(), read_map(path, with_tour=False))
    assert tour.tolist() == ROUND.tolist()


@pytest.fixture
def files():
    for name in ("monday.csv", "tuesday.csv", "friday.csv", "map.tour"):
        Path(name).write_text("x,y\n0,0\n3,4\n")
    for name in ("monday.tour", "tuesday.tour", "best.txt", "stops.csv"):
        write_tour(Path(name), parse_map(problem(SHUFFLED), "house"), ROUND)
    Path("bare.tour").write_text("1 2\n3 4")
    Path("pairs.txt").write_text("1 2\n3 4")
    Path("notes.csv").write_text("order,position,name,x,y,telephone\n")
    Path("empty").touch()


@pytest.mark.parametrize(
    "out",
    [
        "new/a.tour",
        "new.txt",
        "week 1.5",
        "tuesday.tour",
        "best.txt",
        "stops.csv",
        "bare.tour",
        "empty",
    ],
)
def test_a_new_file_or_an_earlier_result_may_be_written(files, out):
    check_destination(
        Path(out),
        read_map("bundled:us80"),
        ["tuesday.csv", "monday.csv", "tuesday.csv", "bundled:us80"],
    )
    write_tour(Path(out), parse_map(problem(SHUFFLED), "house"), ROUND[::-1])
    assert Path(out).stat().st_size


@pytest.mark.parametrize(
    ("out", "told"),
    [
        *(
            (name, "neither a tour nor")
            for name in ("friday.csv", "map.tour", "pairs.txt", "notes.csv")
        ),
        *((name, "would replace this map") for name in ("tuesday.csv", "stops.csv")),
        *((f"a{end}", f"written as {end}") for end in (".xlsx", ".json", ".tsp", ".gz")),
        ("a.GPX", "needs latitudes"),
        ("monday.tour", "the tour of a source"),
    ],
)
def test_other_files_and_other_formats_are_refused(files, out, told):
    with pytest.raises(InputError, match=f"{out}: .*{told}"):
        check_destination(
            Path(out), read_map("bundled:us80"), ["tuesday.csv", "monday.csv", "stops.csv"]
        )


def test_a_tour_is_never_written_under_the_name_of_another_format():
    with pytest.raises(InputError, match=r"written as \.xlsx"):
        write_tour(Path("book.xlsx"), parse_map(problem(SHUFFLED), "house"), ROUND)
    assert not Path("book.xlsx").exists()
