"""The parameters of a study, and the unit cube in which the model sees them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError, at_key
from antomata.models.core.settings import choose

MAX_PARAMETERS = 6
RESERVED = ("trial", "result", "error")
Setting = dict[str, float]
"""A value for each parameter, by name."""
_DIGITS = 4


@dataclass(frozen=True)
class Range:
    name: str
    low: float
    high: float
    scale: str = "real"
    """Or "int", or "log"."""

    def __post_init__(self) -> None:
        with at_key(str(self.name)[:40]):
            if (
                not re.fullmatch(r"[^\W\d][\w.-]{0,39}", str(self.name))
                or self.name.lower() in RESERVED
            ):
                raise InputError("A name is one word, other than trial, result and error.")
            choose(self.scale, ("real", "int", "log"))
            is_numeric = all(isinstance(each, Real) for each in (self.low, self.high))
            if not (is_numeric and -1e100 < self.low < self.high < 1e100):
                raise InputError("The range must be two numbers, the lower one first.")
            if self.scale == "log" and self.low <= 0:
                raise InputError("A logarithmic range must lie above 0.")
            if self.scale == "int" and (self.low % 1 or self.high % 1):
                raise InputError("The ends of a whole range must be whole numbers.")

    def __str__(self) -> str:
        ends = f"{self.name}={float(self.low)!r}:{float(self.high)!r}"
        return re.sub(r"\.0(?=:|$)", "", ends) + f":{self.scale}" * (self.scale != "real")

    def shares(self, values: Any) -> Any:
        """Return how far along the range the values lie."""
        if self.scale == "log":
            return np.log(np.divide(values, self.low)) / math.log(self.high / self.low)
        return np.subtract(values, self.low) / (self.high - self.low)

    def values(self, shares: Any) -> Any:
        if self.scale == "log":
            return self.low * (self.high / self.low) ** shares
        values = self.low + shares * (self.high - self.low)
        return np.round(values) if self.scale == "int" else values

    def plain(self, share: float) -> float:
        """Return the value at a share, with only the digits that matter."""
        value = float(self.values(share))
        if self.scale == "int":
            return int(value)
        width = (
            value * min(math.log(self.high / self.low), 1)
            if self.scale == "log"
            else self.high - self.low
        )
        rounded = round(value, _DIGITS - math.ceil(math.log10(width)))
        return float(min(max(rounded, self.low), self.high)) + 0.0

    def checked(self, value: Any) -> float:
        """A trial may lie outside the range, since it still says something about the inside."""
        with at_key(self.name):
            if not (isinstance(value, Real) and abs(float(value)) < 1e100):
                raise InputError("Must be a number, not {value!r:.60}.", value=value)
            if self.scale == "log" and float(value) <= 0:
                raise InputError("Must be more than {limit:,}.", limit=0)
            if self.scale == "int" and float(value) % 1:
                raise InputError("Must be a whole number, not {value}.", value=value)
        return int(float(value)) if self.scale == "int" else float(value)


def parse_parameter(text: str) -> Range:
    """Read NAME=LOW:HIGH, with :log or :int after it if need be."""
    name, _, rest = text.partition("=")
    try:
        low, high, *scale = (each.strip() for each in rest.lower().replace(",", ".").split(":"))
        (kind,) = scale or ["real"]
        return Range(name.strip(), float(low), float(high), kind)
    except ValueError:
        raise InputError(
            '"{text:.60}" is not a parameter. Write rate=0:10, size=1:64:int or step=0.1:9:log.',
            text=text,
        ) from None


def check_ranges(ranges: Sequence[Range]) -> None:
    if not 0 < len({each.name.lower() for each in ranges}) == len(ranges) <= MAX_PARAMETERS:
        raise InputError(
            "A study has 1 to {maximum} parameters, each with a name of its own.",
            maximum=MAX_PARAMETERS,
        )
