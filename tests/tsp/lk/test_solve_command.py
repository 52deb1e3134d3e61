import csv
import json
import signal

import numpy as np
import pytest

from antomata import cli
from antomata.models.tsp.io.files import read_map, read_tour
from antomata.models.tsp.lk.search import Search
from tests.tsp.runs import blank_map

SQUARE = "name,x,y\nMill,0,0\nChurch,3,4\nInn,3,0\n=1+1,0,4\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "square.csv").write_text(SQUARE)
    points = np.random.default_rng(1).random((620, 2))
    np.savetxt("monday.csv", points[:600], delimiter=",", header="x,y", comments="")
    np.savetxt("tuesday.csv", points[6:606], delimiter=",", header="x,y", comments="")


@pytest.fixture
def solve(capsys):
    def run(words, status=0):
        assert cli.execute(cli.parse(["solve", *words.split()])) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def test_json(solve):
    result = solve("monday.csv --iterations 20 --json")
    assert (result["cities"], result["iterations"], result["sources"]) == (600, 20, [])
    assert sorted(result["tour"]) == list(range(1, 601))
    assert result["length"] == read_map("monday.csv").length(np.array(result["tour"]) - 1)
    seconds, lengths = np.transpose(result["trace"])
    assert (np.diff(seconds) > 0).all() and seconds[-1] <= result["seconds"]
    assert (np.diff(lengths) < 0).all() and lengths[-1] == result["length"]


NORTH = "A,60.5,10.25\nB,61.5,10.25\nC,61.0,10.25\n"


def test_a_refusal_says_which_columns_to_type(solve, tmp_path):
    (tmp_path / "north.csv").write_text(NORTH)
    option = "--columns name,latitude,longitude"
    assert f"  {option}\n" in solve("north.csv", status=2)
    for words in (option, "--columns Latitude,longitude"):
        assert solve(f"north.csv {words} --json")["length"] == pytest.approx(222.39, abs=0.01)


def test_only_a_source_with_the_same_headings_is_read_as_the_map_is(solve, tmp_path):
    def overlaps(words):
        sources = solve(f"north.csv --columns skip,y,x {words} --json")["sources"]
        return [round(3 * each["overlap"]) for each in sources]

    (tmp_path / "north.csv").write_text(NORTH)
    (tmp_path / "kept.csv").write_text("name,x,y\nA,10.25,60.5")
    (tmp_path / "bare.csv").write_text("10.25,60.5\n10.25,61.5")
    assert overlaps("--source north.csv --source kept.csv") == [3, 1]
    assert "--source-columns x,y" in solve(
        "north.csv --columns skip,y,x --source bare.csv", status=2
    )
    assert overlaps("--source bare.csv --source-columns x,y") == [2]


def test_the_encoding_can_be_named(solve, tmp_path):
    (tmp_path / "east.csv").write_text("name,x,y\n北京,0,0\nKiel,3,4", "gbk")
    assert "北京" in solve("east.csv --encoding gbk")


def test_the_table_lists_the_stops_from_the_first_city(solve):
    lines = [line.split() for line in solve("square.csv").splitlines()]
    assert lines[2] == ["1", "Mill"] and lines[4] == ["3", "Church"]
    assert ["square", "4", "14"] in lines


def test_seconds_end_the_search(solve):
    assert solve("monday.csv --seconds 1e-9 --json")["iterations"] == 0


def test_tours_out(solve, tmp_path):
    tour = solve("square.csv --out square.tour --json")["tour"]
    assert (read_tour(tmp_path / "square.tour", blank_map(4)) + 1).tolist() == tour
    solve("square.csv --out new/stops.csv")
    rows = list(csv.DictReader((tmp_path / "new/stops.csv").read_text("utf-8-sig").splitlines()))
    assert [int(row["position"]) for row in rows] == tour
    assert rows[2]["name"] == "Church" and not any(row["name"][0] == "=" for row in rows)


def test_a_source_uses_the_tour_beside_it(solve):
    solved = solve("monday.csv --out monday.tour --json")
    again = solve("monday.csv --source monday.csv --iterations 0 --json")
    assert again["length"] == pytest.approx(solved["length"])


def test_sources_are_reported_in_order(solve):
    result = solve("tuesday.csv --source square.csv --source monday.csv --iterations 1 --json")
    square, monday = result["sources"]
    assert (square["name"], square["overlap"]) == ("square", 0)
    assert monday["overlap"] == pytest.approx(0.99, abs=0.002)
    assert monday["similarity"] > 0.9
    assert square["similarity"] + monday["similarity"] == pytest.approx(1)


def test_ctrl_c_prints_and_saves_the_best_so_far(solve, monkeypatch, tmp_path):
    iterate = Search.iterate

    def interrupted(search, *arguments):
        iterate(search, *arguments)
        if search.iterations == 5:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Search, "iterate", interrupted)
    result = solve("monday.csv --seconds 1000 --out best.tour --json")
    assert result["interrupted"] and result["iterations"] == 5
    assert (read_tour(tmp_path / "best.tour", blank_map(600)) + 1).tolist() == result["tour"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("missing.csv", "missing.csv"),
        ("square.csv --source missing.csv", "missing.csv"),
        ("square.csv --out square.csv", "would replace this map"),
        ("square.csv --source monday.csv --out monday.csv", "would replace this map"),
        ("square.csv --out .", "is a folder"),
        ("square.csv --out monday.csv/a.tour", "Nothing can be written"),
        ("square.csv --source tuesday.csv", "tuesday.tour: The tour visits 3 cities"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(solve, tmp_path, words, told):
    (tmp_path / "tuesday.tour").write_text("1 2 3")
    (tmp_path / "matrix.tsp").write_text(
        "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n"
        "EDGE_WEIGHT_SECTION\n1 2 3\n"
    )
    assert told in solve(words, status=2)
    assert (tmp_path / "square.csv").read_text() == SQUARE


@pytest.mark.parametrize(
    "words",
    [
        *(f"--seconds {text}" for text in ("0", "-1", "nan", "inf", "soon")),
        "--iterations 1.5",
        "--threads 0",
        "--seconds 1 --iterations 1",
    ],
)
def test_bad_options(words, capsys):
    with pytest.raises(SystemExit) as stopped:
        cli.parse(["solve", "square.csv", *words.split()])
    assert stopped.value.code == 2
    assert words.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_everyday_files_give_their_shortest_tours(solve, shared_maps):
    folder = shared_maps / "everyday"
    rows = list(csv.DictReader((folder / "expected.csv").read_text("utf-8").splitlines()))
    for row in rows:
        if row["file"].startswith("bad-"):
            assert row["file"] in solve(str(folder / row["file"]), status=2)
        else:
            length = solve(f"{folder / row['file']} --json")["length"]
            assert length == pytest.approx(float(row["shortest_tour"]), abs=1e-3), row["file"]
