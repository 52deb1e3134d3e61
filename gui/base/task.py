"""One life cycle for all background work: start, progress, cancel, wait."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QMetaMethod, QObject, QTimer, Signal

from antomata.models.core.errors import Cancelled, InputError
from antomata.models.core.text import Message
from antomata.models.core.work import Progress

_POLL_MILLISECONDS = 16


class Job(threading.Thread):
    """A worker thread. It holds no Qt object, so none can be destroyed on it."""

    def __init__(self, work: Callable[[Progress], Any]) -> None:
        super().__init__(name="antomata-worker")
        self._work: Callable[[Progress], Any] | None = work
        self.cancelled = threading.Event()
        self.doing: tuple[Message, float] | None = None
        self.result: Any = None
        self.error: Exception | None = None

    def run(self) -> None:
        work, self._work = self._work, None
        assert work is not None
        if self.cancelled.is_set():
            return
        try:
            self.result = work(self._report)
        except Cancelled:
            self.cancel()
        except Exception as error:
            self.error = error

    def cancel(self) -> None:
        self.cancelled.set()

    def _report(self, doing: Message, share: float) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        self.doing = doing, share


class Task(QObject):
    """Runs a function in a worker thread, and reports on the window's thread.

    Starting again drops the earlier work. Destroying the parent cancels it.
    """

    progressed = Signal(object, float)
    """The latest Message and share, at most once a frame."""
    finished = Signal(object)
    """The function's result."""
    failed = Signal(object)
    """An InputError. Any other error, or one with no receiver, is raised on the window's thread."""
    ended = Signal()
    """Follows whichever way the work ended, cancelling too."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._reported: object = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        self.destroyed.connect(lambda _=None, jobs=self._jobs: [job.cancel() for job in jobs])

    @property
    def running(self) -> bool:
        return bool(self._jobs)

    def start(self, work: Callable[[Progress], Any]) -> None:
        """`work` gets a Progress to call often, and must touch no widget."""
        self.cancel()
        self._jobs[:] = [Job(work)]
        self._jobs[0].start()
        self._timer.start()

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()

    def take_over(self, earlier: Task) -> None:
        """Go on with the work of a task that is about to be deleted, and report in its place."""
        if earlier.running:
            earlier._timer.stop()
            self.cancel()
            self._jobs[:] = [earlier._jobs.pop()]
            self._timer.start()

    def _poll(self) -> None:
        job = self._jobs[0]
        if job.is_alive():
            if job.doing is not self._reported and job.doing and not job.cancelled.is_set():
                self._reported = doing = job.doing
                self.progressed.emit(*doing)
            return
        self._timer.stop()
        self._jobs.clear()
        has_receiver = self.isSignalConnected(QMetaMethod.fromSignal(self.failed))
        is_shown = has_receiver and isinstance(job.error, InputError)
        if is_shown:
            self.failed.emit(job.error)
        elif job.error is None and not job.cancelled.is_set():
            self.finished.emit(job.result)
        if not self.running:
            self.ended.emit()
        if job.error and not is_shown:
            raise job.error


def end_all_work() -> None:
    """Cancel every worker thread, and wait for it."""
    jobs = [thread for thread in threading.enumerate() if isinstance(thread, Job)]
    for job in jobs:
        job.cancel()
    for job in jobs:
        job.join()
