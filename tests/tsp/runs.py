"""Setting up and finishing small transfer experiments."""

from itertools import permutations

import numpy as np

from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.transfer.settings import TransferSettings

ANT_METHODS = ["ntaq", "sskt-aq", "mskt-aq", "spliced-aq", "ant-system", "acs", "mmas"]


def uniform(count, **settings):
    return MapChoice(generator="uniform", count=count, **settings)


def typed(points, **settings):
    rows = "".join(f"{float(x)!r},{float(y)!r}\n" for x, y in points)
    return MapChoice(cities="x,y\n" + rows, **settings)


def experiment(target, methods, sources=(), sampling=2, **settings):
    """`methods` are names or solvers. A number among `sources` is an overlap."""
    return TransferExperiment(
        target=target,
        solvers=tuple(SOLVERS[each]() if isinstance(each, str) else each for each in methods),
        sources=tuple(s if isinstance(s, MapChoice) else MapChoice(overlap=s) for s in sources),
        transfer=TransferSettings(sampling_iterations=sampling),
        **settings,
    )


def advanced(setup, steps=None, threads=1):
    simulation = TransferSimulation(setup, threads)
    simulation.advance(setup.length if steps is None else steps)
    return simulation


def mean_lengths(simulation):
    return [outcome.values["length"].mean() for outcome in simulation.results().outcomes]


def distances_of(points):
    return np.linalg.norm(points[:, None] - points[None], axis=2)


def length_of(distances, tour):
    return distances[tour, np.roll(tour, -1)].sum()


def shortest_length(distances):
    """By trying every tour."""
    tours = np.array([(0, *rest) for rest in permutations(range(1, len(distances)))])
    return distances[tours, np.roll(tours, -1, axis=1)].sum(axis=1).min()


def edge_set(ends):
    return {frozenset(map(int, edge)) for edge in ends}


def edges_of(tour):
    return edge_set(zip(tour, np.roll(tour, -1), strict=True))


def clustered(seed, cities, clusters, spread):
    """Points in towns of width `spread`, which lie in a square of side 100."""
    rng = np.random.default_rng(seed)
    centres = 100 * rng.random((clusters, 2))
    return centres[rng.integers(clusters, size=cities)] + rng.normal(0, spread, (cities, 2))


def tabled(matrix):
    """A map that has only these distances."""
    numbers = " ".join(map(repr, np.ravel(matrix).tolist()))
    return MapChoice(
        cities=f"DIMENSION: {len(matrix)}\nEDGE_WEIGHT_TYPE: EXPLICIT\n"
        f"EDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n{numbers}\n"
    )


def random_matrix(seed, cities, missing=0.0, no_road=1e12):
    """Distances that obey no triangle inequality. The share `missing` of them is `no_road`."""
    rng = np.random.default_rng(seed)
    lengths = np.where(
        rng.random((cities, cities)) < missing, no_road, 10 * rng.random((cities, cities))
    )
    upper = np.triu(lengths, 1)
    return upper + upper.T


def on_globe(points, **settings):
    rows = "".join(f"{x!r},{y!r}\n" for x, y in np.array(points, float).tolist())
    return MapChoice(cities="longitude,latitude\n" + rows, **settings)


def blank_map(cities):
    return CityMap("blank", np.zeros((cities, 2)))
