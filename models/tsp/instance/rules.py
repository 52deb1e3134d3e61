"""Where a round starts and ends, the legs that it must have, and whether one can exist."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from antomata.models.core.errors import InputError, at_key
from antomata.models.tsp.instance.citymap import CityMap, Rules


def find_stop(city_map: CityMap, stop: str) -> int:
    """Return the city of this name, in any letter case, or else at this position from 1."""
    stop = stop.strip()
    for fold in (str, str.casefold):
        found = [at for at, name in enumerate(city_map.names) if fold(name) == fold(stop)]
        if len(found) > 1:
            raise InputError(
                'Several stops are called "{stop:.40}". Give its position, such as {position}.',
                stop=stop,
                position=found[0] + 1,
            )
        if found:
            return found[0]
    if stop.isdecimal() and len(stop) < 10 and 1 <= int(stop) <= len(city_map):
        return int(stop) - 1
    raise InputError(
        'No stop is called "{stop:.40}", and positions run from 1 to {count:,}.',
        stop=stop,
        count=len(city_map),
    )


def with_rules(
    city_map: CityMap, start: str, end: str, is_open: bool, legs: Sequence[Sequence[str]]
) -> CityMap:
    """Add rules to those of the map's file. A path that ends at its start is a closed round."""
    if not (start or end or is_open or legs or city_map.rules.legs):
        return city_map
    with at_key("start"):
        first = find_stop(city_map, start) if start else None
    with at_key("end"):
        last = find_stop(city_map, end) if end else None
    last = None if last == first else last
    with at_key("legs"):
        pairs = [(find_stop(city_map, a), find_stop(city_map, b)) for a, b in legs]
        pairs += city_map.rules.legs
        pairs = pairs if city_map.is_one_way else [(min(each), max(each)) for each in pairs]
        rules = Rules(first, last, is_open or last is not None, tuple(dict.fromkeys(pairs)))
        _check_legs(ruled := replace(city_map, rules=rules))
    return ruled


def _check_legs(city_map: CityMap) -> None:
    """The legs must form paths. The two ends of an open round meet in a city of their own."""
    from scipy.cluster.hierarchy import DisjointSet  # Slow to import.

    start, end, is_path, legs = city_map.rules
    count = len(city_map)
    ends = [(a, b) for a, b in ((count, start), (end, count)) if is_path and None not in (a, b)]
    pieces, uses = DisjointSet(range(count + is_path)), Counter[object]()
    for a, b in (*ends, *legs):
        sides = ((a, "out"), (b, "in")) if city_map.is_one_way else (a, b)
        uses.update(sides)
        is_crowded = any(uses[each] > 2 - city_map.is_one_way for each in sides)
        is_loop = not pieces.merge(a, b) and (a == b or pieces.n_subsets > 1)
        if is_crowded or is_loop:
            raise InputError(
                "No round can have the leg from {a} to {b} as well as the other legs and ends.",
                a=city_map.city_name(a or 0),
                b=city_map.city_name(b or 0),
            )


def check_roads(city_map: CityMap) -> None:
    """Refuse a map on which plainly no round exists."""
    from scipy.sparse import csgraph, csr_array  # Slow to import.

    if city_map.matrix is None or city_map.no_road == np.inf:
        return
    start, end, is_path, _ = city_map.rules
    count = len(city_map)
    is_road = np.pad(np.isfinite(city_map.matrix), (0, int(is_path)))
    if is_path:
        is_road[count, slice(None) if start is None else start] = True
        is_road[slice(None) if end is None else end, count] = True
    np.fill_diagonal(is_road, False)
    graph = csr_array(is_road)
    parts = csgraph.connected_components(graph, connection="strong")[1]
    is_cut_off = parts != np.bincount(parts).argmax()
    is_dead_end = (is_road | is_road.T).sum(axis=1) < min(len(is_road) - 1, 2)
    is_unmatched = csgraph.maximum_bipartite_matching(graph) < 0
    for flags in (is_cut_off, is_dead_end, is_unmatched):
        for city in np.flatnonzero(flags[:count])[:1]:
            raise InputError(
                "No round exists that visits every stop once: {stop} has too few roads.",
                stop=city_map.city_name(int(city)),
            )
