"""Maps that are changed by hand, and kept inside an experiment."""

from dataclasses import replace
from typing import cast

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap, Rules
from antomata.models.tsp.instance.limits import LARGEST_NUMBER
from antomata.models.tsp.instance.metrics import SPHERICAL, Metric, Tour
from antomata.models.tsp.io.choice import MapChoice, MetricName
from antomata.models.tsp.io.tables import city_columns, format_columns


def inline(city_map: CityMap, name: str, tour: Tour | None = None) -> MapChoice:
    """The settings that give this map back, with no file."""
    metric = city_map.surface_metric
    is_plain = metric in (Metric.EUCLIDEAN, Metric.GREAT_CIRCLE)
    return MapChoice(
        name=name,
        cities=format_columns(city_columns(city_map)),
        metric=None if is_plain else cast(MetricName, metric.name.lower()),
        tour=() if tour is None else tuple((tour + 1).tolist()),
    )


def can_edit(city_map: CityMap) -> bool:
    """Whether `points` alone decide the distances."""
    return city_map.surface_metric == city_map.metric and city_map.rules == Rules()


def with_city(city_map: CityMap, place: Floats) -> CityMap:
    points = np.vstack([city_map.points, _on_map(city_map, place)])
    return replace(
        city_map, points=points, names=city_map.names and (*city_map.names, ""), tour=None
    )


def with_city_moved(city_map: CityMap, city: int, place: Floats) -> CityMap:
    points = city_map.points.copy()
    points[city] = _on_map(city_map, place)
    return replace(city_map, points=points, tour=None)


def without_city(city_map: CityMap, city: int) -> CityMap:
    names = city_map.names[:city] + city_map.names[city + 1 :]
    return replace(city_map, points=np.delete(city_map.points, city, 0), names=names, tour=None)


def _on_map(city_map: CityMap, place: Floats) -> Floats:
    maximum = np.array((360, 90) if city_map.metric in SPHERICAL else LARGEST_NUMBER)
    return np.clip(place, -maximum, maximum)
