"""What the solvers have in common whose ants build whole tours."""

from dataclasses import dataclass
from typing import ClassVar

from antomata.models.core.settings import setting
from antomata.models.jit.rng import make_streams
from antomata.models.tsp.aco.activity import activity_of
from antomata.models.tsp.aco.colony import AntRules, Colony, make_colony
from antomata.models.tsp.aco.tables import MAX_TABLE_CITIES
from antomata.models.tsp.aco.trails import fill_attractions
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask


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
        )

    def start(self, task: TransferTask, run: int) -> Colony:
        # Every method draws the same numbers, so that they differ by their rules alone.
        stream = make_streams(task.seed, "ants", range(run, run + 1))
        colony = make_colony(len(task.target), self.ants, stream)
        self.reconfigure(task, colony)
        return colony

    def reconfigure(self, task: TransferTask, state: Colony) -> None:
        fill_attractions(self.rules(task), state)

    def tour(self, task: TransferTask, state: Colony) -> Tour | None:
        return state.best_tour.copy() if state.best_length[0] < float("inf") else None

    def activity(self, task: TransferTask, state: Colony) -> Activity:
        return activity_of(state, task.tables)
