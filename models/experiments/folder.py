"""A results folder: an experiment, the files it reads, its finished runs, and their exports."""

import json
from collections.abc import Callable
from dataclasses import asdict
from errno import ENOSPC
from pathlib import Path

import numpy as np

from models.errors import InputError, in_file
from models.experiments.files import format_experiment, parse_experiment
from models.experiments.findings import Block, Findings
from models.experiments.journal import Journal, disk_full
from models.experiments.parcel import pack
from models.experiments.plan import Plan, make_plan
from models.inputs import Content, on_disk, with_paths
from models.provenance import Provenance, current
from models.storage import write_file
from models.text import Message

JOURNAL = "runs.sqlite"
EXPERIMENT = "experiment.toml"

_LITTER = (".DS_Store", "._*", ".directory", "[Tt]humbs.db", "[Dd]esktop.ini", f"{JOURNAL}*")
"""What file managers leave behind, and a journal that was cut off before its first write."""


class Folder:
    """The folder of one plan. Nothing is written before there is a finished run to keep."""

    def __init__(self, path: Path, plan: Plan, provenance: Provenance | None = None) -> None:
        """Read the inputs that `plan` does not hold yet. Refuse a folder of any other work."""
        self.path = path
        self._plan = plan.holding_inputs()
        self._parcel = pack(self._plan)
        self._provenance = provenance or current()
        self._journal = Journal(path / JOURNAL)
        self._begun = False
        with in_file(path):
            if path.exists() and not path.is_dir():
                raise InputError("This is a file. Name a new or empty folder.")
            path.mkdir(parents=True, exist_ok=True)
            self._about = self._journal.about()
            if self._about:
                self._check_same_work()
            elif not all(any(map(entry.match, _LITTER)) for entry in path.iterdir()):
                raise InputError("This folder holds other files. Name a new or empty folder.")

    def findings(self, ours_only: bool = False) -> Findings:
        """Return the runs that need not be computed again.

        Runs of other code are refused if some are still lacking, and always if `ours_only`.
        """
        if not self._about:
            return Findings(self._plan, provenance=self._provenance)
        findings = self._journal.findings(self._plan)
        if findings.provenance != self._provenance and (ours_only or not findings.complete):
            with in_file(self.path):
                raise InputError(
                    "{program} computed the runs in this folder. "
                    "To keep their numbers apart, name a new folder.",
                    program=findings.provenance.title,
                )
        return findings

    def keep(self, blocks: list[Block]) -> None:
        self._begin()
        self._journal.add(self._plan, blocks)

    def export(self, findings: Findings, exports: dict[str, Callable[[], str]]) -> None:
        """Write each export by name, unless it is there already and has all of these runs."""
        self._begin()
        current = self._about.get("exported") == str(findings.runs)
        for name, content in exports.items():
            if not (current and (self.path / name).exists()):
                self._write(self.path / name, content())
        if not current:
            self._journal.note("exported", str(findings.runs))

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
        """The journal comes first, so that a folder left at any moment is known as this work's."""
        if self._begun:
            return
        text = format_experiment(self._parcel.experiment)
        inputs = json.dumps(self._parcel.digests)
        self._about = self._journal.begin(
            {"experiment": text, "inputs": inputs} | asdict(self._provenance)
        )
        with in_file(self.path):
            self._check_same_work()
            for draft in self.path.glob(".*.part"):  # Left by a kill in the middle of a write.
                draft.unlink(missing_ok=True)
        self._parcel.unpack(self.path)
        if not (self.path / EXPERIMENT).exists():
            write_file(
                self.path / EXPERIMENT, f"# Run with Antomata {self._about['version']}\n{text}"
            )
        self._begun = True

    def _check_same_work(self) -> None:
        if parse_experiment(self._about["experiment"]) != self._parcel.experiment:
            raise InputError(
                "This folder holds the results of another experiment or seed. "
                "Name a new or empty folder."
            )
        then, now = json.loads(self._about["inputs"]), self._parcel.digests
        if any(then.get(name) != now.get(name) for name in self._parcel.files):
            raise InputError(
                "This folder holds results from files that have changed since. "
                "Name a new or empty folder."
            )


def read_folder(path: Path) -> Findings:
    """Return the runs in a results folder, with a plan that holds the inputs that they ran on."""
    journal = Journal(path / JOURNAL)
    with in_file(path):
        about = journal.about()
        if not about:
            raise InputError(
                "This is not a results folder: it has no runs in {name}.", name=JOURNAL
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

    return journal.findings(plan.holding_inputs(find))


def compare_with_folder(findings: Findings, path: Path) -> Message | None:
    """Say whether new runs repeat those at `path`, if it is the same experiment's folder."""
    try:
        stored = read_folder(path)
    except InputError:
        return None
    if not findings.complete or pack(stored.plan).experiment != pack(findings.plan).experiment:
        return None
    pairs = [
        (old.values[key], values[block.runs - findings.plan.experiment.first_run])
        for point, block in stored.blocks.items()
        for old, new in zip(
            block.results.outcomes, findings.blocks[point].results.outcomes, strict=True
        )
        for key, values in new.values.items()
    ]
    if all(np.array_equal(*pair, equal_nan=True) for pair in pairs):
        return Message("These numbers repeat those in {folder}.", folder=str(path))
    is_changed = pack(stored.plan).digests != pack(findings.plan).digests
    return Message(
        "These numbers differ from those in {folder}, which {program} computed{inputs}. "
        "To see those, add --out with that folder, or open it in the window.",
        folder=str(path),
        program=stored.provenance.title,
        inputs=Message(" from inputs that have changed since") if is_changed else "",
    )
