"""CALA-SST (Santharam, Sastry and Thathachar), which compares a draw with its bell's mean."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip, normal_pair
from antomata.models.automata.explanation import Explanation, Turn, change, latex, plain, working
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


class SstAutomaton(NamedTuple):
    mean: Floats
    spread: Floats
    z: Floats
    """The standard normal draw of the present pair of steps."""
    drawn_reward: Floats
    rate: float
    pull: float
    """The pull λK on the bell's width."""
    least_spread: float
    space: ActionSpace


class SstNotes(NamedTuple):
    mean: float
    spread: float
    z: float
    drawn: float
    drawn_reward: float
    rate: float
    gain: float
    """g = λ (r_x − r_μ) / σ"""
    new_mean: float
    new_spread: float


@choose.of(SstAutomaton)
def _choose(sst: SstAutomaton, run: int, streams: Streams, step: int) -> float:
    if step & 1:
        sst.z[run] = normal_pair(streams, run)[0]
        return sst.mean[run] + sst.spread[run] * sst.z[run]
    return sst.mean[run]


@update.of(SstAutomaton)
def _update(sst: SstAutomaton, run: int, action: float, reward: float, step: int) -> SstNotes:
    mean, spread, z = sst.mean[run], sst.spread[run], sst.z[run]
    drawn = mean + spread * z
    if step & 1:
        sst.drawn_reward[run] = reward
        return SstNotes(mean, spread, z, drawn, reward, sst.rate, 0.0, mean, spread)
    drawn_reward, space = sst.drawn_reward[run], sst.space
    gain = sst.rate * (drawn_reward - reward) / spread
    new_mean = clip(mean + gain * z, space.floor, space.ceiling)
    new_spread = spread + gain * (z * z - 1.0) - sst.pull * (spread - sst.least_spread)
    new_spread = clip(new_spread, sst.least_spread, space.ceiling - space.floor)
    sst.mean[run], sst.spread[run] = new_mean, new_spread
    return SstNotes(mean, spread, z, drawn, drawn_reward, sst.rate, gain, new_mean, new_spread)


outline.of(SstAutomaton)(flanks)


@dataclass(frozen=True, kw_only=True)
class CalaSst(BellLearner):
    name = "cala-sst"
    title = mark("CALA-SST")
    summary = mark("Tries a draw from a bell, then the bell's mean, and moves towards the better.")
    Notes: ClassVar = SstNotes

    rate: float = setting(
        0.008,
        "Learning rate",
        "How far one comparison moves the bell, on a range of 14.",
        symbol="λ",
        above=0,
        maximum=10,
        live=True,
    )
    narrowing: float = setting(
        0.7,
        "Narrowing",
        "How strongly the bell is pulled towards its least spread.",
        symbol="K",
        minimum=0,
        maximum=100,
        live=True,
    )
    least_spread: float = setting(
        0.02,
        "Least spread",
        "The bell gets no narrower than this, on a range of 14.",
        symbol="σₗ",
        minimum=1e-6,
        maximum=14,
        live=True,
    )
    first_spread: float = first_spread_setting(5.0, live=False)

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        pair = {"z": np.zeros(runs), "drawn_reward": np.zeros(runs)}
        return self.bell(runs, space, self.first_spread) | pair

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> SstAutomaton:
        return SstAutomaton(
            **memory,
            rate=self.rate * space.scale**2,
            pull=self.rate * self.narrowing,
            least_spread=self.least_spread * space.scale,
            space=space,
        )

    def explain(self, turn: Turn) -> Explanation:
        notes: SstNotes = turn.notes
        numbers = notes._asdict() | {"reward": turn.reward}
        if turn.step & 1:
            return Explanation(
                explain_draw(notes.mean, notes.spread, notes.drawn, turn.action),
                Message("It keeps this answer, to compare it with the mean's at the next step."),
                (latex("r_x = $drawn_reward", numbers),),
                cuts=(notes.mean,),
                cut_names=("μ",),
            )
        moved = (
            latex(r"\delta\mu = g\,z = $gain \cdot $z", numbers),
            change(r"\mu", notes.mean, notes.new_mean),
        )
        if notes.gain > 0:
            rule = Message("The draw did better than the mean, so the bell moves towards it.")
        elif notes.gain < 0:
            rule = Message("The draw did worse than the mean, so the bell moves away from it.")
        else:
            rule = Message("Both got the same answer, so the bell stays where it is, and narrows.")
        return Explanation(
            Message(
                "It played its mean, to compare it with the last draw, {drawn}.",
                drawn=plain(notes.drawn, notes.spread),
            ),
            rule,
            (
                *working(
                    r"g = \lambda\,(r_x - r_\mu) / \sigma",
                    r"$rate\,($drawn_reward - $reward) / $spread",
                    notes.gain,
                    numbers,
                ),
                *(moved if notes.gain else ()),
                r"\delta\sigma = g\,(z^2 - 1) - \lambda K (\sigma - \sigma_L)",
                change(r"\sigma", notes.spread, notes.new_spread),
            ),
            moves=((notes.mean, notes.new_mean),),
            move_names=("μ",),
        )

    def with_fast_settings(self) -> Self:
        return replace(self, rate=3.0, narrowing=0.02, least_spread=1.5)
