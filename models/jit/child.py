"""Compiling in a child process, since the compiler holds the GIL and would stall a window."""

import importlib
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from antomata.models.core.errors import Cancelled


class Compiler:
    """Until it is closed, a child process compiles each kernel that the cache lacks."""

    def __init__(self) -> None:
        self.busy = False
        self._closed = False
        self._child: tuple[BaseProcess, Any] | None = None
        _open.append(self)

    def compile(self, function: Callable[..., Any], signature: Any) -> None:
        """Fill the cache. numba holds its global lock meanwhile, so requests come one by one."""
        self.busy = True
        try:
            _, pipe = self._child = self._child or _start_child()
            pipe.send((function.__module__, function.__name__, signature))
            while not self._closed and not pipe.poll(0.05):
                pass
            if not self._closed:
                pipe.recv()
        except EOFError, OSError:
            self._stop_child()  # The caller compiles instead, and meets whatever went wrong.
        finally:
            self.busy = False
        if self._closed:
            raise Cancelled

    def cancel(self) -> None:
        """Make every thread that waits for a kernel, now or later, raise `Cancelled`."""
        self._closed = True

    def close(self) -> None:
        """End the child. Call it once the threads that use kernels have ended."""
        self.cancel()
        self._stop_child()
        with suppress(ValueError):
            _open.remove(self)

    def _stop_child(self) -> None:
        if self._child is not None:
            process, pipe = self._child
            self._child = None
            process.kill()
            process.join()
            pipe.close()


_open: list[Compiler] = []


def is_compiling() -> bool:
    return any(compiler.busy for compiler in _open)


def compile_kernel(function: Callable[..., Any], signature: Any) -> bool:
    """Hand a kernel to the open compiler, and say whether there is one."""
    if _open:
        _open[-1].compile(function, signature)
    return bool(_open)


def _start_child() -> tuple[BaseProcess, Any]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            module, name, signature = pipe.recv()
            getattr(importlib.import_module(module), name).compile(signature)
            pipe.send(None)
