"""TSPLIB's problems (Reinelt, 1991)."""

import re
from itertools import batched

import numpy as np

from antomata.models.core.errors import InputError, suggestion
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import check_distances, map_from_distances
from antomata.models.tsp.instance.limits import MAX_CITIES, MAX_MATRIX_CITIES, check_count
from antomata.models.tsp.instance.metrics import SPATIAL, SPHERICAL, Metric
from antomata.models.tsp.instance.rules import with_rules
from antomata.models.tsp.io.sections import Section, TsplibFile

_METRICS = {m.name: m for m in Metric if m not in (Metric.EUCLIDEAN, Metric.GREAT_CIRCLE)}

# Whether the numbers fill the upper triangle row by row, and whether they include the diagonal.
# One triangle by columns lists the same numbers as the other by rows.
_TRIANGLES = {
    "UPPER_ROW": (True, False),
    "LOWER_COL": (True, False),
    "UPPER_DIAG_ROW": (True, True),
    "LOWER_DIAG_COL": (True, True),
    "LOWER_ROW": (False, False),
    "UPPER_COL": (False, False),
    "LOWER_DIAG_ROW": (False, True),
    "UPPER_DIAG_COL": (False, True),
}


def parse_tsplib(text: str, name: str) -> CityMap:
    document = TsplibFile(text)
    _check_type(document)
    city_map, fixed = _map(document, name), document.sections.get("FIXED_EDGES_SECTION")
    ends = [f"{each:.13g}" for each in fixed.numbers() if each >= 0] if fixed else []
    if len(ends) % 2:
        raise InputError("FIXED_EDGES_SECTION must list pairs of cities.")
    return with_rules(city_map, "", "", False, list(batched(ends, 2, strict=True)))


def _map(document: TsplibFile, name: str) -> CityMap:
    metric = _metric(document)
    if metric == Metric.EXPLICIT:
        return _from_matrix(document, name)
    cities = _dimension(document, MAX_CITIES)
    section = document.section("NODE_COORD_SECTION")
    places, names = _places(section, cities, 3 if metric in SPATIAL else 2)
    if metric in SPHERICAL:
        places = (_degrees(places) if metric == Metric.GEO else places)[:, ::-1]
    heights = places[:, 2].copy() if metric in SPATIAL else None
    return CityMap(
        name, places[:, :2].copy(), metric, names, heights=heights, has_node_numbers=bool(names)
    )


def _check_type(document: TsplibFile) -> None:
    kind = document.word("TYPE")
    if kind == "TOUR" or "TOUR_SECTION" in document.sections:
        raise InputError("This is a tour, not a map. Open the map that it belongs to.")
    if kind not in ("", "TSP", "STSP", "ATSP"):
        raise InputError("TYPE is {kind:.40}, and Antomata solves only TSP and ATSP.", kind=kind)
    if "EDGE_DATA_SECTION" in document.sections:
        raise InputError(
            "This problem allows only some edges (EDGE_DATA_SECTION), and the solvers use all."
        )


def _metric(document: TsplibFile) -> Metric:
    word = document.word("EDGE_WEIGHT_TYPE")
    if word not in _METRICS:
        raise InputError(
            "EDGE_WEIGHT_TYPE must be one of {known}. Found: {word:.40}",
            known=", ".join(_METRICS),
            word=word or "–",
        )
    return _METRICS[word]


def _dimension(document: TsplibFile, maximum: int) -> int:
    word = document.word("DIMENSION")
    if not re.fullmatch(r"[0-9]{1,30}", word):
        raise InputError("DIMENSION must give the number of cities.")
    if int(word) > maximum:
        raise InputError(
            "DIMENSION is {cities:,}, which is past the limit of {maximum:,} cities.",
            cities=int(word),
            maximum=maximum,
        )
    check_count(int(word))
    return int(word)


def _places(section: Section, cities: int, axes: int) -> tuple[Floats, tuple[str, ...]]:
    """The coordinates in the file's order, and the cities' numbers unless they are 1, 2, ..."""
    table = section.table(1 + axes)
    if len(table) != cities:
        raise InputError(
            "DIMENSION is {cities:,} but {found:,} cities follow.", cities=cities, found=len(table)
        )
    in_order = np.array_equal(table[:, 0], np.arange(1, cities + 1))
    return table[:, 1:], () if in_order else tuple(f"{number:.13g}" for number in table[:, 0])


def _degrees(places: Floats) -> Floats:
    """GEO writes 12°30' as 12.30."""
    whole = np.trunc(places)
    return whole + 5.0 * (places - whole) / 3.0


def _from_matrix(document: TsplibFile, name: str) -> CityMap:
    cities = _dimension(document, MAX_MATRIX_CITIES)
    numbers = document.section("EDGE_WEIGHT_SECTION").numbers()
    matrix = _matrix(numbers, document.word("EDGE_WEIGHT_FORMAT"), cities)
    sections = document.sections
    if drawn := sections.get("DISPLAY_DATA_SECTION") or sections.get("NODE_COORD_SECTION"):
        check_distances(matrix)
        places, names = _places(drawn, cities, 2)
        return CityMap(
            name, places.copy(), Metric.EXPLICIT, names, matrix, has_node_numbers=bool(names)
        )
    return map_from_distances(name, matrix)


def _matrix(numbers: Floats, form: str, cities: int) -> Floats:
    if form == "FULL_MATRIX":
        given = np.ones((cities, cities), bool)
    elif form in _TRIANGLES:
        upper, diagonal = _TRIANGLES[form]
        given = np.tri(cities, k=0 if diagonal else -1, dtype=bool)
        given = given.T if upper else given
    else:
        hint = suggestion("", ["FULL_MATRIX", *_TRIANGLES])
        raise InputError("EDGE_WEIGHT_FORMAT is missing or unknown. {hint}", hint=hint)
    if len(numbers) != given.sum():
        raise InputError(
            "DIMENSION {cities:,} in {form} takes {wanted:,} distances, but {found:,} follow.",
            cities=cities,
            form=form,
            wanted=int(given.sum()),
            found=len(numbers),
        )
    matrix = np.zeros((cities, cities))
    matrix.T[given] = numbers
    matrix[given] = numbers
    np.fill_diagonal(matrix, 0.0)
    return matrix
