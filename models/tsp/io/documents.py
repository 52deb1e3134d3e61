"""Maps from what map programs and web services write: GeoJSON, JSON, KML, GPX and WKT."""

import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any
from xml.etree import ElementTree

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.storage import decode
from antomata.models.tabular.columns import Roles, with_roles
from antomata.models.tabular.delimited import split_text
from antomata.models.tabular.formats import format_of
from antomata.models.tabular.numerals import read_degrees
from antomata.models.tabular.sheet import MAX_COLUMNS, Sheet, filled_rows
from antomata.models.tabular.table import Table, find_table
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.limits import MAX_BYTES, check_count
from antomata.models.tsp.io.headings import (
    PAIRS,
    coordinate_pair,
    names_coordinates,
    roles_by_heading,
)
from antomata.models.tsp.io.readings import find_readings
from antomata.models.tsp.io.routing import map_from_routing
from antomata.models.tsp.io.tables import map_from_sheet, map_from_table

Place = tuple[Sequence[Any], Mapping[str, Any]]
"""A position, east first, and what else is said about it."""

_NUMBER = r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?"
_WKT_POINT = re.compile(rf"(?:SRID=\d+;)?POINT[ ZM]*\( ?({_NUMBER}) +({_NUMBER})[^()]{{0,60}}\)")
_WKT_LINE = re.compile(r"\s*(?:SRID=\d+;)?(?:MULTIPOINT|LINESTRING)[ ZM]*\(([^A-DF-Z]*)\)\s*")


def map_from_document(content: str | bytes, name: str, columns: Roles) -> CityMap | None:
    """Return None if the content is in none of these formats."""
    text = _kml_in(content) if isinstance(content, bytes) else content.lstrip("\ufeff \t\r\n")
    kind = format_of(text)
    try:
        if kind in ("GeoJSON", "JSON"):
            return _from_json(_documents(text), name, columns)
        if kind in ("KML", "GPX"):
            root = ElementTree.fromstring(text)
            return _from_places(_kml(root) if kind == "KML" else _gpx(root), name)
    except (ValueError, RecursionError, ElementTree.ParseError) as error:
        raise InputError("This {format} is damaged: {reason}", format=kind, reason=error) from error
    except (LookupError, TypeError, AttributeError) as error:
        raise InputError(
            "This {format} is not laid out as a list of places.", format=kind
        ) from error
    return _from_wkt(text, name) if kind == "WKT" and not coordinate_pair(columns) else None


def _from_places(places: Sequence[Place], name: str) -> CityMap:
    check_count(len(places))
    keys = list(dict.fromkeys(key for _, about in places for key in about))[: MAX_COLUMNS - 2]
    rows = [
        (at, tuple(map(_cell, [*[*place, None, None][:2], *map(about.get, keys)])))
        for at, (place, about) in enumerate(places, 1)
    ]
    table = Table(("", "", *keys), rows, [], "")
    roles = ["name" if each == "name" else "skip" for each in roles_by_heading(table.headings)]
    return map_from_table(table, name, with_roles(roles, _axes(table, 0)))


def _axes(table: Table, first: int) -> dict[int, str]:
    """Positions are degrees, unless they lie far beyond those, as projected ones do."""
    is_projected = np.nanmedian(np.abs([*read_degrees(table.column(first + 1)), 0])) > 360
    return dict(enumerate(PAIRS[not is_projected], first))


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else "" if value is None else json.dumps(value)


def _documents(text: str) -> Any:
    """Return a JSON document, or a list of them if there is one on each line."""
    lines = [line for line in text.replace("\x1e", "").split("\n") if line.strip()]
    is_sequence = len(lines) > 1 and all(re.fullmatch(r"\{.*\}\s*", each) for each in lines[:2])
    return list(map(json.loads, lines)) if is_sequence else json.loads(text.strip("\x1e"))


def _from_json(document: Any, name: str, columns: Roles) -> CityMap:
    if isinstance(document, dict) and (table := map_from_routing(document, name)):
        return table
    items = document if isinstance(document, list) else [document]
    if isinstance(items[0], dict) and items[0].get("type") in _GEOJSON_TYPES:
        return _from_places(_geojson(items), name)
    records = _records(document)
    if isinstance(records[0], dict):
        flat = [dict(_flattened(each)) for each in records]
        keys = list(dict.fromkeys(key for each in flat for key in each))
        records = [keys, *([each.get(key) for key in keys] for each in flat)]
    rows = filled_rows(enumerate(map(_cell, each) for each in records))
    return map_from_sheet(Sheet(rows), name, columns)


