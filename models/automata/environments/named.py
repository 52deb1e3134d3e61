"""The environments that have names. Each is a formula on the standard range."""

import re
from typing import Literal

from antomata.models.automata.action_space import STANDARD_RANGE, ActionSpace

Name = Literal[
    "twin-peaks",
    "deceptive",
    "narrow",
    "edge",
    "steps",
    "low-contrast",
    "drift",
    "switch",
    "new-peak",
    "needle",
]

FORMULAS: dict[str, str] = {
    "twin-peaks": "0.4 * (exp(-0.15 * (x + 4)^2) + exp(-0.15 * (x - 4)^2)) + 0.4",
    "deceptive": "0.3 + max(0.55 * exp(-(x - 4.5)^2 / 0.72), 0.35 * exp(-(x + 2)^2 / 12.5))",
    "narrow": "0.3 + 0.55 * exp(-(x - 1.7)^2 / 0.045)",
    "edge": "0.3 + 0.5 * exp(-(x - 6.6)^2 / 4.5)",
    "steps": "where(2.2 <= x < 3.9, 0.75, where(-1 <= x < 2.2, 0.55, 0.35))",
    "low-contrast": "0.5 + 0.1 * exp(-(x + 2.3)^2 / 4.5)",
    "drift": "0.3 + 0.5 * exp(-(x - 4 * sin(2 * pi * n / 20000))^2 / 2.88)",
    "switch": "0.3 + 0.5 * exp(-(x - where(n <= 5000, -4, "
    "where(n <= 10000, 3, where(n <= 15000, -1, 5))))^2 / 2.88)",
    "new-peak": "0.3 + max(0.3 * exp(-(x + 3)^2 / 2.88), "
    "(n > 10000) * 0.55 * exp(-(x - 4)^2 / 2.88))",
    "needle": "0.3 + 0.55 * exp(-(x + 2.6)^2 / 0.005)",
}


def named_formula(name: str, space: ActionSpace) -> str:
    """The formula of a named environment, stretched over the range of actions."""
    if (space.low, space.high) == STANDARD_RANGE:
        return FORMULAS[name]
    centre = space.place(0.0)
    shifted = f"(x {'+' if centre < 0 else '-'} {abs(centre):.15g})"
    return re.sub(r"\bx\b", f"({shifted} / {space.scale:.12g})", FORMULAS[name])
