"""The paper's two stages: how similar each source is, and which of its samples to transfer."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.edges import NO_EDGES, Cities, Edges
from antomata.models.tsp.transfer.fit import absolute_fits, fits, likelihood, similarities
from antomata.models.tsp.transfer.relation import Source, Target, sampled_likelihoods
from antomata.models.tsp.transfer.samples import Samples, gather, table_samples
from antomata.models.tsp.transfer.selection import Offer
from antomata.models.tsp.transfer.settings import TransferSettings

_REACH = 12
"""The sums of Eq. 10 and 11 run over the moves of this many nearest cities, at usual widths."""
_WIDEST_REACH = 128
_SHOWN_PER_CITY = 3


@dataclass(frozen=True)
class Knowledge:
    """What one run knows of the sources once it has sampled the target."""

    likelihoods: Floats
    own_likelihood: float
    trust: Floats
    """Each source's prior, which `likelihoods` includes."""
    offers: tuple[Offer, ...]
    sampled: Edges
    sample_count: int

    @property
    def similarity(self) -> Floats:
        return similarities(self.likelihoods)

    @property
    def fit(self) -> Floats:
        return absolute_fits(self.likelihoods, self.own_likelihood)

    def adapted(self, change: MapChange) -> Knowledge:
        """Return the same knowledge for a changed map, without the edges of changed cities."""
        offers = []
        for edges, standings, known in self.offers:
            moved = change.successors[edges]
            kept = ((moved >= 0) & ~change.moved[moved]).all(axis=1)
            offers.append(Offer(moved[kept], standings[kept], change.carried(known, False)))
        return replace(self, offers=tuple(offers), sampled=NO_EDGES)


class SourceComparison:
    """Compares samples of one target with its sources."""

    def __init__(
        self, target: Target, sources: tuple[Source, ...], settings: TransferSettings
    ) -> None:
        self._target = target
        self._sources = sources
        self._widths = widths = settings.widths(target.city_map.spacing)
        self._trust = np.array([each.trust if settings.judge_sources else 1.0 for each in sources])
        wider = max(widths.sample / target.widths.sample, 1.0)
        self._reach = int(min(_REACH * wider * wider, _WIDEST_REACH))

    def knowledge(self, samples: Samples) -> Knowledge:
        """Compare the sources with the moves of ants on the target."""
        own, *likelihoods = (
            likelihood(samples, table, self._widths, self._reach) for table in self._tables
        )
        offers = []
        for source, table in zip(self._sources, self._tables[1:], strict=True):
            edges = tour_edges(source.completed)
            offers.append(
                Offer(edges, self._standings(samples, table, edges), source.partners >= 0)
            )
        return Knowledge(
            self._trust * likelihoods,
            own,
            self._trust,
            tuple(offers),
            _commonest(samples, _SHOWN_PER_CITY * len(self._target.places)),
            int(samples.counts.sum()),
        )

    def knowledge_at_scale(self) -> Knowledge:
        """Compare the sources with a sample of the target's candidate edges, and select none."""
        likelihoods, own = sampled_likelihoods(self._target, self._sources, self._widths)
        shown = Edges(self._target.samples.edges, self._target.samples.values.astype(np.float32))
        return Knowledge(self._trust * likelihoods, own, self._trust, (), shown, len(shown.ends))

    @cached_property
    def _tables(self) -> list[Samples]:
        """The samples of the target's own table, and of each source's."""
        learned = [(self._target.places, None), *((s.places, s.tour) for s in self._sources)]
        return [
            table_samples(places, tour, np.arange(len(places), dtype=np.int32))
            for places, tour in learned
        ]

    def _standings(self, samples: Samples, table: Samples, edges: Cities) -> Floats:
        def fit_of(these: Samples) -> Floats:
            return fits(these, samples, self._widths, self._reach)

        points, ones = self._target.places.points, np.ones(len(edges))
        forwards = fit_of(gather(points, edges, ones))
        backwards = fit_of(gather(points, edges[:, ::-1], ones))
        ranked = np.sort(fit_of(table))
        better = len(ranked) - np.searchsorted(ranked, np.maximum(forwards, backwards), "right")
        return better / (len(ranked) + 1)


def tour_edges(tour: Cities) -> Cities:
    """Each edge once: a tour of two cities has one, and a tour of one has none."""
    return np.column_stack([tour, np.roll(tour, -1)])[: len(tour) if len(tour) > 2 else -1]


def whole_tour(tour: Cities) -> Edges:
    ends = tour_edges(tour)
    return Edges(ends, np.ones(len(ends), np.float32))


def whole_tours(sources: tuple[Source, ...]) -> tuple[Edges, ...]:
    """What is transferred when nothing is selected."""
    return tuple(whole_tour(source.bridged) for source in sources)


def _commonest(samples: Samples, maximum: int) -> Edges:
    if not len(samples.counts):
        return NO_EDGES
    order = np.argsort(-samples.counts, kind="stable")[:maximum]
    return Edges(samples.edges[order], (samples.counts[order] / samples.counts.max()).astype("f4"))
