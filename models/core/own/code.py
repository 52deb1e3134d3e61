"""What is known of a user's method without running it, and the settings that stand for it."""

import hashlib
import re
import traceback
from contextlib import suppress
from dataclasses import dataclass, field, make_dataclass, replace
from functools import cache
from keyword import iskeyword
from types import TracebackType
from typing import Any, ClassVar

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.settings import Method, Parameter, Settings, parameters, setting
from antomata.models.core.text import Message


@dataclass(frozen=True)
class MethodCode:
    kind: str
    """The laboratory that it is for."""
    name: str
    digest: str
    """A hash of its source, which experiment files record as `code`."""
    title: str = ""
    summary: str = ""
    settings: tuple[Parameter, ...] = field(default=(), compare=False)
    path: str = ""
    source: str = field(default="", compare=False, repr=False)
    defined: type | None = None
    """The class itself, if the running script has defined it."""
    keys: tuple[str, ...] = ()
    """For a stand-in, the settings that its file gives, which tell it from other stand-ins."""

    @property
    def is_loaded(self) -> bool:
        """A file can name a method that is not loaded. That gets a stand-in, which cannot run."""
        return bool(self.source or self.defined)


LOADED: dict[tuple[str, str], MethodCode] = {}
"""The newest version of each method that the user has loaded or defined, by kind and name."""


def digest_of(source: str) -> str:
    return hashlib.sha256(source.replace("\r", "").encode()).hexdigest()[:16]


@dataclass(frozen=True, kw_only=True)
class OwnMethod(Method):
    """The settings of a user's method. Each laboratory has a subclass that runs the code."""

    own: ClassVar[MethodCode]

    code: str = setting("", "Code", "A hash of the method's source.", show="never")

    @property
    def values(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in self.own.settings}

    def pass_live_values(self, instance: object) -> None:
        """Give a running instance the settings that can change during a run."""
        vars(instance).update(
            {each.name: getattr(self, each.name) for each in self.own.settings if each.live}
        )

    def blame(self) -> Blame:
        return Blame(self.own.path)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self).__base__, self.own, self.values | {"label": self.label})


def _rebuild(base: Any, code: MethodCode, values: dict[str, Any]) -> OwnMethod:
    return method_type(base, code)(**values)


@cache
def method_type(base: Any, code: MethodCode) -> type[OwnMethod]:
    """Return the class of `code`'s settings, in the laboratory whose adapter is `base`."""
    columns = [("code", str, setting(code.digest, "Code", "", show="never"))]
    for each in code.settings:
        if hasattr(base, each.name) or each.name in ("name", "title", "summary", "own", "method"):
            with in_file(code.path):
                raise InputError('A setting cannot be called "{name}".', name=each.name)
        about = vars(each).copy()
        name, hint, is_optional = about.pop("name"), about.pop("type"), about.pop("optional")
        columns.append((name, hint | None if is_optional else hint, setting(**about)))
    facts = {"own": code, "name": code.name, "title": code.title, "summary": code.summary}
    return make_dataclass(
        base.__name__, columns, bases=(base,), namespace=facts, frozen=True, kw_only=True
    )


def stand_in(kind: str, table: dict[str, Any]) -> MethodCode:
    """Describe the method of a saved table by that alone, so that its results can be shown."""
    name, values = str(table["method"]), table.copy()
    for key in ("method", "code", "label"):
        values.pop(key, None)
    if not all(is_setting_name(key) and type(values[key]) in VALUE_TYPES for key in values):
        raise InputError("A method's settings are numbers, texts, or true or false.")
    described = [
        (key, type(value), setting(value, key, live=True)) for key, value in values.items()
    ]
    found = parameters(make_dataclass("StandIn", described, bases=(Settings,), frozen=True))
    return MethodCode(
        kind,
        checked_name(name.strip().lower()),
        str(table["code"]),
        name,
        settings=tuple(found.values()),
        keys=tuple(f"{key}: {hint.__name__}" for key, hint, _ in described),
    )


VALUE_TYPES = (int, float, bool, str)


def is_setting_name(name: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z0-9_]*", name)) and not iskeyword(name)


def checked_name(name: object) -> str:
    if not (isinstance(name, str) and re.fullmatch(r"[^\W_][\w-]{0,39}", name)):
        raise InputError(
            'A method needs a name of letters, digits and hyphens, as in name = "mine".'
        )
    return name.lower()


def own_methods(experiment: Experiment) -> list[OwnMethod]:
    return [each for each in experiment.methods if isinstance(each, OwnMethod)]


def with_newest_code[E: Experiment](experiment: E) -> E:
    """Return the experiment with each of the user's methods as it was loaded last.

    A setting keeps its value if it still exists and fits, unless that value was only the default.
    """
    methods = tuple(
        _newest(each) if isinstance(each, OwnMethod) else each for each in experiment.methods
    )
    if methods == experiment.methods:
        return experiment
    bare = replace(experiment, edits=(), **{experiment.methods_key: methods})  # type: ignore[arg-type]
    with suppress(InputError):
        return replace(bare, edits=experiment.edits)
    return replace(
        bare, edits=tuple(e for e in experiment.edits if not e.key.startswith(bare.methods_key))
    )


def _newest(method: OwnMethod) -> OwnMethod:
    old: Any = type(method)
    code = LOADED.get((method.own.kind, method.name), method.own)
    if code == method.own:
        return method
    renewed = method_type(old.__base__, code)(label=method.label)
    for name, value in method.values.items():
        is_chosen = not method.own.is_loaded or value != parameters(old)[name].default
        if is_chosen and name in renewed.values:
            with suppress(InputError):
                renewed = replace(renewed, **{name: value})
    return renewed


def require_loaded(experiment: Experiment) -> None:
    for method in own_methods(experiment):
        if not method.own.is_loaded:
            raise InputError(
                'This needs the method "{name}" (code {code:.16}), which is not loaded. Load its '
                "file with --method, or with File > Load method. A results folder has a copy in "
                "its folder “methods”. Loading a file runs its code.",
                name=method.name,
                code=method.code,
            )


class Blame:
    """Turns whatever a user's code raises into bad input, with its file and line."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __enter__(self) -> None: ...

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error and not isinstance(error, KeyboardInterrupt):
            raise self.blamed(error) from error

    def blamed(self, error: BaseException) -> InputError:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == self._path]
        cause: object = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
        if isinstance(error, SyntaxError) and error.filename == self._path:
            lines, cause = [error.lineno], f"{type(error).__name__}: {error.msg}"
        if isinstance(error, InputError):
            cause = (
                Message("{key}: {cause}", key=error.key, cause=error.message)
                if error.key
                else error.message
            )
        blamed = (
            InputError("line {line}: {cause}", line=lines[-1], cause=cause)
            if lines
            else InputError("{cause}", cause=cause)
        )
        blamed.file = self._path
        return blamed
