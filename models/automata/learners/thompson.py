"""Thompson sampling on a grid: the bandit that a practitioner would try first."""

import math
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import Explanation, Turn, change
from antomata.models.automata.learners.base import Learner, LearnerState, choose, outline, update
from antomata.models.automata.learners.beta import draw_betas
from antomata.models.automata.learners.cells import action_at, cell_of, highest
from antomata.models.automata.pictures import Bars
from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit.rng import Streams, below

_MAX_JOINT_CELLS = 32


class ThompsonAutomaton(NamedTuple):
    successes: Floats
    """The successes by run and cell, which like `failures` count from the prior's 1."""
    failures: Floats
    guesses: Floats
    others: Floats
    """The working space of a choice."""
    streams: Streams
    """One for each cell, so that all cells can draw at once."""
    space: ActionSpace


class ThompsonNotes(NamedTuple):
    draw: float
    left: float
    right: float
    successes: float
    failures: float
    new_successes: float
    new_failures: float


@choose.of(ThompsonAutomaton)
def _choose(bandit: ThompsonAutomaton, run: int, streams: Streams, step: int) -> float:
    own, guesses, others = bandit.streams[run], bandit.guesses[run], bandit.others[run]
    if step == 1:
        for cell in range(len(own)):
            own[cell] = below(streams, run, 2**53)
    draw_betas(bandit.successes[run], bandit.failures[run], own, guesses, others)
    return action_at(bandit.space, len(guesses), highest(guesses) + 0.5)


@update.of(ThompsonAutomaton)
def _update(
    bandit: ThompsonAutomaton, run: int, action: float, reward: float, step: int
) -> ThompsonNotes:
    cells = bandit.guesses.shape[1]
    cell, success = cell_of(bandit.space, cells, action), clip(reward, 0.0, 1.0)
    successes, failures = bandit.successes[run, cell], bandit.failures[run, cell]
    bandit.successes[run, cell] += success
    bandit.failures[run, cell] += 1.0 - success
    return ThompsonNotes(
        bandit.guesses[run, cell],
        action_at(bandit.space, cells, cell),
        action_at(bandit.space, cells, cell + 1),
        successes,
        failures,
        bandit.successes[run, cell],
        bandit.failures[run, cell],
    )


@outline.of(ThompsonAutomaton)
def _outline(bandit: ThompsonAutomaton, run: int) -> tuple[float, float, float]:
    """The cell whose posterior is highest at one standard deviation below its mean."""
    successes, failures, bounds = bandit.successes[run], bandit.failures[run], bandit.others[run]
    for at in range(len(bounds)):
        count = successes[at] + failures[at]
        mean = successes[at] / count
        bounds[at] = mean - math.sqrt(mean * (1.0 - mean) / (count + 1.0))
    cells, cell = len(bounds), highest(bounds)
    return (
        action_at(bandit.space, cells, cell),
        action_at(bandit.space, cells, cell + 0.5),
        action_at(bandit.space, cells, cell + 1),
    )


@dataclass(frozen=True, kw_only=True)
class Thompson(Learner):
    name = "thompson"
    title = mark("Thompson")
    summary = mark("Guesses each cell's success probability from its tally, and plays the best.")
    Notes: ClassVar = ThompsonNotes
    block = 32

    cells: int = setting(
        32, "Cells", "How many evenly spaced actions it can play.", minimum=2, maximum=1024
    )

    joint: bool = setting(
        False,
        "One grid",
        "With two actions, it has a cell for each pair, and is no team.",
        show="folded",
    )

    def check(self) -> None:
        if self.joint and self.cells > _MAX_JOINT_CELLS:
            raise InputError("Must be at most {limit:,}.", limit=_MAX_JOINT_CELLS).at("cells")

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        shape = runs, self.cells
        return {
            "successes": np.ones(shape),
            "failures": np.ones(shape),
            "guesses": np.zeros(shape),
            "others": np.zeros(shape),
            "streams": np.zeros(shape, np.uint64),
        }

    def automaton(
        self, memory: LearnerState, space: ActionSpace, binary: bool
    ) -> ThompsonAutomaton:
        return ThompsonAutomaton(**memory, space=space)

    def picture(self, automaton: Any, space: ActionSpace) -> Bars:
        successes, failures = automaton.successes[0], automaton.failures[0]
        return Bars(
            space.centres(self.cells),
            successes / (successes + failures),
            mark("{learner}: estimate for each cell"),
        )

    def explain(self, turn: Turn) -> Explanation:
        notes: ThompsonNotes = turn.notes
        tallies = (
            ("a", notes.successes, notes.new_successes),
            ("b", notes.failures, notes.new_failures),
        )
        changes = [
            change(name, before, after) for name, before, after in tallies if before != after
        ]
        return Explanation(
            Message(
                "Each of its {cells} cells drew a guess at its own success probability. "
                "This cell's, {draw:.3f}, was the highest.",
                cells=self.cells,
                draw=notes.draw,
            ),
            Message("The answer joins this cell's tally of successes, a, and failures, b."),
            (r"\theta \sim \mathrm{Beta}(a, b)", *changes),
            zone=(notes.left, notes.right),
        )

    def on_arms(self, arms: int) -> Self:
        return replace(self, cells=arms)

    def with_fast_settings(self) -> Self:
        return replace(self, cells=8)
