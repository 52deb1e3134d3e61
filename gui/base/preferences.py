"""What the window remembers between launches. A damaged file gives the defaults."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import tomli_w

from antomata.models.core.errors import InputError
from antomata.models.core.settings import Settings, setting
from antomata.models.core.settings.keys import with_values
from antomata.models.core.settings.tables import to_table
from antomata.models.core.storage import data_folder, read_bytes, write_file

_MAX_RECENT = 10


@dataclass(frozen=True, kw_only=True)
class Preferences(Settings):
    theme: Literal["system", "light", "dark"] = setting("system", "", "")
    language: Literal["system", "en", "zh"] = setting("system", "", "")
    type_size: Literal["small", "normal", "large", "largest"] = setting("normal", "", "")
    folder: str = setting("", "", "")
    recent: tuple[str, ...] = setting((), "", "")
    lessons_done: tuple[str, ...] = setting((), "", "")
    student: str = setting("", "", "")


def _path() -> Path:
    return data_folder() / "preferences.toml"


def preferences() -> Preferences:
    """Read afresh each time, since a second copy of the program may have changed them."""
    known = Preferences()
    with suppress(InputError, ValueError):
        for key, value in tomllib.loads(read_bytes(_path(), 2**20).decode()).items():
            with suppress(InputError):
                known = with_values(known, {key: value})
    return known


def remember(**values: Any) -> None:
    with suppress(InputError):  # Not being able to remember is no reason to interrupt anyone.
        write_file(_path(), tomli_w.dumps(to_table(with_values(preferences(), values))))


def note_recent(path: Path) -> None:
    name = str(path.absolute())
    others = (each for each in preferences().recent if each != name)
    remember(recent=(name, *others)[:_MAX_RECENT])
