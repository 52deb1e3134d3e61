"""The [target] and [[sources]] tables of an experiment."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal

from antomata.models.core.errors import InputError
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.settings import Settings, setting
from antomata.models.tabular.columns import LEGACY
from antomata.models.tsp.instance.generators import Shape
from antomata.models.tsp.instance.limits import MAX_CITIES
from antomata.models.tsp.io.headings import Role, coordinate_pair, lists_roads

DEFAULT_MAP = f"{BUNDLED}us532"
DEFAULT_COUNT = 100

MetricName = Literal[
    "euclidean", "euc_2d", "ceil_2d", "att", "man_2d", "max_2d", "great_circle", "geo", "geom"
]


@dataclass(frozen=True, kw_only=True)
class MapChoice(Settings):
    """Where a map comes from: one of `map`, `cities`, `generator` and `overlap`.

    With none of them, a target is the bundled map, and a source draws on the target's origin.
    """

    name: str = setting("", "Name", "What the map is called in lists and results.")
    map: str = setting("", "File", "The file of cities.", path=True, show="never")
    cities: str = setting("", "Cities", "The text of a file of cities.", show="never")
    columns: tuple[Role, ...] = setting(
        (),
        "Columns",
        "What each column of a table holds: x, y, longitude, latitude, name or skip.",
        show="never",
    )
    encoding: str = setting(
        "", "Encoding", "The encoding of the file's text, such as gb18030.", show="never"
    )
    generator: Shape | None = setting(
        None,
        "Pattern",
        "How the cities are laid out.",
        titles={"uniform": "Uniform", "clusters": "Clusters", "grid": "Grid", "circle": "Circle"},
    )
    count: int | None = setting(
        None, "Cities", "How many cities to generate.", minimum=1, maximum=MAX_CITIES
    )
    overlap: float | None = setting(
        None,
        "Overlap",
        "The share of the target's cities that this source has too. Its others are new.",
        symbol="Ω",
        minimum=0,
        maximum=1,
    )
    sample: int | None = setting(
        None, "Sample", "Use only so many of the cities, drawn at random.", minimum=1
    )
    jitter: float = setting(
        0.0,
        "Jitter",
        "How far a city may be moved at random, in typical gaps between neighbours. "
        "Within 0.1 it still counts as the same city.",
        minimum=0,
        maximum=100,
    )
    mirror: bool = setting(False, "Mirror image", "Swap east and west.")
    metric: MetricName | None = setting(
        None,
        "Distance",
        "How distances are measured, if not in the map's own way.",
        titles={
            "euclidean": "Straight line",
            "euc_2d": "Straight line, rounded",
            "ceil_2d": "Straight line, rounded up",
            "att": "Pseudo-Euclidean (ATT)",
            "man_2d": "Manhattan, rounded",
            "max_2d": "Longer axis, rounded",
            "great_circle": "Great circle, km",
            "geo": "Great circle, rounded (GEO)",
            "geom": "Great circle, whole metres (GEOM)",
        },
    )
    draw: int | None = setting(
        None,
        "Draw number",
        "Another number gives other random cities. By default, the map's place in the list.",
        minimum=0,
        maximum=10**9,
        show="folded",
    )
    tour: tuple[int, ...] = setting(
        (), "Tour", "A known good tour: the cities' positions, from 1.", show="never"
    )

    start: str = setting("", "Start", "The first stop, by name or by position from 1.")
    end: str = setting("", "End", "The last stop, if the round does not return.")
    open: bool = setting(False, "End anywhere", "There is no way back, and any stop may be last.")
    legs: tuple[tuple[str, str], ...] = setting(
        (), "Fixed legs", "Pairs of stops that must follow each other.", show="never"
    )
    places: str = setting(
        "", "Places", "A file of coordinates for a table of distances.", path=True, show="never"
    )

    def __post_init__(self) -> None:
        """A position may be given as a number."""
        for key in ("start", "end", "legs"):
            object.__setattr__(self, key, _as_text(getattr(self, key)))
        super().__post_init__()

    @property
    def origins(self) -> list[str]:
        """The keys that say where the cities come from."""
        keys = ("map", "cities", "generator", "overlap")
        return [key for key in keys if getattr(self, key) not in (None, "")]

    @property
    def is_random(self) -> bool:
        """Whether another draw gives other cities."""
        scattered = self.generator in ("uniform", "clusters") or self.overlap not in (None, 1)
        return scattered or self.sample is not None or self.jitter > 0

    def check(self) -> None:
        if len(self.origins) > 1:
            first, second, *_ = self.origins
            raise InputError("Cannot be given together with {other}.", other=first).at(second)
        if self.end and self.open:
            raise InputError("Cannot be given together with {other}.", other="end").at("open")
        if self.count is not None and self.generator is None:
            raise InputError("Needs a generator. To use part of a map, set sample.").at("count")
        if self.columns not in ((), LEGACY) and not (
            coordinate_pair(self.columns) or lists_roads(self.columns)
        ):
            raise InputError(
                "Must name x and y, or latitude and longitude, or from, to and distance, once."
            ).at("columns")


def _as_text(stops: Any) -> Any:
    if isinstance(stops, list | tuple):
        return tuple(map(_as_text, stops))
    return str(stops) if isinstance(stops, Integral) and not isinstance(stops, bool) else stops
