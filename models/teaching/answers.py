"""The one file that a student hands in. Reading it runs none of its code."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli_w

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.inputs import with_paths
from antomata.models.core.own.code import OwnMethod, digest_of
from antomata.models.core.settings import Method, Settings, setting
from antomata.models.core.settings.tables import from_table, lower_keys, parse_toml, to_table
from antomata.models.core.storage import read_text, write_file
from antomata.models.experiments.store.files import format_experiment
from antomata.models.teaching.lessons import Lesson

SUFFIX = ".answer"
FORMAT = 1
_MAX_BYTES = 2 * 2**20


@dataclass(frozen=True, kw_only=True)
class Answer(Settings):
    student: str = setting("")
    lesson: str = setting("")
    """The lesson's title."""
    setup: str = setting("")
    """A hash of the lesson's set-up, which is the same in every language."""
    predictions: tuple[int, ...] = setting(())
    """The answer chosen for each question, from 1."""
    method: Any = setting(None)
    """The method's table, as in an experiment file."""
    source: str = setting("")
    """The text of the method's file, if it is the student's own."""

    def check(self) -> None:
        if not (isinstance(self.method, dict) and isinstance(self.method.get("method"), str)):
            raise InputError("This is not an answer: it names no method.")


def setup_digest(lesson: Lesson) -> str:
    return digest_of(format_experiment(with_paths(lesson.setup(), os.path.basename)))


def make_answer(student: str, lesson: Lesson, predictions: Sequence[int], method: Method) -> Answer:
    return Answer(
        student=student.strip(),
        lesson=lesson.title,
        setup=setup_digest(lesson),
        predictions=tuple(each + 1 for each in predictions),
        method=to_table(method),
        source=method.own.source if isinstance(method, OwnMethod) else "",
    )


def write_answer(answer: Answer, path: Path) -> None:
    write_file(path, tomli_w.dumps({"format": FORMAT} | to_table(answer), multiline_strings=True))


def read_answer(path: Path) -> Answer:
    with in_file(path):
        table = lower_keys(parse_toml(read_text(path, _MAX_BYTES)))
        if table.pop("format", FORMAT) != FORMAT:
            raise InputError("This answer was saved by a newer Antomata.")
        return from_table(Answer, table, {})


def answer_paths(given: Sequence[Path]) -> list[Path]:
    """A folder stands for the answers in it and below it."""
    found: list[Path] = []
    for path in given:
        inside = (each for each in sorted(path.rglob("[!.]*")) if each.suffix.lower() == SUFFIX)
        found += inside if path.is_dir() else [path]
    if not found:
        raise InputError("There is no file whose name ends in {suffix} there.", suffix=SUFFIX)
    return list(dict.fromkeys(found))
