"""What `antomata.solve` returns."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from antomata.display import TextTable, as_html, as_text
from antomata.models import VERSION
from antomata.models.core.figures import Scatter
from antomata.models.core.text import Message
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io.destination import check_destination
from antomata.models.tsp.io.tours import write_tour
from antomata.models.tsp.lk.solving import Solution
from antomata.options import File

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Tour:
    """A round or a path on a map. It prints as a table, and a notebook draws it too.

    Attributes:
        order: The cities' positions in the map, from 0. They begin at `start`, or the first.
        length: Its length, with the way back unless it is a path. On the globe it is in km.
        seconds: The wall time of the search.
        iterations: How many iterations the search took.
        trace: The seconds and the length, for the first tour and for each improvement.
        sources: The `name`, `overlap` and `similarity` of each source.
        kept: With `keep`, the share of the source's legs that it has.
        seed: The seed of the search.
    """

    def __init__(
        self, city_map: CityMap, solution: Solution, seed: int, nodes: Sequence[Any] = ()
    ) -> None:
        self.city_map, self._solution, self._nodes = city_map, solution, nodes
        self.order: list[int] = solution.tour.tolist()
        self.length, self.seconds, self.seed = solution.length, solution.seconds, seed
        self.iterations, self.trace = solution.iterations, solution.trace
        self.kept = solution.kept
        self.sources = [asdict(source) for source in solution.sources]

    @property
    def stops(self) -> list[Any]:
        """The cities in order, as the nodes of a graph, the keys of a dict, or else by name."""
        return list(map(self._nodes.__getitem__ if self._nodes else self._name, self.order))

    def plot(self) -> Figure:
        """Return a matplotlib figure of the tour. Distances alone get a computed layout."""
        from antomata.models.experiments.report.drawing import draw  # Slow to import.

        city_map = self.city_map
        picture = Scatter(
            Message(""), city_map.points, city_map.aspect, city_map.legs(self._solution.tour)
        )
        return draw([(f"{city_map.name}: {self._length_text}", picture)], (6.0, 4.2))

    def save(self, file: File) -> None:
        """Write the stops as .csv, .gpx or .geojson, or under any other name as a TSPLIB tour.

        Args:
            file: A new file, or one that holds a tour or a list of stops.
        """
        check_destination(Path(file), self.city_map, [])
        write_tour(Path(file), self.city_map, self._solution.tour)

    def as_dict(self) -> dict[str, Any]:
        """Return what `antomata solve --json` prints, where `tour` counts from 1."""
        return {
            "cities": len(self.order),
            "length": _plain(self.length),
            "tour": [city + 1 for city in self.order],
            "seconds": self.seconds,
            "trace": [[seconds, _plain(length)] for seconds, length in self.trace],
            "sources": self.sources,
            "iterations": self.iterations,
            "seed": self.seed,
            "version": VERSION,
        } | ({} if self.kept is None else {"kept": self.kept})

    def stop_table(self) -> TextTable:
        """Return the stops as a table, for printing."""
        rows = [
            [str(at), " ".join(self._name(city).split())] for at, city in enumerate(self.order, 1)
        ]
        return TextTable(["Stop", "City"], rows, text_columns=2)

    def __repr__(self) -> str:
        return as_text(self._parts())

    def _repr_html_(self) -> str:
        return as_html(self._parts(), self.plot())

    def _name(self, city: int) -> str:
        return self.city_map.city_name(city)

    @property
    def _length_text(self) -> str:
        return f"{self.length:,.{'0f' if self.length.is_integer() else '10g'}}"

    def _parts(self) -> list[object]:
        sources = self._solution.sources
        rows = [[each.name, f"{each.overlap:.3f}", f"{each.similarity:.3f}"] for each in sources]
        length = "Length" + {
            Metric.GREAT_CIRCLE: " (km)",
            Metric.GEO: " (km)",
            Metric.GEOM: " (m)",
        }.get(self.city_map.metric, "")
        row = [self.city_map.name, f"{len(self.order):,}", self._length_text]
        return [
            *([TextTable(["Source", "Overlap", "Similarity"], rows), ""] if rows else []),
            TextTable(["Map", "Cities", length], [row]),
            *([] if self.kept is None else [f"It keeps {self.kept:.1%} of the source's legs."]),
            "",
            f"Seed {self.seed}, {self.iterations:,} iterations, {self.seconds:.2f} s",
        ]


def _plain(length: float) -> float:
    return int(length) if length.is_integer() else length
