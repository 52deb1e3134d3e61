"""Reading what a user has opened, before it goes into an experiment."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.inputs import hold
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.files import map_name, read_tour, tour_names
from antomata.models.tsp.io.inline import inline
from antomata.models.tsp.io.resolve import read_choice
from antomata.models.tsp.io.shelf import shelve

Read = list[tuple[MapChoice, CityMap]]


def read_opened(
    choices: Sequence[MapChoice],
    tours: Sequence[Path],
    target: CityMap | None,
    as_source: bool,
    progress: Progress,
) -> Read:
    """A tour file belongs to the map that it is named after, or else to the target."""
    read: Read = []
    for choice in choices:
        progress(Message("Reading the map…"), len(read) / len(choices))
        companions = tour_names(Path(choice.map)) if as_source else []
        choice = replace(choice, map=hold(choice.map, companions))
        city_map = read_choice(choice, with_tour=as_source)
        read.append((choice, city_map))
    for path in tours:
        name = map_name(path).removesuffix(".opt")
        at = next((at for at, choice in enumerate(choices) if choice.name == name), None)
        with in_file(path):
            if at is not None:
                choice, city_map = read[at]
                positions = (read_tour(path, city_map) + 1).tolist()
                read[at] = replace(choice, tour=tuple(positions)), city_map
            elif target:
                named = replace(target, name=map_name(path))
                read.append(_as_source(named, read_tour(path, target)))
            else:
                raise InputError("This is a tour, not a map. Open the map that it belongs to.")
    return read


def keep_solved(target: CityMap, tour: Tour) -> Read:
    """A target with its tour as a source, which is also put on the shelf for another day."""
    source = _as_source(target, tour)
    with suppress(InputError):  # With nowhere to write, it still serves today.
        shelve(target, tour)
    return [source]


def _as_source(target: CityMap, tour: Tour) -> tuple[MapChoice, CityMap]:
    if not target.has_coordinates or target.is_one_way:
        raise InputError("To use a table of distances as a source, add its file to the sources.")
    return inline(target, target.name, tour), target
