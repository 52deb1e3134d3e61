"""Someone else's results: a table with a row for each run of a method on a problem."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.inputs import read_input
from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import Outcome
from antomata.models.experiments.plan.points import Plan
from antomata.models.tabular.columns import unified
from antomata.models.tabular.formats import open_content, read_sheet
from antomata.models.tabular.spreadsheet import cell_text
from antomata.models.tabular.table import find_table

_MAX_BYTES = 16 * 2**20
_MAX_METHODS = 30
_SYNONYMS = {"instance": "problem", "map": "problem", "algorithm": "method", "solver": "method"}


def _names(cells: Sequence[str]) -> list[str]:
    return [_SYNONYMS.get(word := cell.strip().lower(), word) for cell in cells]


def _is_heading(cells: Sequence[str]) -> bool:
    return {"problem", "method"} <= set(_names(cells))


def _stem(name: str) -> str:
    return re.sub(r"\.(tsp|csv|txt|xlsx)(\.gz)?$", "", name.strip().lower())


def read_imported(plan: Plan) -> dict[tuple[int, ...], list[Outcome]]:
    """Return the outcomes in the experiment's `imported` file, by the place of their problem."""
    path, key = plan.experiment.imported, laboratory_for(plan.experiment.kind).loss_key
    if not path:
        return {}
    with in_file(path):
        runs = _parse(read_input(path, _MAX_BYTES), key)
        known = {_stem(plan.problem_name(point)): plan.problem_of(point) for point in plan.points}
        found = defaultdict(list)
        for (problem, method), values in runs.items():
            if problem in known:
                label = f"{method} (imported)" if method in plan.experiment.labels else method
                outcome = Outcome("", label, {key: np.array(values)}, np.empty(0, np.int64), {})
                found[known[problem]].append(outcome)
        if not found:
            raise InputError(
                'No row names one of this experiment\'s problems, such as "{name}".',
                name=next(iter(known)),
            )
    return found


@lru_cache(maxsize=2)
def _parse(content: bytes, key: str) -> dict[tuple[str, str], list[float]]:
    sheet = read_sheet(open_content(content, "", _MAX_BYTES), _is_heading, ())
    table = find_table(sheet, _is_heading, legacy=False, has_names=True)
    names = _names(table.headings)
    if any(names.count(each) != 1 for each in ("problem", "method", key)):
        raise InputError("The table needs one column each of problem, method and {key}.", key=key)
    problems, methods, cells = (
        table.column(names.index(each)) for each in ("problem", "method", key)
    )
    if "label" in names:
        methods = [
            own or method
            for own, method in zip(table.column(names.index("label")), methods, strict=True)
        ]
    methods = unified(methods)
    if len(set(methods)) > _MAX_METHODS:
        raise InputError("The table may have at most {maximum} methods.", maximum=_MAX_METHODS)
    runs = defaultdict(list)
    for (line, row), problem, method, value in zip(
        table.rows, problems, methods, table.numbers(cells), strict=True
    ):
        if not (problem and method and 0 <= value < np.inf) or len(row) > len(names):
            raise InputError(
                "Line {line} needs a problem, a method, and one number for {key}.",
                line=line,
                key=key,
            )
        runs[_stem(problem), cell_text(method)].append(float(value))
    return runs
