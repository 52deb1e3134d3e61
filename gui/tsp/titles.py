"""A map in a few words."""

from antomata.gui.base.text import tr
from antomata.models.tsp.experiment import LENGTH
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import SPHERICAL, Metric


def about_map(city_map: CityMap) -> str:
    count = len(city_map)
    if count == 1:
        return tr("1 city")
    if city_map.is_one_way:
        return tr("{cities:,} cities, one-way", cities=count)
    if city_map.metric in SPHERICAL:
        return tr("{cities:,} cities on the globe", cities=count)
    if not city_map.has_coordinates:
        return tr("{cities:,} cities, distances only", cities=count)
    return tr("{cities:,} cities", cities=count)


def map_title(city_map: CityMap) -> str:
    return tr("{map}: {about}", map=city_map.name, about=about_map(city_map))


def length_text(length: float) -> str:
    return f"{length:,.0f}" if length.is_integer() else LENGTH.format(length)


def tour_title(city_map: CityMap, method: str, length: float) -> str:
    text = length_text(length)
    if city_map.metric in (Metric.GEO, Metric.GREAT_CIRCLE):
        text = tr("{length} km", length=text)
    return tr("{method} on {map}: {length}", method=method, map=city_map.name, length=text)
