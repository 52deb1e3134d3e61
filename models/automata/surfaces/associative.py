"""Our associative FILA, whose interval's ends are smooth functions of the context."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip, exp
from antomata.models.automata.explanation import Explanation, Turn
from antomata.models.automata.learners.base import LearnerState, choose, outline, update
from antomata.models.automata.learners.fila import FilaAutomaton, FilaNotes, draw, ends, move_ends
from antomata.models.automata.pictures import Region
from antomata.models.automata.surfaces.base import Seconds, SurfaceLearner, draw_context
from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.jit.rng import Streams

_KNOTS = 33
_REACH = 0.13
"""The width of the bell of contexts that an answer moves, as a share of their range."""


class AssociativeAutomaton(NamedTuple):
    fila: FilaAutomaton
    """Each run's interval at its present context."""
    centres: Floats
    """By run and knot, as `widths` is."""
    widths: Floats
    places: Floats
    """Each run's context, counted in knots."""
    seconds: Seconds


@choose.of(AssociativeAutomaton)
def _choose(own: AssociativeAutomaton, run: int, streams: Streams, step: int) -> float:
    place = own.places[run] = draw_context(own.seconds, run, streams, step) * (_KNOTS - 1)
    knot, centres, widths = int(place), own.centres[run], own.widths[run]
    centre = centres[knot] + (place - knot) * (centres[knot + 1] - centres[knot])
    width = widths[knot] + (place - knot) * (widths[knot + 1] - widths[knot])
    own.fila.left[run], own.fila.right[run] = centre - width / 2, centre + width / 2
    return draw(own.fila, run, streams)


@update.of(AssociativeAutomaton)
def _update(
    own: AssociativeAutomaton, run: int, action: float, reward: float, step: int
) -> FilaNotes:
    """FILA's own rule moves the interval here, and those of nearby contexts follow in part."""
    notes, space = move_ends(own.fila, run, action, reward > 0.5), own.fila.space
    shift = (notes.new_left + notes.new_right - notes.left - notes.right) / 2
    growth = (notes.new_right - notes.new_left) / (notes.right - notes.left) - 1.0
    for knot in range(_KNOTS):
        share = exp(-(((knot - own.places[run]) / (_REACH * (_KNOTS - 1))) ** 2) / 2)
        width = min(own.widths[run, knot] * (1.0 + share * growth), space.high - space.low)
        centre = clip(
            own.centres[run, knot] + share * shift, space.low + width / 2, space.high - width / 2
        )
        own.centres[run, knot], own.widths[run, knot] = centre, width
    return notes


@outline.of(AssociativeAutomaton)
def _outline(own: AssociativeAutomaton, run: int) -> tuple[float, float, float]:
    return ends(own.fila, run)


@dataclass(frozen=True, kw_only=True)
class AssociativeFila(SurfaceLearner):
    Notes: ClassVar = FilaNotes

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        memory = super().initial_state(runs, space) | self.inner.initial_state(runs, space)
        left, right = (np.tile(memory[end][:, None], _KNOTS) for end in ("left", "right"))
        return memory | {
            "centres": (left + right) / 2,
            "widths": right - left,
            "places": np.zeros(runs),
        }

    def automaton(
        self, memory: LearnerState, space: ActionSpace, binary: bool
    ) -> AssociativeAutomaton:
        fila, centres, widths = (
            self.inner.automaton(memory, space, binary),
            memory["centres"],
            memory["widths"],
        )
        return AssociativeAutomaton(fila, centres, widths, memory["places"], self.seconds(memory))

    def picture(self, automaton: AssociativeAutomaton, space: ActionSpace) -> Region:
        offsets = np.outer(automaton.widths[0], [-0.5, 0, 0.5])
        return self.region(automaton.seconds, automaton.centres[0, :, None] + offsets)

    def explain(self, turn: Turn) -> Explanation:
        told = self.inner.explain(turn)
        return replace(told, rule=Message("{rule} Nearby contexts follow in part.", rule=told.rule))
