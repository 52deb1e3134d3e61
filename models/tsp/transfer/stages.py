"""The paper's two stages: how similar each source is, and which of its samples to transfer."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.edges import NO_EDGES, Cities, Edges
from antomata.models.tsp.transfer.fit import Widths, absolute_fits, fits, likelihood, similarities
from antomata.models.tsp.transfer.places import positions
from antomata.models.tsp.transfer.relation import Source, Target, sampled_likelihoods
from antomata.models.tsp.transfer.samples import Samples, gather, table_samples

_REACH = 12
"""The sums of Eq. 10 and 11 run over the moves of this many nearest cities, at usual widths."""
_WIDEST_REACH = 128
_SHOWN_PER_CITY = 3


@dataclass(frozen=True)
class Knowledge:
    """What one run knows of the sources once it has sampled the target."""

    likelihoods: Floats
    own_likelihood: float
    edges: tuple[Cities, ...]
    """The `intact_edges` of each source."""
    standings: tuple[Floats, ...]
    """For each of those edges, the share of the source's samples that fit the target better."""
    sampled: Edges
    sample_count: int

    @property
    def similarity(self) -> Floats:
        return similarities(self.likelihoods)

    @property
    def fit(self) -> Floats:
        return absolute_fits(self.likelihoods, self.own_likelihood)

    def transferred(self, source: int, share: float) -> Edges:
        """Stage II: the tour edges among the best `share` of a source's samples (Eq. 15)."""
        chosen = self.standings[source] < share
        strengths = 1.0 - self.standings[source][chosen]
        return Edges(self.edges[source][chosen], strengths.astype(np.float32))


class SourceComparison:
    """Compares samples of one target with its sources."""

    def __init__(self, target: Target, sources: tuple[Source, ...], widths: Widths) -> None:
        self._target = target
        self._sources = sources
        self._widths = widths
        wider = max(widths.sample / target.widths.sample, 1.0)
        self._reach = int(min(_REACH * wider * wider, _WIDEST_REACH))

    def knowledge(self, samples: Samples) -> Knowledge:
        """Compare the sources with the moves of ants on the target."""
        own, *likelihoods = (
            likelihood(samples, table, self._widths, self._reach) for table in self._tables
        )
        standings = (
            self._standings(samples, table, edges)
            for table, edges in zip(self._tables[1:], self._edges, strict=True)
        )
        return Knowledge(
            np.array(likelihoods),
            own,
            self._edges,
            tuple(standings),
            _commonest(samples, _SHOWN_PER_CITY * len(self._target.places)),
            int(samples.counts.sum()),
        )

    def knowledge_at_scale(self) -> Knowledge:
        """Compare the sources with a sample of the target's candidate edges, and select none."""
        likelihoods, own = sampled_likelihoods(self._target, self._sources, self._widths)
        samples, count = self._target.samples, len(self._sources)
        shown = Edges(samples.edges, samples.values.astype(np.float32))
        return Knowledge(
            likelihoods,
            own,
            (NO_EDGES.ends,) * count,
            (np.empty(0),) * count,
            shown,
            len(shown.ends),
        )

    @cached_property
    def _tables(self) -> list[Samples]:
        """The samples of the target's own table, and of each source's."""
        learned = [(self._target.places, None), *((s.places, s.tour) for s in self._sources)]
        return [
            table_samples(places, tour, np.arange(len(places), dtype=np.int32))
            for places, tour in learned
        ]

    @cached_property
    def _edges(self) -> tuple[Cities, ...]:
        return tuple(intact_edges(source) for source in self._sources)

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


def intact_edges(source: Source) -> Cities:
    """The edges of a source's tour on the target, less those on which a new city belongs.

    An ant that took such an edge would pass the city by, and fetch it later by a long jump.
    """
    edges = tour_edges(source.bridged)
    ranks = positions(source.completed)[edges]
    return edges[(ranks[:, 1] - ranks[:, 0]) % len(source.completed) == 1]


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
