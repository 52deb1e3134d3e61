"""The user's method files, each of which is loaded again whenever it is saved."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from antomata.gui.base.task import Task
from antomata.models.core.errors import InputError
from antomata.models.core.own.code import MethodCode
from antomata.models.core.own.loading import own_files, read_methods
from antomata.models.core.registry import add_methods, laboratory_for, start
from antomata.models.core.settings.keys import with_values
from antomata.models.core.work import Progress

_POLL_MILLISECONDS = 300
_TRIAL_STEPS = 3


def _read(path: Path, tries: bool, progress: Progress) -> list[MethodCode]:
    """With `tries`, a version that fails in its first steps is refused too."""
    codes = read_methods(path, progress)
    for code in codes if tries else ():
        laboratory = laboratory_for(code.kind)
        kind = laboratory.experiment_type
        alone = kind(**{kind.methods_key: (laboratory.own_type(code)(),)}).warm_up_experiment()
        simulation = start(with_values(alone, {kind.length_key: _TRIAL_STEPS}), 1, progress)
        simulation.advance(simulation.remaining)
        simulation.snapshot()
    return codes


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns, path.stat().st_size
    return None


class MethodFiles(QObject):
    loaded = Signal(list, bool)
    """The methods of a file, and whether the user has just asked to see them."""
    failed = Signal(object)
    progressed = Signal(object, float)
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._tasks: dict[Path, Task] = {}
        self._wanted: set[Path] = set()
        # Many editors save by replacing the file, after which a watcher would lose sight of it.
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._look)

    @property
    def settled(self) -> bool:
        return not any(task.running for task in self._tasks.values())

    def load_own_folder(self) -> None:
        for path in own_files():
            self._load(path, tries=False)

    def load(self, path: Path) -> None:
        self._wanted.add(path.absolute())
        self._load(path.absolute(), tries=True)

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _load(self, path: Path, tries: bool) -> None:
        if path not in self._tasks:
            task = self._tasks[path] = Task(self)
            task.finished.connect(partial(self._add, path))
            task.failed.connect(self.failed)
            task.progressed.connect(self.progressed)
            task.ended.connect(self.ended)
        self._stamps[path] = _stamp(path)
        self._tasks[path].start(partial(_read, path, tries))
        self._timer.start()

    def _look(self) -> None:
        for path, stamp in list(self._stamps.items()):
            if _stamp(path) not in (stamp, None):
                self._load(path, tries=True)

    def _add(self, path: Path, codes: list[MethodCode]) -> None:
        try:
            add_methods(codes)
        except InputError as error:
            self.failed.emit(error)
            return
        is_wanted = path in self._wanted
        self._wanted.discard(path)
        self.loaded.emit(codes, is_wanted)


def open_in_editor(path: Path) -> None:
    """Simply opening a .py file would run it on Windows and macOS."""
    if sys.platform == "linux":
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    else:
        program, *options = ["open", "-t"] if sys.platform == "darwin" else ["notepad"]
        QProcess.startDetached(program, [*options, str(path)])
