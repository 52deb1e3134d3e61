"""Checking the arguments of `run` and `solve`."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from antomata.models.core.errors import InputError
from antomata.models.core.settings import Settings, setting
from antomata.models.core.work import CORES

File = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Options(Settings):
    seed: int = setting(1, "", "", minimum=0, maximum=2**63 - 1)
    threads: int | None = setting(None, "", "", minimum=1, maximum=1024)
    seconds: float | None = setting(None, "", "", above=0)
    iterations: int | None = setting(None, "", "", minimum=0, maximum=10**12)
    learn: bool = setting(False)
    keep: float | None = setting(None, "", "", minimum=0, maximum=1)

    @property
    def thread_count(self) -> int:
        return self.threads or CORES

    def check(self) -> None:
        if self.learn and self.keep is not None:
            raise InputError("Cannot be given together with {other}.", other="learn").at("keep")
        if self.seconds is not None and self.iterations is not None:
            raise InputError("Cannot be given together with {other}.", other="seconds").at(
                "iterations"
            )


def roles(columns: str | Sequence[str]) -> tuple[str, ...]:
    """Return the roles of columns, which may be given as one text with commas."""
    return tuple(columns.split(",") if columns and isinstance(columns, str) else columns)


def plain(value: Any) -> Any:
    """Return tables with only what TOML has, where they hold arrays, ranges, tuples or paths."""
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.tolist() if hasattr(value, "tolist") else value