def _records(document: Any) -> list[Any]:
    """Places may be a list, the one list in an object, columns, or an object's own entries."""
    if isinstance(document, list):
        return document
    lists = {key: each for key, each in document.items() if isinstance(each, list) and each}
    if nested := [each for each in lists.values() if isinstance(each[0], list | dict)]:
        (records,) = nested
        return records
    if names_coordinates(list(lists)):
        return [list(lists), *zip(*lists.values(), strict=True)]
    if len(document) == 1:
        return _records(*document.values())
    return [
        {"name": key} | each if isinstance(each, dict) else [key, *each]
        for key, each in document.items()
    ]


def _flattened(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from ((f"{key} {inner}", each) for inner, each in _flattened(value))
        elif isinstance(value, list) and len(value) == 2:
            yield from zip((f"{key} 1", f"{key} 2"), value, strict=True)
        else:
            yield key, value


_GEOJSON_TYPES = ("FeatureCollection", "Feature", "Point", "MultiPoint", "LineString", "Polygon")


def _geojson(items: list[Any]) -> list[Place]:
    """The points are the stops. Only where there are none, the corners of lines are."""
    points, corners = list[Place](), list[Place]()
    for feature in (each for item in items for each in item.get("features", [item])):
        geometry, about = feature.get("geometry", feature), feature.get("properties") or {}
        kind, coordinates = (
            (geometry["type"], geometry.get("coordinates")) if geometry else ("", [])
        )
        if kind in ("Point", ""):
            points.append((coordinates, about))
        elif kind in ("MultiPoint", "LineString"):
            (points if kind == "MultiPoint" else corners).extend((each, {}) for each in coordinates)
        else:
            raise InputError("It has a {kind:.40}, and a stop must be a point.", kind=kind)
    return points or corners


def _kml_in(content: bytes) -> str:
    """Return the KML in a KMZ file, or nothing."""
    with suppress(zipfile.BadZipFile, RuntimeError), zipfile.ZipFile(io.BytesIO(content)) as kmz:
        for part in kmz.infolist():
            if part.filename.endswith(".kml") and part.file_size <= MAX_BYTES:
                return decode(kmz.read(part))
    return ""


def _kml(root: ElementTree.Element) -> list[Place]:
    found: dict[str, list[Place]] = {"Point": [], "LineString": []}
    for mark in root.iterfind(".//{*}Placemark"):
        about = _texts(mark, ("name", "description", "address"))
        for each in (*mark.iterfind(".//{*}Data"), *mark.iterfind(".//{*}SimpleData")):
            about[each.get("name", "")] = each.findtext("{*}value", each.text or "")
        for kind, places in found.items():
            for each in mark.iterfind(f".//{{*}}{kind}/{{*}}coordinates"):
                corners = re.sub(r", +", ",", each.text or "").split() or [""]
                places += [(at.split(","), about if kind == "Point" else {}) for at in corners]
    return found["Point"] or found["LineString"]


def _gpx(root: ElementTree.Element) -> list[Place]:
    """The waypoints, or else the points of a route, or else those of a track."""
    kinds = (root.findall(f".//{{*}}{kind}") for kind in ("wpt", "rtept", "trkpt"))
    return [
        ((each.get("lon"), each.get("lat")), _texts(each, ("name", "desc", "cmt", "type")))
        for each in next(filter(None, kinds), [])
    ]


def _texts(element: ElementTree.Element, tags: Sequence[str]) -> dict[str, str]:
    return {tag: text for tag in tags if (text := element.findtext(f"{{*}}{tag}"))}


def _from_wkt(text: str, name: str) -> CityMap | None:
    """Return None for a table whose headings name other columns as its coordinates."""
    if line := _WKT_LINE.fullmatch(text):
        return _from_places(
            [(each.strip("() \r\n").split(), {}) for each in line[1].split(",")], name
        )
    first = _WKT_POINT.search(text)
    sheet = split_text(_WKT_POINT.sub(r"(\1 \2)", text), names_coordinates)
    table = find_table(sheet, names_coordinates, legacy=False, has_names=True)
    if names_coordinates(table.headings):
        return None
    pairs = list(pairwise(table.rows[0][1])) if len(table) else []
    if not first or (first[1], first[2]) not in pairs:
        raise InputError("This is WKT, and each row needs a POINT of its own.")
    at, roles = pairs.index((first[1], first[2])), find_readings(table)[0][0]
    roles = tuple("name" if each == "name" else "skip" for each in roles)
    return map_from_table(table, name, with_roles(roles, _axes(table, at)))
