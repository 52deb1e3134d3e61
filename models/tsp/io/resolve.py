"""The maps that the settings of an experiment stand for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError, at_key, in_file
from antomata.models.jit.rng import make_generator
from antomata.models.tabular.columns import Roles
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import placed
from antomata.models.tsp.instance.generators import generate, jittered, mirrored, related
from antomata.models.tsp.instance.metrics import SPHERICAL, Metric
from antomata.models.tsp.instance.rules import with_rules
from antomata.models.tsp.io.choice import DEFAULT_COUNT, DEFAULT_MAP, MapChoice
from antomata.models.tsp.io.files import bundled_outline, parse_map, read_map
from antomata.models.tsp.io.tours import as_tour


def resolve_maps(
    target: MapChoice, sources: Sequence[MapChoice], seed: int
) -> tuple[CityMap, tuple[CityMap, ...]]:
    """The target and its sources. Each source has a name of its own, by default S1, S2, ..."""
    with at_key("target"):
        if target.overlap is not None:
            raise InputError("Only a source has an overlap with the target.").at("overlap")
        whole = _origin(target, seed, 0, None)
        target_map = _finish(whole, target, seed, 0, None)
    source_maps = []
    names = source_names(sources)
    for number, (source, name) in enumerate(zip(sources, names, strict=True), 1):
        with at_key(f"sources.{number}"):
            origin = _origin(source, seed, number, target_map) if source.origins else whole
            if not source.origins and not source.metric and target.metric:
                origin = _measured(origin, target.metric)
            source_map = _finish(origin, source, seed, number, target_map)
            source_maps.append(replace(source_map, name=name))
    return target_map, tuple(source_maps)


def source_names(sources: Sequence[MapChoice]) -> tuple[str, ...]:
    names: list[str] = []
    for number, source in enumerate(sources, 1):
        name = source.name or f"S{number}"
        while name in names:
            name = f"{name} ({number})"
        names.append(name)
    return tuple(names)


def swap_map(
    target: MapChoice,
    sources: Sequence[MapChoice],
    path: str,
    columns: Roles = (),
    encoding: str = "",
) -> tuple[MapChoice, tuple[MapChoice, ...]]:
    """Put the file `path` in place of the target's origin, in the sources that share it too."""

    def swapped(choice: MapChoice) -> MapChoice:
        file: dict[str, Any] = {"map": path, "columns": columns, "encoding": encoding}
        file |= {"start": "", "end": "", "legs": (), "places": ""}
        return replace(choice, cities="", generator=None, count=None, tour=(), **file)

    old = target.map if target.origins else DEFAULT_MAP
    return swapped(target), tuple(swapped(s) if old and s.map == old else s for s in sources)


def _rng(choice: MapChoice, seed: int, number: int, purpose: str) -> np.random.Generator:
    return make_generator(seed, f"map {purpose}", number if choice.draw is None else choice.draw)


def _origin(choice: MapChoice, seed: int, number: int, target: CityMap | None) -> CityMap:
    rng = _rng(choice, seed, number, "cities")
    if choice.generator:
        return generate(choice.generator, choice.count or DEFAULT_COUNT, rng, target)
    if target is not None and choice.overlap is not None:
        with at_key("overlap"):
            _need_coordinates(target)
        return related(target, choice.overlap, rng)
    with at_key("cities" if choice.cities else "map"):
        return read_choice(choice, with_tour=target is not None and not choice.tour)


def read_choice(choice: MapChoice, with_tour: bool, columns: Roles = ()) -> CityMap:
    """All the cities of a choice's text or file."""
    columns = columns or choice.columns
    if choice.cities:
        city_map = parse_map(choice.cities, choice.name or "cities", columns)
    else:
        file = choice.map or DEFAULT_MAP
        city_map = read_map(file, with_tour=with_tour, columns=columns, encoding=choice.encoding)
    if choice.places:
        with in_file(choice.places):
            city_map = placed(city_map, read_map(choice.places, with_tour=False))
    return replace(city_map, outline=bundled_outline(city_map))


def _finish(
    city_map: CityMap, choice: MapChoice, seed: int, number: int, target: CityMap | None
) -> CityMap:
    if choice.metric:
        with at_key("metric"):
            city_map = _measured(city_map, choice.metric)
    if choice.sample is not None and choice.sample != len(city_map):
        with at_key("sample"):
            city_map = _sampled(city_map, choice.sample, _rng(choice, seed, number, "sample"))
    if choice.jitter:
        with at_key("jitter"):
            _need_coordinates(city_map)
        maximum = choice.jitter * (target or city_map).spacing
        city_map = jittered(city_map, maximum, _rng(choice, seed, number, "jitter"))
    if choice.mirror:
        city_map = mirrored(city_map)
    if choice.tour:
        with at_key("tour"):
            city_map = replace(city_map, tour=as_tour(choice.tour, len(city_map)))
    city_map = with_rules(city_map, choice.start, choice.end, choice.open, choice.legs)
    return replace(city_map, name=choice.name) if choice.name else city_map


def _need_coordinates(city_map: CityMap) -> None:
    if not city_map.has_coordinates:
        raise InputError(
            "This needs coordinates, and {name} gives only distances.", name=city_map.name
        )


def _measured(city_map: CityMap, metric_name: str) -> CityMap:
    _need_coordinates(city_map)
    metric = Metric[metric_name.upper()]
    on_globe = city_map.metric in SPHERICAL or (np.abs(city_map.points) <= (360, 90)).all()
    if metric in SPHERICAL and not on_globe:
        raise InputError("This needs x to be a longitude and y a latitude, both in degrees.")
    return replace(city_map, metric=metric, matrix=None, heights=None)


def _sampled(city_map: CityMap, count: int, rng: np.random.Generator) -> CityMap:
    if count > len(city_map):
        raise InputError(
            "Is {count:,}, but {name} has only {cities:,} cities.",
            count=count,
            name=city_map.name,
            cities=len(city_map),
        )
    return city_map.subset(np.sort(rng.permutation(len(city_map))[:count]))
