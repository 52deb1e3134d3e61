"""The picture of one moment of a run."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.base.theme import source as source_ink
from antomata.gui.plot.header import LegendEntry
from antomata.gui.tsp.canvas.layers import (
    Ants,
    Layer,
    Lines,
    Loupe,
    Spots,
    Tags,
    city_layers,
    legs,
    source_layers,
    tour_layer,
    trail_layer,
)
from antomata.gui.tsp.explanation.numbers import percent
from antomata.gui.tsp.titles import length_text
from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.experiment import Stage
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.snapshot import MethodView, TransferSnapshot

PARTS = {
    "tour": mark("Best tour"),
    "pheromone": mark("Pheromone"),
    "transferred": mark("Transferred edges"),
    "ants": mark("Walking ants"),
    "choice": mark("An ant's choice"),
    "names": mark("City names"),
    "ghost": mark("Earlier run"),
}
"""What can be switched on and off."""
Ghost = tuple[CityMap, MethodView]

_MAX_ROOMY_CITIES = 200


@dataclass
class Scene:
    """Layers from the bottom up, with their legend."""

    snapshot: TransferSnapshot
    method: MethodView
    ink: str
    draft: CityMap | None = None
    """An edited target that has not been run yet."""
    layers: list[Layer] = field(default_factory=list)
    legend: list[LegendEntry] = field(default_factory=list)

    def compose(
        self, parts: Collection[str], overlaid: Collection[int], ghost: Ghost | None
    ) -> None:
        if self.draft:
            for index in overlaid:
                self._overlay(index)
            self.layers += city_layers(self.draft, named="names" in parts)
            return
        stage = self.snapshot.stage
        # While the eye should be on transfer, the method's own doings step back.
        transferring = stage in (Stage.SIMILARITY, Stage.SELECTION)
        if "pheromone" in parts and not transferring and not overlaid:
            self._pheromone()
        for index in overlaid:
            self._overlay(index)
        if stage == Stage.SELECTION or "transferred" in parts or overlaid:
            self._transferred(overlaid, prominent=stage == Stage.SELECTION or "tour" not in parts)
        if stage == Stage.SIMILARITY:
            self._samples()
        if "ghost" in parts and ghost and (earlier := ghost[1]).tour is not None:
            label = tr("Earlier run: {length}", length=length_text(earlier.length))
            self._add(label, tour_layer(ghost[0], earlier.tour, "muted", 1.5, dash=5))
        shows_transfer = transferring and bool(self.layers)
        tour = self.method.tour if "tour" in parts and not shows_transfer else None
        if tour is not None:
            settings = self.snapshot.settings
            label = tr("Best tour of run {run}", run=settings.first_run)
            self._add(
                label if settings.runs > 1 else tr("Best tour"),
                tour_layer(self.snapshot.target, tour, self.ink, 1.6),
            )
            if keeping := self.method.activity.keeping:
                self._add(tr("Changed legs"), Lines(self._points, keeping.changed, "bad", 3.5))
        if "choice" in parts:
            self._detour()
        self.layers += city_layers(self.snapshot.target, tour is not None, "names" in parts)

    @property
    def target(self) -> CityMap:
        return self.draft or self.snapshot.target

    @property
    def _points(self) -> Floats:
        return self.snapshot.target.points

    def _add(self, label: str, lines: Lines) -> None:
        if len(lines.ends):
            self.layers.append(lines)
            self.legend.append(LegendEntry(label, lines.ink, dash=lines.dash))

    def _pheromone(self) -> None:
        width = 7 if len(self._points) <= _MAX_ROOMY_CITIES else 4
        self._add(tr("Pheromone"), trail_layer(self._points, self.method.activity.pheromone, width))
        learned = trail_layer(self._points, self.method.activity.learned, width)
        self._add(tr("Learned roads"), replace(learned, ink="good", opacity=0.5))

    def _samples(self) -> None:
        ends, strengths = self.snapshot.sampled
        self._add(
            tr("Sampled moves"), Lines(self._points, ends, "text", 1.2, 0.9, strengths=strengths)
        )

    def _transferred(self, overlaid: Collection[int], prominent: bool) -> None:
        """While some sources are overlaid, only theirs."""
        given = [
            (at, edges)
            for at, edges in enumerate(self.method.transferred)
            if len(edges.ends) and (at in overlaid or not overlaid)
        ]
        is_crowded = len(self._points) > _MAX_ROOMY_CITIES
        width = 2.2 if prominent and len(given) == 1 else 1 if is_crowded else 1.5
        for strand, (index, edges) in enumerate(given):
            place = strand - (len(given) - 1) / 2 if prominent else _outwards(strand)
            lines = Lines(
                self._points,
                edges.ends,
                source_ink(index),
                width=width,
                opacity=1.0 if prominent else 0.8,
                aside=1.3 * width * place,
                is_detail=not prominent or len(given) > 1,
            )
            self._add(self.snapshot.sources[index].name, lines)

    def _detour(self) -> None:
        activity = self.method.activity
        if detour := activity.detour:
            stretch = legs(activity.walks[-1][: detour.cities])
            self.layers.insert(0, Lines(self._points, stretch, source_ink(detour.source), 8, 0.3))
            self.legend.append(LegendEntry(tr("Followed"), source_ink(detour.source), "area"))

    def _overlay(self, index: int) -> None:
        source, ink = self.snapshot.sources[index], source_ink(index)
        self.layers += source_layers(source.city_map, source.tour, ink)
        self.legend.append(LegendEntry(tr("Tour of {name}", name=source.name), ink, "area"))


def _outwards(strand: int) -> int:
    """1, -1, 2, -2, ..., which leaves the middle to the tour."""
    return (strand // 2 + 1) * (-1) ** strand


def choice_loupe(snapshot: TransferSnapshot, activity: Activity, ink: str) -> Loupe | None:
    """The move that "This step" describes: each candidate, with its share of the wheel."""
    choice, points = activity.choice or activity.rerouting, snapshot.target.points
    if choice is None:
        return None
    order = np.lexsort([-choice.probabilities, choice.candidates != choice.chosen])
    order = order[: max(3, 1 + np.count_nonzero(choice.probabilities[order[1:]] >= 0.01))]
    candidates, shares = choice.candidates[order], choice.probabilities[order]
    options = np.column_stack([np.full(len(candidates), choice.city), candidates])
    context: list[Layer] = [Spots(points, "faint", 4)]
    if activity.choice and len(activity.walks):
        walked = legs(activity.walks[-1][: activity.choice.position][-12:])
        context.insert(0, Lines(points, walked, ink, 1.5, 0.5))
    if ant := activity.rerouting:
        context += [
            Lines(points, ant.removed, "bad", 1.5, dash=1),
            Lines(points, ant.added, "good", 2),
        ]
    name = snapshot.target.city_name
    odds = (
        f"{name(city)}: {percent(share)}" for city, share in zip(candidates, shares, strict=True)
    )
    marks: list[Layer] = [
        Lines(points, options, "surface", 6, 0.9),
        Lines(points, options[1:], "text", 1.2, dash=5),
        Lines(points, options[:1], ink, 3),
        Spots(points[candidates], "text", 8, hollow=True),
        Spots(points[[choice.chosen]], ink, 9),
        Ants(points[[choice.city]], points[[choice.chosen]] - points[choice.city], ink),
        Tags(
            points[np.append(candidates, choice.city)], (*odds, name(choice.city)), "text", "value"
        ),
    ]
    subject = points[np.append(candidates, choice.city)]
    return Loupe(tr("An ant's choice"), snapshot.target, subject, context, marks)
