"""One description of each parameter, from which forms, files, checks and sweeps are derived."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from numbers import Real
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Union, cast, get_args, get_origin, get_type_hints

from antomata.models.core.errors import InputError, at_key, suggestion


@dataclass(frozen=True)
class Parameter:
    """What `setting` says about a field, with the field's name and type."""

    name: str
    type: Any
    optional: bool
    default: Any
    label: str
    help: str
    symbol: str
    minimum: float | None
    maximum: float | None
    above: float | None
    below: float | None
    live: bool
    show: Literal["always", "folded", "never"]
    path: bool
    titles: dict[str, str]

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    def check(self, value: Any) -> Any:
        """Return `value` in the field's type, or say why it does not fit."""
        if value is None and self.optional:
            return None
        value = _convert(value, self.type)
        if self.type in (int, float):
            if self.minimum is not None and value < self.minimum:
                raise InputError("Must be at least {limit:,}.", limit=self.minimum)
            if self.maximum is not None and value > self.maximum:
                raise InputError("Must be at most {limit:,}.", limit=self.maximum)
            if self.above is not None and value <= self.above:
                raise InputError("Must be more than {limit:,}.", limit=self.above)
            if self.below is not None and value >= self.below:
                raise InputError("Must be less than {limit:,}.", limit=self.below)
        return value


def setting[T](
    default: T,
    label: str = "",
    help: str = "",
    *,
    symbol: str = "",
    minimum: float | None = None,
    maximum: float | None = None,
    above: float | None = None,
    below: float | None = None,
    live: bool = False,
    show: Literal["always", "folded", "never"] = "always",
    path: bool = False,
    titles: dict[str, str] | None = None,
) -> T:
    """Declare a field of a `Settings` class. Its label, help and titles are translated.

    A `live` setting can change during a run; any other starts the run anew. `show` places it in
    forms. A `path` is relative to the experiment file. `titles` names a Literal's choices.
    """
    description = {
        "label": label,
        "help": help,
        "symbol": symbol,
        "minimum": minimum,
        "maximum": maximum,
        "above": above,
        "below": below,
        "live": live,
        "show": show,
        "path": path,
        "titles": titles or {},
    }
    return field(default=default, metadata=description)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A frozen table of settings that is valid whenever it exists.

    A field made by `setting` holds a value. Any other holds a `Settings`, or a tuple of them.
    """

    def __post_init__(self) -> None:
        for parameter in parameters(type(self)).values():
            with at_key(parameter.name):
                value = parameter.check(getattr(self, parameter.name))
            object.__setattr__(self, parameter.name, value)
        self.check()

    def check(self) -> None:
        """Refuse values that fit their own fields but not each other."""


@dataclass(frozen=True, kw_only=True)
class Method(Settings):
    """A learner or solver, with its parameters as fields."""

    name: ClassVar[str]
    """The name that an experiment file gives after `method =`."""
    title: ClassVar[str]
    summary: ClassVar[str]
    is_bound: ClassVar[bool] = False
    """A bound stands beside the other methods, and can neither win nor lose."""

    label: str = setting(
        "", "Label", "The name in tables and legends, if not the method's own.", show="never"
    )


def _per_class[T](function: Callable[[type[Settings]], T]) -> Callable[[type[Settings]], T]:
    return cast(Callable[[type[Settings]], T], cache(function))


@_per_class
def field_types(settings_type: type[Settings]) -> dict[str, Any]:
    hints = get_type_hints(settings_type)
    return {each.name: hints[each.name] for each in fields(settings_type)}


@_per_class
def parameters(settings_type: type[Settings]) -> dict[str, Parameter]:
    """The fields that hold values, by name."""
    found = {}
    for each in fields(settings_type):
        if each.metadata:
            hint = field_types(settings_type)[each.name]
            optional = get_origin(hint) in (UnionType, Union) and NoneType in get_args(hint)
            hint = get_args(hint)[0] if optional else hint
            found[each.name] = Parameter(each.name, hint, optional, each.default, **each.metadata)
    return found


def _convert(value: Any, hint: Any) -> Any:
    if hint is Any:
        return tuple(_convert(item, Any) for item in value) if isinstance(value, list) else value
    if hint in (int, float):
        return _number(value, hint)
    if get_origin(hint) is tuple:
        return _tuple(value, get_args(hint))
    if get_origin(hint) is Literal:
        return choose(value, get_args(hint))
    if isinstance(value, hint):
        return value
    if hint is bool:
        raise InputError("Must be true or false, without quotes, not {value!r:.60}.", value=value)
    raise InputError("Must be text in quotes, not {value!r:.60}.", value=value)


def _number(value: Any, hint: type) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise InputError("Must be a number, not {value!r:.60}.", value=value)
    if not -1e300 < cast(float, value) < 1e300:  # NaN fails this too.
        raise InputError("Must be a finite number.")
    if hint is int and value % 1:
        raise InputError("Must be a whole number, not {value}.", value=value)
    return hint(value)


def _tuple(value: Any, hints: tuple[Any, ...]) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise InputError("Must be a list in brackets, not {value!r:.60}.", value=value)
    if hints[-1] is Ellipsis:
        hints = hints[:1] * len(value)
    if len(value) != len(hints):
        raise InputError("Must list {count} values.", count=len(hints))
    return tuple(map(_convert, value, hints, strict=False))


def choose(value: Any, choices: tuple[str, ...]) -> str:
    """The one of `choices` that `value` names, in any letter case."""
    for choice in choices:
        if str(value).strip().lower() == choice.lower():
            return choice
    hint = suggestion(str(value), choices)
    raise InputError('"{value!s:.60}" is not known here. {hint}', value=value, hint=hint)
