"""A process in which users' code runs, so that it can be stopped and can crash nothing else."""

import io
import math
import os
import pickle
import signal
import subprocess
import sys
import traceback
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic
from typing import IO, Any, ClassVar

import psutil

from antomata.models.core.errors import InputError
from antomata.models.core.processes import NO_WINDOW, kill_descendants
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, silent

_POLL_SECONDS = 0.02
_WEIGHING_SECONDS = 0.1
_PATIENCE_SECONDS = 1.0
_MAX_IDLE = 4
_MAX_CONSTANTS = 100

here: dict[Any, Any] = {}
"""In a host, what its callers keep there from one call to the next."""


@dataclass(frozen=True)
class Limits:
    seconds: float = math.inf
    """For all calls together."""
    megabytes: float = psutil.virtual_memory().total / 2**21


class Host:
    """Calls functions in a child process, one at a time."""

    _idle: ClassVar[list[Host]] = []

    def __init__(self, folder: str | None = None) -> None:
        """With a `folder` it works there, and what it prints is dropped."""
        entry = ["-P", "-c", f"from {__name__} import serve; serve()"]
        self._process = subprocess.Popen(
            [sys.executable, *(["--serve-methods"] if getattr(sys, "frozen", False) else entry)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if folder or sys.__stderr__ is None else None,
            cwd=folder,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            creationflags=NO_WINDOW,
        )
        self.limit(Limits())
        self._watched = psutil.Process(self._process.pid)
        self._weighed = 0.0
        self._constants: dict[int, Any] = {}
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_relay, args=(self._process.stdout, self._replies), daemon=True).start()
        self.end = weakref.finalize(self, _kill, self._process, self._watched)

    @classmethod
    def lend(cls) -> Host:
        """Return one that has its libraries loaded already, if there is one. `give_back` it."""
        try:
            return cls._idle.pop()
        except IndexError:
            return cls()

    def limit(self, limits: Limits) -> None:
        """Set the limits for the calls from now on."""
        self._limits, self._spent = limits, 0.0

    def give_back(self) -> None:
        if self.end.alive and len(self._idle) < _MAX_IDLE:
            self.limit(Limits())
            self._idle.append(self)

    def call[T](
        self, function: Callable[..., T], *arguments: Any, progress: Progress = silent
    ) -> T:
        """Any way of failing ends the host, except for an InputError that the function raises."""
        try:
            assert self._process.stdin is not None
            with suppress(OSError):  # If it has gone, the wait finds out how.
                _send(self._process.stdin, pickle.dumps((function, arguments)))
            result, error = self._wait(progress)
        except BaseException:
            self.end()
            raise
        if error:
            raise error
        return result

    def _wait(self, progress: Progress) -> tuple[Any, Exception | None]:
        began, doing = (
            monotonic(),
            (Message("Waiting for your method. Cancel if it is stuck."), 0.0),
        )
        while True:
            with suppress(Empty):
                if not (reply := self._replies.get(timeout=_POLL_SECONDS)):
                    raise InputError(
                        "The method crashed its process, with status {status}.",
                        status=self._process.wait(),
                    )
                self._enforce(0.0)
                kind, *content = _Unpickler(reply, self._constants).load()
                if kind == "done":
                    self._spent += monotonic() - began
                    return content[0], content[1]
                progress(*(doing := content[0]))
            self._enforce(self._spent + monotonic() - began)
            if monotonic() - began > _PATIENCE_SECONDS:
                progress(*doing)

    def _enforce(self, seconds: float) -> None:
        limits = self._limits
        if seconds > limits.seconds:
            raise InputError("The method took more than {limit:g} seconds.", limit=limits.seconds)
        if monotonic() < self._weighed + _WEIGHING_SECONDS:
            return
        self._weighed = monotonic()
        with suppress(psutil.Error):
            # On Windows, a virtual environment's python.exe only starts the real one.
            family = [self._watched, *self._watched.children(recursive=True)]
            if sum(each.memory_info().rss for each in family) > limits.megabytes * 2**20:
                raise InputError(
                    "The method took more than {limit:,.0f} MB of memory.", limit=limits.megabytes
                )


def _kill(process: subprocess.Popen[bytes], watched: psutil.Process) -> None:
    kill_descendants(watched)
    process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin is not None
        process.stdin.close()


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def _relay(pipe: IO[bytes], messages: SimpleQueue[bytes]) -> None:
    """Pass messages on, and an empty one once the other side has gone."""
    with pipe:
        while (size := int.from_bytes(pipe.read(8))) and len(message := pipe.read(size)) == size:
            messages.put(message)
    messages.put(b"")


class _Pickler(pickle.Pickler):
    """Sends an object whose class `is_constant` only once, so that it keeps its identity."""

    def __init__(self, file: IO[bytes], sent: dict[int, Any]) -> None:
        super().__init__(file)
        self._sent = sent

    def persistent_id(self, value: Any) -> tuple[int, bytes, bool] | None:
        if not getattr(type(value), "is_constant", False):
            return None
        if id(value) in self._sent:
            return id(value), b"", False
        if is_full := len(self._sent) >= _MAX_CONSTANTS:
            self._sent.clear()
        self._sent[id(value)] = value
        return id(value), pickle.dumps(value), is_full


class _Unpickler(pickle.Unpickler):
    def __init__(self, message: bytes, received: dict[int, Any]) -> None:
        super().__init__(io.BytesIO(message))
        self._received = received

    def persistent_load(self, key: tuple[int, bytes, bool]) -> Any:
        number, content, forgets = key
        if forgets:
            self._received.clear()
        if content:
            self._received[number] = pickle.loads(content)
        return self._received[number]


def report(doing: Message, share: float) -> None:
    """In a host, pass progress on to the caller."""
    here["reply"]("progress", (doing, share))


def serve() -> None:
    """Be a host until the caller has gone. What the user's code prints goes to standard error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    waiting: SimpleQueue[bytes] = SimpleQueue()
    sent: dict[int, Any] = {}
    lock = Lock()

    def listen() -> None:
        _relay(requests, waiting)
        os._exit(0)  # Even from the middle of an endless loop.

    def reply(*content: Any) -> None:
        with lock:
            _Pickler(message := io.BytesIO(), sent).dump(content)
            _send(replies, message.getvalue())

    here["reply"] = reply
    Thread(target=listen, daemon=True).start()
    while request := waiting.get():
        try:
            function, arguments = pickle.loads(request)
            reply("done", function(*arguments), None)
        except InputError as error:
            reply("done", None, error)
        except Exception:
            reply("done", None, RuntimeError(traceback.format_exc()))
