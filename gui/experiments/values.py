"""A list of values as one line of text."""

import re
from typing import Any, get_origin

from antomata.gui.widgets.fields import parse_number
from antomata.models.core.settings import Parameter, choose
from antomata.models.experiments.plan.names import value_text


def format_values(parameter: Parameter, values: tuple[Any, ...]) -> str:
    return ("; " if _holds_commas(parameter) else ", ").join(map(value_text, values))


def parse_values(parameter: Parameter, text: str) -> tuple[Any, ...]:
    """Commas or spaces part the values. Semicolons do too, and then a value may hold commas."""
    text = text.replace("，", ",").replace("；", ";")
    if ";" in text or _holds_commas(parameter):
        words = [word.strip() for word in text.split(";")]
    else:
        words = _split(text.strip().removeprefix("[").removesuffix("]"))
    return tuple(_parse(parameter, word) for word in words if word)


def _split(text: str) -> list[str]:
    """In a list that has spaces, a comma without one is inside a number, as in 10,000."""
    return re.split(r",?\s+|,$" if re.search(r"\s", text) else ",", text)


def _holds_commas(parameter: Parameter) -> bool:
    return parameter.type is str or get_origin(parameter.type) is tuple


def _parse(parameter: Parameter, word: str) -> Any:
    if parameter.type is bool:
        return choose(word, ("false", "true")) == "true"
    if get_origin(parameter.type) is tuple:
        return tuple(map(parse_number, _split(word.strip("[]() "))))
    return parse_number(word) if parameter.type in (int, float) else word
