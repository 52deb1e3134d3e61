"""The account of one step: sentences, formulas with the step's numbers, and marks to draw."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from antomata.models.core.text import Message


class Turn(NamedTuple):
    """What the engine recorded of the first run's last step."""

    step: int
    action: float
    reward: float
    """The reward as the learner saw it, which for real feedback is scaled to about 0 to 1."""
    notes: Any
    """What the learner's `update` returned."""


@dataclass(frozen=True)
class Explanation:
    choice: Message
    """How the action was chosen."""
    rule: Message
    """The sentence that says which rule fired."""
    formulas: tuple[str, ...] = ()
    """The step's working, in LaTeX."""
    cuts: tuple[float, ...] = ()
    """Actions at which the rule draws a line."""
    zone: tuple[float, float] | None = None
    """The stretch of actions that the rule speaks of."""
    moves: tuple[tuple[float, float], ...] = ()
    """Places that the step moved, each before and after."""
    cut_names: tuple[str, ...] = ()
    """The symbols that the formulas use for the cuts, with "_" before a subscript."""
    move_names: tuple[str, ...] = ()


def digits_for(value: float, gap: float) -> int:
    """Enough significant digits to tell `value` from a number `gap` away."""
    needed = math.log10(max(abs(value), abs(gap)) / abs(gap)) + 2.5 if gap else 0
    return int(min(max(needed, 4), 9))


def plain(value: float, gap: float) -> str:
    """A number for a sentence, with the digits that `gap` calls for."""
    return f"{value + 0.0:.{digits_for(value, gap)}g}".replace("-", "−")


def figure(value: float, digits: int = 4) -> str:
    """A number in LaTeX."""
    if value and not 1e-4 <= abs(value) < 1e9:
        mantissa, exponent = f"{value:.{digits - 2}e}".split("e")
        return rf"{mantissa} \cdot 10^{{{int(exponent)}}}"
    return f"{value:.0f}" if abs(value) >= 10**digits - 1 else f"{value + 0.0:.{digits}g}"


def latex(template: str, values: Mapping[str, float], digits: int = 4) -> str:
    """Put numbers in the $places of a formula. A $$place, for an action, gets `digits`."""

    def fill(place: re.Match[str]) -> str:
        text = figure(values[place[2]], digits if place[1] == "$$" else 4)
        before = template[: place.start()].rstrip()
        after_operator = before.endswith(("-", "+", "/", r"\cdot"))
        needs_brackets = text[0] == "-" or (before.endswith("/") and " " in text)
        return f"({{{text}}})" if after_operator and needs_brackets else f"{{{text}}}"

    return re.sub(r"(\$\$?)([a-z_]+)", fill, template)


def working(
    symbols: str, figures: str, result: float, values: Mapping[str, float], digits: int = 4
) -> tuple[str, str, str]:
    """A rule, the same with this step's numbers, and what the engine got."""
    return symbols, latex(f"= {figures}", values, digits), f"= {{{figure(result)}}}"


def change(symbol: str, before: float, after: float) -> str:
    """`symbol: before → after`, with enough digits to tell the two apart."""
    digits = digits_for(before, after - before)
    return rf"{symbol}:\ {{{figure(before, digits)}}} \to {{{figure(after, digits)}}}"
