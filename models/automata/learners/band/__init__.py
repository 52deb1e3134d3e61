"""Band, our own learner: it estimates the whole curve, and plays where that could be highest."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Explanation, Turn, change, latex
from antomata.models.automata.learners.band.rules import BandNotes, Verdict
from antomata.models.automata.learners.band.smoothing import ROWS
from antomata.models.automata.learners.band.state import CELLS, BandAutomaton, first_memory
from antomata.models.automata.learners.base import Learner, LearnerState
from antomata.models.automata.pictures import Belief
from antomata.models.core.settings import setting
from antomata.models.core.text import Message, mark

_SCOUT_RULES = {
    Verdict.STAY: mark("Its score S says that a higher peak could be here, so the scout stays."),
    Verdict.LEAVE: mark("Its score S is not above 0: no sign of a higher peak. It moves on."),
    Verdict.SURPRISE: mark("Its score S proves a higher peak, so older answers nearby count less."),
}
_VISIT_RULES = {
    Verdict.STAY: mark("The answer joins the tally of this cell, and it tries here again."),
    Verdict.LEAVE: mark("The answer joins the tally of this cell, which ends the visit."),
    Verdict.SURPRISE: mark("Recent answers prove that the curve has changed, so it forgets some."),
}


@dataclass(frozen=True, kw_only=True)
class Band(Learner):
    name = "band"
    title = mark("Band")
    summary = mark("Estimates the whole curve with a band of doubt, and plays the band's top.")
    Notes: ClassVar = BandNotes
    block = 32

    optimism: float = setting(
        0.9,
        "Optimism",
        "How wide the band is for a given doubt. More explores more, and 0 trusts the estimate.",
        symbol="κ",
        minimum=0,
        maximum=100,
        live=True,
    )
    curiosity: float = setting(
        1.0,
        "Curiosity",
        "How much it spends on scouting the whole range for narrow peaks and new ones.",
        minimum=0,
        maximum=100,
        live=True,
    )
    longest_visit: int = setting(
        96,
        "Longest visit",
        "The most steps at the band's top before it fits the band again. Fewer take more time.",
        minimum=1,
        maximum=10_000,
        live=True,
        show="folded",
    )

    joint: bool = setting(
        True,
        "One model",
        "With a context or two actions, it models the whole surface.",
        show="folded",
    )

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return first_memory(runs, self.optimism)

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> BandAutomaton:
        return BandAutomaton(
            **memory,
            work=np.zeros((ROWS, CELLS)),
            optimism=self.optimism,
            curiosity=self.curiosity,
            longest_visit=self.longest_visit,
            binary=binary,
            space=space,
        )

    def picture(self, automaton: Any, space: ActionSpace) -> Belief:
        return Belief(
            np.linspace(space.low, space.high, CELLS),
            automaton.estimates[0].copy(),
            automaton.doubts[0].copy(),
            int(automaton.minds[0].cell),
        )

    def explain(self, turn: Turn) -> Explanation:
        notes: BandNotes = turn.notes
        numbers = notes._asdict() | {"reward": turn.reward}
        if notes.scouting:
            choice = Message("It sent a scout here, in case the estimate m misses a peak.")
            rule = Message(_SCOUT_RULES[Verdict(int(notes.verdict))])
            formulas = [
                r"\delta S = w\,(r - b)",
                latex(r"= $weight\,($reward - $bar)", numbers),
                change("S", notes.score, notes.new_score),
            ]
        else:
            choice = Message("It played where the estimate m plus its doubt u is highest.")
            rule = Message(_VISIT_RULES[Verdict(int(notes.verdict))])
            formulas = [
                latex("m + u = $estimate + $doubt", numbers),
                latex(r"\Sigma r / n = $total / $tries", numbers),
            ]
        if notes.refitted:
            rule = Message("{rule} It fits the band again to all its tallies.", rule=rule)
            formulas.append(change("m", notes.estimate, notes.new_estimate))
        return Explanation(choice, rule, tuple(formulas), zone=(notes.left, notes.right))

    def with_fast_settings(self) -> Self:
        return replace(self, curiosity=0.0, longest_visit=1)
