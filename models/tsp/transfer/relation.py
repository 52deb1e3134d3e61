"""How solved maps relate to a target, at a cost that stays small on maps of any size."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.transfer.fit import Widths, absolute_fits, likelihood, similarities
from antomata.models.tsp.transfer.names import aligned, namesakes
from antomata.models.tsp.transfer.places import Places, bridged_tour
from antomata.models.tsp.transfer.samples import Samples, candidate_samples, table_samples
from antomata.models.tsp.transfer.settings import TransferSettings
from antomata.models.tsp.transfer.splice import complete_tour

SAME_PLACE = 0.1
"""Two cities are the same within this share of the target's spacing."""
_FURTHEST_MOVE = 0.5
"""Within this share, a city that has moved can still pass its edges on."""
_REACH_IN_MOVES = 4.0
"""In lower quartiles of the moves, since the upper ones may be matches by chance."""
BADLY_SOLVED = 1.1
"""A source with a greater `excess` gets a warning, and less than half of the trust."""
_DISTRUST = 8
_JUDGED_CITIES = 5_000
_SAMPLED_CITIES = 300
_REACH = 3


class Target:
    """A map that is to be solved with help from others."""

    def __init__(self, city_map: CityMap) -> None:
        self.city_map = city_map
        self.places = Places(city_map.points)

    @cached_property
    def widths(self) -> Widths:
        return TransferSettings().widths(self.city_map.spacing)

    @cached_property
    def samples(self) -> Samples:
        """The candidate edges of a fixed number of its cities."""
        return candidate_samples(self.places, self.places.spread_sample(_SAMPLED_CITIES))


class Source:
    """A solved map as seen from a target. Each property is worked out when first asked for."""

    def __init__(self, target: Target, city_map: CityMap, tour: Tour) -> None:
        self.target = target
        self.city_map = city_map = aligned(city_map, target.city_map)
        self.tour = tour
        self.places = Places(_points_near(city_map, target.city_map))

    @cached_property
    def _closest(self) -> tuple[Floats, Cities]:
        return self.target.places.closest(
            self.places, _FURTHEST_MOVE * self.target.city_map.spacing
        )

    @cached_property
    def overlap(self) -> float:
        """Ω: the share of the target's cities that this map has too."""
        return float(np.mean(self._closest[0] <= SAME_PLACE * self.target.city_map.spacing))

    @cached_property
    def excess(self) -> float:
        """How many times as long its tour is as a quick one by cheapest insertion.

        A near-optimal tour has about 0.85. Of a large map, one stretch of the tour is judged.
        """
        stretch = self.city_map.subset(self.tour[:_JUDGED_CITIES])
        quick = complete_tour(stretch.geometry, Places(stretch.points), np.empty(0, np.int32))
        return stretch.length(np.arange(len(stretch), dtype=np.int32)) / (
            stretch.length(quick) or 1
        )

    @property
    def trust(self) -> float:
        """The source's prior in Eq. 14. It is 1 unless its tour is longer than a quick one."""
        return max(self.excess, 1.0) ** -_DISTRUST

    @cached_property
    def partners(self) -> Cities:
        """For each city of the target, the one that stands for it on this map, or -1.

        The further the cities have moved, the further partners may be apart. A city of this map
        stands only for the closest of those that it is nearest to.
        """
        gaps, nearest = self._closest
        found = gaps[nearest >= 0]
        moved = np.quantile(found, 0.25) if len(found) else 0.0
        reach = max(_REACH_IN_MOVES * moved, SAME_PLACE * self.target.city_map.spacing)
        minimum = np.full(len(self.places), reach)
        np.minimum.at(minimum, nearest, gaps)
        return np.where(gaps == minimum[nearest], nearest, -1)

    @cached_property
    def same_stops(self) -> Cities:
        """Like `partners`, but by name where both have names, and strict about the place."""
        target, (gaps, _) = self.target.city_map, self._closest
        is_exact = (gaps == 0) | (np.count_nonzero(gaps == 0) < np.sum(self.partners >= 0) / 2)
        by_place, by_name = np.where(is_exact, self.partners, -1), namesakes(self.city_map, target)
        if not len(named := np.flatnonzero(by_name >= 0)):
            return _once(by_place)
        moves = np.hypot(*(self.places.points[by_name[named]] - target.points[named]).T)
        if np.median(moves) > _REACH * target.spacing:  # These names only number the rows.
            return _once(by_place)
        return _once(
            np.where([bool(name) for name in target.names or target.labels], by_name, by_place)
        )

    @cached_property
    def bridged(self) -> Cities:
        """The shared cities, numbered as in the target, in the order of this map's tour."""
        return bridged_tour(self.partners, self.tour)

    @cached_property
    def completed(self) -> Tour:
        """A tour of the target: `bridged`, with the other cities inserted."""
        return complete_tour(self.target.city_map.geometry, self.target.places, self.bridged)


def _once(partners: Cities) -> Cities:
    """Of several cities in one place, only the first keeps the partner."""
    firsts = np.unique(partners, return_index=True)[1]
    return np.where(np.isin(np.arange(len(partners)), firsts), partners, -1).astype(np.int32)


def _points_near(source: CityMap, target: CityMap) -> Floats:
    """A source's points, with its longitudes counted as the target's are: 190° or -170°."""
    if not (source.on_globe and target.on_globe):
        return source.points
    middle = (target.points[:, 0].min() + target.points[:, 0].max()) / 2
    turns = np.round((source.points[:, :1] - middle) / 360)
    return source.points - turns * (360, 0)


def compare(target: Target, sources: Sequence[Source]) -> tuple[Floats, Floats]:
    """Each source's similarity and absolute fit."""
    likelihoods, own = sampled_likelihoods(target, sources, target.widths)
    likelihoods *= [source.trust for source in sources]
    return similarities(likelihoods), absolute_fits(likelihoods, own)


def sampled_likelihoods(
    target: Target, sources: Sequence[Source], widths: Widths
) -> tuple[Floats, float]:
    """Return the likelihoods of the sources and of the target, given its candidate edges."""

    def likelihood_of(places: Places, tour: Tour | None) -> float:
        rows = np.unique(places.nearest(target.samples.origins, _REACH))
        return likelihood(target.samples, table_samples(places, tour, rows), widths, _REACH)

    likelihoods = np.array([likelihood_of(source.places, source.tour) for source in sources])
    return likelihoods, likelihood_of(target.places, None)
