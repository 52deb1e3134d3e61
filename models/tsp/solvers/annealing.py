"""Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983), with 2-opt's moves."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.jit import inlined, kernel
from antomata.models.jit.rng import below, uniform
from antomata.models.tsp.aco.two_opt import Neighbourhood, beside, join
from antomata.models.tsp.aco.walk import measure
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.solvers.tour_search import Population, TourSearch, shuffle

_SWEEPS = 10
"""An iteration proposes so many moves for each city. A sweep counts as one evaluation."""
_FROZEN = 0.05
"""The share of the first temperature at which it starts again, and cools half as fast."""


@dataclass(frozen=True, kw_only=True)
class Annealing(TourSearch):
    name: ClassVar[str] = "annealing"
    needs_symmetry: ClassVar[bool] = True
    title: ClassVar[str] = mark("Annealing")
    summary: ClassVar[str] = mark(
        "Reverses random stretches of one tour, and accepts a longer tour less and less often."
    )

    temperature: float = setting(
        1.0,
        "First temperature",
        "In typical gaps between neighbours. A loss of this size is accepted one time in e.",
        symbol="T₀",
        above=0,
        maximum=1000,
    )
    cooling: float = setting(
        0.03,
        "Cooling",
        "The share of the temperature that an iteration takes away.",
        above=0,
        below=1,
        live=True,
    )

    @property
    def tours(self) -> int:
        return _SWEEPS

    def iterate(self, task: TransferTask, state: Population, lengths: Floats) -> None:
        tables = task.tables
        _iterate(tables.neighbourhood, self.temperature * tables.gap, self.cooling, state, lengths)


@kernel
def _iterate(
    hood: Neighbourhood, hottest: float, cooling: float, state: Population, lengths: Floats
) -> None:
    tour, clock = state.tours[0], state.clock  # The share of the heat that is left, and the pace.
    if not clock[1]:
        shuffle(tour, state.stream)
        clock[0] = clock[1] = 1.0
    for position in range(len(tour)):
        state.workspace.place[tour[position]] = position
    for iteration in range(len(lengths)):
        for _ in range(_SWEEPS):
            for _ in range(len(tour) if len(tour) > 3 else 0):
                _propose(hood, state, hottest * clock[0])
            measure(hood.geometry, tour, state.best_tour, state.best_length)
        clock[0] *= 1.0 - cooling * clock[1]
        if clock[0] < _FROZEN:
            clock[0], clock[1] = 1.0, clock[1] / 2
        lengths[iteration] = state.best_length[0]


@inlined
def _propose(hood: Neighbourhood, state: Population, temperature: float) -> None:
    """Join a random city to one of its neighbours, by Metropolis's rule."""
    tour, place, stream = state.tours[0], state.workspace.place, state.stream
    a, rank = tour[below(stream, 0, len(tour))], below(stream, 0, hood.near.shape[1])
    c, heading = hood.near[a, rank], 2 * below(stream, 0, 2) - 1
    b, d = beside(tour, place[a], heading), beside(tour, place[c], heading)
    loss = hood.gaps[a, rank] + hood.distances[b, d]
    loss -= hood.distances[a, b] + hood.distances[c, d]
    if uniform(stream, 0) < np.exp(-loss / temperature) and c != b and d != a:
        join(tour, place, a, c, heading)
