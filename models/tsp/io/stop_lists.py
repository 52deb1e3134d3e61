"""A round as a list of stops, for a spreadsheet or a map program."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np

from antomata.models.core.experiment import distinct
from antomata.models.tabular.numerals import is_number
from antomata.models.tabular.spreadsheet import cell_text, text_cell
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour, edge_lengths
from antomata.models.tsp.io.tables import Columns, city_columns

CREATOR = "Antomata"


def _stops(city_map: CityMap, tour: Tour) -> Columns:
    """`leg` is the way on to the next stop, so the last `total` is the round's length."""
    legs = np.zeros(len(tour))
    legs[: len(tour) - city_map.rules.is_path] = edge_lengths(
        city_map.geometry, city_map.legs(tour)
    )
    stops: Columns = {
        "order": range(1, len(tour) + 1),
        "position": (tour + 1).tolist(),
        "name": [city_map.city_name(city) for city in tour],
    }
    if city_map.has_coordinates:
        stops |= city_columns(replace(city_map, points=city_map.points[tour], names=()))
    for heading, values in (("leg", legs), ("total", legs.cumsum())):
        stops[heading] = [int(each) if each.is_integer() else each for each in values.tolist()]
    headings, columns = city_map.own_columns
    for heading, cells in zip(distinct([*stops, *headings])[len(stops) :], columns, strict=True):
        stops[heading] = [cell_text(cells[city]) for city in tour]
    return stops


def stop_sheet(city_map: CityMap, tour: Tour) -> Columns:
    """Return the columns of a CSV file, in which text stays text and numbers stay numbers."""

    def safe(cell: object, is_name: bool) -> object:
        return (
            text_cell(cell) if isinstance(cell, str) and (is_name or not is_number(cell)) else cell
        )

    return {
        text_cell(heading): [safe(cell, heading == "name") for cell in cells]
        for heading, cells in _stops(city_map, tour).items()
    }


def _course(city_map: CityMap, tour: Tour) -> list[int]:
    return [*tour.tolist(), *tour[: 1 - city_map.rules.is_path].tolist()]


def _positions(city_map: CityMap) -> list[list[float]]:
    """Both formats want longitudes from -180° to 180°."""
    return (city_map.points - (city_map.points > [180, 90]) * 360).tolist()


def as_geojson(city_map: CityMap, tour: Tour) -> str:
    """Return a point for each stop, with its columns, and a line through them all."""
    stops, places = _stops(city_map, tour), _positions(city_map)
    del stops["longitude"], stops["latitude"]
    shapes = [
        ("Point", places[city], dict(zip(stops, row, strict=True)))
        for city, *row in zip(tour, *stops.values(), strict=True)
    ]
    line = [places[city] for city in _course(city_map, tour)]
    shapes += [("LineString", line, {"length": city_map.length(tour)})] * (len(line) > 1)
    features = [
        {"type": "Feature", "geometry": {"type": kind, "coordinates": at}, "properties": about}
        for kind, at, about in shapes
    ]
    whole = {"type": "FeatureCollection", "creator": CREATOR, "features": features}
    return json.dumps(whole, ensure_ascii=False) + "\n"


def as_gpx(city_map: CityMap, tour: Tour) -> str:
    """Return a waypoint for each stop, and a route through them."""
    about = {"version": "1.1", "creator": CREATOR, "xmlns": "http://www.topografix.com/GPX/1/1"}
    root, route, places = (
        ElementTree.Element("gpx", about),
        ElementTree.Element("rte"),
        _positions(city_map),
    )
    for parent, tag, cities in ((root, "wpt", tour), (route, "rtept", _course(city_map, tour))):
        for city in cities:
            lon, lat = (np.format_float_positional(each, trim="0") for each in places[city])
            point = ElementTree.SubElement(parent, tag, lat=lat, lon=lon)
            ElementTree.SubElement(point, "name").text = city_map.city_name(int(city))
    root.append(route)
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"
