"""Trials as a table: a study's own trials.csv, or rows that were pasted from a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.tabular.delimited import split_text
from antomata.models.tabular.sheet import HEAD
from antomata.models.tabular.spreadsheet import cell_text, text_cell
from antomata.models.tabular.table import Table
from antomata.models.tuner.adviser import Trial
from antomata.models.tuner.space import Range

MAX_TRIALS = 20_000
_ANSWERS = dict.fromkeys(("yes", "y", "true", "pass", "ok", "success", "是", "成功"), "1")
_ANSWERS |= dict.fromkeys(("no", "n", "false", "fail", "failure", "否", "失败"), "0")


def checked_trial(
    ranges: Sequence[Range],
    is_binary: bool,
    setting: Mapping[str, Any],
    result: Any,
    error: str = "",
) -> Trial:
    """A result of None or NaN is a failed trial."""
    names = [each.name for each in ranges]
    if not isinstance(setting, Mapping) or set(setting) != set(names):
        raise InputError("A trial needs a value for each of: {names}.", names=", ".join(names))
    values = {each.name: each.checked(setting[each.name]) for each in ranges}
    if result is None or result != result:
        return Trial(values, None, " ".join(error.split())[:200] or "failed")
    if is_binary and result not in (0, 1):
        raise InputError("The result must be yes or no, or 1 or 0.")
    if not (isinstance(result, Real | np.bool_) and abs(float(result)) < 1e100):
        raise InputError("The result must be a finite number.")
    return Trial(values, float(result))


def format_trials(trials: Sequence[Trial], ranges: Sequence[Range]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["trial", *(each.name for each in ranges), "result", "error"])
    for number, (setting, result, error) in enumerate(trials, 1):
        writer.writerow([number, *setting.values(), result, text_cell(error)])
    return text.getvalue()


def parse_trials(text: str, ranges: Sequence[Range], is_binary: bool) -> list[Trial]:
    """Columns are found by the parameters' names. Without those, they are in order, result last."""
    names = [each.name.lower() for each in ranges]

    def is_heading(cells: Sequence[str]) -> bool:
        return set(names) <= {cell.lower() for cell in cells}

    sheet = split_text(text, is_heading)
    top = next((at for at, (_, cells) in enumerate(sheet.rows[:HEAD]) if is_heading(cells)), None)
    headings = [*names, "result"] if top is None else [each.lower() for each in sheet.rows[top][1]]
    others = [each for each in headings if each not in (*names, "trial", "error", "")]
    if "result" not in others and len(others) != 1:
        raise InputError('Head the column of the results "result".')
    table = Table(tuple(headings), sheet.rows[0 if top is None else top + 1 :], [], sheet.separator)
    if len(table) > MAX_TRIALS:
        raise InputError("A study has at most {maximum:,} trials.", maximum=MAX_TRIALS)
    table.check_widths(("skip",) * len(headings))
    *cells, told = (
        table.column(headings.index(each))
        for each in (*names, "result" if "result" in others else others[0])
    )
    cells.append([_ANSWERS.get(each.lower(), each) for each in told] if is_binary else told)
    errors = table.column(headings.index("error") if "error" in headings else len(headings))
    numbers = table.numbers([cell for row in zip(*cells, strict=True) for cell in row], len(cells))
    trials = []
    for (line, _), row, error in zip(
        table.rows, numbers.reshape(-1, len(cells)), errors, strict=True
    ):
        *values, result = row.tolist()
        try:
            if np.isnan(values).any() or (np.isnan(result) and not error):
                raise InputError("It needs a number for each parameter, and a result.")
            setting = dict(zip((each.name for each in ranges), values, strict=True))
            trials.append(checked_trial(ranges, is_binary, setting, result, cell_text(error)))
        except InputError as cause:
            raise InputError("Line {line}: {cause}", line=line, cause=cause) from None
    return trials
