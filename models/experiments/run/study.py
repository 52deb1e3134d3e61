"""The window's experiments. Each runs into a folder, so that closing or a crash loses no run."""

import shutil
from pathlib import Path

from antomata.models.core.provenance import current
from antomata.models.core.storage import data_folder
from antomata.models.core.text import Message
from antomata.models.core.work import CORES, Progress
from antomata.models.experiments.analysis.summary import Baseline, summarize
from antomata.models.experiments.plan.points import Plan, make_plan
from antomata.models.experiments.report import export_folder
from antomata.models.experiments.run.batch import Batch
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.store.bundle import pack
from antomata.models.experiments.store.folder import DATABASE, Folder, read_folder
from antomata.models.experiments.store.results import BatchResults

_KEPT = 10
"""How many of its own folders the program keeps."""


class Study:
    """A results folder and its findings so far, which one thread grows while another looks."""

    def __init__(self, path: Path, results: BatchResults) -> None:
        self.path = path
        self._batch = Batch(results)

    @classmethod
    def read(cls, path: Path) -> "Study":
        return cls(path, read_folder(path))

    @classmethod
    def of(cls, plan: Plan) -> "Study":
        """Read the plan's inputs. Only the same work and the same code find its folder again."""
        plan = plan.holding_inputs()
        return cls(_home() / f"{pack(plan).name}-{current().code}", BatchResults(plan))

    @property
    def results(self) -> BatchResults:
        return self._batch.results

    @property
    def is_users(self) -> bool:
        """Whether the folder is one that the user named."""
        return self.path.parent != _home()

    def run(self, progress: Progress) -> None:
        """Compute the runs that the folder lacks."""
        folder = Folder(self.path, self.results.plan)
        self._batch = Batch(folder.results(), folder.keep)
        for old in _own_folders()[_KEPT:]:
            if old != self.path:
                shutil.rmtree(old, ignore_errors=True)
        self._batch.run(Threads(CORES), progress)
        if self.is_users:
            progress(Message("Writing the report"), 1.0)
            export_folder(folder, summarize(self.results))

    def save_as(self, path: Path, baseline: Baseline) -> None:
        """Write the runs on show, and the inputs that they ran on, into a results folder."""
        kept = self.results
        folder = Folder(path, make_plan(baseline.written_into(kept.plan)), kept.provenance)
        there = folder.results(ours_only=True)
        lacking = [block for point, block in kept.blocks.items() if there.missing(point)]
        folder.keep(lacking)
        export_folder(folder, summarize(there.including(lacking)))


def latest_folder() -> Path | None:
    """That of the experiment which the window ran last."""
    return next((path for path in _own_folders() if (path / DATABASE).exists()), None)


def _home() -> Path:
    return data_folder() / "experiments"


def _own_folders() -> list[Path]:
    """The newest first."""
    return sorted(_home().glob("*-*"), key=lambda path: path.stat().st_mtime, reverse=True)
