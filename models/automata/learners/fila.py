"""FILA/RP, the focused interval learning automaton with reward and penalty (Liu and Mao)."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from antomata.models.automata.action_space import STANDARD_RANGE, ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import (
    Explanation,
    Turn,
    change,
    digits_for,
    plain,
    working,
)
from antomata.models.automata.learners.base import Learner, LearnerState, choose, outline, update
from antomata.models.automata.pictures import Interval
from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark
from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, uniform


class FilaAutomaton(NamedTuple):
    left: Floats
    right: Floats
    expand_rate: float
    shrink_rate: float
    penalty: float
    resolution: float
    space: ActionSpace


class FilaNotes(NamedTuple):
    left: float
    right: float
    left_cut: float
    right_cut: float
    third: float
    """Where the action fell: -1 on the left, 0 in the middle, 1 on the right."""
    success: float
    expand_rate: float
    narrowing: float
    """k = λ₂ (1 − ε / Δ)"""
    penalty: float
    left_move: float
    right_move: float
    new_left: float
    new_right: float


@inlined
def draw(fila: FilaAutomaton, run: int, streams: Streams) -> float:
    return fila.left[run] + uniform(streams, run) * (fila.right[run] - fila.left[run])


@inlined
def move_ends(fila: FilaAutomaton, run: int, x: float, success: bool) -> FilaNotes:
    """The paper's step 3. Every case is worked out and one is picked, which suits vector code."""
    left, right = fila.left[run], fila.right[run]
    third = (right - left) * (1 / 3)
    left_cut, right_cut = left + third, right - third
    on_left, on_right = x < left_cut, x > right_cut
    widening, narrowing = fila.expand_rate, fila.shrink_rate * (1.0 - fila.resolution / third)

    # A reward pulls each end towards x, and a penalty pushes it away.
    left_reward = (widening if on_left else narrowing) * (x - left_cut)
    right_reward = (widening if on_right else narrowing) * (x - right_cut)
    penalty = fila.penalty if on_left | on_right else 0.0
    left_penalty = penalty * (narrowing if on_left else widening) * (left_cut - x)
    right_penalty = penalty * (narrowing if on_right else widening) * (right_cut - x)
    left_move = left_reward if success else left_penalty
    right_move = right_reward if success else right_penalty

    new_left = clip(left + left_move, fila.space.floor, fila.space.ceiling)
    new_right = clip(right + right_move, fila.space.floor, fila.space.ceiling)
    fila.left[run], fila.right[run] = new_left, new_right
    return FilaNotes(
        left,
        right,
        left_cut,
        right_cut,
        1.0 * on_right - 1.0 * on_left,
        1.0 * success,
        widening,
        narrowing,
        fila.penalty,
        left_move,
        right_move,
        new_left,
        new_right,
    )


@inlined
def ends(fila: FilaAutomaton, run: int) -> tuple[float, float, float]:
    return fila.left[run], (fila.left[run] + fila.right[run]) / 2, fila.right[run]


@choose.of(FilaAutomaton)
def _choose(fila: FilaAutomaton, run: int, streams: Streams, step: int) -> float:
    return draw(fila, run, streams)


@update.of(FilaAutomaton)
def _update(fila: FilaAutomaton, run: int, action: float, reward: float, step: int) -> FilaNotes:
    return move_ends(fila, run, action, reward > 0.5)


@outline.of(FilaAutomaton)
def _outline(fila: FilaAutomaton, run: int) -> tuple[float, float, float]:
    return ends(fila, run)


# By success and third: the rule in words, and the move of each end in symbols and in numbers.
_LEFT_IN = (r"k\,(x - c_L)", r"$k\,($$x - $$cl)")
_RIGHT_IN = (r"-k\,(c_R - x)", r"-$k\,($$cr - $$x)")
_CASES = {
    (1, -1): (
        mark("A success in the left third: the left end reaches out, and the right end follows."),
        (r"-\lambda_1 (c_L - x)", r"-$widen\,($$cl - $$x)"),
        _RIGHT_IN,
    ),
    (1, 0): (mark("A success in the middle third: both ends close in."), _LEFT_IN, _RIGHT_IN),
    (1, 1): (
        mark("A success in the right third: the right end reaches out, and the left end follows."),
        _LEFT_IN,
        (r"\lambda_1 (x - c_R)", r"$widen\,($$x - $$cr)"),
    ),
    (0, -1): (
        mark("A failure in the left third: both ends shy away to the right."),
        (r"\theta\,k\,(c_L - x)", r"$theta \cdot $k\,($$cl - $$x)"),
        (r"\theta\,\lambda_1 (c_R - x)", r"$theta \cdot $widen\,($$cr - $$x)"),
    ),
    (0, 1): (
        mark("A failure in the right third: both ends shy away to the left."),
        (r"-\theta\,\lambda_1 (x - c_L)", r"-$theta \cdot $widen\,($$x - $$cl)"),
        (r"-\theta\,k\,(x - c_R)", r"-$theta \cdot $k\,($$x - $$cr)"),
    ),
}


