"""Settings as the nested tables of an experiment file."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any, cast, get_args, get_origin

from antomata.models.core.errors import InputError, at_key, suggestion
from antomata.models.core.settings import Method, Settings, choose, field_types, parameters

Methods = Mapping[str, type[Method]]


def from_table[S: Settings](settings_type: type[S], table: Any, methods: Methods) -> S:
    """Build settings from a table, which may name `methods`. What is left out is the default."""
    if not isinstance(table, dict):
        raise InputError("Must be a table, with its name in single brackets above it.")
    table = lower_keys(table)
    if issubclass(settings_type, Method):
        with at_key("method"):
            if "method" not in table:
                raise InputError("Is missing. {hint}", hint=suggestion("", methods))
            settings_type = cast(type[S], methods[choose(table.pop("method"), tuple(methods))])
    hints = field_types(settings_type)
    values = {}
    for name, value in table.items():
        with at_key(name):
            if name not in hints:
                raise InputError("Unknown key. {hint}", hint=suggestion(name, hints))
            is_value = name in parameters(settings_type)
            values[name] = value if is_value else _from_branch(hints[name], value, methods)
    return settings_type(**values)


def lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    """A copy of `table` in which the letter case of a key no longer matters."""
    lowered = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise InputError("Is given twice.").at(key)
        lowered[key.lower()] = value
    return lowered


def _from_branch(hint: Any, value: Any, methods: Methods) -> Any:
    if get_origin(hint) is not tuple:
        return from_table(hint, value, methods)
    if not isinstance(value, list):
        raise InputError("Must be a list of tables, each with its name in double brackets.")
    items = []
    for number, item in enumerate(value, 1):
        with at_key(number):
            items.append(from_table(get_args(hint)[0], item, methods))
    return tuple(items)


def to_table(settings: Settings) -> dict[str, Any]:
    """Every value, defaults too, so that a file keeps its meaning if a default changes."""
    table: dict[str, Any] = {"method": settings.name} if isinstance(settings, Method) else {}
    described = parameters(type(settings))
    for name in field_types(type(settings)):
        value = getattr(settings, name)
        if name in described:
            if value not in (None, "", ()) or value != described[name].default:
                table[name] = value
        elif isinstance(value, Settings):
            table[name] = to_table(value)
        elif value or getattr(type(settings), name, None):
            table[name] = [to_table(item) for item in value]
    return table


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if re.search(r"hex value|Unescaped|Unicode scalar", str(error)):
            raise InputError(
                "This is not valid TOML: {reason}. Put a Windows path in 'single quotes'.",
                reason=str(error),
            ) from error
        raise InputError("This is not valid TOML: {reason}", reason=str(error)) from error
