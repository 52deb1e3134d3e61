"""Maps from files of any kind. The content tells the kind, not the file's name."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from antomata.models.core.errors import InputError, in_file, suggestion
from antomata.models.core.inputs import BUNDLED, Input, companion, read_input
from antomata.models.core.results import Floats
from antomata.models.core.storage import decode
from antomata.models.tabular.columns import LEGACY, Roles
from antomata.models.tabular.formats import open_content, read_sheet, unpack
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.limits import MAX_BYTES
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.documents import map_from_document
from antomata.models.tsp.io.headings import names_coordinates
from antomata.models.tsp.io.sections import is_tsplib
from antomata.models.tsp.io.tables import map_from_sheet
from antomata.models.tsp.io.tours import parse_tour
from antomata.models.tsp.io.tsplib import parse_tsplib
from antomata.resources import RESOURCES

_MAX_REMEMBERED_BYTES = 8 * 2**20
_LEAST_DEGREES = 2.0
"""On a smaller map, the outline of the world would put the coast in the wrong place."""


def read_map(
    path: Path | str, *, with_tour: bool = True, columns: Roles = (), encoding: str = ""
) -> CityMap:
    """The map in a file or named `bundled:...`, with the `.tour` of the same name beside it."""
    file = locate(path)
    held = path if isinstance(path, Input) else file
    with in_file(file):
        content = read_input(held, MAX_BYTES)
        parse = _remembered if len(content) <= _MAX_REMEMBERED_BYTES else parse_content
        city_map = parse(content, map_name(file), tuple(columns), encoding)
    if with_tour and (
        tour := next(filter(None, (companion(held, each) for each in tour_names(file))), None)
    ):
        return replace(city_map, tour=read_tour(tour, city_map))
    return city_map


def parse_content(content: bytes, name: str, columns: Roles = (), encoding: str = "") -> CityMap:
    return parse_map(open_content(content, encoding, MAX_BYTES), name, columns)


# Every change of a setting starts a new run, which reads its maps again.
_remembered = lru_cache(maxsize=8)(parse_content)


def parse_map(content: str | bytes, name: str, columns: Roles = ()) -> CityMap:
    """The map in a text, or in the bytes of a workbook."""
    if isinstance(content, str) and is_tsplib(content):
        return parse_tsplib(content, name)
    if columns != LEGACY and (found := map_from_document(content, name, columns)):
        return found
    return map_from_sheet(read_sheet(content, names_coordinates, columns), name, columns)


def read_tour(path: str | Path, city_map: CityMap) -> Tour:
    with in_file(path):
        return parse_tour(decode(unpack(read_input(path, MAX_BYTES), MAX_BYTES)), city_map)


def _unzipped(file: Path) -> Path:
    return file.with_suffix("") if file.suffix.lower() == ".gz" else file


def map_name(file: Path) -> str:
    return _unzipped(file).stem.encode(errors="replace").decode()


def is_tour_file(file: Path) -> bool:
    return _unzipped(file).suffix.lower() in (".tour", ".sol")


def tour_beside(file: Path) -> Path:
    return file.parent / f"{map_name(file)}.tour"


def tour_names(file: Path) -> list[str]:
    """Return the names under which a map's tour may lie beside it. The second is Concorde's."""
    return [tour_beside(file).name, f"{map_name(file)}.sol"]


def locate(path: Path | str) -> Path:
    if not str(path).startswith(BUNDLED):
        return Path(path)
    name = str(path).removeprefix(BUNDLED)
    bundled = _bundled()
    if name not in bundled:
        hint = suggestion(name, bundled)
        raise InputError('There is no bundled map "{name}". {hint}', name=name, hint=hint)
    return bundled[name]


def _bundled() -> dict[str, Path]:
    return {file.stem: file for file in sorted((RESOURCES / "maps").glob("*.csv"))}


def bundled_outline(city_map: CityMap) -> Floats | None:
    """Look an outline up by name, so that a bundled map keeps it when it is edited."""
    if city_map.name in _bundled():
        return _outline(re.split(r"[\d-]", city_map.name)[0])
    is_wide = np.ptp(city_map.points, axis=0).max() >= _LEAST_DEGREES
    return _outline("world") if city_map.on_globe and is_wide else None


@cache
def _outline(name: str) -> Floats:
    return np.loadtxt(RESOURCES / "maps" / f"{name}.outline")
