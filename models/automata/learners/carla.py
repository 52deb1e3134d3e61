"""CARLA (Frost, Howell, Gordon and Wu): a density that grows a bump wherever an action pays."""

import math
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import Explanation, Turn, change, latex, working
from antomata.models.automata.learners.base import Learner, LearnerState, choose, outline, update
from antomata.models.automata.learners.cells import MIN_SHARE, action_at, cell_of, quantile
from antomata.models.automata.pictures import Density
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import Streams, uniform

CELLS = 128
_REMEMBERED = 500


class CarlaAutomaton(NamedTuple):
    totals: Floats
    """The density's integral up to each edge of a cell."""
    recent: Floats
    """A ring of the last real-valued answers."""
    ranked: Floats
    """The same answers in rising order."""
    bump: Floats
    """The integral of a bump on cell `CELLS`, up to each edge of twice as many cells."""
    width: float
    binary: bool
    space: ActionSpace


class CarlaNotes(NamedTuple):
    binary: float
    median: float
    record: float
    strength: float
    """β, the share of a whole bump that is added."""
    width: float
    shrink: float
    """α, which brings the density's area back to 1."""
    added: float
    density: float
    new_density: float


@inlined
def _action(carla: CarlaAutomaton, run: int, share: float) -> float:
    cell, inside = quantile(carla.totals[run], share)
    return action_at(carla.space, CELLS, cell + inside)


@subroutine
def _rank(recent: Floats, ranked: Floats, reward: float, step: int) -> tuple[float, float]:
    """Remember an answer in place of the oldest, and return the median and the best."""
    count, slot = min(step, _REMEMBERED), (step - 1) % _REMEMBERED
    gap = count - 1
    if step > _REMEMBERED:
        gap = 0
        for index in range(count):
            gap += ranked[index] < recent[slot]
    while gap > 0 and ranked[gap - 1] > reward:
        ranked[gap] = ranked[gap - 1]
        gap -= 1
    while gap < count - 1 and ranked[gap + 1] < reward:
        ranked[gap] = ranked[gap + 1]
        gap += 1
    ranked[gap] = recent[slot] = reward
    return (ranked[(count - 1) // 2] + ranked[count // 2]) / 2, ranked[count - 1]


@choose.of(CarlaAutomaton)
def _choose(carla: CarlaAutomaton, run: int, streams: Streams, step: int) -> float:
    return _action(carla, run, uniform(streams, run))


@update.of(CarlaAutomaton)
def _update(carla: CarlaAutomaton, run: int, action: float, reward: float, step: int) -> CarlaNotes:
    median, record = 0.0, 1.0
    if not carla.binary:
        median, record = _rank(carla.recent[run], carla.ranked[run], reward, step)
    strength = clip((reward - median) / (record - median + MIN_SHARE), 0.0, 1.0)

    totals, cell = carla.totals[run], cell_of(carla.space, CELLS, action)
    bump = carla.bump[CELLS - cell :]
    before, below, shrink = totals[cell + 1] - totals[cell], bump[0], 1.0
    if strength > 0.0:
        shrink = 1.0 / (totals[CELLS] + strength * (bump[CELLS] - below))
        for edge in range(CELLS + 1):
            totals[edge] = shrink * (totals[edge] + strength * (bump[edge] - below))
    per_length = CELLS / (carla.space.high - carla.space.low)
    return CarlaNotes(
        1.0 * carla.binary,
        median,
        record,
        strength,
        carla.width,
        shrink,
        (bump[cell + 1] - bump[cell]) * per_length,
        before * per_length,
        (totals[cell + 1] - totals[cell]) * per_length,
    )


@outline.of(CarlaAutomaton)
def _outline(carla: CarlaAutomaton, run: int) -> tuple[float, float, float]:
    return _action(carla, run, 0.16), _action(carla, run, 0.5), _action(carla, run, 0.84)


@dataclass(frozen=True, kw_only=True)
class Carla(Learner):
    name = "carla"
    title = mark("CARLA")
    summary = mark("Draws from a curve of any shape, which grows a bump wherever an action pays.")
    Notes: ClassVar = CarlaNotes
    block = 32

    bump_height: float = setting(
        0.3,
        "Bump height",
        "The height of a reward's bump, where the first, level density is 1 high.",
        symbol="gₕ",
        above=0,
        maximum=100,
        live=True,
    )
    bump_width: float = setting(
        0.02,
        "Bump width",
        "The standard deviation of a reward's bump, as a share of the range.",
        minimum=0.001,
        maximum=1,
        live=True,
    )

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return {
            "totals": np.tile(np.linspace(0.0, 1.0, CELLS + 1), (runs, 1)),
            "recent": np.zeros((runs, _REMEMBERED)),
            "ranked": np.zeros((runs, _REMEMBERED)),
        }

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> CarlaAutomaton:
        edges = (np.arange(2 * CELLS + 1) - CELLS - 0.5) / CELLS
        tails = np.array([math.erfc(-edge) for edge in edges / (self.bump_width * math.sqrt(2))])
        area = self.bump_height * self.bump_width * math.sqrt(math.tau)
        return CarlaAutomaton(
            **memory,
            bump=area * tails / 2 + MIN_SHARE * (edges + 2),
            width=self.bump_width * (space.high - space.low),
            binary=binary,
            space=space,
        )

    def picture(self, automaton: Any, space: ActionSpace) -> Density:
        shares = np.diff(automaton.totals[0]).clip(0)
        return Density(space.centres(CELLS), shares * CELLS / (space.high - space.low))

    def explain(self, turn: Turn) -> Explanation:
        notes: CarlaNotes = turn.notes
        choice = Message(
            "It drew x from its density f, which was {density:.3g} high there.",
            density=notes.density,
        )
        if not notes.strength and notes.binary:
            return Explanation(choice, Message("A failure changes nothing."))
        numbers = notes._asdict() | {"reward": turn.reward}
        if not notes.strength:
            return Explanation(
                choice,
                Message("The answer does not beat the median of recent ones, so nothing changes."),
                (latex(r"r = $reward \le r_{med} = $median", numbers),),
            )
        scaling = working(
            r"\beta = (r - r_{med}) / (r_{best} - r_{med})",
            r"\frac{$reward - $median}{$record - $median}",
            notes.strength,
            numbers,
        )
        return Explanation(
            choice,
            Message("The reward adds a bump H at x, and α scales the area back to 1."),
            (
                *(() if notes.binary else scaling),
                r"f \leftarrow \alpha\,(f + \beta H)",
                latex(r"= $shrink\,($density + $strength \cdot $added)", numbers),
                change("f(x)", notes.density, notes.new_density),
            ),
            zone=(turn.action - notes.width, turn.action + notes.width),
        )

    def with_fast_settings(self) -> Self:
        return replace(self, bump_height=8.0, bump_width=0.04)
