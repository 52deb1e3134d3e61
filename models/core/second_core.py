"""Compiling on a second core: another process fills the cache with the later kernels."""

import gc
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Thread

from antomata.models.core.processes import NO_WINDOW
from antomata.models.core.text import Message
from antomata.models.core.work import CORES, Progress

_before_compiling: ContextVar[Callable[[str], None] | None] = ContextVar("helper", default=None)


class _Helper:
    def __init__(self, work: Callable[[], object], progress: Progress) -> None:
        self._work, self._progress = work, progress
        self._process: subprocess.Popen[bytes] | None = None
        self._in_hand = ""

    def wait_for(self, kernel: str) -> None:
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=NO_WINDOW,
            )
            Thread(target=self._follow, args=(self._process,), daemon=True).start()
        while self._in_hand == kernel:
            self._progress(Message("Compiling, if this is the first run"), 0.0)
            time.sleep(0.02)

    def _follow(self, process: subprocess.Popen[bytes]) -> None:
        """Whatever becomes of the process, the caller compiles what it has not."""
        assert process.stdin and process.stdout
        with suppress(OSError), process:
            process.stdin.write(pickle.dumps(self._work))
            process.stdin.close()
            for line in process.stdout:
                self._in_hand = line.decode().strip()
        self._in_hand = ""

    def end(self) -> None:
        if self._process:
            self._process.kill()


@contextmanager
def second_core(work: Callable[[], object] | None, progress: Progress) -> Iterator[None]:
    """If this thread has to compile anything meanwhile, another process begins `work`."""
    if work is None or CORES < 2 or getattr(sys, "frozen", False):
        yield
        return
    helper = _Helper(work, progress)
    try:
        with _before_compiling.set(helper.wait_for):
            yield
    finally:
        helper.end()


def before_compiling(kernel: str) -> None:
    """Wait while the other process compiles this kernel. In that process, announce it."""
    if act := _before_compiling.get():
        act(kernel)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # The process ends long before its garbage matters.
    _before_compiling.set(lambda kernel: print(kernel, flush=True))
    pickle.load(sys.stdin.buffer)()
