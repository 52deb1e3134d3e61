"""Tours in files."""

import math
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from models.errors import InputError, in_file
from models.results import Floats
from models.storage import write_file
from models.tsp.maps.blocks import text_blocks
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.metrics import Tour
from models.tsp.maps.sections import Document, is_tsplib
from models.tsp.maps.spreadsheet import text_cell
from models.tsp.maps.tables import Columns, city_columns, write_table

_BY_NODE = ", by node number"
"""Ends the comment of a tour that does not list positions."""
_STATED_LENGTH = re.compile(r"Length = (\d+(?:\.\d+)?(?:e[-+]\d+)?)")
_OTHER_FORMATS = re.compile(
    r"\.(a?tsp|tsv|xls[bmx]?|od[st]|numbers|docx?|rtf|pdf|html?|xml|(geo)?json|toml|ya?ml"
    r"|gpx|km[lz]|tcx|shp|gpkg|png|jpe?g|gif|svg|np[yz]|mat|parquet|gz|bz2|xz|zip|7z|tar)",
    re.IGNORECASE,
)
_TOUR_START = re.compile(rb"^\s*TOUR_SECTION\b", re.MULTILINE | re.IGNORECASE)
_STOPS_START = re.compile(rb"(\xef\xbb\xbf)?order,position,name(,x,y|,longitude,latitude)?\r?\n")
_HEAD_BYTES = 4096


def parse_tour(text: str, city_map: CityMap | int) -> Tour:
    """The first tour of a TSPLIB tour file, or a bare list of cities.

    A TSPLIB tour lists node numbers, and a bare list positions. Release 0.2.0 wrote positions in
    TSPLIB tours too, and these are told by the length in their comment.
    """
    blocks = text_blocks(text)
    if is_bare := not is_tsplib(blocks):
        blocks[0] = f"TOUR_SECTION: {blocks[0]}"
    document = Document(blocks)
    numbers = document.section("TOUR_SECTION").numbers()
    numbers = np.split(numbers, np.flatnonzero(numbers == -1)[:1])[0]
    if isinstance(city_map, int):
        return as_tour(numbers, city_map)
    comment = document.keys.get("COMMENT", "")
    # The mark also holds for a table of the map's cities, which has the numbers as names.
    nodes = _nodes(city_map) if city_map.has_node_numbers or comment.endswith(_BY_NODE) else []
    if not nodes:
        return as_tour(numbers, len(city_map))
    by_position = None
    with suppress(InputError):
        by_position = as_tour(numbers, len(city_map))
    try:
        by_node = as_tour(numbers, len(city_map), nodes)
    except InputError:
        if by_position is None:
            raise
        return by_position
    if by_position is not None and (stated := _STATED_LENGTH.fullmatch(comment)):
        return _with_length(float(stated[1]), city_map, by_position, by_node)
    return by_position if is_bare and by_position is not None else by_node


def _nodes(city_map: CityMap) -> list[int]:
    """The cities' names as numbers, or nothing unless each has a whole number of its own."""
    nodes = [int(name) for name in city_map.names if re.fullmatch("[0-9]{1,13}", name)]
    return nodes if len(set(nodes)) == len(city_map) else []


def _with_length(length: float, city_map: CityMap, *tours: Tour) -> Tour:
    """The first tour of this length. If the map is now measured otherwise, the shortest."""
    fitting = (tour for tour in tours if math.isclose(city_map.length(tour), length))
    return next(fitting, min(tours, key=city_map.length))


def as_tour(numbers: Sequence[int] | Floats, cities: int, nodes: Sequence[int] = ()) -> Tour:
    """The tour through the cities with these positions, counted from 1 or from 0.

    With `nodes`, which has a number for each city, `numbers` lists those instead.
    """
    visits = np.array(numbers, float)
    if len(visits) == cities + 1 and visits[0] == visits[-1]:
        visits = visits[:-1]
    if len(visits) != cities:
        raise InputError(
            "The tour visits {visits:,} cities, and the map has {cities:,}.",
            visits=len(visits),
            cities=cities,
        )
    known = np.array(nodes) if nodes else np.arange(cities) + (visits.min() != 0)
    missed = np.setdiff1d(known, visits)
    if len(missed):
        raise InputError("The tour never visits city {city}.", city=int(missed[0]))
    ranked = np.argsort(known)
    return ranked[np.searchsorted(known, visits, sorter=ranked)].astype(np.int32)


def check_destination(out: Path, maps: Sequence[str]) -> None:
    """Refuse a file that a tour must not be written to, before any work is done for it.

    `maps` names the map to solve, and then its sources. Only a tour or a list of stops may be
    replaced, and neither if it is an input. A map's own tour may give way to its new one.
    """
    from models.tsp.maps.files import locate, tour_beside  # It imports this module.

    with in_file(out):
        if out.is_dir():
            raise InputError("This is a folder. Name a .tour or .csv file.")
        if out.exists():
            files = [locate(path) for path in maps]
            if any(map(out.samefile, files)):
                raise InputError("The tour would replace this map. Choose another name.")
            tours = (tour_beside(file) for file in files[1:] if not file.samefile(files[0]))
            if any(tour.exists() and out.samefile(tour) for tour in tours):
                raise InputError("This is the tour of a source. Choose another name.")
            _check_replaceable(out)
        _check_ending(out)
        folder = next(parent for parent in out.resolve().parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InputError("Nothing can be written in {folder}.", folder=str(folder))


def _check_replaceable(out: Path) -> None:
    if not (out.is_file() and os.access(out, os.W_OK)):
        raise InputError("This is read-only, or is not an ordinary file. Choose another name.")
    with out.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    is_bare_tour = out.suffix.lower() == ".tour" and re.fullmatch(rb"[-\d\s]*", head)
    if head and not (is_bare_tour or _TOUR_START.search(head) or _STOPS_START.match(head)):
        raise InputError(
            "This file is neither a tour nor a list of stops, so it is not replaced. "
            "Choose another name."
        )


def _check_ending(path: Path) -> None:
    if _OTHER_FORMATS.fullmatch(path.suffix):
        raise InputError(
            "A tour cannot be written as {ending}. Name a .tour or .csv file.", ending=path.suffix
        )


def write_tour(path: Path, city_map: CityMap, tour: Tour) -> None:
    """Write a table of stops if the name ends in .csv, and TSPLIB's tour format otherwise."""
    with in_file(path):
        _check_ending(path)
    if path.suffix.lower() == ".csv":
        write_table(path, _stops(city_map, tour))
    else:
        write_file(path, _tsplib_tour(city_map, tour))


def _tsplib_tour(city_map: CityMap, tour: Tour) -> str:
    nodes = _nodes(city_map) if city_map.has_node_numbers else []
    lines = [
        f"NAME : {' '.join(city_map.name.split())}.tour",
        f"COMMENT : Length = {city_map.length(tour):.15g}{_BY_NODE if nodes else ''}",
        "TYPE : TOUR",
        f"DIMENSION : {len(tour)}",
        "TOUR_SECTION",
        *map(str, (np.take(nodes, tour) if nodes else tour + 1).tolist()),
        "-1",
        "EOF",
    ]
    return "\n".join(lines) + "\n"


def _stops(city_map: CityMap, tour: Tour) -> Columns:
    stops: Columns = {
        "order": range(1, len(tour) + 1),
        "position": (tour + 1).tolist(),
        "name": [text_cell(city_map.city_name(city)) for city in tour],
    }
    places = city_columns(replace(city_map.subset(tour), names=()))
    return stops | places if city_map.has_coordinates else stops
