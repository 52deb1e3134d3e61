"""The classic linear reward-inaction automaton, on a grid of actions."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import Explanation, Turn, change, working
from antomata.models.automata.learners.base import Learner, LearnerState, choose, outline, update
from antomata.models.automata.learners.cells import MIN_SHARE, action_at, cell_of, quantile
from antomata.models.automata.pictures import Bars
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, uniform


class LriAutomaton(NamedTuple):
    totals: Floats
    """0, and then the chance of each action added to those before it."""
    rate: float
    space: ActionSpace


class LriNotes(NamedTuple):
    rate: float
    reward: float
    chance: float
    move: float
    new_chance: float


@inlined
def _action(lri: LriAutomaton, run: int, share: float) -> float:
    totals = lri.totals[run]
    return action_at(lri.space, len(totals) - 1, quantile(totals, share)[0] + 0.5)


@choose.of(LriAutomaton)
def _choose(lri: LriAutomaton, run: int, streams: Streams, step: int) -> float:
    return _action(lri, run, uniform(streams, run))


@update.of(LriAutomaton)
def _update(lri: LriAutomaton, run: int, action: float, reward: float, step: int) -> LriNotes:
    totals = lri.totals[run]
    cell = cell_of(lri.space, len(totals) - 1, action)
    chance, reward = totals[cell + 1] - totals[cell], clip(reward, 0.0, 1.0)
    pull = lri.rate * reward
    for edge in range(1, len(totals)):
        totals[edge] += pull * ((1.0 if edge > cell else MIN_SHARE) - totals[edge])
    new_chance = totals[cell + 1] - totals[cell]
    return LriNotes(lri.rate, reward, chance, pull * (1.0 - chance), new_chance)


@outline.of(LriAutomaton)
def _outline(lri: LriAutomaton, run: int) -> tuple[float, float, float]:
    return _action(lri, run, 0.16), _action(lri, run, 0.5), _action(lri, run, 0.84)


@dataclass(frozen=True, kw_only=True)
class FiniteLri(Learner):
    name = "finite-lri"
    title = mark("Finite LRI")
    summary = mark("Picks from a grid of actions, and makes one more likely when it succeeds.")
    Notes: ClassVar = LriNotes

    actions: int = setting(
        10, "Actions", "How many evenly spaced actions it can play.", minimum=2, maximum=1000
    )
    rate: float = setting(
        0.01,
        "Learning rate",
        "The share of the other actions' chances that a success takes from them.",
        symbol="λ",
        above=0,
        below=1,
        live=True,
    )

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return {"totals": np.tile(np.linspace(0.0, 1.0, self.actions + 1), (runs, 1))}

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> LriAutomaton:
        return LriAutomaton(memory["totals"], self.rate, space)

    def picture(self, automaton: Any, space: ActionSpace) -> Bars:
        chances = np.diff(automaton.totals[0]).clip(0, 1)
        return Bars(space.centres(self.actions), chances, mark("{learner}: chance of each action"))

    def explain(self, turn: Turn) -> Explanation:
        notes: LriNotes = turn.notes
        choice = Message(
            "It picked x from its {actions} actions. This one had a chance of {chance:.1%}.",
            actions=self.actions,
            chance=notes.chance,
        )
        if not notes.reward:
            return Explanation(choice, Message("A failure changes nothing."))
        return Explanation(
            choice,
            Message("The reward makes this action more likely, and all others less so."),
            (
                *working(
                    r"\delta p = \lambda\,r\,(1 - p)",
                    r"$rate \cdot $reward\,(1 - $chance)",
                    notes.move,
                    notes._asdict(),
                ),
                change("p", notes.chance, notes.new_chance),
            ),
        )

    def on_arms(self, arms: int) -> Self:
        return replace(self, actions=arms)

    def with_fast_settings(self) -> Self:
        return replace(self, rate=0.4)
