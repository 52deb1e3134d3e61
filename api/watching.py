"""Progress on standard error, and Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from time import monotonic
from typing import Any

from antomata.models.core.errors import Cancelled
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, silent

_REDRAW_SECONDS, _NOTEBOOK_SECONDS, _LOG_SECONDS = 0.1, 0.5, 5.0


class Interrupted(KeyboardInterrupt):
    """Ctrl-C has stopped `run` or `solve`. `result` holds what had been computed by then."""

    def __init__(self, result: Any) -> None:
        super().__init__("The work so far is in this exception's `result`.")
        self.result = result


def note(text: object, quiet: bool = False) -> None:
    if not quiet:
        print(text, file=sys.stderr)


@contextmanager
def watched(quiet: bool) -> Iterator[tuple[Progress, Event]]:
    """Yield progress that is shown, and that cancels the work once Ctrl-C has set the event."""
    with _interruption() as pressed, _progress_line() as show:

        def progress(doing: Message, share: float) -> None:
            if pressed.is_set():
                raise Cancelled
            (silent if quiet else show)(doing, share)

        yield progress, pressed


@contextmanager
def _progress_line() -> Iterator[Progress]:
    """A terminal or a notebook redraws one line, and a log gets a line every few seconds."""
    terminal, notebook = sys.stderr.isatty(), "ipykernel" in sys.modules
    pause = _REDRAW_SECONDS if terminal else _NOTEBOOK_SECONDS if notebook else _LOG_SECONDS
    due = monotonic() + (0 if terminal else pause)
    width = 0

    def report(doing: Message, share: float) -> None:
        nonlocal due, width
        if monotonic() >= due:
            due = monotonic() + pause
            line = f"{doing} {share:.0%}".ljust(width)
            width = len(line) if terminal or notebook else 0
            print(line, end="\r" if width else "\n", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)


@contextmanager
def _interruption() -> Iterator[Event]:
    """Ctrl-C sets the event, so that work can stop whole. A second Ctrl-C stops at once."""
    pressed = Event()
    if current_thread() is not main_thread():  # Only the main thread hears signals.
        yield pressed
        return

    def on_interrupt(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, previous)
