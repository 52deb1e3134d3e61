"""A results folder: an experiment, the files it reads, its finished runs, and their exports."""

import json
from collections.abc import Callable
from dataclasses import asdict
from errno import ENOSPC
from pathlib import Path

import numpy as np

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.inputs import Content, on_disk, with_paths
from antomata.models.core.own.code import own_methods
from antomata.models.core.provenance import Provenance, current
from antomata.models.core.storage import write_file
from antomata.models.core.text import Message
from antomata.models.experiments.plan.points import Plan, make_plan
from antomata.models.experiments.store.bundle import pack
from antomata.models.experiments.store.database import RunDatabase, disk_full
from antomata.models.experiments.store.files import format_experiment, parse_experiment
from antomata.models.experiments.store.results import BatchResults, Block

DATABASE = "runs.sqlite"
EXPERIMENT = "experiment.toml"

_LITTER = (".DS_Store", "._*", ".directory", "[Tt]humbs.db", "[Dd]esktop.ini", f"{DATABASE}*")
"""What file managers leave behind, and a database that was cut off before its first write."""


class Folder:
    """The folder of one plan. Nothing is written before there is a finished run to keep."""

    def __init__(self, path: Path, plan: Plan, provenance: Provenance | None = None) -> None:
        """Read the inputs that `plan` does not hold yet. Refuse a folder of any other work."""
        self.path = path
        self._plan = plan.holding_inputs()
        self._bundle = pack(self._plan)
        self._provenance = provenance or current()
        self._database = RunDatabase(path / DATABASE)
        self._begun = False
        with in_file(path):
            if path.exists() and not path.is_dir():
                raise InputError("This is a file. Name a new or empty folder.")
            path.mkdir(parents=True, exist_ok=True)
            self._about = self._database.about()
            if self._about:
                self._check_same_work()
            elif not all(any(map(entry.match, _LITTER)) for entry in path.iterdir()):
                raise InputError("This folder holds other files. Name a new or empty folder.")

    def results(self, ours_only: bool = False) -> BatchResults:
        """Return the runs that need not be computed again.

        Runs of other code are refused if some are still lacking, and always if `ours_only`.
        """
        if not self._about:
            return BatchResults(self._plan, provenance=self._provenance)
        results = self._database.results(self._plan)
        if results.provenance != self._provenance and (ours_only or not results.complete):
            with in_file(self.path):
                raise InputError(
                    "{program} computed the runs in this folder. "
                    "To keep their numbers apart, name a new folder.",
                    program=results.provenance.title,
                )
        return results

    def keep(self, blocks: list[Block]) -> None:
        self._begin()
        self._database.add(self._plan, blocks)

    def export(self, results: BatchResults, exports: dict[str, Callable[[], str]]) -> None:
        """Write each export by name, unless it is there already and has all of these runs."""
        self._begin()
        current = self._about.get("exported") == str(results.runs)
        for name, content in exports.items():
            if not (current and (self.path / name).exists()):
                self._write(self.path / name, content())
        if not current:
            self._database.note("exported", str(results.runs))

    @staticmethod
    def _write(path: Path, content: str) -> None:
        try:
            write_file(path, content)
        except InputError as error:
            if getattr(error.__cause__, "errno", None) != ENOSPC:
                raise
            with in_file(path):
                raise disk_full() from error

    def _begin(self) -> None:
        """The database comes first, so that a folder left at any moment is known as this work's."""
        if self._begun:
            return
        text = format_experiment(self._bundle.experiment)
        inputs = json.dumps(self._bundle.digests)
        self._about = self._database.begin(
            {"experiment": text, "inputs": inputs} | asdict(self._provenance)
        )
        with in_file(self.path):
            self._check_same_work()
            for draft in self.path.glob(".*.part"):  # Left by a kill in the middle of a write.
                draft.unlink(missing_ok=True)
        self._bundle.unpack(self.path)
        for code in (each.own for each in own_methods(self._plan.experiment) if each.own.source):
            write_file(self.path / "methods" / f"{code.name}.py", code.source)
        if not (self.path / EXPERIMENT).exists():
            write_file(
                self.path / EXPERIMENT, f"# Run with Antomata {self._about['version']}\n{text}"
            )
        self._begun = True

    def _check_same_work(self) -> None:
        stored = parse_experiment(self._about["experiment"])
        digests = {(each.name, each.code) for each in own_methods(stored)}
        for method in own_methods(self._bundle.experiment):
            if method.name in dict(digests) and (method.name, method.code) not in digests:
                raise InputError(
                    'This folder holds results of another version of the method "{name}". '
                    "Name a new or empty folder.",
                    name=method.name,
                )
        if format_experiment(stored) != format_experiment(self._bundle.experiment):
            raise InputError(
                "This folder holds the results of another experiment or seed. "
                "Name a new or empty folder."
            )
        then, now = json.loads(self._about["inputs"]), self._bundle.digests
        if any(then.get(name) != now.get(name) for name in self._bundle.files):
            raise InputError(
                "This folder holds results from files that have changed since. "
                "Name a new or empty folder."
            )


def read_folder(path: Path) -> BatchResults:
    """Return the runs in a results folder, with a plan that holds the inputs that they ran on."""
    database = RunDatabase(path / DATABASE)
    with in_file(path):
        about = database.about()
        if not about:
            raise InputError(
                "This is not a results folder: it has no runs in {name}.", name=DATABASE
            )
        home = path.absolute()
        experiment = with_paths(parse_experiment(about["experiment"]), lambda to: str(home / to))
        plan = make_plan(experiment)
    digests = {home / name: digest for name, digest in json.loads(about["inputs"]).items()}
    read = set(map(Path, plan.input_files))

    def find(file: Path) -> Content | None:
        """Only a file with the recorded content counts. The runs open without it too."""
        recorded = Content(digests.get(file, ""))
        if recorded.digest and (content := on_disk(file)) == recorded:
            return content
        return recorded if recorded.digest or file in read else None

    return database.results(plan.holding_inputs(find))


def compare_with_folder(results: BatchResults, path: Path) -> Message | None:
    """Say whether new runs repeat those at `path`, if it is the same experiment's folder."""
    try:
        stored = read_folder(path)
    except InputError:
        return None
    if not results.complete or pack(stored.plan).experiment != pack(results.plan).experiment:
        return None
    pairs = [
        (old.values[key], values[block.runs - results.plan.experiment.first_run])
        for point, block in stored.blocks.items()
        for old, new in zip(
            block.results.outcomes, results.blocks[point].results.outcomes, strict=True
        )
        for key, values in new.values.items()
    ]
    if all(np.array_equal(*pair, equal_nan=True) for pair in pairs):
        return Message("These numbers repeat those in {folder}.", folder=str(path))
    is_changed = pack(stored.plan).digests != pack(results.plan).digests
    return Message(
        "These numbers differ from those in {folder}, which {program} computed{inputs}. "
        "To see those, add --out with that folder, or open it in the window.",
        folder=str(path),
        program=stored.provenance.title,
        inputs=Message(" from inputs that have changed since") if is_changed else "",
    )
