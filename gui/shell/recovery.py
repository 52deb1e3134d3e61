"""Copies of unsaved work, which the next launch finds if this one does not end properly."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from PySide6.QtCore import QObject, QTimer, Signal

from antomata.gui.base.task import Task
from antomata.models.core.errors import InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import with_inputs
from antomata.models.core.registry import KINDS
from antomata.models.core.storage import data_folder
from antomata.models.core.work import Progress
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.store.files import copies_folder, read_experiment, write_experiment

_PERIOD_MILLISECONDS = 2000
_TABS = (*KINDS, "experiments")


def _lock(copy: Path) -> FileLock:
    """Held for as long as the program that writes `copy` is alive."""
    return FileLock(copy.with_name(copy.name.partition(".")[0] + ".lock"), blocking=False)


def _write(
    paths: dict[str, Path], unsaved: dict[str, Experiment], _progress: Progress
) -> dict[str, Experiment]:
    for tab, path in paths.items():
        if tab in unsaved:
            write_experiment(unsaved[tab], path)
        else:
            with in_file(path):
                path.unlink(missing_ok=True)
    return unsaved


class Recovery(QObject):
    failed = Signal(object)
    """An InputError: a copy could not be read, or for the first time, written."""

    def __init__(self, unsaved: Callable[[], dict[str, Experiment]], parent: QObject) -> None:
        """`unsaved` gives the work to keep, by the name of its tab."""
        super().__init__(parent)
        self._unsaved = unsaved
        self._folder = data_folder() / "recovery"
        name = uuid4().hex
        self._paths = {tab: self._folder / f"{name}.{tab}.toml" for tab in _TABS}
        self._lock = _lock(self._folder / name)
        self._kept: dict[str, Experiment] = {}
        self._has_warned = False
        self._task = Task(self)
        self._task.finished.connect(self._note_kept)
        self._task.failed.connect(self._warn)
        self._timer = QTimer(self, interval=_PERIOD_MILLISECONDS)
        self._timer.timeout.connect(self.keep)
        self._timer.start()
        with suppress(OSError):  # With nowhere to write, the first copy fails, and says so.
            self._lock.acquire()

    def keep(self) -> None:
        """A copy that could not be written is tried again the next time."""
        unsaved = self._unsaved()
        if unsaved != self._kept and not self._task.running:
            self._task.start(partial(_write, self._paths, unsaved))

    def adopt_orphans(self) -> dict[str, Experiment]:
        """Return for each tab the newest work of a program that died, and make it our copy."""
        for tab, ours in self._paths.items():
            for copy in sorted(self._folder.glob(f"*.{tab}.toml"), key=_age):
                with suppress(Timeout, OSError):
                    with _lock(copy) as lock:
                        if experiment := self._read(copy):
                            copy.replace(ours)
                            self._kept[tab] = experiment
                    Path(lock.lock_file).unlink()
                if tab in self._kept:
                    break
        return dict(self._kept)

    def _read(self, copy: Path) -> Experiment | None:
        """A damaged copy is set aside, so that the user is told once, and can mend it."""
        try:
            return _holding_copies(read_experiment(copy), self._folder)
        except InputError as error:
            aside = copy.replace(copy.with_suffix(".damaged.toml"))
            self.failed.emit(
                InputError(
                    "Unsaved work from an earlier launch cannot be opened. It is kept as {file}."
                    "\n\n{reason}",
                    file=str(aside),
                    reason=error.message,
                )
            )
            return None

    def _note_kept(self, kept: dict[str, Experiment]) -> None:
        self._kept = kept

    def _warn(self, error: InputError) -> None:
        if not self._has_warned:
            self._has_warned = True
            self.failed.emit(
                InputError(
                    "A copy of your unsaved work cannot be kept in {folder}, so a crash would "
                    "lose it. Save your work yourself.\n\n{reason}",
                    folder=str(self._folder),
                    reason=error.message,
                )
            )

    def close(self) -> None:
        """Call it once the worker threads have ended."""
        self._timer.stop()
        self._lock.release()
        for path in (*self._paths.values(), Path(self._lock.lock_file)):
            with suppress(OSError):
                path.unlink()
        if not any(self._folder.glob("*.toml")):
            for copies in self._folder.glob(copies_folder(Path("*.toml")).name):
                shutil.rmtree(copies, ignore_errors=True)


def _holding_copies(experiment: Experiment, folder: Path) -> Experiment:
    """Read the inputs that were copied into `folder`, so that saving the work takes them along."""
    with suppress(InputError):
        files = make_plan(experiment).input_files
        return with_inputs(experiment, {p: files[p] for p in files if folder in Path(p).parents})
    return experiment


def _age(path: Path) -> float:
    with suppress(OSError):
        return -path.stat().st_mtime
    return 0.0
