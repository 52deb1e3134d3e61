"""Making a set of problems from the user's files, or from what a laboratory has."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from antomata.models.core.settings import parameters
from antomata.models.tsp.editing.setups import NEW_TARGET
from antomata.models.tsp.experiment import MapProblem, TransferExperiment
from antomata.models.tsp.io.choice import DEFAULT_COUNT, MapChoice
from antomata.models.tsp.io.optima import LISTS

_ENDINGS = (".tsp", ".tsp.gz", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def maps_in(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the maps in it, without its tours, notes and list of optima."""

    def is_map(file: Path) -> bool:
        name = file.name.lower()
        is_note = name in LISTS or name.startswith((".", "~$", "readme", "licen"))
        return name.endswith(_ENDINGS) and not is_note and file.is_file()

    def natural(file: Path) -> list[Any]:
        return [
            int(each) if each.isdecimal() else each
            for each in re.split(r"(\d+)", file.name.lower())
        ]

    found = (
        filter(is_map, sorted(path.iterdir(), key=natural)) if path.is_dir() else [path]
        for path in paths
    )
    return [file.absolute() for files in found for file in files]


def with_problems(experiment: TransferExperiment, problems: Sequence[MapProblem]) -> dict[str, Any]:
    """Return the changes that put the experiment on `problems`, and drop a sweep of its maps."""
    sweep = tuple(axis for axis in experiment.sweep if not axis.key.startswith("target."))
    sweep = sweep[:1] if experiment.problems else ()
    return NEW_TARGET | {"problems": tuple(problems), "target": MapChoice(), "sweep": sweep}


def draws_of(experiment: TransferExperiment, draws: int) -> MapProblem:
    """Return so many draws of the target, or of a uniform map if nothing there is random."""
    target = experiment.target
    if experiment.problems or not any(each.is_random for each in (target, *experiment.sources)):
        target = MapChoice(generator="uniform", count=DEFAULT_COUNT)
    return MapProblem(**{key: getattr(target, key) for key in parameters(MapChoice)}, draws=draws)
