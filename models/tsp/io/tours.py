"""Tours in files."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.results import Floats
from antomata.models.core.storage import write_file
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.sections import TsplibFile, is_tsplib
from antomata.models.tsp.io.stop_lists import as_geojson, as_gpx, stop_sheet
from antomata.models.tsp.io.tables import write_table

_ON_THE_GLOBE = {".gpx": as_gpx, ".geojson": as_geojson}
_BY_NODE = ", by node number"
"""Ends the comment of a tour that does not list positions."""
_STATED_LENGTH = re.compile(r"Length = (\d+(?:\.\d+)?(?:e[-+]\d+)?)")
_OTHER_FORMATS = re.compile(
    r"\.(a?tsp|tsv|xls[bmx]?|od[st]|numbers|docx?|rtf|pdf|html?|xml|json|toml|ya?ml"
    r"|km[lz]|tcx|shp|gpkg|png|jpe?g|gif|svg|np[yz]|mat|parquet|gz|bz2|xz|zip|7z|tar)",
    re.IGNORECASE,
)


def parse_tour(text: str, city_map: CityMap) -> Tour:
    """The first tour of a TSPLIB tour file, or a bare list of cities.

    A TSPLIB tour lists node numbers, and a bare list positions. Release 0.2.0 wrote positions in
    TSPLIB tours too, and these are told by the length in their comment.
    """
    is_bare = not is_tsplib(text)
    document = TsplibFile(f"TOUR_SECTION: {text}" if is_bare else text)
    numbers = document.section("TOUR_SECTION").numbers()
    numbers = np.split(numbers, np.flatnonzero(numbers == -1)[:1])[0]
    numbers = _without_counts(numbers, len(city_map)) if is_bare else numbers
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


def _without_counts(numbers: Floats, cities: int) -> Floats:
    """Concorde puts the number of cities first. Its linkern lists edges with their lengths."""
    if len(numbers) == 3 * cities + 2 and numbers[0] == numbers[1] == cities:
        return numbers[2::3]
    is_counted = len(numbers) == cities + 1 and numbers[0] == cities and numbers.min() == 0
    return numbers[1:] if is_counted else numbers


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


def check_ending(path: Path, city_map: CityMap) -> None:
    if path.suffix.lower() in _ON_THE_GLOBE and not city_map.on_globe:
        raise InputError("{ending} needs latitudes and longitudes.", ending=path.suffix)
    if _OTHER_FORMATS.fullmatch(path.suffix):
        raise InputError(
            "A tour cannot be written as {ending}. Name a .tour, .csv, .gpx or .geojson file.",
            ending=path.suffix,
        )


def write_tour(path: Path, city_map: CityMap, tour: Tour) -> None:
    """Write a table of stops, GPX or GeoJSON by the name's ending, or else a TSPLIB tour."""
    with in_file(path):
        check_ending(path, city_map)
    if path.suffix.lower() == ".csv":
        write_table(path, stop_sheet(city_map, tour))
    elif format_tour := _ON_THE_GLOBE.get(path.suffix.lower()):
        write_file(path, format_tour(city_map, tour))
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
