"""Tours that were learned before, kept between launches under their map's content."""

import hashlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from antomata.models import VERSION
from antomata.models.core.errors import InputError
from antomata.models.core.storage import data_folder, read_bytes, write_file
from antomata.models.core.work import Progress, silent
from antomata.models.jit.cache import kernel_folder
from antomata.models.tsp.instance.citymap import CityMap, Rules
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.lk.learning import learn_tour

_SEAL_BYTES = 32
_KEPT_FROM = 20
"""Smaller maps are learned faster than a file is written."""


def learned_tour(city_map: CityMap, threads: int = 1, progress: Progress = silent) -> Tour:
    """The map's own tour, or else a near-optimal one, which is the same whether kept or not."""
    if city_map.tour is not None:
        return city_map.tour
    if len(city_map) < _KEPT_FROM:
        return _learn(city_map, threads, progress)
    key = _key(city_map)
    tour = _read(key, len(city_map))
    if tour is None:
        tour = _learn(city_map, threads, progress)
        content = tour.astype("<i4").tobytes()
        with suppress(InputError):  # With nowhere to write, it is learned again next time.
            write_file(_path(key), _seal(key, content) + content)
    return tour


def _learn(city_map: CityMap, threads: int, progress: Progress) -> Tour:
    """Rounding decides a found tour's start and direction, so both are made standard."""
    tour = learn_tour(city_map, threads, progress)
    if city_map.is_one_way or city_map.rules != Rules():
        return tour
    tour = np.roll(tour, -tour.argmin())
    return tour if len(tour) < 3 or tour[1] < tour[-1] else np.roll(tour[::-1], 1)


def _key(city_map: CityMap) -> str:
    """Other code may learn another tour, so the key names the code too."""
    metric, data = city_map.geometry
    digest = hashlib.sha256(f"{VERSION}/{kernel_folder('tsp').name}/{metric}/{data.shape}".encode())
    digest.update(data.data)
    digest.update(repr(city_map.rules).encode())
    digest.update(city_map.points.tobytes())
    return digest.hexdigest()[:32]


def _path(key: str) -> Path:
    return data_folder() / "learned" / f"{key}.bin"


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def _read(key: str, cities: int) -> Tour | None:
    try:
        stored = read_bytes(_path(key), _SEAL_BYTES + 4 * cities)
    except InputError:
        return None
    seal, content = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
    return np.frombuffer(content, "<i4").astype(np.int32) if seal == _seal(key, content) else None
