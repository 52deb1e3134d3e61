"""What the solvers have in common whose ants build whole tours."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.settings import setting
from antomata.models.jit.rng import make_streams
from antomata.models.tsp.aco.activity import activity_of
from antomata.models.tsp.aco.colony import AntRules, Colony, make_colony
from antomata.models.tsp.aco.tables import MAX_TABLE_CITIES
from antomata.models.tsp.aco.trails import fill_attractions
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.instance.changes import MapChange
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge


def ants_setting(default: int) -> int:
    return setting(
        default, "Ants", "How many tours an iteration builds.", minimum=1, maximum=10_000
    )


def greed_setting(default: float) -> float:
    return setting(
        default,
        "Greed",
        "How often an ant takes the most attractive city, rather than spin a roulette wheel.",
        symbol="ε₀",
        minimum=0,
        maximum=1,
        live=True,
    )


def candidates_setting(default: int) -> int:
    return setting(
        default,
        "Candidates",
        "An ant chooses among this many nearest cities while any is unvisited. 0 means all cities.",
        minimum=0,
        maximum=500,
        live=True,
        show="folded",
    )


def evaporation_setting(default: float) -> float:
    return setting(
        default,
        "Evaporation",
        "The share of all pheromone that each iteration takes away.",
        symbol="ρ",
        above=0,
        maximum=1,
        live=True,
    )


@dataclass(frozen=True, kw_only=True)
class AntSolver(Solver[Colony]):
    max_cities: ClassVar[int] = MAX_TABLE_CITIES

    ants: int = ants_setting(4)
    greed: float = greed_setting(0.1)
    trail_weight: float = setting(
        1.0,
        "Weight of experience",
        "How strongly what the ants have learned steers them.",
        symbol="θ",
        minimum=0,
        maximum=10,
        live=True,
    )
    heuristic_weight: float = setting(
        2.0,
        "Weight of closeness",
        "How strongly ants prefer near cities.",
        symbol="β",
        minimum=0,
        maximum=20,
        live=True,
    )
    candidates: int = candidates_setting(0)
    local_search: bool = setting(
        False, "Local search", "Improve each ant's tour by 2-opt before it is measured.", live=True
    )

    @property
    def tours(self) -> int:
        return self.ants

    @property
    def fading(self) -> float:
        """The share of every edge's value that an iteration takes away."""
        return 0.0

    def can_solve(self, city_map: CityMap) -> bool:
        return super().can_solve(city_map) and not (self.local_search and city_map.is_one_way)

    def walks_city_by_city(self, state: Colony) -> bool:
        """Say whether its ants now choose each next city, so that one can be followed."""
        return not self.local_search

    def memory(self, cities: int) -> int:
        return cities * (12 * cities + 4 * self.ants)

    def rules(self, task: TransferTask) -> AntRules:
        tables = task.tables
        return AntRules(
            task.target.geometry,
            tables.heuristic(self.heuristic_weight),
            tables.near(self.candidates),
            self.trail_weight,
            self.greed,
            tables.shortest,
            tables.neighbourhood,
            self.local_search,
            task.target.is_one_way,
        )

    def start(self, task: TransferTask, run: int) -> Colony:
        # Every method draws the same numbers, so that they differ by their rules alone.
        stream = make_streams(task.seed, "ants", range(run, run + 1))
        colony = make_colony(len(task.target), self.ants, stream)
        self.reconfigure(task, colony)
        return colony

    def advised(self, task: TransferTask, state: Colony, knowledge: Knowledge) -> Colony:
        """Return the colony with the edges that it takes from the sources."""
        self.reconfigure(task, state)
        return state

    def adapt(
        self, task: TransferTask, state: Colony, change: MapChange, knowledge: Knowledge | None
    ) -> Colony:
        """The edges of a city that is new or has moved get at least the starting value."""
        colony = make_colony(len(task.target), self.ants, state.stream.copy())
        colony = colony._replace(trail=change.carried(state.trail, 1.0))
        for side in (colony.trail, colony.trail.T):
            side[change.moved] = np.maximum(side[change.moved], 1.0)
        if np.isfinite(state.best_length[0]):
            colony.best_tour[:] = task.completed(change.path(state.best_tour))
            colony.best_length[0] = task.target.length(colony.best_tour)
        if knowledge:
            return self.advised(task, colony, knowledge)
        self.reconfigure(task, colony)
        return colony

    def reconfigure(self, task: TransferTask, state: Colony) -> None:
        fill_attractions(self.rules(task), state)

    def tour(self, task: TransferTask, state: Colony) -> Tour | None:
        return state.best_tour.copy() if state.best_length[0] < float("inf") else None

    def activity(self, task: TransferTask, state: Colony) -> Activity:
        return activity_of(state, task.tables)
