"""TSPLIB and the sample city files, against their published answers."""

import csv
import gzip
from itertools import permutations

import numpy as np
import pytest

from antomata.models.core.errors import InputError
from antomata.models.tsp.instance.metrics import distance_matrix
from antomata.models.tsp.io.files import read_map, read_tour

REFUSALS = {
    "bad-cut-short.tsp": "DIMENSION is 8 but 6 cities follow",
    "bad-huge-dimension.tsp": "past the limit",
    "bad-missing-value.csv": "Line 5 has no y",
    "bad-not-a-number.csv": "Line 6 has no usable x",
    "bad-latitude.csv": "latitude 108.94 is out of range.*swapped",
    "bad-which-columns.csv": "Cannot tell which columns are the coordinates",
    "bad-empty.csv": "no cities",
}


def shortest(city_map):
    matrix = distance_matrix(city_map.geometry)
    tours = np.array([(0, *rest) for rest in permutations(range(1, len(city_map)))])
    return matrix[tours, np.roll(tours, 1, axis=1)].sum(axis=1).min()


def test_every_everyday_file_gives_its_answer(shared_maps):
    folder = shared_maps / "everyday"
    for row in csv.DictReader((folder / "expected.csv").read_text().splitlines()):
        if row["refusal_says"]:
            with pytest.raises(InputError, match=f"{row['file']}: .*{REFUSALS[row['file']]}"):
                read_map(folder / row["file"])
        else:
            city_map = read_map(folder / row["file"])
            assert len(city_map) == int(row["cities"]), row["file"]
            assert shortest(city_map) == pytest.approx(float(row["shortest_tour"]), abs=1e-5)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("semicolons.csv", "Dépôt"),
        ("unicode-text.txt", "Dépôt"),
        ("workbook.xlsx", "Dépôt"),
        ("chinese-excel.csv", "西安"),
        ("names-like-formulas.csv", "=1+1"),
    ],
)
def test_names_survive(shared_maps, file, name):
    assert read_map(shared_maps / "everyday" / file).names[0] == name


def test_every_tsplib_problem_loads(shared_maps):
    files = list((shared_maps / "tsplib").glob("*.tsp"))
    assert len(files) == 111
    maps = [read_map(file) for file in files]
    assert all(str(len(each)) in each.name and np.isfinite(each.points).all() for each in maps)
    assert sum(not each.has_coordinates for each in maps) == 12


@pytest.mark.parametrize(
    ("name", "length"), [("pcb442", 221440), ("att532", 309636), ("gr666", 423710)]
)
def test_check_lengths_also_when_gzipped(shared_maps, tmp_path, name, length):
    packed = tmp_path / f"{name}.tsp.gz"
    packed.write_bytes(gzip.compress((shared_maps / "tsplib" / f"{name}.tsp").read_bytes()))
    city_map = read_map(packed)
    assert (city_map.name, city_map.length(np.arange(len(city_map)))) == (name, length)


def test_optimal_tours_have_their_optima(shared_maps):
    folder = shared_maps / "tsplib"
    lines = (folder / "optima.txt").read_text().splitlines()
    optima = {line.split()[0]: int(line.split()[2]) for line in lines if line}
    tours = list(folder.glob("*.opt.tour"))
    assert len(tours) == 10
    for file in tours:
        city_map = read_map(folder / file.name.replace(".opt.tour", ".tsp"))
        assert city_map.length(read_tour(file, city_map)) == optima[city_map.name]
