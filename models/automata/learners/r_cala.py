"""R-CALA (Vlachogiannis), as Liu and Mao changed it: a bell that jumps to the best action."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Explanation, Turn, change, latex
from antomata.models.automata.learners.base import LearnerState, choose, outline, update
from antomata.models.automata.learners.bell import (
    BellLearner,
    explain_draw,
    first_spread_setting,
    flanks,
)
from antomata.models.core.results import Floats
from antomata.models.core.text import Message, mark
from antomata.models.jit.rng import Streams, normal


class RCalaAutomaton(NamedTuple):
    mean: Floats
    spread: Floats
    record: Floats
    """The best answer so far."""
    first_spread: float
    space: ActionSpace


class RCalaNotes(NamedTuple):
    mean: float
    spread: float
    record: float
    jumped: float
    new_mean: float


@choose.of(RCalaAutomaton)
def _choose(cala: RCalaAutomaton, run: int, streams: Streams, step: int) -> float:
    spread = cala.first_spread / float(step) ** (1 / 3)
    cala.spread[run] = spread
    while True:
        drawn = cala.mean[run] + spread * normal(streams, run)
        if cala.space.low <= drawn <= cala.space.high:
            return drawn


@update.of(RCalaAutomaton)
def _update(cala: RCalaAutomaton, run: int, action: float, reward: float, step: int) -> RCalaNotes:
    mean, record = cala.mean[run], reward if step == 1 else cala.record[run]
    jumped = reward >= record
    new_mean = action if jumped else mean
    cala.mean[run], cala.record[run] = new_mean, reward if jumped else record
    return RCalaNotes(mean, cala.spread[run], record, 1.0 * jumped, new_mean)


outline.of(RCalaAutomaton)(flanks)


@dataclass(frozen=True, kw_only=True)
class RCala(BellLearner):
    name = "r-cala"
    title = mark("R-CALA")
    summary = mark("Draws from a bell that jumps to any action as good as the best so far.")
    Notes: ClassVar = RCalaNotes

    first_spread: float = first_spread_setting(1.4, live=True)

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return self.bell(runs, space, self.first_spread) | {"record": np.zeros(runs)}

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> RCalaAutomaton:
        return RCalaAutomaton(**memory, first_spread=self.first_spread * space.scale, space=space)

    def explain(self, turn: Turn) -> Explanation:
        notes: RCalaNotes = turn.notes
        choice = explain_draw(notes.mean, notes.spread, turn.action, turn.action)
        numbers = {"reward": turn.reward, "record": notes.record}
        if not notes.jumped:
            return Explanation(
                choice,
                Message("The answer is worse than the best so far, so the bell stays."),
                (latex(r"r = $reward < r_{best} = $record", numbers),),
                cuts=(notes.mean,),
                cut_names=("μ",),
            )
        return Explanation(
            choice,
            Message("No answer so far was better, so the bell jumps to x."),
            (
                latex(r"r = $reward \ge r_{best} = $record", numbers),
                change(r"\mu", notes.mean, notes.new_mean),
            ),
            moves=((notes.mean, notes.new_mean),),
            move_names=("μ",),
        )

    def with_fast_settings(self) -> Self:
        return replace(self, first_spread=10.0)
