"""FILA for real values, which Liu and Mao sketch: it rewards the best of recent actions."""

from collections import namedtuple
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Explanation, Turn, latex
from antomata.models.automata.learners.base import LearnerState, choose, outline, update
from antomata.models.automata.learners.fila import (
    FilaAutomaton,
    FilaNotes,
    IntervalLearner,
    draw,
    ends,
    explain_ends,
    move_ends,
)
from antomata.models.automata.pictures import Interval
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit.rng import Streams


class FilaSAutomaton(NamedTuple):
    interval: FilaAutomaton
    recent: Floats
    """A ring of the last answers."""
    binary: bool


FilaSNotes = namedtuple("FilaSNotes", (*FilaNotes._fields, "record"))  # type: ignore[misc]


@choose.of(FilaSAutomaton)
def _choose(fila: FilaSAutomaton, run: int, streams: Streams, step: int) -> float:
    return draw(fila.interval, run, streams)


@update.of(FilaSAutomaton)
def _update(fila: FilaSAutomaton, run: int, action: float, reward: float, step: int) -> Any:
    recent = fila.recent[run]
    if step == 1:  # There is nothing to beat yet, however low the answer is.
        recent.fill(reward)
    record = recent[0]
    for slot in range(1, len(recent)):
        record = max(record, recent[slot])
    recent[step % len(recent)] = reward
    # A failure would tie with a memory that holds nothing but failures.
    best = (reward >= record) & ((reward > 0.5) | (not fila.binary))
    return move_ends(fila.interval, run, action, best)[:] + (record,)  # noqa: RUF005


@outline.of(FilaSAutomaton)
def _outline(fila: FilaSAutomaton, run: int) -> tuple[float, float, float]:
    return ends(fila.interval, run)


@dataclass(frozen=True, kw_only=True)
class FilaS(IntervalLearner):
    name = "fila-s"
    title = mark("FILA-S")
    summary = mark("FILA for real values: an action counts as a success if no recent one beat it.")
    Notes: ClassVar = FilaSNotes

    memory: int = setting(
        4, "Memory", "How many of the last answers an action must match.", minimum=1, maximum=500
    )

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return super().initial_state(runs, space) | {"recent": np.zeros((runs, self.memory))}

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> FilaSAutomaton:
        return FilaSAutomaton(self.interval(memory, space, penalty=0.0), memory["recent"], binary)

    def picture(self, automaton: Any, space: ActionSpace) -> Interval:
        return super().picture(automaton.interval, space)

    def explain(self, turn: Turn) -> Explanation:
        notes = turn.notes
        moved = explain_ends(turn.action, notes)
        numbers = {"reward": turn.reward, "record": notes.record}
        if not notes.success:
            return Explanation(
                moved.choice,
                Message("Only the best of the recent answers is rewarded, so both ends stay."),
                (latex(r"r = $reward,\ r_{best} = $record", numbers),),
            )
        return replace(
            moved,
            rule=Message("No recent answer was better. {rule}", rule=moved.rule),
            formulas=(latex(r"r = $reward \ge r_{best} = $record", numbers), *moved.formulas),
        )
