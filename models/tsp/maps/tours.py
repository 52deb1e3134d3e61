"""Tours in files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from models.errors import InputError
from models.results import Floats
from models.storage import write_file
from models.tsp.maps.blocks import text_blocks
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.metrics import Tour
from models.tsp.maps.sections import Document, is_tsplib
from models.tsp.maps.spreadsheet import text_cell
from models.tsp.maps.tables import Columns, city_columns, write_table


def parse_tour(text: str, cities: int) -> Tour:
    """The first tour of a TSPLIB tour file, or a bare list of cities."""
    blocks = text_blocks(text)
    if not is_tsplib(blocks):
        blocks[0] = f"TOUR_SECTION: {blocks[0]}"
    numbers = Document(blocks).section("TOUR_SECTION").numbers()
    ends = np.flatnonzero(numbers == -1)
    return as_tour(numbers[: ends[0]] if len(ends) else numbers, cities)


def as_tour(numbers: Sequence[int] | Floats, cities: int) -> Tour:
    """The tour through the cities with these positions, counted from 1 or from 0."""
    visits = np.array(numbers, float)
    if len(visits) == cities + 1 and visits[0] == visits[-1]:
        visits = visits[:-1]
    if len(visits) != cities:
        raise InputError(
            "The tour visits {visits:,} cities, and the map has {cities:,}.",
            visits=len(visits),
            cities=cities,
        )
    first = 0 if visits.min() == 0 else 1
    missed = np.setdiff1d(np.arange(first, first + cities), visits)
    if len(missed):
        raise InputError("The tour never visits city {city}.", city=int(missed[0]))
    return (visits - first).astype(np.int32)


def write_tour(path: Path, city_map: CityMap, tour: Tour) -> None:
    """Write a table of stops if the name ends in .csv, and TSPLIB's tour format otherwise."""
    if path.suffix.lower() == ".csv":
        write_table(path, _stops(city_map, tour))
    else:
        write_file(path, _tsplib_tour(city_map, tour))


def _tsplib_tour(city_map: CityMap, tour: Tour) -> str:
    lines = [
        f"NAME : {' '.join(city_map.name.split())}.tour",
        f"COMMENT : Length = {city_map.length(tour):.15g}",
        "TYPE : TOUR",
        f"DIMENSION : {len(tour)}",
        "TOUR_SECTION",
        *map(str, (tour + 1).tolist()),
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
