"""A curve from a table with a column of x and a column of the value there."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.inputs import read_input
from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.tabular.columns import ASK, LEGACY, Roles, heading_words, is_serial, with_roles
from antomata.models.tabular.formats import open_content, read_sheet
from antomata.models.tabular.numerals import split_unit
from antomata.models.tabular.sheet import HEAD
from antomata.models.tabular.table import Table, counts_rows, find_table, whole_numbers

Role = Literal["x", "value", "percent", "successes", "trials", "skip", "as-0.2"]
MAX_ROWS = 100_000

_MAX_BYTES = 8 * 2**20
_WHOLE = (["value", "x"], ["percent", "x"], ["successes", "trials", "x"])
_X_HEADINGS = {"x", "action", "动作"}
_VALUE_HEADINGS = {"value", "y", "probability", "reward", "值", "概率"}
_LOOSE_HEADINGS = _VALUE_HEADINGS | {"d", "p", "success"}
"""Beside other columns, the last three could as well head an effect size, a p-value or a count."""
_PERCENT = re.compile(r"[%％]|per ?cent(?!ile)|pct|prozent|百分", re.IGNORECASE)


def read_table(path: str | Path, columns: Roles = (), encoding: str = "") -> Floats:
    with in_file(path):
        return parse_table(read_input(path, _MAX_BYTES), columns, encoding)


@lru_cache(maxsize=4)  # Each point of a sweep, and each change of a setting, reads it again.
def parse_table(content: bytes, columns: Roles = (), encoding: str = "") -> Floats:
    """A row of rising x and a row of values. Values at the same x are averaged."""
    legacy = columns == LEGACY
    sheet = read_sheet(open_content(content, encoding, _MAX_BYTES), _names_curve, columns)
    table = find_table(sheet, _names_curve, legacy, has_names=False)
    if len(table) > MAX_ROWS and not legacy:
        raise InputError("A table may have at most {maximum:,} rows.", maximum=MAX_ROWS)
    if not table.rows or not (len(table.numeric) > 1 or _names_curve(table.headings)):
        raise InputError("No line holds two numbers. A table has a column of x and one of values.")
    if legacy:
        roles = _legacy_reading(table)
    else:
        roles = table.placed(columns) if is_whole(columns) else _only_reading(table, columns)
        table.check_widths(roles)
    found = {role: _column(table, at, role) for at, role in enumerate(roles) if role != "skip"}
    if not columns:
        table.check_left_out([roles.index(role) for role in found])
    distinct, groups = np.unique(found.pop("x"), return_inverse=True)
    if len(distinct) < 2:
        raise InputError("A table needs values at two different x or more.")
    trials = np.bincount(groups, found.pop("trials", None))
    if trials.min() <= 0:
        raise InputError("There are no trials at x = {x:g}.", x=distinct[trials.argmin()])
    (values,) = found.values()
    return np.array([distinct, np.bincount(groups, values) / trials])


def is_whole(roles: Roles) -> bool:
    """Whether `roles` gives x and one kind of value, once each."""
    return sorted(role for role in roles if role != "skip") in _WHOLE


def check_roles(roles: Roles) -> None:
    if roles not in ((), LEGACY) and not is_whole(roles):
        raise InputError("Must name x, and either value, percent, or successes and trials, once.")


def _headed(headings: Sequence[str], known: set[str]) -> list[int]:
    """The columns whose whole heading, but for a unit in brackets, is one of `known`."""
    words = (" ".join(heading_words(re.split(r"[(\[（]", each)[0])) for each in headings)
    return [at for at, each in enumerate(words) if each in known]


def _names_curve(row: Sequence[str]) -> bool:
    return bool(_headed(row, _X_HEADINGS) and _headed(row, _LOOSE_HEADINGS))


def _only_reading(table: Table, columns: Roles) -> Roles:
    headings, blank = table.headings, ("skip",) * len(table.headings)
    x = _headed(headings, _X_HEADINGS)
    free = sorted({*table.numeric, *x, *_headed(headings, _VALUE_HEADINGS)})
    if len(free) < 2:
        free = sorted({*free, *_headed(headings, _LOOSE_HEADINGS)})
    if len(free) > 2 and any(headings) and _numbers_rows(table, free[0]):
        del free[0]
    known = _LOOSE_HEADINGS if len(free) == 2 else _VALUE_HEADINGS
    value = [at for at in _headed(headings, known) if at in free]
    is_clear = len(free) == 2 or len(x) == len(value) == 1
    x_at = (x or [at for at in free if at not in value] or free)[0]
    others = sorted((at for at in free if at != x_at), key=lambda at: at not in value)
    readings = [
        with_roles(blank, {x_at: "x", at: role})
        for at in others[: 1 if is_clear else 3]
        for role in _scales(table, at)
    ]
    if not is_clear and all(counts := [whole_numbers(table.column(at)) for at in others[:2]]):
        successes, trials = others[:2] if sum(counts[0]) <= sum(counts[1]) else others[1::-1]
        readings.insert(0, with_roles(blank, {x_at: "x", successes: "successes", trials: "trials"}))
    if is_clear and len(readings) > 1:
        cause = Message("The heading says percent, but the values could be fractions already.")
        raise table.question(cause, readings)
    if columns == ASK or not is_clear:
        cause = Message("The table has {count} columns of numbers.", count=len(free))
        raise table.question(None if is_clear else cause, readings)
    return readings[0]


def _numbers_rows(table: Table, at: int) -> bool:
    heading = table.headings[at]
    is_index = not heading_words(heading) or heading.lower() in ("index", "row", "unnamed: 0")
    cells = table.column(at, HEAD)
    return bool(whole_numbers(cells)) if is_index else is_serial(heading) and counts_rows(cells)


def _scales(table: Table, at: int) -> list[str]:
    """Under a heading with %, small numbers may be percentages or a spreadsheet's fractions."""
    if not _PERCENT.search(table.headings[at]) or "%" in table.column(at, 1)[0]:
        return ["value"]
    return ["percent"] if _column(table, at, "value").max() > 1 else ["value", "percent"]


def _legacy_reading(table: Table) -> Roles:
    """Release 0.2 went by the first word of each heading, and then by the order of the columns."""
    words = [re.split(r"[\W_]+", each.lower())[0] for each in table.headings[table.has_row_names :]]
    x, value = (
        [at for at in table.numeric if at < len(words) and words[at] in known]
        for known in (_X_HEADINGS, _LOOSE_HEADINGS)
    )
    rest = [at for at in table.numeric if at not in x + value]
    chosen = x + value if x and value else x + rest if x else rest + value
    if len(chosen) != 2:
        return _only_reading(table, ())
    return with_roles(("skip",) * len(table.headings), {chosen[0]: "x", chosen[1]: "value"})


def _column(table: Table, at: int, role: str) -> Floats:
    """A column may have a unit, such as $ or mg, if it is the same all the way down."""
    cells = table.column_with(at, {"%"})
    digits, units = zip(*map(split_unit, cells), strict=True)
    numbers = table.numbers(list(digits))
    unit = next((each for each in units if each != "%"), "")
    is_bad = ~np.isfinite(numbers) | [each not in ("%", unit) for each in units]
    for index in np.flatnonzero(is_bad)[:1]:
        line, row = table.rows[index]
        raise InputError(
            'Line {number} must hold two numbers, x and its value, not "{line:.60}".',
            number=line,
            line=(table.separator or " ").join(row),
        )
    return numbers / [100 if each == "%" or role == "percent" else 1 for each in units]
