"""Solved maps that the user has kept, as ordinary files that outlast the window."""

import re
from datetime import date
from itertools import count
from pathlib import Path

from antomata.models.core.storage import data_folder
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.files import tour_beside
from antomata.models.tsp.io.tables import write_cities
from antomata.models.tsp.io.tours import write_tour

_MAX_LISTED = 15
_UNSAFE = re.compile(r"[^\w -]+")


def _folder() -> Path:
    return data_folder() / "sources"


def shelve(city_map: CityMap, tour: Tour) -> None:
    name = f"{_UNSAFE.sub('', city_map.name)[:40]} {date.today()}".strip()
    paths = (_folder() / f"{name}{f' ({n})' if n > 1 else ''}.csv" for n in count(1))
    path = next(path for path in paths if not path.exists())
    write_tour(tour_beside(path), city_map, tour)
    write_cities(path, city_map)


def shelved() -> list[Path]:
    """The newest first. Each has its tour beside it."""
    paths = (path for path in _folder().glob("*.csv") if path.is_file())
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)[:_MAX_LISTED]
