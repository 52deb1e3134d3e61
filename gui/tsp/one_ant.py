"""The picture of one followed ant: where it has been, its odds, and its wheel."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from antomata.gui.base.text import tr
from antomata.gui.plot.header import LegendEntry
from antomata.gui.tsp.canvas import Tool
from antomata.gui.tsp.canvas.layers import (
    Ants,
    Layer,
    Lines,
    Spots,
    Tags,
    Wheel,
    legs,
    loop,
    trail_layer,
)
from antomata.gui.tsp.explanation.numbers import percent
from antomata.gui.tsp.motion import Film
from antomata.gui.tsp.panes import Panes
from antomata.models.core.results import Floats
from antomata.models.tsp.activity import AntStep, Decision, Phase
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Edges

_SPIN_SECONDS, _WALK_SECONDS = 1.0, 0.5
_FULL_TRAIL = 2.0
"""A trail is at its widest from so many times the starting value, or the table's highest."""


class Asking(QObject, Tool):
    """A click on a city asks for the odds there, until the run moves on."""

    changed = Signal()

    def __init__(self, panes: Panes) -> None:
        super().__init__(panes)
        self._panes = panes
        self.city: int | None = None

    def click(self, place: Floats) -> None:
        self.city = self._panes.active.pointed
        self.changed.emit()

    def key(self, event: QKeyEvent) -> bool:
        if is_enter := event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click(np.zeros(2))
        return is_enter


class AntScene:
    def __init__(self, target: CityMap, ant: AntStep, ink: str, asked: int | None) -> None:
        self._target, self._ant, self._ink, self._asked = target, ant, ink, asked
        self._here = int(ant.walk[ant.position - 1])
        self._deciding = self._here if asked is None and ant.choice else asked

    @property
    def legend(self) -> list[LegendEntry]:
        return [LegendEntry(tr("Pheromone"), "trail"), LegendEntry(tr("This ant"), self._ink)]

    def layers(self) -> list[Layer]:
        ant, points, names = self._ant, self._target.points, self._target.labels
        walked = ant.walk[: ant.position]
        is_walking = ant.phase.value <= Phase.HOME.value
        faded = walked[:-1] if ant.phase == Phase.CHOICE else walked[:0]
        bright = np.setdiff1d(ant.walk, faded)
        layers: list[Layer] = [self._trails()]
        if ant.phase != Phase.EVAPORATION:
            way = legs(walked) if is_walking else loop(walked)
            layers.append(Lines(points, way, self._ink, 2.5 if is_walking else 1.2))
        texts = [names[city] for city in bright]
        if self._deciding is not None:
            options, chances = ant.odds(self._deciding)
            ends = np.column_stack([np.full(len(options), self._deciding), options])
            layers.append(Lines(points, ends, "text", 1.2, 0.7, dash=5))
            odds = dict(zip(options.tolist(), map(percent, chances), strict=True))
            texts = [f"{names[at]}: {odds[at]}" if at in odds else names[at] for at in bright]
            layers.append(Spots(points[[self._deciding]], self._ink, 20, hollow=True))
        return [
            *layers,
            Spots(points[faded], "faint", 9, hollow=True),
            Spots(points[bright], "text", 10),
            Tags(points[faded], tuple(names[city] for city in faded), "faint", "value"),
            Tags(points[bright], tuple(texts), "text", "tip"),
        ]

    def _trails(self) -> Lines:
        """All three moments of an iteration share one scale, so that evaporation can be seen."""
        ant = self._ant
        a, b = np.triu_indices(len(ant.trail), 1)
        full = np.max(ant.trails, initial=_FULL_TRAIL)
        strengths = (np.maximum(ant.trail[a, b], ant.trail[b, a]) / full) ** 0.5
        trails = Edges(np.column_stack([a, b]).astype(np.int32), strengths.astype(np.float32))
        return trail_layer(self._target.points, trails, 9 if len(ant.trail) <= 15 else 5)

    def film(self, speed: float | None) -> Film | None:
        """The wheel spins, and then the ant walks. `speed` is None while the run is paused."""
        ant = self._ant
        if self._asked is not None:
            wheel = self._wheel(self._asked)
            return Film(0, lambda _: [wheel], remains=True)
        if ant.phase.value > Phase.HOME.value:
            return None
        there = int(ant.walk[ant.position % len(ant.walk)])
        start, end = self._target.points[[self._here, there]]
        spins = bool(ant.choice and ant.choice.decision == Decision.ROULETTE)
        seconds = _WALK_SECONDS + _SPIN_SECONDS * spins
        wheels = [self._wheel(self._here, there)] if ant.choice else []

        def layers(share: float) -> list[Layer]:
            way = max(1 - (1 - share) * seconds / _WALK_SECONDS, 0.0)
            left = max(1 - share * seconds / _SPIN_SECONDS, 0.0) * spins
            place = start + 0.8 * way * (end - start)
            shown = [
                replace(each, needle=(each.needle or 0) - 3 * left**2, chosen=None)
                if left
                else each
                for each in wheels
            ]
            return [
                Lines(np.array([start, place]), np.array([[0, 1]]), self._ink, 2.5),
                Ants(place[None], (end - start)[None], self._ink),
                *shown,
            ]

        return Film(min(seconds, 0.8 / speed) if speed else seconds, layers, remains=True)

    def _wheel(self, city: int, chosen: int | None = None) -> Wheel:
        options, chances = self._ant.odds(city)
        title = tr("The wheel at {city}", city=self._target.city_name(city))
        wheel = Wheel(title, tuple(map(self._target.city_name, options)), chances, self._ink)
        if chosen not in options:
            return wheel
        at = options.tolist().index(chosen)
        return replace(wheel, needle=chances[:at].sum() + chances[at] / 2, chosen=at)
