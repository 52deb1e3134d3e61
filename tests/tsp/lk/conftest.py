import numpy as np
import pytest

from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import SPATIAL, SPHERICAL, Metric
from antomata.models.tsp.lk.candidates import regions


def _random_map(metric, cities, seed, side=1000.0):
    """A small `side` gives ties and shared places. A matrix obeys no triangle inequality."""
    rng = np.random.default_rng(seed)
    points = rng.random((cities, 2)) * side
    if side < 100:
        points = points.round()
    if metric in SPHERICAL:
        return CityMap("globe", (points / side - 0.5) * [358, 160], metric)
    if metric == Metric.EXPLICIT:
        upper = np.triu(rng.integers(0, side, (cities, cities)), 1).astype(float)
        return CityMap("matrix", points, metric, matrix=upper + upper.T, has_coordinates=False)
    heights = (rng.random(cities) * side).round() if metric in SPATIAL else None
    return CityMap("plane", points, metric, heights=heights)


@pytest.fixture(scope="session")
def random_map():
    return _random_map


@pytest.fixture
def small_regions(monkeypatch):
    """Many regions on a small map, whose changes often collide."""
    monkeypatch.setattr(regions, "_MAX_HOMES", 40)
    monkeypatch.setattr(regions, "_MIN_CITIES", 80)
    monkeypatch.setattr(regions, "_LONGEST_STRETCH", 100)
