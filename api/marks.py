"""`antomata.mark`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from antomata.models.core.errors import Cancelled
from antomata.models.core.settings import choose
from antomata.models.teaching.answers import answer_paths
from antomata.models.teaching.lessons import lesson_paths, read_lesson
from antomata.models.teaching.marking import (
    WARNING,
    Marking,
    check_marks_file,
    mark_rows,
    write_marks,
)
from antomata.options import File, Options
from antomata.watching import Interrupted, note, watched


def mark(
    assignment: File,
    answers: File | Sequence[File],
    *,
    out: File | None = None,
    seed: int | None = None,
    threads: int | None = None,
    quiet: bool = False,
) -> list[dict[str, Any]]:
    """Mark students' answers, as the command `antomata mark` does. This runs their code.

    Args:
        assignment: A lesson's file or folder, or the name of one that ships.
        answers: An answer's file, a folder of them, or a list of either.
        out: A CSV file to write the table to.
        seed: Replaces the teacher's seed.
        threads: How many answers run at once. By default there is one for each core.
        quiet: Whether to keep the warning and the progress off standard error.

    Returns:
        A row for each answer, with the best first.

    Raises:
        InputError: The assignment is not usable. A faulty answer is only noted in its row.
    """
    options = Options(seed=1 if seed is None else seed, threads=threads)
    marking = Marking(read_lesson(_lesson_path(os.fspath(assignment))), seed)
    given = [answers] if isinstance(answers, str | os.PathLike) else answers
    paths = answer_paths([Path(each) for each in given])
    if out:
        check_marks_file(Path(out))
    note(WARNING, quiet)
    with watched(quiet) as (progress, _):
        try:
            rows = mark_rows(marking.mark_all(paths, options.thread_count, progress), marking)
        except Cancelled:
            raise Interrupted([]) from None
    if out:
        write_marks(Path(out), rows)
    return rows


def _lesson_path(name: str) -> Path:
    """A lesson that is listed goes by its name, without the number in front."""
    known = {re.sub(r"^\d+-", "", path.stem): path for path in lesson_paths()}
    if Path(name).exists() or Path(name).suffix:
        return Path(name)
    return known[choose(name, tuple(known))]
