"""Marking answers afresh, each in a process of its own, on problems that students have not seen."""

import math
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError, at_key, in_file
from antomata.models.core.experiment import Edit, Experiment
from antomata.models.core.own.authoring import methods_in
from antomata.models.core.own.code import LOADED
from antomata.models.core.own.host import Host, Limits
from antomata.models.core.own.loading import example_source
from antomata.models.core.registry import add_methods, laboratory_for, start_here
from antomata.models.core.results import Results
from antomata.models.core.settings import Method, Settings, setting
from antomata.models.core.settings.keys import with_values
from antomata.models.core.settings.tables import from_table, lower_keys, parse_toml
from antomata.models.core.storage import data_folder, read_text, write_file
from antomata.models.core.text import Message, mark
from antomata.models.core.work import Progress, in_parallel
from antomata.models.experiments.report.tidy import as_csv
from antomata.models.experiments.store.files import experiment_from, format_experiment
from antomata.models.teaching.answers import Answer, read_answer, setup_digest
from antomata.models.teaching.goals import Goal
from antomata.models.teaching.lessons import Lesson

WARNING = mark(
    "Marking runs the students' code on this computer, with your rights. Each answer has limits "
    "on time and memory, but is not kept from your files."
)


@dataclass(frozen=True, kw_only=True)
class Rules(Settings):
    """A lesson's block `toml marking`."""

    seed: int | None = setting(None, minimum=0, maximum=2**63 - 1)
    seconds: float = setting(20.0, above=0)
    megabytes: float = setting(1000.0, minimum=300)
    problems: tuple[Any, ...] = setting(())
    """Each has the keys of an experiment file in which it differs from the lesson's set-up."""


@dataclass(frozen=True)
class Mark:
    file: Path
    student: str = ""
    method: str = ""
    right: int | None = None
    """How many predictions were right."""
    goals_met: int | None = None
    scores: tuple[float, ...] = ()
    error: InputError | None = None

    @property
    def score(self) -> float:
        return float(np.mean(self.scores)) if self.scores else math.nan


class Marking:
    def __init__(self, lesson: Lesson, seed: int | None = None) -> None:
        self.lesson, self._setup = lesson, lesson.setup().holding_inputs()
        self.laboratory = laboratory_for(self._setup.kind)
        self._digest = setup_digest(lesson)
        with in_file(lesson.path), at_key("marking"):
            self._rules = from_table(Rules, parse_toml(lesson.blocks.get("toml marking", "")), {})
            self.seed = next(
                each for each in (seed, self._rules.seed, _own_seed()) if each is not None
            )
            self.problems = self._problems()

    def _problems(self) -> list[Experiment]:
        setup = replace(self._setup, seed=self.seed, edits=(), sweep=(), baseline="")
        if not self._rules.problems:
            unseen = self.laboratory.unseen_problems(setup, self.seed)
            return [with_values(setup, changes) for changes in unseen]
        problems = []
        for number, changes in enumerate(self._rules.problems, 1):
            with at_key(f"problems.{number}"):
                if not isinstance(changes, dict):
                    raise InputError(
                        "Must be a list of tables, each with its name in double brackets."
                    )
                table = (
                    {"kind": setup.kind}
                    | parse_toml(format_experiment(setup))
                    | lower_keys(changes)
                )
                problems.append(self.lesson.located(experiment_from(table)).holding_inputs())
        return problems

    def mark_all(self, paths: Sequence[Path], threads: int, progress: Progress) -> list[Mark]:
        """Return a mark for each file: the best first, and failures last."""
        done: list[Mark] = []

        def hear(*_: object) -> None:
            doing = Message(
                "Marked {done:,} of {total:,} answers", done=len(done), total=len(paths)
            )
            progress(doing, len(done) / len(paths))

        hear()
        for problem in self.problems:  # A fault of the teacher's is no student's failure.
            next(self.laboratory.chunk_sizes([problem]))
        in_parallel(lambda path: done.append(self._mark(path, hear)), paths, threads)
        return sorted(
            done, key=lambda each: (not each.scores, each.score if each.scores else 0, each.file)
        )

    def _mark(self, path: Path, progress: Progress) -> Mark:
        progress(Message(""), 0.0)
        found = Mark(path)
        try:
            answer = read_answer(path)
            found = replace(found, student=answer.student, method=answer.method["method"])
            if answer.lesson != self.lesson.title and answer.setup != self._digest:
                raise InputError('This answers another lesson: "{title:.60}".', title=answer.lesson)
            pairs = zip(self.lesson.questions, answer.predictions, strict=False)
            found = replace(found, right=sum(each.right + 1 == chosen for each, chosen in pairs))
            return self._examined(found, answer, progress)
        except InputError as error:
            error.file = ""
            return replace(found, error=error)
        except RuntimeError as error:  # The answer's code has broken the engine in its process.
            cause = str(error).splitlines()[-1]
            return replace(found, error=InputError("{cause}", cause=cause))

    def _examined(self, found: Mark, answer: Answer, progress: Progress) -> Mark:
        goals = self.lesson.script.goals
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            host = Host(folder)
            try:
                host.call(_prepare, self.problems[0], answer, progress=progress)
                host.limit(Limits(self._rules.seconds, self._rules.megabytes))
                setups = [
                    *self.problems,
                    *[replace(self._setup, edits=self._world_edits)] * bool(goals),
                ]
                results = host.call(_examine, setups, answer, goals, progress=progress)
            finally:
                host.end()
        outcomes, values = results
        scores = map(
            self.laboratory.score,
            self.problems,
            (each.outcomes[0] for each in outcomes),
            strict=False,
        )
        met = sum(goal.is_met_by(value) for goal, value in zip(goals, values, strict=True))
        return replace(found, scores=tuple(scores), goals_met=met)

    @property
    def _world_edits(self) -> tuple[Edit, ...]:
        return tuple(e for e in self._setup.edits if not e.key.startswith(self._setup.methods_key))


