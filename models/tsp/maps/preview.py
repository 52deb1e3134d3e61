"""A map as it would be in an experiment."""

from typing import NamedTuple

from models.errors import InputError
from models.experiments.files import BUNDLED
from models.tabular.columns import ASK, UnclearColumns
from models.tsp.experiment import TransferExperiment
from models.tsp.library import learned_tour
from models.tsp.maps.choice import MapChoice
from models.tsp.maps.citymap import CityMap
from models.tsp.maps.metrics import Tour
from models.tsp.maps.resolve import read_choice, resolve_maps
from models.work import Progress

_MOST_LEARNED_CITIES = 2_000


class Preview(NamedTuple):
    city_map: CityMap
    target: CityMap
    tour: Tour | None
    """Of a source, if it is known or quickly learned."""
    table: UnclearColumns | None
    """If the cities come from the user's table: what is needed to choose other columns."""


def preview(
    experiment: TransferExperiment, choice: MapChoice, source: int | None, progress: Progress
) -> Preview:
    """`choice` as the target, or as the source in the place `source`."""
    table = _table(choice)
    if source is None:
        target, _ = resolve_maps(choice, (), experiment.seed)
        return Preview(target, target, None, table)
    target, sources = resolve_maps(
        experiment.target, (*experiment.sources[:source], choice), experiment.seed
    )
    city_map = sources[-1]
    is_small = len(city_map) <= _MOST_LEARNED_CITIES
    tour = learned_tour(city_map, 1, progress) if is_small else city_map.tour
    return Preview(city_map, target, tour, table)


def _table(choice: MapChoice) -> UnclearColumns | None:
    if (choice.cities or choice.map) and not choice.map.startswith(BUNDLED):
        try:
            read_choice(choice, with_tour=False, columns=ASK)
        except UnclearColumns as table:
            return table
        except InputError:
            pass  # Reading it in earnest says why.
    return None
