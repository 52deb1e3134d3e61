"""What moves on the map between one step and the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QVariantAnimation

from antomata.gui.base.text import tr
from antomata.gui.base.theme import source as source_ink
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.canvas.layers import Ants, Caption, Layer, Lines, legs, loop
from antomata.models.core.results import Floats
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.experiment import Stage
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.snapshot import MethodView, TransferSnapshot

_WALKING_SPEED = 2
"""Steps a second up to which the ants are seen to walk."""
_EASY_PACE, _FASTEST_PACE = 7, 20
"""An ant walks so many edges a second."""
_LONGEST_WALK_SECONDS = 30
_TRAIL = 6
"""How many edges an ant's trail takes to fade."""
_TURN_SECONDS = 1.4
"""For each source, while the run is paused."""
_MAX_CITIES = 1_000
"""On a larger map a source's turn would not be drawn in a frame's time."""


class Film(NamedTuple):
    seconds: float
    layers: Callable[[float], Sequence[Layer]]
    """The picture when so large a share of the time has passed."""
    remains: bool = False
    """Whether its last picture stays."""


class Projector(QVariantAnimation):
    def __init__(self, plot: MapPlot) -> None:
        super().__init__(plot)
        self._plot = plot
        self._film: Film | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._show)
        self.finished.connect(self._end)

    def show(self, film: Film | None) -> None:
        self.stop()
        self._film = film
        if film and film.seconds:
            self.setDuration(round(1000 * film.seconds))
            self._show(0.0)
            self.start()
        else:
            self._end()

    def _end(self) -> None:
        film, self._film = self._film, None
        last = film.layers(1.0) if film and film.remains else []
        if last or self._plot.moving:
            self._plot.show_moving(last)

    def _show(self, share: float) -> None:
        if self._film:
            self._plot.show_moving(self._film.layers(share))


def stage_seconds(sources: int, speed: float) -> float:
    """How long play rests on a stage of transfer, which is one step and would flash by."""
    return min(0.5 + 0.5 * sources, 3.0) * min(1.0, 10 / speed)


def film_of(snapshot: TransferSnapshot, method: MethodView, speed: float | None) -> Film | None:
    """`speed` is in steps a second, or None while the run is paused."""
    if snapshot.stage in (Stage.SAMPLING, Stage.LEARNING):
        if method.activity.walks.size and (speed or 0) <= _WALKING_SPEED:
            return _walk(snapshot.target.points, method.activity, speed)
        return None
    turns = (
        _comparisons(snapshot)
        if snapshot.stage == Stage.SIMILARITY
        else _transfers(snapshot, method)
    )
    if not turns:
        return None
    at_play = speed and max(stage_seconds(len(snapshot.sources), speed), 1 / speed)
    return Film(
        at_play or _TURN_SECONDS * len(turns),
        lambda share: turns[min(int(share * len(turns)), len(turns) - 1)],
    )


def _comparisons(snapshot: TransferSnapshot) -> list[list[Layer]]:
    """Each source's tour in turn, over the moves that it is compared with."""
    turns = []
    for at, source in enumerate(snapshot.sources):
        text = tr("{name}: similarity {share:.2f}", name=source.name, share=source.similarity)
        ends = loop(source.tour)
        turns.append(_turn(source.city_map.points, ends, source_ink(at), text))
    return turns


def _transfers(snapshot: TransferSnapshot, method: MethodView) -> list[list[Layer]]:
    turns = []
    for at, (source, (ends, _)) in enumerate(
        zip(snapshot.sources, method.transferred, strict=False)
    ):
        text = tr("Edges from {name}: {count:,}", name=source.name, count=len(ends))
        turns.append(_turn(snapshot.target.points, ends, source_ink(at), text))
    return turns


def _turn(points: Floats, ends: np.ndarray, ink: str, text: str) -> list[Layer]:
    caption = Caption(text, ink)
    return [Lines(points, ends, ink, 6, 0.4), caption] if len(points) <= _MAX_CITIES else [caption]


def procession(points: Floats, tour: Tour, ink: str) -> Film:
    """Film a file of ants that walk `tour` once, and leave it behind as a band."""
    way = points[np.append(tour, tour[0])]
    milestones = np.r_[0, np.hypot(*np.diff(way, axis=0).T).cumsum()]
    behind = np.linspace(0, 0.06, 4)

    def layers(share: float) -> list[Layer]:
        walked = (share * (1 + behind[-1]) - behind) * milestones[-1]
        places = np.column_stack([np.interp(walked, milestones, each) for each in way.T])
        passed = np.searchsorted(milestones, walked).clip(1, len(tour))
        band = np.vstack([way[: passed[0]], places[:1]])
        out = (walked > 0) & (walked < milestones[-1] * (share < 1))
        return [
            Lines(band, legs(np.arange(len(band), dtype=np.int32)), ink, 9, 0.28),
            Ants(places[out], (way[passed] - way[passed - 1])[out], ink),
        ]

    return Film(min(2 + len(tour) / 10, 6), layers, remains=True)


def _walk(points: Floats, activity: Activity, speed: float | None) -> Film:
    """Film as much of each tour as there is time for, around the choice that is explained."""
    walks = np.hstack([activity.walks, activity.walks[:, :1]])
    edges = walks.shape[1] - 1
    seconds = 1 / speed if speed else min(max(edges / _EASY_PACE, 2), _LONGEST_WALK_SECONDS)
    span = min(edges, round(seconds * _FASTEST_PACE))
    middle = activity.choice.position if activity.choice else 0
    first = min(max(middle - span // 2, 0), edges - span)

    def layers(share: float) -> list[Layer]:
        done = min(int(share * span), span - 1)
        part = share * span - done
        trails = points[walks[:, first + max(done - _TRAIL, 0) : first + done + 2]]
        headings = trails[:, -1] - trails[:, -2]
        trails[:, -1] = trails[:, -2] + part * headings
        ants, length = trails.shape[:2]
        ends = legs(np.arange(length, dtype=np.int32)) + length * np.arange(ants)[:, None, None]
        fading = np.tile(np.linspace(0.15, 1, _TRAIL + 1)[1 - length :], ants)
        return [
            Lines(trails.reshape(-1, 2), ends.reshape(-1, 2), "text", 1.5, 0.7, strengths=fading),
            Ants(trails[:, -1], headings, "text"),
        ]

    return Film(seconds, layers)
