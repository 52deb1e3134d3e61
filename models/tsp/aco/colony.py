"""The arrays of a colony of ants, and of the map that it walks on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit.rng import Streams
from antomata.models.tsp.aco.two_opt import Neighbourhood, Workspace, make_workspace
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.metrics import Geometry, Tour

UNVISITED = -1
"""A mask that keeps a value, where a visited city's 0 wipes it out."""

MOVE = np.dtype(
    [
        ("position", np.int64),
        ("city", np.int64),
        ("chosen", np.int64),
        ("options", np.int64),
        ("decision", np.int64),
        ("draw", np.float64),
        ("here", np.int64),
        ("there", np.int64),
        ("before", np.float64),
        ("reward", np.float64),
        ("future", np.float64),
        ("after", np.float64),
        ("length", np.float64),
    ]
)
"""The watched choice of an ant, and the watched update of an edge."""

OPTION = np.dtype(
    [("city", np.int32), ("trail", np.float64), ("boost", np.float64), ("attraction", np.float64)],
    align=True,
)
"""A city that the watched choice was open to."""

DETOUR = np.dtype(
    [
        ("ants", np.int64),
        ("source", np.int64),
        ("cities", np.int64),
        ("reinserted", np.int64),
        ("best_before", np.float64),
    ]
)
"""How many ants have followed a source's tour, and what the last one did."""


class AntRules(NamedTuple):
    """What all colonies with the same settings share."""

    geometry: Geometry
    heuristic: Floats
    """HE^β of each edge."""
    near: Cities
    """Each city's candidates, nearest first. Without columns, every city is a candidate."""
    trail_weight: float
    """The exponent θ on the trail."""
    greed: float
    """The chance ε₀ of a greedy choice."""
    shortest: float
    """No tour counts as shorter than this, so that one of no length still has a reward."""
    neighbourhood: Neighbourhood
    local_search: bool
    is_one_way: bool
    """If so, what is laid on an edge counts only in the direction that it was taken."""
    strength: float = 0.0
    """What a transferred edge of weight 1 adds to a factor of 1 on its attraction."""


class TransferredEdges(NamedTuple):
    """What the sources have given a colony."""

    links: Cities
    """For each city, two columns a source: the next city on its tour and the one before, or -1."""
    weights: Floats
    """The weight of each source."""
    inner: Floats
    """For each city that lies inside a path of transferred edges, that path's weight."""


class Colony(NamedTuple):
    trail: Floats
    """AQ or pheromone of each edge, in multiples of its starting value."""
    attraction: NDArray[np.int32]
    """trail^θ × HE^β × boost of each edge, packed."""
    transferred: TransferredEdges
    entry: Floats
    """The factor on each way into a city that was not transferred."""
    walks: Cities
    lengths: Floats
    best_tour: Tour
    best_length: Floats
    workspace: Workspace
    iterations: NDArray[np.int64]
    """How many are done, for a method that counts them."""
    stream: Streams
    place: Cities
    """Where each unvisited city stands in the walk being built, whose end they make up."""
    unvisited: NDArray[np.int32]
    wheel: Floats
    move: np.ndarray
    """An array that holds one record of type `MOVE`."""
    options: np.ndarray
    """An array with a record of type `OPTION` for each city."""
    detour: np.ndarray
    """An array that holds one record of type `DETOUR`."""


def make_colony(cities: int, ants: int, stream: Streams) -> Colony:
    """A colony with an even trail. Its attractions are still to be filled."""
    return Colony(
        trail=np.ones((cities, cities)),
        attraction=np.empty((cities, cities), np.int32),
        transferred=TransferredEdges(
            np.empty((cities, 0), np.int32), np.empty(0), np.zeros(cities)
        ),
        entry=np.ones(cities),
        walks=np.zeros((ants, cities), np.int32),
        lengths=np.full(ants, np.nan),
        best_tour=np.zeros(cities, np.int32),
        best_length=np.full(1, np.inf),
        workspace=make_workspace(cities),
        iterations=np.zeros(1, np.int64),
        stream=stream,
        place=np.zeros(cities, np.int32),
        unvisited=np.zeros(cities, np.int32),
        wheel=np.zeros(cities),
        move=np.zeros(1, MOVE),
        options=np.zeros(cities, OPTION),
        detour=np.zeros(1, DETOUR),
    )
