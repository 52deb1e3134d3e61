"""What the ants did in their last iteration, as the kernels recorded it for the window."""

from dataclasses import dataclass, field
from enum import Enum

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.edges import NO_EDGES, Cities, Edges


class Decision(Enum):
    """The rule by which an ant chose."""

    GREEDY = 0
    ROULETTE = 1
    BEYOND_CANDIDATES = 2
    """Every candidate had been visited, so it took the most attractive of the other cities."""


@dataclass(frozen=True)
class AntChoice:
    """One move of the last ant of the last iteration, as the engine made it."""

    position: int
    """How many cities it had visited: it stood on `walks[-1][position - 1]`."""
    city: int
    chosen: int
    decision: Decision
    draw: float
    """The ε that was compared with ε₀."""
    candidates: Cities
    """The most attractive few, best first. `chosen` is always among them."""
    probabilities: Floats
    """Each candidate's share of the roulette wheel."""
    trails: Floats
    """Each candidate's AQ value or pheromone, in multiples of the starting value."""
    closeness: Floats
    """HE: the typical distance between neighbours over the distance to each candidate."""
    boosts: Floats
    """The factor that transfer puts on each candidate."""
    total: float
    """The sum of the attractions of all options."""


@dataclass(frozen=True)
class Update:
    """How one edge learned. Values are in multiples of the table's starting value."""

    edge: tuple[int, int]
    before: float
    reward: float
    future: float
    """The highest AQ value onwards, in Ant-Q."""
    after: float
    length: float
    """The length of the tour that gave the reward."""


@dataclass(frozen=True)
class Detour:
    """The stretch of a source's tour that the last ant of `spliced-aq` followed."""

    source: int
    cities: int
    """How many cities long it is, from the start of `walks[-1]`."""
    reinserted: int
    """How many cities it had passed by, which were inserted afterwards."""
    best_before: float


@dataclass(frozen=True, eq=False)
class AntRecord:
    """An ant's first choice and its whole outcome, with cities numbered as in the map."""

    city: int
    candidates: Cities
    probabilities: Floats
    chosen: int
    removed: Cities
    added: Cities
    """The edges that its tour has gained after local search. It has lost those in `removed`."""
    gain: float
    """How much shorter the ant has made the tour."""
    accepted: bool
    on_trial: bool
    """Whether it worked on a fresh tour, and not on the best one."""
    before: float
    """AQ(city, chosen) before the update."""
    reward: float
    future: float
    """The highest AQ at `chosen`."""
    after: float


@dataclass(frozen=True, eq=False)
class Keeping:
    """How close a tour stays to the first source's."""

    kept: float
    changed: Cities
    """A row for each leg that is new."""
    front: Floats
    """A row for each tour on offer: the share of legs that it keeps, and its length."""


@dataclass(frozen=True)
class Activity:
    """What a method's ants did in the last iteration. A method without ants leaves it empty."""

    walks: Cities = field(default_factory=lambda: np.empty((0, 0), np.int32))
    """A row for each of the last few ants: its tour in the order walked."""
    walk_lengths: Floats = field(default_factory=lambda: np.empty(0))
    pheromone: Edges = NO_EDGES
    choice: AntChoice | None = None
    update: Update | None = None
    detour: Detour | None = None
    rerouting: AntRecord | None = None
    """What the last ant of `focused-aq` did."""
    learned: Edges = NO_EDGES
    """The edge values that `focused-aq` has taken from past rounds."""
    keeping: Keeping | None = None
    told: str = ""
    """A user's method's own account of the iteration."""


class Phase(Enum):
    """What a step does while one ant is followed."""

    CHOICE = 0
    HOME = 1
    EVAPORATION = 2
    DEPOSIT = 3


@dataclass(frozen=True)
class AntStep:
    """One step of an iteration that is taken city by city."""

    phase: Phase
    iteration: int
    walk: Cities
    """The followed ant's whole tour."""
    length: float
    position: int
    """How many cities the ant had visited before this step."""
    choice: AntChoice | None
    attraction: Floats
    """The attraction of every directed edge during the walk."""
    near: Cities
    """Each city's candidates. Without columns, every city is one."""
    trails: tuple[Floats, Floats, Floats]
    """The table during the walk, after evaporation, and after the deposit."""

    @property
    def trail(self) -> Floats:
        """The table as it stands after this step."""
        return self.trails[max(self.phase.value - 1, 0)]

    def odds(self, city: int) -> tuple[Cities, Floats]:
        """Return the cities that are open from `city`, likeliest first, and their chances.

        At a visited city they are those of that moment, and elsewhere those of the present one.
        """
        place = int(np.argmax(self.walk == city))
        rest = self.walk[min(place + 1, self.position) :]
        options = rest[rest != city]
        if len(near := np.intersect1d(options, self.near[city])):
            options = near
        options = options[np.argsort(-self.attraction[city, options], kind="stable")]
        return options, self.attraction[city, options] / self.attraction[city, options].sum()
