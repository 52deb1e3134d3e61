"""What the learners that draw from a normal distribution share."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from antomata.models.automata.action_space import STANDARD_RANGE, ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import plain
from antomata.models.automata.learners.base import Learner, LearnerState
from antomata.models.automata.pictures import Density
from antomata.models.core.settings import setting
from antomata.models.core.text import Message

_DRAWN_SPREADS = 4
_DRAWN_POINTS = 97


def flanks(bell: Any, run: int) -> tuple[float, float, float]:
    """The mean, and one standard deviation to each side: every bell's `outline`."""
    mean, spread, space = bell.mean[run], bell.spread[run], bell.space
    low, high = mean - spread, mean + spread
    return clip(low, space.floor, space.ceiling), mean, clip(high, space.floor, space.ceiling)


def explain_draw(mean: float, spread: float, drawn: float, action: float) -> Message:
    bell = {"mean": plain(mean, spread), "spread": plain(spread, spread)}
    if drawn != action:
        return Message(
            "It drew {drawn} from a bell with μ = {mean} and σ = {spread}. "
            "That is outside the range, so it played the nearest end.",
            drawn=plain(drawn, spread),
            **bell,
        )
    return Message("It drew x from a bell with μ = {mean} and σ = {spread}.", **bell)


def first_spread_setting(default: float, live: bool) -> float:
    """It is live where every later spread follows from it."""
    return setting(
        default,
        "First spread",
        "The bell's standard deviation at the start, on a range of 14.",
        symbol="σ₀",
        minimum=1e-6,
        maximum=14,
        live=live,
        show="always" if live else "folded",
    )


@dataclass(frozen=True, kw_only=True)
class BellLearner(Learner):
    """A learner that draws from a normal distribution. Its state has `mean` and `spread`."""

    start: float = setting(
        0.0,
        "First mean",
        "Where the bell starts, on a scale where the range runs from −7 to 7.",
        symbol="μ₀",
        minimum=STANDARD_RANGE[0],
        maximum=STANDARD_RANGE[1],
        show="folded",
    )

    def bell(self, runs: int, space: ActionSpace, spread: float) -> LearnerState:
        mean = clip(space.place(self.start), space.low, space.high)
        return {"mean": np.full(runs, mean), "spread": np.full(runs, spread * space.scale)}

    def picture(self, automaton: Any, space: ActionSpace) -> Density:
        mean, spread = automaton.mean[0], automaton.spread[0]
        ends = mean + np.array([-1, 1]) * _DRAWN_SPREADS * spread
        left, right = np.clip(ends, space.floor, space.ceiling)
        x = np.linspace(left, right, _DRAWN_POINTS)
        return Density(x, np.exp(-(((x - mean) / spread) ** 2) / 2) / (spread * np.sqrt(2 * np.pi)))
