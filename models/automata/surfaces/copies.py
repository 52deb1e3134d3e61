"""Any learner on a surface: a copy for each cell of the context, or a team of two."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import Explanation, Turn
from antomata.models.automata.learners.base import LearnerState, choose, outline, update
from antomata.models.automata.learners.cells import action_at, cell_of
from antomata.models.automata.pictures import Region
from antomata.models.automata.surfaces.base import Seconds, SurfaceLearner, draw_context, set_second
from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, make_streams


class CopiesAutomaton(NamedTuple):
    inner: Any
    """It has a row for each copy of each run, as have the next three. All play on x's range."""
    streams: Streams
    steps: NDArray[np.int64]
    actions: Floats
    acting: NDArray[np.int64]
    """For each run, the row of the copy that chose x."""
    members: int
    """How many copies act at a step."""
    side: int
    """If not 0, one copy's cells stand for a square grid with this side."""
    space: ActionSpace
    seconds: Seconds


@inlined
def _share(space: ActionSpace, action: float) -> float:
    return (action - space.low) / (space.high - space.low)


@inlined
def _square(copies: CopiesAutomaton, action: float) -> tuple[float, float]:
    """Return x, and y as a share of its range, at the middle of a square of the grid."""
    side = copies.side
    cell = cell_of(copies.space, side * side, action)
    return action_at(copies.space, side, cell // side + 0.5), (cell % side + 0.5) / side


@choose.of(CopiesAutomaton)
def _choose(copies: CopiesAutomaton, run: int, streams: Streams, step: int) -> float:
    count, space = len(copies.steps) // len(copies.acting), copies.space
    first = run * count
    if copies.seconds.is_context:
        first += int(draw_context(copies.seconds, run, streams, step) * count)
    copies.acting[run] = first
    for row in range(first, first + copies.members):
        copies.steps[row] += 1
        action = choose(copies.inner, row, copies.streams, copies.steps[row])
        copies.actions[row] = clip(action, space.low, space.high)
    x = copies.actions[first]
    if copies.side:
        x, share = _square(copies, x)
        set_second(copies.seconds, run, step, share)
    elif copies.members == 2:
        set_second(copies.seconds, run, step, _share(space, copies.actions[first + 1]))
    return x


@update.of(CopiesAutomaton)
def _update(copies: CopiesAutomaton, run: int, action: float, reward: float, step: int) -> Any:
    row = copies.acting[run] + copies.members - 1
    while True:
        notes = update(copies.inner, row, copies.actions[row], reward, copies.steps[row])
        if row == copies.acting[run]:
            return notes
        row -= 1


@outline.of(CopiesAutomaton)
def _outline(copies: CopiesAutomaton, run: int) -> tuple[float, float, float]:
    low, centre, high = outline(copies.inner, copies.acting[run])
    if copies.side:
        centre, half = _square(copies, centre)[0], (high - low) * copies.side / 2
        return centre - half, centre, centre + half
    return low, centre, high


@dataclass(frozen=True, kw_only=True)
class Copies(SurfaceLearner):
    count: int
    side: int = 0

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        rows, inner = runs * self.count, self.inner.initial_state(runs * self.count, space)
        return (
            super().initial_state(runs, space)
            | {f"inner {key}": each for key, each in inner.items()}
            | {
                "streams": np.zeros(rows, np.uint64),
                "steps": np.zeros(rows, np.int64),
                "actions": np.zeros(rows),
                "acting": np.arange(0, rows, self.count, dtype=np.int64),
            }
        )

    def begin(self, memory: LearnerState, streams: Streams, space: ActionSpace) -> None:
        own = [make_streams(each, "copies", range(self.count)) for each in streams.tolist()]
        memory["streams"][:] = np.concatenate(own)
        self.inner.begin(_inner(memory), memory["streams"], space)

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> CopiesAutomaton:
        inner, members = (
            self.inner.automaton(_inner(memory), space, binary),
            1 if self.second.is_context else self.count,
        )
        streams, steps, actions, acting = (
            memory[key] for key in ("streams", "steps", "actions", "acting")
        )
        return CopiesAutomaton(
            inner, streams, steps, actions, acting, members, self.side, space, self.seconds(memory)
        )

    def stepping(self, automaton: CopiesAutomaton) -> AbstractContextManager[None]:
        return self.inner.stepping(automaton.inner)

    def notes(self, automaton: CopiesAutomaton, numbers: Sequence[float]) -> tuple[int, Turn]:
        """Return the copy that chose x, and the step as that saw it."""
        row = int(automaton.acting[0])
        own = self.inner.notes(automaton.inner, numbers)
        return row, Turn(int(automaton.steps[row]), float(automaton.actions[row]), np.nan, own)

    def picture(self, automaton: CopiesAutomaton, space: ActionSpace) -> Region:
        ends = np.array([outline(automaton.inner, row) for row in range(self.count)])
        if self.side:
            shares = _square(automaton, ends[0, 1])[1] + np.array([-0.5, 0, 0.5]) / self.side
            ends = np.array([_outline(automaton, 0), self.second.at(shares)])
        elif not self.second.is_context:
            ends[1] = self.second.at((ends[1] - space.low) / (space.high - space.low))
        return self.region(automaton.seconds, ends, is_stepped=True)

    def explain(self, turn: Turn) -> Explanation:
        row, own = turn.notes
        told = self.inner.explain(own._replace(reward=turn.reward))
        if self.second.is_context:
            choice = Message(
                "The context fell to copy {copy} of {count}. {choice}",
                copy=row + 1,
                count=self.count,
                choice=told.choice,
            )
        elif self.side:
            choice = told.choice
        else:
            choice = Message(
                "One member chose x and another y, and both get the one answer. For x: {choice}",
                choice=told.choice,
            )
        return replace(told, choice=choice)


def _inner(memory: LearnerState) -> LearnerState:
    return {key[6:]: each for key, each in memory.items() if key.startswith("inner ")}
