"""Puts a method's run, or a source, on one of the maps."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.base.theme import source as source_ink
from antomata.gui.plot.header import LegendEntry
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.canvas.layers import city_layers, tour_layer
from antomata.gui.tsp.motion import Film, film_of
from antomata.gui.tsp.one_ant import AntScene
from antomata.gui.tsp.panes import Panes
from antomata.gui.tsp.scene import Scene, choice_loupe
from antomata.gui.tsp.titles import length_text, map_title, tour_title
from antomata.models.core.timeline import Frame
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.snapshot import SourceView, TransferSnapshot

TransferFrame = Frame[TransferExperiment, TransferSnapshot]
_WHEEL_ROOM = 0.42


class View(NamedTuple):
    """What the user has asked to see."""

    parts: set[str]
    overlaid: Sequence[int]
    draft: CityMap | None
    asked: int | None
    """The city whose odds a followed ant's map shows."""
    speed: float | None
    """The steps a second, or None while the run is paused."""
    is_still: bool
    """Whether a followed ant's move shows only as its outcome."""
    is_edited: bool


class PanePainter:
    def __init__(self, panes: Panes) -> None:
        self._panes = panes
        self._filmed: dict[MapPlot, tuple[object, ...]] = {}

    def show_source(self, plot: MapPlot, source: SourceView, index: int) -> None:
        city_map = source.city_map
        tour = tour_layer(city_map, source.tour, source_ink(index), 2)
        plot.set_title(tr("Source {map}", map=map_title(city_map)))
        plot.set_legend([LegendEntry(tr("Tour of {name}", name=source.name), tour.ink)])
        plot.show_map(city_map, [tour, *city_layers(city_map, over_a_tour=True, named=False)])
        plot.show_loupe(None)
        self._play(plot, lambda: None, None)

    def show_method(
        self, plot: MapPlot, frame: TransferFrame, index: int, look: tuple[str, str], view: View
    ) -> None:
        snapshot, (name, ink), parts = frame.snapshot, look, view.parts
        method, target = snapshot.methods[index], view.draft or snapshot.target
        is_main, is_alone = plot is self._panes.main, len(self._panes.shown) == 1
        if view.draft or method.tour is None:
            plot.set_title(map_title(target) if is_alone else name)
        elif is_alone:
            plot.set_title(tour_title(target, name, method.length))
        else:
            plot.set_title(tr("{method}: {length}", method=name, length=length_text(method.length)))
        loupe = None
        if method.ant and not view.draft:
            followed = AntScene(target, method.ant, ink, view.asked)
            layers, legend = followed.layers(), followed.legend
            speed = np.inf if view.is_still else view.speed
            self._play(plot, partial(followed.film, speed), method, view.asked)
        else:
            scene, ghost = Scene(snapshot, method, ink, view.draft), frame.ghost
            earlier = (ghost.target, ghost.methods[index]) if ghost else None
            scene.compose(parts, view.overlaid, earlier)
            layers, legend = scene.layers, scene.legend
            if "choice" in parts and is_main:
                loupe = choice_loupe(snapshot, method.activity, ink)
            moves = bool(parts & {"ants", "turns"})
            film = partial(film_of, snapshot, method, view.speed) if moves else lambda: None
            self._play(plot, film, method, moves, view.speed)
        is_same = plot.city_map is not None and plot.city_map.name == target.name
        aside, plot.aside = plot.aside, _WHEEL_ROOM * bool(frame.settings.follow)
        plot.set_legend(legend)
        plot.show_map(target, layers, reframe=not (view.is_edited and is_same))
        plot.show_loupe(loupe)
        if aside != plot.aside:
            plot.reframe()

    def _play(
        self, plot: MapPlot, film: Callable[[], Film | None], step: object, *manner: object
    ) -> None:
        """Show the film of a step once, and anew if its `manner` changes."""
        filmed, *before = self._filmed.get(plot, (None,))
        if step is not filmed or list(manner) != before:
            self._filmed[plot] = step, *manner
            self._panes.projectors[plot].show(film())