def explain_ends(action: float, notes: FilaNotes) -> Explanation:
    edges = notes.left, notes.left_cut, notes.right_cut, notes.right
    third, width = int(notes.third), notes.right - notes.left
    explanation = Explanation(
        Message(
            "It drew x evenly from its interval, {left} to {right}.",
            left=plain(notes.left, width),
            right=plain(notes.right, width),
        ),
        Message("A failure in the middle third: both ends stay where they are."),
        cuts=edges[1:3],
        zone=(edges[third + 1], edges[third + 2]),
        cut_names=("c_L", "c_R"),
    )
    if not (notes.success or third):
        return explanation
    rule, left_rule, right_rule = _CASES[int(notes.success), third]
    numbers = {"x": action, "cl": notes.left_cut, "cr": notes.right_cut, "k": notes.narrowing}
    numbers |= {"widen": notes.expand_rate, "theta": notes.penalty}
    moves = (notes.left, notes.new_left), (notes.right, notes.new_right)
    digits, formulas = digits_for(action, width), []
    for end, (symbols, figures), move, places in (
        ("x_L", left_rule, notes.left_move, moves[0]),
        ("x_R", right_rule, notes.right_move, moves[1]),
    ):
        formulas += [
            *working(rf"\delta {end} = {symbols}", figures, move, numbers, digits),
            change(end, *places),
        ]
    return replace(
        explanation,
        rule=Message(rule),
        formulas=tuple(formulas),
        moves=moves,
        move_names=("x_L", "x_R"),
    )


@dataclass(frozen=True, kw_only=True)
class IntervalLearner(Learner):
    """What the members of the FILA family share."""

    expand_rate: float = setting(
        0.03,
        "Expand rate",
        "How far an end reaches out towards a success.",
        symbol="λ₁",
        above=0,
        below=1,
        live=True,
    )
    shrink_rate: float = setting(
        0.01,
        "Shrink rate",
        "How far an end closes in on a success. The paper takes a third of the expand rate.",
        symbol="λ₂",
        above=0,
        below=1,
        live=True,
    )
    resolution: float = setting(
        0.02,
        "Resolution",
        "The interval stops shrinking when a third of it is this long, on a range of 14.",
        symbol="ε",
        minimum=1e-6,
        maximum=4,
        live=True,
    )
    start: tuple[float, float] = setting(
        (-5.0, 5.0),
        "First interval",
        "Its two ends, on a scale where the range runs from −7 to 7.",
        show="folded",
    )

    def check(self) -> None:
        if not STANDARD_RANGE[0] <= self.start[0] <= self.start[1] - 1e-6 < STANDARD_RANGE[1]:
            raise InputError(
                "Must be two rising numbers from −7 to 7, which stand for the ends of the range."
            ).at("start")

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        left, right = np.clip([space.place(end) for end in self.start], space.low, space.high)
        return {"left": np.full(runs, left), "right": np.full(runs, right)}

    def interval(self, memory: LearnerState, space: ActionSpace, penalty: float) -> FilaAutomaton:
        return FilaAutomaton(
            memory["left"],
            memory["right"],
            self.expand_rate,
            self.shrink_rate,
            penalty,
            self.resolution * space.scale,
            space,
        )

    def picture(self, automaton: Any, space: ActionSpace) -> Interval:
        return Interval(float(automaton.left[0]), float(automaton.right[0]))

    def with_fast_settings(self) -> Self:
        return replace(self, expand_rate=0.6, shrink_rate=0.5, start=STANDARD_RANGE)


@dataclass(frozen=True, kw_only=True)
class Fila(IntervalLearner):
    name = "fila"
    title = mark("FILA/RP")
    summary = mark("Draws from an interval, whose ends move towards successes and from failures.")
    Notes: ClassVar = FilaNotes
    takes_real = False

    penalty: float = setting(
        0.1,
        "Penalty",
        "How much a failure counts, beside a success.",
        symbol="θ",
        minimum=0,
        maximum=1,
        live=True,
    )

    associative: bool = setting(
        False,
        "Associative",
        "With a context, the interval's ends are smooth curves, and each answer moves them nearby.",
        show="folded",
    )

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> FilaAutomaton:
        return self.interval(memory, space, self.penalty)

    def explain(self, turn: Turn) -> Explanation:
        return explain_ends(turn.action, turn.notes)
