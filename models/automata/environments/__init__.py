"""What answers a learner's actions: a curve d(x, n), a range, and a kind of feedback."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from antomata.models.automata.action_space import STANDARD_RANGE, ActionSpace
from antomata.models.automata.environments.formula import parse_formula
from antomata.models.automata.environments.named import Name, named_formula
from antomata.models.automata.environments.plant import GAINS, plant_program
from antomata.models.automata.environments.program import Program
from antomata.models.automata.environments.sketch import Points as Points
from antomata.models.automata.environments.sketch import curve_through
from antomata.models.automata.environments.surface import Second, survey_surface
from antomata.models.automata.environments.survey import (
    LARGEST_VALUE,
    Survey,
    close_survey,
    limits,
    survey,
    unsound,
)
from antomata.models.automata.environments.table import Role, check_roles, read_table
from antomata.models.core.errors import InputError, at_key, in_file
from antomata.models.core.settings import Settings, setting

SOURCES = ("preset", "formula", "points", "file", "arms", "plant")
"""The keys that give the curve. At most one of them is set."""
MAX_POINTS = 200


@dataclass(frozen=True, kw_only=True)
class Environment(Settings):
    preset: Name | None = setting(
        None,
        "Curve",
        "A ready-made curve, stretched over the range.",
        live=True,
        show="never",
        titles={
            "twin-peaks": "Twin peaks",
            "deceptive": "Deceptive",
            "narrow": "Narrow",
            "edge": "Edge",
            "steps": "Staircase",
            "low-contrast": "Low contrast",
            "drift": "Drift",
            "switch": "Switch",
            "new-peak": "New peak",
            "needle": "Needle",
        },
    )
    formula: str = setting(
        "",
        "Formula",
        "The success probability of action x at step n. It may use pi, + - * / ^, comparisons, "
        "exp, log, sqrt, abs, sin, cos, tanh, floor, min, max and where.",
        live=True,
        show="never",
    )
    points: Points = setting(
        (), "Points", "Pairs of x and value, joined by a smooth curve.", live=True, show="never"
    )
    arms: tuple[float, ...] = setting(
        (), "Arms", "The success probability of each arm of a bandit.", show="never"
    )
    plant: bool = setting(False, "Plant", "Set the two gains of a controller.", show="never")
    file: str = setting(
        "", "Table", "A file with a column of x and one of values.", path=True, show="never"
    )
    columns: tuple[Role, ...] = setting(
        (),
        "Columns",
        "What each column of the table holds: x, value, percent, successes, trials or skip.",
        show="never",
    )
    encoding: str = setting(
        "", "Encoding", "The encoding of the file's text, such as gb18030.", show="never"
    )
    range: tuple[float, float] | None = setting(
        None,
        "Range",
        "The lowest and the highest action. Unless set, it is that of the points or the table, "
        "or else −7 to 7.",
        show="folded",
    )
    y_range: tuple[float, float] | None = setting(
        None, "Range of y", "The lowest and the highest second action.", show="never"
    )
    context_range: tuple[float, float] | None = setting(
        None, "Range of c", "The context is drawn evenly from it at each step.", show="never"
    )
    context_cells: int = setting(
        12,
        "Context cells",
        "A learner that shares nothing has a copy of itself for each of so many stretches of c.",
        minimum=1,
        maximum=100,
        show="never",
    )
    bounded: bool = setting(
        True,
        "Keep actions in range",
        "The paper lets actions leave the range, and then FILA's interval can grow far beyond it.",
        show="folded",
    )
    feedback: Literal["binary", "real"] = setting(
        "binary",
        "Feedback",
        "Either success or failure, with the curve as the chance of success, "
        "or the curve's own value with noise added.",
        show="folded",
        titles={"binary": "Yes or no", "real": "Real value"},
    )
    noise: float = setting(
        0.1,
        "Noise",
        "The standard deviation of the normal noise on real-valued feedback.",
        minimum=0,
        maximum=LARGEST_VALUE,
        live=True,
        show="folded",
    )

    @property
    def binary(self) -> bool:
        return self.feedback == "binary"

    @property
    def source(self) -> str:
        """Which of `SOURCES` gives the curve."""
        return next((key for key in SOURCES if getattr(self, key)), "preset")

    @property
    def second(self) -> Second | None:
        if self.plant:
            return Second("y", 0.0, GAINS[1])
        if self.y_range:
            return Second("y", *self.y_range)
        return Second("c", *self.context_range) if self.context_range else None

    def survey(self, program: Program, space: ActionSpace, steps: int, close: bool) -> Survey:
        """Measure the curve or the surface. For regret it must be `close`."""
        if self.second:
            return survey_surface(program, space, self.second, steps, self.binary)
        return (close_survey if close else survey)(program, space, steps, self.binary)

    def _check_second(self) -> None:
        used = parse_formula(self.formula).second if self.formula else ""
        for name, key in (("y", "y_range"), ("c", "context_range")):
            with at_key(key):
                if span := getattr(self, key):
                    _check_range(*span)
                    if not self.formula or (self.y_range and self.context_range):
                        raise InputError("Needs a formula, and cannot go with a third variable.")
                elif used == name:
                    raise InputError("Must be given, since the formula has {name}.", name=name)

    def check(self) -> None:
        given = [key for key in SOURCES if getattr(self, key)]
        if len(given) > 1:
            raise InputError(
                "Give the curve in one way only, not as both {first} and {second}.",
                first=given[0],
                second=given[1],
            ).at(given[1])
        if self.range is not None:
            with at_key("range"):
                _check_range(*self.range)
        with at_key("columns"):
            check_roles(self.columns)
        with at_key(self.source):
            if self.formula:
                parse_formula(self.formula)
            if self.points:
                self._check_points()
            if self.arms:
                self._check_arms()
        self._check_second()

    def table(self) -> Program | None:
        """The curve in the file, if there is one. This reads the file."""
        if not self.file:
            return None
        with in_file(self.file):
            knots = read_table(self.file, self.columns, self.encoding)
            _check_range(knots[0, 0], knots[0, -1])
        return Program.through(knots)

    def space(self, table: Program | None = None) -> ActionSpace:
        given = table.knots[0] if table else [x for x, _ in self.points] or STANDARD_RANGE
        if self.plant:
            return ActionSpace.over(0.0, GAINS[0])
        if self.arms:  # Arm k is the stretch of actions around k.
            return ActionSpace.over(0.5, len(self.arms) + 0.5)
        low, high = self.range or (float(np.min(given)), float(np.max(given)))
        return ActionSpace.over(low, high, self.bounded or self.second is not None)

    def expression(self, space: ActionSpace) -> str:
        """The typed formula, or else that of the named curve."""
        return self.formula or named_formula(self.preset or "twin-peaks", space)

    def program(self, space: ActionSpace) -> Program:
        """The curve, unless it is in a file."""
        if self.plant:
            return plant_program()
        if self.arms:
            ends = np.arange(1, len(self.arms) + 1)[:, None] + [-0.5, 0.5 - 1e-9]
            return Program.through(np.array([ends.ravel(), np.repeat(self.arms, 2)]))
        return curve_through(self.points) if self.points else parse_formula(self.expression(space))

    def _check_arms(self) -> None:
        if not 2 <= len(self.arms) <= MAX_POINTS:
            raise InputError("Must list from 2 to {maximum} arms.", maximum=MAX_POINTS)
        minimum, maximum = limits(self.binary)
        for arm, value in enumerate(self.arms, 1):
            if not minimum <= value <= maximum:
                raise unsound(value, arm, 1)

    def _check_points(self) -> None:
        if not 2 <= len(self.points) <= MAX_POINTS:
            raise InputError("Must list from 2 to {maximum} points.", maximum=MAX_POINTS)
        x = np.sort([x for x, _ in self.points])
        _check_range(x[0], x[-1])
        gaps = np.diff(x)
        if gaps.min() <= 1e-9 * (x[-1] - x[0]):
            raise InputError("Two points have the same x, {x:g}.", x=x[gaps.argmin()])
        minimum, maximum = limits(self.binary)
        for action, value in self.points:
            if not minimum <= value <= maximum:
                raise unsound(value, action, 1)


def _check_range(low: float, high: float) -> None:
    if low >= high:
        raise InputError("The lowest action must come first, and be less than the highest.")
    size = max(abs(low), abs(high))
    if size > 1e15 or high - low < max(1e-12, 1e-6 * size):
        raise InputError(
            "Actions must lie within ±1e15, and span at least 1e-12 and a millionth of their size."
        )