def _own_seed() -> int:
    """Return the teacher's own seed, which is drawn once and which no student has."""
    path = data_folder() / "marking-seed.txt"
    with suppress(InputError, ValueError):
        return int(read_text(path, 100)) % 2**63
    seed = secrets.randbelow(10**9)
    with suppress(InputError):
        write_file(path, str(seed))
    return seed


def _with_method(experiment: Experiment, table: dict[str, Any]) -> Experiment:
    laboratory, table = (
        laboratory_for(experiment.kind),
        {k: v for k, v in table.items() if k != "code"},
    )
    method = from_table(Method, table, laboratory.methods)
    if method.is_bound:
        raise InputError("A bound finds no solution, so it cannot be marked.")
    return with_values(experiment, {experiment.methods_key: (method,), "baseline": ""})


def _prepare(problem: Experiment, answer: Answer) -> None:
    """In the host, load or compile the engine before the clock starts."""
    table = answer.method
    if answer.source:
        add_methods(codes := methods_in("example.py", example_source(problem.kind)))
        table = {"method": codes[0].name}
    simulation = start_here(_with_method(problem, table).warm_up_experiment())
    simulation.advance(simulation.remaining)
    LOADED.clear()


def _examine(
    setups: list[Experiment], answer: Answer, goals: Sequence[Goal]
) -> tuple[list[Results], list[float | None]]:
    """In the host, run the answer's method. The goals are judged on the last set-up."""
    if answer.source:
        add_methods(methods_in("method.py", answer.source))
    results = []
    for setup in setups:
        simulation = start_here(experiment := _with_method(setup, answer.method))
        simulation.advance(simulation.remaining)
        results.append(simulation.results())
    return results, [goal.best_value(experiment, results[-1]) for goal in goals]


def ranks(marks: Sequence[Mark]) -> list[int | None]:
    """Equal scores share a rank, and a failure has none."""
    scores = [each.score for each in marks if each.scores]
    return [
        1 + sum(score < each.score for score in scores) if each.scores else None for each in marks
    ]


def mark_rows(marks: Sequence[Mark], marking: Marking) -> list[dict[str, Any]]:
    """Return the table of marks, with None where a failure has no value."""
    blank = [None] * len(marking.problems)
    return [
        {"rank": rank, "student": each.student, "file": each.file.name, "method": each.method}
        | {"predictions_right": each.right, "goals_met": each.goals_met}
        | {"score": each.score if each.scores else None}
        | {f"problem_{number}": score for number, score in enumerate(each.scores or blank, 1)}
        | {"error": str(each.error or ""), "seed": marking.seed}
        for each, rank in zip(marks, ranks(marks), strict=True)
    ]


def check_marks_file(path: Path) -> None:
    with in_file(path):
        if path.suffix.lower() != ".csv":
            raise InputError("Marks are written as CSV. Name a .csv file.")


def write_marks(path: Path, rows: list[dict[str, Any]]) -> None:
    write_file(path, as_csv(rows))
