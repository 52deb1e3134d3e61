"""The two classes from which users derive their methods."""

import inspect
import linecache
import sys
from collections.abc import Iterable
from copy import copy
from dataclasses import Field, make_dataclass, replace
from functools import lru_cache
from types import ModuleType
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from antomata.models.core.errors import InputError, at_key
from antomata.models.core.own.code import (
    LOADED,
    VALUE_TYPES,
    Blame,
    MethodCode,
    OwnMethod,
    checked_name,
    digest_of,
    is_setting_name,
)
from antomata.models.core.settings import Settings, parameters


class _Authored:
    name: ClassVar[str]
    """The word after `method =` in an experiment file. A class without one is only a base."""
    _kind: ClassVar[str]
    _needs: ClassVar[tuple[str, ...]]
    _fields: ClassVar[dict[str, tuple[Any, Any]]] = {}

    def __init_subclass__(cls) -> None:
        hints = inspect.get_annotations(cls, eval_str=True)
        cls._fields = cls._fields.copy()
        for name, value in list(vars(cls).items()):
            if isinstance(value, Field):
                cls._fields[name] = hints.get(name, type(value.default)), value
                setattr(cls, name, value.default)
        if "name" in vars(cls) and cls.__module__ != _FILE_MODULE:
            code = code_of(cls)
            LOADED[code.kind, code.name] = code


class Learner(_Authored):
    """A learner of your own. Each run gets its own instance.

    Example:
        >>> class Wanderer(antomata.Learner):
        ...     name = "wanderer"
        ...     stride: float = antomata.setting(0.5)
        ...
        ...     def start(self, low, high, rng):
        ...         self.rng, self.place = rng, (low + high) / 2
        ...
        ...     def choose(self):
        ...         return self.place + self.rng.normal(0, self.stride)
        ...
        ...     def update(self, action, reward):
        ...         self.place = action if reward else self.place
    """

    _kind, _needs = "automata", ("choose", "update")

    def start(self, low: float, high: float, rng: np.random.Generator) -> None:
        """Prepare for a run with actions from `low` to `high`. Draw all chance from `rng`."""

    def choose(self) -> float:
        """Return the next action. One outside the range is played at the nearest end."""
        raise NotImplementedError

    def update(self, action: float, reward: float) -> None:
        """Learn from the reward, which is 0 or 1, or with real feedback about 0 to 1."""
        raise NotImplementedError

    def belief(self) -> ArrayLike | None:
        """Optionally return a height for each of some equal cells of the range, to be drawn."""
        return None

    def explain(self) -> str:
        """Optionally say what the last step did."""
        return ""


class Solver(_Authored):
    """A tour solver of your own. Each run gets its own instance.

    Example:
        >>> class Shuffle(antomata.Solver):
        ...     name = "shuffle"
        ...
        ...     def start(self, distances, rng):
        ...         self.count, self.rng = len(distances), rng
        ...
        ...     def iterate(self):
        ...         return [self.rng.permutation(self.count)]
    """

    _kind, _needs = "transfer", ("iterate",)

    def start(self, distances: NDArray[np.float64], rng: np.random.Generator) -> None:
        """Prepare for a run on this matrix of distances. Draw all chance from `rng`."""

    def iterate(self) -> Iterable[ArrayLike]:
        """Return this iteration's tours, each an order of all cities, counted from 0."""
        raise NotImplementedError

    def pheromone(self) -> ArrayLike | None:
        """Optionally return a matrix of how good each edge seems, to be drawn."""
        return None

    def explain(self) -> str:
        """Optionally say what the last iteration did."""
        return ""


_FILE_MODULE = "antomata_method"
"""The `__name__` that a method's file sees."""


def code_of(cls: type) -> MethodCode:
    """Describe a script's class. Typed at a prompt, it has only bytecode for a source."""
    if not (issubclass(cls, _Authored) and hasattr(cls, "name")):
        raise InputError(
            "A method derives from antomata.Learner or antomata.Solver, and has a name."
        )
    functions = [each.__code__ for each in vars(cls).values() if inspect.isfunction(each)]
    path = functions[0].co_filename if functions else ""
    compiled = "".join(
        f"# {each.co_code.hex()} {each.co_names} {each.co_consts!r}\n" for each in functions
    )
    source = "".join(linecache.getlines(path)) or compiled or f"# {cls.__name__}\n"
    return _describe(cls, path, source, defined=cls)


def _describe(cls: Any, path: str, source: str, defined: type | None = None) -> MethodCode:
    name = checked_name(cls.name)
    for needed in cls._needs:
        if getattr(cls, needed) in (vars(Learner).get(needed), vars(Solver).get(needed)):
            raise InputError(
                "{name} lacks the function {needed}.", name=cls.__name__, needed=needed
            )
    columns = [(key, hint, copy(field)) for key, (hint, field) in cls._fields.items()]
    table: Any = make_dataclass("Table", columns, bases=(Settings,), frozen=True, kw_only=True)
    settings = []
    for key, each in parameters(table).items():
        if not (is_setting_name(key) and (each.type in VALUE_TYPES or each.choices)) or each.path:
            raise InputError(
                'The setting "{name}" must be named in small letters, and be a float, an int, a '
                "bool, a str or a Literal.",
                name=key,
            )
        with at_key(key):
            default = each.check(getattr(cls, key))
        label = _plain(each.label or key.replace("_", " ").capitalize())
        settings.append(
            replace(each, default=default, label=label, help=_plain(each.help) or label)
        )
    title = _plain(vars(cls).get("title", name))
    summary = _plain(inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0]) or title
    digest = digest_of(source)
    return MethodCode(
        cls._kind, name, digest, title, summary, tuple(settings), path, source, defined
    )


def _plain(text: object) -> str:
    """Braces would be taken for the places of a translation's values."""
    return " ".join(str(text).translate(str.maketrans("{}", "()")).split())


@lru_cache(maxsize=16)
def _classes_in(path: str, source: str) -> dict[MethodCode, type]:
    """Run a method's file."""
    module = sys.modules[_FILE_MODULE] = ModuleType(_FILE_MODULE)
    module.__file__ = path
    with Blame(path):
        exec(compile(source, path, "exec"), vars(module))
        classes = [
            each
            for each in vars(module).values()
            if isinstance(each, type)
            and issubclass(each, _Authored)
            and each not in (Learner, Solver)
        ]
        if not classes:
            raise InputError(
                "This file has no class that derives from antomata.Learner or antomata.Solver."
            )
        named = [each for each in classes if "name" in vars(each)]
        if not named:
            checked_name(None)
        return {_describe(each, path, source): each for each in named}


def methods_in(path: str, source: str) -> list[MethodCode]:
    """Run a method's file, and describe the methods in it."""
    return list(_classes_in(path, source))


def new_instance(method: OwnMethod) -> Any:
    """Return an instance of the user's class, with `method`'s settings."""
    code = method.own
    cls: Any = code.defined or _classes_in(code.path, code.source)[code]
    with method.blame():
        instance = cls.__new__(cls)
        vars(instance).update(method.values)
        instance.__init__()
    return instance
