"""What solved maps say about this one: a tour to start from, and where to doubt it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Geometry, Tour, edge_lengths, tour_length
from antomata.models.tsp.lk.candidates.neighbours import Cities, Edges
from antomata.models.tsp.lk.candidates.trees import ranking
from antomata.models.tsp.lk.greedy import greedy_tour
from antomata.models.tsp.lk.moves.journal import links_of
from antomata.models.tsp.lk.route import Indices
from antomata.models.tsp.transfer.relation import Source

_CREDIBLE = 1.03
"""A source has a say if its tour is within this factor of the best source's."""
_MAX_TRUSTED_DOUBT = 0.12
"""This doubt means about 2.5% of the cities replaced. Past it, a fresh start ends shorter."""


class Hint(NamedTuple):
    orders: list[Indices]
    """The completed tours of the sources that have a say, shortest first."""
    doubts: Floats
    """For each city: 1 if the map changed there, or else the share of sources that disagree."""

    @property
    def is_trusted(self) -> bool:
        """So little is in doubt that no other start need be tried."""
        return bool(self.doubts.mean() < _MAX_TRUSTED_DOUBT)


def make_hint(city_map: CityMap, sources: Sequence[Source], merged: Cities) -> Hint:
    """`merged` has the search's number for each city of the map."""
    lengths = np.array([city_map.length(source.completed) for source in sources])
    ranks = np.argsort(lengths, kind="stable")
    credible = np.count_nonzero(lengths <= lengths.min() + (_CREDIBLE - 1) * abs(lengths.min()))
    orders = [_renumbered(sources[rank].completed, merged) for rank in ranks[:credible]]
    links = np.sort([links_of(order) for order in orders], axis=2)
    doubts = (links != links[0]).any(axis=2).mean(axis=0)
    best = sources[ranks[0]]
    doubts[merged[best.completed[_is_changed(best)]]] = 1.0
    return Hint(orders, doubts)


def is_promising(hint: Hint, geometry: Geometry, edges: Edges) -> bool:
    """Whether its best tour is shorter than one that takes the shortest of `edges` first."""
    greedy = greedy_tour(geometry, edges.take(ranking(edge_lengths(geometry, edges)), axis=0))
    lengths = [tour_length(geometry, order.view(np.int32)) for order in (hint.orders[0], greedy)]
    return lengths[0] <= lengths[1]


def _renumbered(tour: Tour, merged: Cities) -> Indices:
    visits = merged[tour]
    return visits[np.sort(np.unique(visits, return_index=True)[1])].astype(np.uint32)


def _is_changed(source: Source) -> NDArray[np.bool_]:
    """For each stop of the completed tour: whether one of its edges is new to the source."""
    partners = source.partners[source.completed]
    gaps = np.abs(np.diff(np.argsort(source.tour)[np.r_[partners[-1], partners]]))
    kept = np.isin(gaps, (1, len(source.tour) - 1)) & (partners >= 0) & np.roll(partners >= 0, 1)
    return ~(kept & np.roll(kept, -1))
