"""What the learners that draw from a normal distribution share."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from models.automata.arena import STANDARD_RANGE, Arena
from models.automata.arithmetic import clip
from models.automata.explanation import plain
from models.automata.learners.base import Learner, Memory
from models.automata.pictures import Density
from models.settings import setting
from models.text import Message

_DRAWN_SPREADS = 4
_DRAWN_POINTS = 97


def flanks(bell: Any, run: int) -> tuple[float, float, float]:
    """The mean, and one standard deviation to each side: every bell's `outline`."""
    mean, spread, arena = bell.mean[run], bell.spread[run], bell.arena
    low, high = mean - spread, mean + spread
    return clip(low, arena.floor, arena.ceiling), mean, clip(high, arena.floor, arena.ceiling)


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
        least=1e-6,
        most=14,
        live=live,
        show="always" if live else "folded",
    )


@dataclass(frozen=True, kw_only=True)
class BellLearner(Learner):
    """Its automaton has `mean`, `spread` and `arena`."""

    start: float = setting(
        0.0,
        "First mean",
        "Where the bell starts, on a scale where the range runs from −7 to 7.",
        symbol="μ₀",
        least=STANDARD_RANGE[0],
        most=STANDARD_RANGE[1],
        show="folded",
    )

    def bell(self, runs: int, arena: Arena, spread: float) -> Memory:
        mean = clip(arena.place(self.start), arena.low, arena.high)
        return {"mean": np.full(runs, mean), "spread": np.full(runs, spread * arena.scale)}

    def picture(self, automaton: Any, arena: Arena) -> Density:
        mean, spread = automaton.mean[0], automaton.spread[0]
        ends = mean + np.array([-1, 1]) * _DRAWN_SPREADS * spread
        left, right = np.clip(ends, arena.floor, arena.ceiling)
        x = np.linspace(left, right, _DRAWN_POINTS)
        return Density(x, np.exp(-(((x - mean) / spread) ** 2) / 2) / (spread * np.sqrt(2 * np.pi)))
