"""CALA-BM (Beigy and Meybodi), as Liu and Mao changed it: a bell that backs away from failures."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip, normal_pair
from antomata.models.automata.explanation import Explanation, Turn, change, digits_for, working
from antomata.models.automata.learners.base import LearnerState, choose, outline, update
from antomata.models.automata.learners.bell import (
    BellLearner,
    explain_draw,
    first_spread_setting,
    flanks,
)
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit.rng import Streams


class BmAutomaton(NamedTuple):
    mean: Floats
    spread: Floats
    drawn: Floats
    """The last draw, before the range bounds it."""
    rate: float
    first_spread: float
    space: ActionSpace


class BmNotes(NamedTuple):
    mean: float
    spread: float
    drawn: float
    rate: float
    failure: float
    """The degree of failure β."""
    move: float
    new_mean: float


@choose.of(BmAutomaton)
def _choose(bm: BmAutomaton, run: int, streams: Streams, step: int) -> float:
    spread = bm.first_spread / float((step + 9) // 10) ** (1 / 3)
    drawn = bm.mean[run] + spread * normal_pair(streams, run)[0]
    bm.spread[run], bm.drawn[run] = spread, drawn
    return drawn


@update.of(BmAutomaton)
def _update(bm: BmAutomaton, run: int, action: float, reward: float, step: int) -> BmNotes:
    mean, spread, drawn = bm.mean[run], bm.spread[run], bm.drawn[run]
    failure = clip(1.0 - reward, 0.0, 1.0)
    move = -bm.rate * failure * spread * (drawn - mean)
    new_mean = clip(mean + move, bm.space.floor, bm.space.ceiling)
    bm.mean[run] = new_mean
    return BmNotes(mean, spread, drawn, bm.rate, failure, move, new_mean)


outline.of(BmAutomaton)(flanks)


@dataclass(frozen=True, kw_only=True)
class CalaBm(BellLearner):
    name = "cala-bm"
    title = mark("CALA-BM")
    summary = mark("Draws from a bell that backs away from failures, and narrows with time.")
    Notes: ClassVar = BmNotes

    rate: float = setting(
        0.015,
        "Learning rate",
        "How far a failure pushes the bell, on a range of 14.",
        symbol="a",
        above=0,
        maximum=1,
        live=True,
    )
    first_spread: float = first_spread_setting(5.0, live=True)

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return self.bell(runs, space, self.first_spread) | {"drawn": np.zeros(runs)}

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> BmAutomaton:
        return BmAutomaton(
            **memory,
            rate=self.rate / space.scale,
            first_spread=self.first_spread * space.scale,
            space=space,
        )

    def explain(self, turn: Turn) -> Explanation:
        notes: BmNotes = turn.notes
        choice = explain_draw(notes.mean, notes.spread, notes.drawn, turn.action)
        if not notes.failure:
            rule = Message("A success changes nothing: it learns from failures only.")
            return Explanation(choice, rule, cuts=(notes.mean,), cut_names=("μ",))
        return Explanation(
            choice,
            Message("The bell backs away from x, in proportion to the failure β."),
            (
                *working(
                    r"\delta\mu = -a\,\beta\,\sigma\,(x - \mu)",
                    r"-$rate \cdot $failure \cdot $spread\,($$drawn - $$mean)",
                    notes.move,
                    notes._asdict(),
                    digits_for(notes.mean, notes.spread),
                ),
                change(r"\mu", notes.mean, notes.new_mean),
            ),
            moves=((notes.mean, notes.new_mean),),
            move_names=("μ",),
        )

    def with_fast_settings(self) -> Self:
        return replace(self, rate=0.1, first_spread=4.0)
