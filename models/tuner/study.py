"""A study: what is tuned, and every trial so far. With a folder, each change is on disk at once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

import numpy as np
import tomli_w

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.settings import Settings, setting
from antomata.models.core.settings.tables import from_table, parse_toml
from antomata.models.core.storage import data_folder, read_text, write_file
from antomata.models.jit.rng import make_generator
from antomata.models.tuner.adviser import Adviser, Trial, first_trials
from antomata.models.tuner.space import Range, Setting, check_ranges, parse_parameter
from antomata.models.tuner.table import MAX_TRIALS, checked_trial, format_trials, parse_trials

STUDY, TRIALS = "study.toml", "trials.csv"
_MAX_BYTES = 16 * 2**20
_FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Design(Settings):
    """The content of study.toml."""

    parameters: tuple[str, ...] = setting(())
    minimize: bool = setting(False, "Less is better", "As for a cost, an error or a time.")
    binary: bool = setting(
        False, "Results are yes or no", "A command says yes by its exit status 0."
    )
    time: bool = setting(
        False, "Time the command", "The result is how long it takes, and less is better."
    )
    seed: int = setting(1, minimum=0, maximum=2**63 - 1)
    command: tuple[str, ...] = setting(())

    @cached_property
    def ranges(self) -> tuple[Range, ...]:
        return tuple(map(parse_parameter, self.parameters))

    @property
    def sign(self) -> int:
        return -1 if self.minimize or self.time else 1

    def check(self) -> None:
        check_ranges(self.ranges)
        if self.binary and self.time:
            raise InputError("Cannot be given together with {other}.", other="binary").at("time")


class TuningStudy:
    """Any thread may use it."""

    def __init__(self, design: Design, folder: Path | None = None) -> None:
        """A folder is new or empty, or holds a study of the same parameters and results."""
        self.design, self.folder = design, folder
        self.trials: tuple[Trial, ...] = ()
        self._pending: list[Setting] = []
        self._lock, self._text = RLock(), ""
        if folder:
            with in_file(folder):
                if (folder / STUDY).exists():
                    self._check_same(read_design(folder))
                elif folder.exists() and any(folder.iterdir()):
                    raise InputError("This folder holds other files. Name a new or an empty one.")
                else:
                    self.set_command(design.command)
            self._read()

    def _check_same(self, stored: Design) -> None:
        facts = [(each.ranges, each.sign, each.binary, each.time) for each in (stored, self.design)]
        if facts[0] != facts[1]:
            raise InputError(
                "This folder holds another study, of {parameters}. Name a new folder.",
                parameters=", ".join(stored.parameters),
            )
        if (
            self.trials_file.exists()
            and stored.command
            and self.design.command not in ((), stored.command)
        ):
            raise InputError("This folder holds trials of another command. Name a new folder.")

    @property
    def trials_file(self) -> Path:
        assert self.folder is not None
        return self.folder / TRIALS

    def set_command(self, command: Sequence[str]) -> None:
        self.design = replace(self.design, command=tuple(command))
        if self.folder:
            write_file(
                self.folder / STUDY, tomli_w.dumps({"format": _FORMAT} | asdict(self.design))
            )

    def _read(self) -> None:
        """Take up what another program, or a person with a spreadsheet, has written."""
        if self.folder and self.trials_file.exists():
            with in_file(self.trials_file):
                if (text := read_text(self.trials_file, _MAX_BYTES)) != self._text:
                    self.trials = tuple(parse_trials(text, self.design.ranges, self.design.binary))
                    self._text = text

    @contextmanager
    def _changing(self) -> Iterator[list[Trial]]:
        from filelock import FileLock  # Slow to import.

        with (
            self._lock,
            in_file(self.folder or ""),
            FileLock(self.folder / ".lock") if self.folder else nullcontext(),
        ):
            self._read()
            yield (trials := list(self.trials))
            if len(trials) > MAX_TRIALS:
                raise InputError("A study has at most {maximum:,} trials.", maximum=MAX_TRIALS)
            if self.folder:
                write_file(self.trials_file, text := format_trials(trials, self.design.ranges))
                self._text = text
            self.trials = tuple(trials)

    def trial(self, setting: Mapping[str, Any], result: Any, error: str = "") -> Trial:
        return checked_trial(self.design.ranges, self.design.binary, setting, result, error)

    def add(self, *new: Trial) -> None:
        with self._changing() as trials:
            trials += new
        for each in new:
            self.give_up(each.setting)

    def correct(self, old: Trial, *new: Trial) -> None:
        """Put the `new` trials, if there are any, in the place of `old`."""
        with self._changing() as trials:
            if old not in trials:
                raise InputError("Another program has changed this trial.")
            at = next((at for at, each in enumerate(trials) if each is old), trials.index(old))
            trials[at : at + 1] = new

    def ask(self) -> Setting:
        """Return a suggestion, and keep further ones away from it until its result is in."""
        with self._lock:
            self._pending.append(setting := self.suggestion())
        return dict(setting)

    def give_up(self, setting: Setting) -> None:
        with self._lock, suppress(ValueError):
            self._pending.remove(setting)

    def suggestion(self) -> Setting:
        """The first trials are spread by a sequence of low discrepancy (Roberts, 2018)."""
        ranges, number = self.design.ranges, len(self.trials) + len(self._pending)
        if sum(each.result is not None for each in self.trials) >= first_trials(ranges):
            return self._adviser(list(self._pending)).suggestion()
        ratio = np.roots([1, *[0] * (len(ranges) - 1), -1, -1]).real.max()
        start = make_generator(self.design.seed, "first trials").random(len(ranges))
        shares = (start + number * ratio ** -np.arange(1, len(ranges) + 1)) % 1
        return {each.name: each.plain(share) for each, share in zip(ranges, shares, strict=True)}

    def adviser(self) -> Adviser | None:
        """Return the model of the trials so far, if any has a result."""
        return self._adviser([]) if any(each.result is not None for each in self.trials) else None

    def _adviser(self, pending: Sequence[Setting]) -> Adviser:
        design = self.design
        return Adviser(design.ranges, self.trials, pending, design.binary, design.sign, design.seed)


def read_design(folder: Path) -> Design:
    with in_file(folder / STUDY):
        table = parse_toml(read_text(folder / STUDY, _MAX_BYTES))
        if table.pop("format", _FORMAT) != _FORMAT:
            raise InputError("This study was made by a later release of Antomata.")
        return from_table(Design, table, {})


def studies_folder() -> Path:
    return data_folder() / "studies"


def new_folder(name: str) -> Path:
    """Return an unused place among the program's own studies."""
    stem = re.sub(r"[^\w -]+", " ", name).strip()[:60] or "study"
    places = (studies_folder() / (f"{stem} {at}" if at > 1 else stem) for at in count(1))
    return next(each for each in places if not each.exists())
