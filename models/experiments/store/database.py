"""runs.sqlite: every finished run of a results folder. docs/commands.md describes its format.

SQLite commits a write whole or not at all, whenever the program is killed.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.provenance import Provenance
from antomata.models.core.results import (
    EVALUATIONS,
    SECONDS,
    Floats,
    Outcome,
    Results,
    SourceOutcome,
)
from antomata.models.experiments.plan.points import Plan
from antomata.models.experiments.store.results import BatchResults, Block

FORMAT = 1
_APPLICATION = int.from_bytes(b"Anto")


class RunDatabase:
    def __init__(self, path: Path) -> None:
        self.path = path

    def about(self) -> dict[str, str]:
        """What the runs are of. Empty if nothing has been written yet."""
        if not self.path.exists():
            return {}
        with self._opened() as database:
            return self._about(database)

    def begin(self, about: Mapping[str, str]) -> dict[str, str]:
        """Create the database unless another program just has, and return what it is about."""
        with self._opened() as database:
            database.execute("BEGIN IMMEDIATE")
            if not self._about(database):
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
                database.execute(f"PRAGMA user_version = {FORMAT}")
                database.execute("CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT)")
                database.execute("CREATE TABLE blocks (place TEXT, layout TEXT, numbers BLOB)")
                database.executemany("INSERT INTO about VALUES (?, ?)", about.items())
            return self._about(database)

    def note(self, key: str, value: str) -> None:
        with self._opened() as database:
            database.execute("REPLACE INTO about VALUES (?, ?)", (key, value))

    def add(self, plan: Plan, blocks: list[Block]) -> None:
        rows = [(json.dumps(plan.points[block.point].place), *_encode(block)) for block in blocks]
        with self._opened() as database:
            database.executemany("INSERT INTO blocks VALUES (?, ?, ?)", rows)

    def results(self, plan: Plan) -> BatchResults:
        points = {point.place: position for position, point in enumerate(plan.points)}
        with self._opened() as database:
            rows = database.execute("SELECT place, layout, numbers FROM blocks").fetchall()
            try:
                about = self._about(database)
                provenance = Provenance(about["version"], about.get("code", ""))
                return BatchResults(plan, provenance=provenance).including(
                    _decode(plan, points[tuple(json.loads(place))], layout, numbers)
                    for place, layout, numbers in rows
                )
            except (LookupError, TypeError, ValueError) as error:
                raise sqlite3.DatabaseError("its runs do not fit its experiment") from error

    @staticmethod
    def _about(database: sqlite3.Connection) -> dict[str, str]:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            return {}
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise InputError("This file was not written by Antomata.")
        if (found := database.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
            raise InputError(
                "These results have format {found}, and this Antomata reads format {known}. "
                "Results of a later format need a newer Antomata.",
                found=found,
                known=FORMAT,
            )
        about = dict(database.execute("SELECT key, value FROM about"))
        if not about.keys() >= {"experiment", "inputs", "version"}:
            raise sqlite3.DatabaseError("it does not say what its runs are of")
        if database.execute("SELECT json_type(?)", [about["inputs"]]).fetchone()[0] != "object":
            raise sqlite3.DatabaseError("it does not list its inputs")
        return about

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """Open the database for one transaction."""
        with in_file(self.path):
            try:
                with closing(sqlite3.connect(self.path, timeout=30)) as database, database:
                    yield database
            except sqlite3.Error as error:
                raise _explained(error) from error


def disk_full() -> InputError:
    return InputError(
        "The disk is full. The runs saved so far are safe: "
        "free some space and run this again to go on."
    )


def _explained(error: sqlite3.Error) -> InputError:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return disk_full()
    if isinstance(error, sqlite3.OperationalError):
        return InputError(
            "This file cannot be read or written ({reason}). "
            "Check that the disk has room, and that the folder is not read-only.",
            reason=str(error),
        )
    return InputError(
        "This file is damaged ({reason}). Run experiment.toml again into a new folder.",
        reason=str(error),
    )


def _encode(block: Block) -> tuple[str, bytes]:
    """A layout in which each array is [offset, *shape], and the arrays end to end."""
    numbers = bytearray()

    def stored(array: Any) -> list[int]:
        offset = len(numbers) // 8
        numbers.extend(np.asarray(array, "<f8").tobytes())
        return [offset, *array.shape]

    def table(arrays: Mapping[str, Floats]) -> dict[str, list[int]]:
        return {key: stored(array) for key, array in arrays.items()}

    layout = {
        "runs": stored(block.runs),
        "methods": [
            {
                "values": table(each.values),
                "steps": stored(each.steps),
                "curves": table(each.curves),
                "records": table(each.records),
            }
            for each in block.results.outcomes
        ],
        "sources": [
            {"name": each.name, "values": table(each.values)} for each in block.results.sources
        ],
    }
    return json.dumps(layout), bytes(numbers)


def _decode(plan: Plan, point: int, layout_text: str, content: bytes) -> Block:
    layout, numbers = json.loads(layout_text), np.frombuffer(content, "<f8")

    def array(where: list[int]) -> Floats:
        offset, *shape = where
        return numbers[offset : offset + prod(shape)].reshape(shape)

    def table(arrays: dict[str, list[int]]) -> dict[str, Floats]:
        return {key: array(where) for key, where in arrays.items()}

    experiment = plan.experiment
    own = [
        each.key
        for each in plan.points[point].experiment.measures
        if each not in (EVALUATIONS, SECONDS)
    ]
    outcomes = tuple(
        Outcome(
            method.name,
            label,
            {key: array(each["values"][key]) for key in own} | table(each["values"]),
            array(each["steps"]).astype(np.int64),
            table(each["curves"]),
            table(each.get("records", {})),
        )
        for method, label, each in zip(
            experiment.methods, experiment.labels, layout["methods"], strict=True
        )
    )
    sources = tuple(
        SourceOutcome(each["name"], table(each["values"])) for each in layout["sources"]
    )
    return Block(point, array(layout["runs"]).astype(np.int64), Results(outcomes, sources))
