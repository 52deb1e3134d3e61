"""The user's files that an experiment reads. Each is read once, and its content is then held.

Runs, replays, saves and exports all use the held content, whatever becomes of the file.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.settings import Settings
from antomata.models.core.settings.keys import leaves, with_values
from antomata.models.core.storage import read_bytes, within_limit

BUNDLED = "bundled:"
"""A path that starts so names a file that ships with the program, wherever that is installed."""

MAX_BYTES = 64 * 2**20
"""The largest input of any kind. A reader may have a lower limit of its own."""


@dataclass(frozen=True)
class Content:
    """The bytes of a file with their SHA-256. A results folder may have lost the bytes."""

    digest: str
    data: bytes | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(hashlib.sha256(data).hexdigest(), data)


Find = Callable[[Path], Content | None]
"""Gives the content at a path, or None if there is no such file."""


class Input(str):
    """A path that holds the content of its file. It can be the value of any path setting.

    Two inputs are equal only if their contents are. A plain path has not been read yet, and
    equals any input with that path.
    """

    contents: Mapping[str, Content | None]
    """The file and its companions, by name. A companion that does not exist is None."""

    def __new__(cls, path: str, contents: Mapping[str, Content | None]) -> Self:
        held = super().__new__(cls, path)
        held.contents = contents
        return held

    def __getnewargs__(self) -> tuple[Any, ...]:
        return str(self), self.contents

    def __eq__(self, other: object) -> bool:
        is_changed = isinstance(other, Input) and self.contents != other.contents
        return not is_changed and isinstance(other, str) and str(self) == str(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def is_on_disk(self) -> bool:
        """Say whether reading the path now would give the held content."""
        try:
            return self == hold(str(self), self.contents)
        except InputError:
            return False


def on_disk(path: Path) -> Content | None:
    with in_file(path):
        if not path.exists():
            return None
        with path.open("rb") as file:
            # One byte too many lets the reader refuse the file by its own limit.
            return Content.of(file.read(MAX_BYTES + 1))


def is_users_file(value: object) -> bool:
    return isinstance(value, str) and bool(value) and not value.startswith(BUNDLED)


def hold(path: str, companions: Iterable[str] = (), find: Find = on_disk) -> str:
    """Read a user's file, and the `companions` that lie beside it, unless it is held already."""
    if isinstance(path, Input) or not is_users_file(path):
        return path
    file = Path(path)
    contents = {name: find(file.parent / name) for name in dict.fromkeys([file.name, *companions])}
    if contents[file.name] is None:
        with in_file(file):
            raise InputError("No such file or directory")
    return Input(path, contents)


def read_input(path: str | Path, max_bytes: int) -> bytes:
    """Return the content that `path` holds, or else that of its file."""
    if not isinstance(path, Input):
        return read_bytes(Path(path), max_bytes)
    content = path.contents[Path(path).name]
    with in_file(path):
        if content is None or content.data is None:
            raise InputError("This file has been changed or deleted since the runs were made.")
        return within_limit(content.data, max_bytes)


def companion(path: str | Path, name: str) -> str | Path | None:
    """Return the file `name` beside `path` for `read_input`, or None if there is none."""
    beside = Path(path).parent / name
    if not isinstance(path, Input):
        return beside if beside.is_file() else None
    return Input(str(beside), path.contents) if path.contents.get(name) else None


def with_paths[S: Settings](experiment: S, move: Callable[[str], str]) -> S:
    """Return a copy in which `move` has replaced the path of each of the user's files."""

    def moved(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(moved, value))
        return move(value) if is_users_file(value) else value

    values = {key: value for key, _, value in leaves(experiment)}
    keys = [key for key, parameter, _ in leaves(experiment) if parameter.path]
    # A sweep or an edit of a path holds paths too.
    tables = [
        key.removesuffix("key")
        for key, value in values.items()
        if key.endswith(".key") and value.strip().lower() in keys
    ]
    keys += [table + name for table in tables for name in ("value", "values", "baseline")]
    changes = {key: moved(values[key]) for key in keys if values.get(key)}
    return with_values(experiment, changes) if changes else experiment


def with_inputs[S: Settings](
    experiment: S, files: Mapping[str, Iterable[str]], find: Find = on_disk
) -> S:
    """Return `experiment` if it holds all `files` with their companions, or a copy that does."""
    held = {path: hold(path, names, find) for path, names in files.items()}
    replaced = []

    def holding(path: str) -> str:
        if isinstance(path, Input) or path not in held:
            return path
        replaced.append(path)
        return held[path]

    result = with_paths(experiment, holding) if held else experiment
    return result if replaced else experiment
