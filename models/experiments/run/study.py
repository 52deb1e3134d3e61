"""The window's experiments. Each runs into a folder, so that closing or a crash loses no run."""

import shutil
from functools import partial
from pathlib import Path

from antomata.models.core.provenance import current
from antomata.models.core.storage import data_folder
from antomata.models.core.text import Message
from antomata.models.core.work import CORES, Progress, silent
from antomata.models.experiments.plan.points import Plan
from antomata.models.experiments.run.batch import Batch
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.run.tuning import tuned
from antomata.models.experiments.store.bundle import pack
from antomata.models.experiments.store.folder import DATABASE, read_folder
from antomata.models.experiments.store.results import BatchResults

_KEPT = 10
"""How many of its own folders the program keeps."""


class Study(Batch):
    """A batch with a results folder. One thread computes its runs while another looks at them."""

    def __init__(self, path: Path, results: BatchResults) -> None:
        super().__init__(results)
        self.path = path

    @classmethod
    def read(cls, path: Path) -> Study:
        return cls(path, read_folder(path))

    @classmethod
    def of(cls, plan: Plan, progress: Progress = silent) -> Study:
        """Read and tune the plan. Only the same work and the same code find its folder again."""
        plan = tuned(plan.holding_inputs(), partial(Threads, CORES), progress)
        return cls(_home() / f"{pack(plan).name}-{current().code}", BatchResults(plan))

    @property
    def is_users(self) -> bool:
        """Whether the folder is one that the user named."""
        return self.path.parent != _home()

    def resume(self, progress: Progress) -> None:
        """Compute the runs that the folder lacks."""
        self.keep_in(self.path)
        for old in _own_folders()[_KEPT:]:
            if old != self.path:
                shutil.rmtree(old, ignore_errors=True)
        self.run(Threads(CORES), progress)
        if self.is_users:
            progress(Message("Writing the report"), 1.0)
            self.write_report()


def latest_folder() -> Path | None:
    """Return the folder of the experiment that the window ran last."""
    return next((path for path in _own_folders() if (path / DATABASE).exists()), None)


def _home() -> Path:
    return data_folder() / "experiments"


def _own_folders() -> list[Path]:
    """The newest first."""
    return sorted(_home().glob("*-*"), key=lambda path: path.stat().st_mtime, reverse=True)
