"""A map that pans and zooms, names the city under the pointer, and can be worked on by a tool."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot import ARROWS, Plot
from antomata.gui.plot.transform import ViewTransform, bounds
from antomata.gui.tsp.canvas.layers import Land, Layer, Loupe, Spots, Tags, round_the_globe
from antomata.gui.tsp.canvas.pane import KeptPane, Pane
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap

_REACH = 11
"""How near, in pixels, the pointer has to be to a city."""
_PADDING = 0.04
_SIDEWAYS_COST = 2.0


class Tool:
    """Takes the mouse and the keys before panning does. The city at hand is `plot.pointed`."""

    def press(self) -> bool:
        """Say whether the tool takes the drag that may follow."""
        return False

    def drag(self, place: Floats, city: int | None) -> None: ...

    def release(self) -> None: ...

    def click(self, place: Floats) -> None:
        """A press that the tool did not take has ended where it began."""

    def hover(self, place: Floats) -> None: ...

    def key(self, event: QKeyEvent) -> bool:
        return False


class MapPlot(Plot):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.city_map: CityMap | None = None
        self.layers: Sequence[Layer] = ()
        self.pointed: int | None = None
        self.tool: Tool | None = None
        self.aside = 0.0
        """The room that is kept free on the right, as a share of the map's width."""
        self._pressed_at: QPointF | None = None
        self._tool_drags = False
        self._ground, self._lowest, self._others = (KeptPane(self.view) for _ in range(3))
        self._film = Pane(self.view)
        self._loupe = KeptPane(self.view, glides=False)
        self._pointer = Pane(self.view)
        self.setAcceptDrops(False)  # They are the window's.
        self.setAccessibleDescription(
            tr("Arrow keys pan, + and − zoom, 0 shows all, and Ctrl with an arrow picks a city.")
        )

    @property
    def transform(self) -> ViewTransform:
        return ViewTransform.of(self.view)

    @property
    def moving(self) -> Sequence[Layer]:
        return self._film.layers

    def show_map(self, city_map: CityMap, layers: Sequence[Layer], reframe: bool = True) -> None:
        """`reframe` lets a new map bring all of itself into view."""
        is_new, self.city_map, self.layers = city_map is not self.city_map, city_map, layers
        if is_new and (reframe or (self.pointed or 0) >= len(city_map)):
            self.pointed = None
        if is_new and reframe:
            self.reframe()
        self._arrange()

    def clear_map(self) -> None:
        self.city_map, self.layers, self.pointed = None, (), None
        self.set_title("")
        self._arrange()

    def show_moving(self, layers: Sequence[Layer]) -> None:
        """Layers on top, which can change without the others being painted again."""
        self._film.show_layers(self._as_drawn(layers))

    def show_loupe(self, loupe: Loupe | None) -> None:
        self._loupe.show_layers([loupe] if loupe else [])

    def reframe(self) -> None:
        """Frame every city that is drawn. The user's own view stays if that changes nothing."""
        if self.city_map is None:
            return
        land = None if self.city_map.on_globe else self.city_map.outline
        shown = [self.city_map.points, None if land is None else land[np.isfinite(land[:, 0])]]
        shown += [layer.points for layer in self.layers if isinstance(layer, Spots)]
        low, high = bounds(
            np.vstack([bounds(each) for each in shown if each is not None and len(each)])
        )
        room = (high - low) * _PADDING
        high[0] += self.aside * max((high - low) / [1, self.city_map.aspect])
        x, y = zip((low - room).tolist(), (high + room).tolist(), strict=True)
        if self._home != {"xRange": x, "yRange": y}:
            self.view.setAspectLocked(True, self.city_map.aspect)
            self.frame(x, y)
            self.go_home()

    def point_at(self, city: int | None, reveal: bool = False) -> None:
        if reveal and city is not None and self.city_map:
            place = self.city_map.points[city]
            if self.transform.sides(place[None], -_REACH)[0]:
                self.view.translateBy(place - self.transform.place(self.view.rect().center()))
        if city != self.pointed:
            self.pointed = city
            self._mark_pointed()

    def point_towards(self, key: int, passed: Sequence[int] = ()) -> None:
        """At the nearest city that lies more or less the way of an arrow key."""
        if self.city_map is None:
            return
        points, direction = self.city_map.points, np.array(ARROWS[Qt.Key(key)])
        if self.pointed is None:
            costs = np.abs(points - self.transform.place(self.view.rect().center())).sum(axis=1)
        else:
            offsets = points - points[self.pointed]
            ahead, aside = offsets @ direction, np.abs(offsets @ direction[::-1])
            costs = np.where(ahead > 0, ahead + _SIDEWAYS_COST * aside, np.inf)
        costs[list(passed)] = np.inf
        if np.isfinite(costs.min()):
            self.point_at(int(costs.argmin()), reveal=True)

    def _arrange(self) -> None:
        """The lowest layer has a pane of its own, for what changes at every step."""
        outline = self.city_map.outline if self.city_map else None
        self._ground.show_layers([] if outline is None else [Land(outline)])
        layers = self._as_drawn(self.layers)
        self._lowest.show_layers(layers[:1])
        self._others.show_layers(layers[1:])
        self._mark_pointed()

    def _as_drawn(self, layers: Sequence[Layer]) -> Sequence[Layer]:
        on_globe = self.city_map and self.city_map.on_globe
        return list(map(round_the_globe, layers)) if on_globe else layers

    def _mark_pointed(self) -> None:
        marks: list[Layer] = []
        if self.city_map and (city := self.pointed) is not None and city < len(self.city_map):
            place = self.city_map.points[[city]]
            marks = [
                Spots(place, "accent", 14, hollow=True),
                Spots(place, "text", 5),
                Tags(place, (self.city_map.city_name(city),), "text", "tip"),
            ]
        self._pointer.show_layers(marks)

    def _under(self, event: QMouseEvent) -> tuple[Floats, int | None]:
        """The place under the pointer, and the city within reach of it."""
        transform = self.transform
        place = transform.place(self.view.mapFromScene(self.mapToScene(event.position().toPoint())))
        if not self.city_map:
            return place, None
        x, y = self.city_map.points.T
        squares = ((x - place[0]) * transform.scale[0]) ** 2 + (
            (y - place[1]) * transform.scale[1]
        ) ** 2
        nearest = int(squares.argmin())
        return place, nearest if squares[nearest] <= (_REACH * theme.scale) ** 2 else None

    def _has_moved(self, event: QMouseEvent) -> bool:
        if self._pressed_at is not None:
            way = (event.position() - self._pressed_at).manhattanLength()
            self._pressed_at = (
                self._pressed_at if way < QApplication.startDragDistance() / 2 else None
            )
        return self._pressed_at is None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tool and self.city_map and event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position()
            self.point_at(self._under(event)[1])
            self._tool_drags = self.tool.press()
        if not self._tool_drags:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        has_moved = self._has_moved(event)
        if self.tool and self._tool_drags:
            if has_moved:
                self.tool.drag(*self._under(event))
            return
        super().mouseMoveEvent(event)
        if not event.buttons():
            place, city = self._under(event)
            self.point_at(city)
            if self.tool:
                self.tool.hover(place)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._tool_drags:
            super().mouseReleaseEvent(event)
        if self.tool and self._tool_drags:
            self.tool.release()
        elif self.tool and not self._has_moved(event):
            place = self._under(event)[0]
            if not self.transform.sides(place[None], 0)[0]:
                self.tool.click(place)
        self._pressed_at, self._tool_drags = None, False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event) if self.tool else super().mouseDoubleClickEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        if not self.tool:
            self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.point_towards(event.key())
        elif not (self.tool and self.city_map and self.tool.key(event)):
            super().keyPressEvent(event)
