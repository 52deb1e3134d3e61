"""A small map on which a person competes with the ants."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.work import Progress
from antomata.models.jit.rng import make_generator
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour, distance_matrix
from antomata.models.tsp.io.inline import inline
from antomata.models.tsp.lk.learning import learn_tour
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.solvers.ant_solver import AntSolver

_GROUND = np.array([1500.0, 1000.0])
_ELBOW_ROOM = 0.4
"""The least gap between two cities, as a share of the gap that a grid would have."""


@dataclass(frozen=True, eq=False)
class Contest:
    city_map: CityMap
    distances: Floats
    ants_tour: Tour
    ants_tries: int
    best_tour: Tour
    """The shortest that the strongest solver finds."""

    def length(self, path: Sequence[int] | Tour) -> float:
        """Return the length of an open path, or of the round trip once it has every city."""
        cities = np.array(path, int)
        if len(cities) == len(self.city_map):
            cities = np.append(cities, cities[0])
        return float(self.distances[cities[:-1], cities[1:]].sum())


def make_contest(cities: int, ants: AntSolver, seed: int, progress: Progress) -> Contest:
    city_map = _roomy_map(cities, seed)
    experiment = TransferExperiment(seed=seed, target=inline(city_map, ""), solvers=(ants,))
    simulation = TransferSimulation(experiment, 1, progress)
    simulation.advance(simulation.remaining)
    ants_tour = simulation.snapshot().methods[0].tour
    assert ants_tour is not None
    best_tour = min(learn_tour(city_map, 1, progress), ants_tour, key=city_map.length)
    distances = distance_matrix(city_map.geometry)
    return Contest(city_map, distances, ants_tour, ants.ants * experiment.iterations, best_tour)


def _roomy_map(cities: int, seed: int) -> CityMap:
    """Random cities that are far enough apart to be clicked."""
    rng = make_generator(seed, "contest", cities)
    gap = _ELBOW_ROOM * np.sqrt(_GROUND.prod() / cities)
    points: list[Floats] = []
    while len(points) < cities:
        place = rng.random(2) * _GROUND
        if all(np.hypot(*(place - other)) >= gap for other in points):
            points.append(place)
    return CityMap("", np.array(points))
