"""Three classic bandit rules on a grid of actions, which differ only in how they choose."""

import math
from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Explanation, Turn, change
from antomata.models.automata.learners.base import Learner, LearnerState, choose, outline, update
from antomata.models.automata.learners.cells import MIN_SHARE, action_at, cell_of, highest
from antomata.models.automata.pictures import Bars
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit.rng import Streams, below, uniform


class BanditAutomaton(NamedTuple):
    counts: Floats
    sums: Floats
    indices: Floats
    """Each cell's mean reward with its bonus, at the last choice."""
    exploration: float
    bonus: float
    discount: float
    space: ActionSpace


class BanditNotes(NamedTuple):
    rating: float
    left: float
    right: float
    mean: float
    new_mean: float


@choose.of(BanditAutomaton)
def _choose(bandit: BanditAutomaton, run: int, streams: Streams, step: int) -> float:
    counts, sums, indices = bandit.counts[run], bandit.sums[run], bandit.indices[run]
    cells, kept = len(counts), bandit.discount
    total = step - 1.0 if kept == 1.0 else (1.0 - kept ** (step - 1.0)) / (1.0 - kept)
    reach = bandit.bonus * math.log(max(total, 1.0))
    for cell in range(cells):
        count = counts[cell] + MIN_SHARE
        indices[cell] = sums[cell] / count + math.sqrt(reach / count)
    if step <= cells:  # Each cell is played once first.
        return action_at(bandit.space, cells, step - 0.5)
    explores = uniform(streams, run) < bandit.exploration
    cell = below(streams, run, cells) if explores else highest(indices)
    return action_at(bandit.space, cells, cell + 0.5)


@update.of(BanditAutomaton)
def _update(
    bandit: BanditAutomaton, run: int, action: float, reward: float, step: int
) -> BanditNotes:
    counts, sums = bandit.counts[run], bandit.sums[run]
    cells = len(counts)
    cell = cell_of(bandit.space, cells, action)
    mean = sums[cell] / (counts[cell] + MIN_SHARE)
    if bandit.discount < 1.0:
        for other in range(cells):
            kept = bandit.discount if counts[other] > MIN_SHARE else 1.0
            counts[other], sums[other] = kept * counts[other], kept * sums[other]
    counts[cell] += 1.0
    sums[cell] += reward
    left, right = action_at(bandit.space, cells, cell), action_at(bandit.space, cells, cell + 1)
    return BanditNotes(bandit.indices[run, cell], left, right, mean, sums[cell] / counts[cell])


@outline.of(BanditAutomaton)
def _outline(bandit: BanditAutomaton, run: int) -> tuple[float, float, float]:
    """The cell that has been played most."""
    cells, cell, space = bandit.counts.shape[1], highest(bandit.counts[run]), bandit.space
    return (
        action_at(space, cells, cell),
        action_at(space, cells, cell + 0.5),
        action_at(space, cells, cell + 1),
    )


@dataclass(frozen=True, kw_only=True)
class Bandit(Learner):
    Notes: ClassVar = BanditNotes
    block = 32

    cells: int = setting(
        32, "Cells", "How many evenly spaced actions it can play.", minimum=2, maximum=1000
    )

    @property
    @abstractmethod
    def rule(self) -> tuple[float, float, float]:
        """The share of random choices, the factor in the bonus, and the discount."""

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return {name: np.zeros((runs, self.cells)) for name in ("counts", "sums", "indices")}

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> BanditAutomaton:
        return BanditAutomaton(
            memory["counts"], memory["sums"], memory["indices"], *self.rule, space
        )

    def picture(self, automaton: Any, space: ActionSpace) -> Bars:
        means = (automaton.sums[0] / (automaton.counts[0] + MIN_SHARE)).clip(0, 1)
        return Bars(space.centres(self.cells), means, mark("{learner}: estimate for each cell"))

    def explain(self, turn: Turn) -> Explanation:
        notes: BanditNotes = turn.notes
        if turn.step <= self.cells:
            choice = Message("It plays each of its {cells} cells once first.", cells=self.cells)
        elif self.rule[1]:
            choice = Message(
                "This cell's mean plus its bonus, {index:.3g}, was the highest.", index=notes.rating
            )
        else:
            choice = Message("It took the cell with the best mean, or now and then any cell.")
        rule = Message("The answer joins this cell's mean reward.")
        formulas = (change(r"\bar{r}", notes.mean, notes.new_mean),)
        return Explanation(choice, rule, formulas, zone=(notes.left, notes.right))

    def with_fast_settings(self) -> Self:
        return replace(self, cells=8)

    def on_arms(self, arms: int) -> Self:
        return replace(self, cells=arms)


@dataclass(frozen=True, kw_only=True)
class EpsilonGreedy(Bandit):
    name = "e-greedy"
    title = mark("ε-greedy")
    summary = mark("Plays the cell with the best mean reward, and now and then a random one.")

    exploration: float = setting(
        0.1,
        "Exploration",
        "How often it plays a random cell.",
        symbol="ε",
        minimum=0,
        maximum=1,
        live=True,
    )

    @property
    def rule(self) -> tuple[float, float, float]:
        return self.exploration, 0.0, 1.0


@dataclass(frozen=True, kw_only=True)
class Ucb1(Bandit):
    name = "ucb1"
    title = mark("UCB1")
    summary = mark("Plays the cell whose mean reward, plus a bonus for doubt, is highest.")

    bonus: float = setting(
        2.0,
        "Bonus",
        "The factor under the root of the bonus for doubt.",
        symbol="c",
        above=0,
        maximum=100,
        live=True,
    )

    @property
    def rule(self) -> tuple[float, float, float]:
        return 0.0, self.bonus, 1.0


@dataclass(frozen=True, kw_only=True)
class DiscountedUcb(Ucb1):
    name = "d-ucb"
    title = mark("Discounted UCB")
    summary = mark("UCB1 with tallies that fade, so that it can follow a changing world.")

    forgetting: float = setting(
        0.0005,
        "Forgetting",
        "The share of every tally that a step takes away.",
        symbol="1 − γ",
        above=0,
        below=1,
    )

    @property
    def rule(self) -> tuple[float, float, float]:
        return 0.0, self.bonus, 1.0 - self.forgetting
