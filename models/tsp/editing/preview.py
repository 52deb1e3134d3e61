"""A map as it would be in an experiment."""

from typing import NamedTuple

from antomata.models.core.errors import InputError
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.work import Progress
from antomata.models.tabular.columns import ASK, UnclearColumns
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.resolve import read_choice, resolve_maps
from antomata.models.tsp.solvers.library import learned_tour

_MAX_LEARNED_CITIES = 2_000


class Preview(NamedTuple):
    city_map: CityMap
    target: CityMap
    tour: Tour | None
    """A source's tour, if it is known or quickly learned."""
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
    is_small = len(city_map) <= _MAX_LEARNED_CITIES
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
