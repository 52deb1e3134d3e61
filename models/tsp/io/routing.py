"""A routing service's table of distances, as JSON."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import checked_numbers, map_from_matrix, placed
from antomata.models.tsp.instance.metrics import Metric

_MATRICES = ("distances", "distance_matrix", "matrix", "durations", "times", "time_matrix")


def map_from_routing(answer: dict[str, Any], name: str) -> CityMap | None:
    """Read the answer of OSRM, openrouteservice, GraphHopper, Valhalla or Google, or return None.

    Distances are taken where there are any, and otherwise durations.
    """
    if key := next(filter(answer.get, _MATRICES), None):
        rows = answer[key]
    elif "sources_to_targets" in answer:
        rows = answer["sources_to_targets"]
        is_concise = isinstance(rows, dict)
        rows = rows["distances"] if is_concise else [[to["distance"] for to in row] for row in rows]
    elif "origin_addresses" in answer:
        rows = [
            [to.get("distance", {}).get("value") for to in row["elements"]]
            for row in answer["rows"]
        ]
    else:
        return None
    for starts, ends in (
        ("sources", "destinations"),
        ("origin_addresses", "destination_addresses"),
    ):
        if _places(answer.get(starts, ())) != _places(answer.get(ends, answer.get(starts, ()))):
            raise InputError("This table's origins are not its destinations, in the same order.")
    numbers = [[np.inf if each is None else each for each in row] for row in rows]
    names = answer.get("names") or answer.get("origin_addresses") or ()
    table = map_from_matrix(numbers, tuple(map(str, names)) if len(names) == len(rows) else ())
    places = _places(answer.get("sources", ()))
    if len(places) != len(table) or not all(isinstance(each, list) for each in places):
        return replace(table, name=name)
    located = CityMap(name, checked_numbers(places)[:, :2], Metric.GREAT_CIRCLE)
    return placed(replace(table, name=name), located)


def _places(entries: Sequence[Any]) -> list[Any]:
    def place(entry: dict[str, Any]) -> Any:
        return [entry["lon"], entry["lat"]] if "lon" in entry else entry.get("location")

    return [place(each) if isinstance(each, dict) else each for each in entries]
