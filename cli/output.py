"""Results on standard output, progress on standard error, and Ctrl-C."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from time import monotonic
from typing import Any
from unicodedata import combining, east_asian_width

from antomata.models.core.errors import Cancelled
from antomata.models.core.text import Message
from antomata.models.core.work import Progress


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps(value, allow_nan=False))


def print_table(
    headers: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int = 1
) -> None:
    """The first `text_columns` are aligned left, and the numbers after them right."""
    widths = [max(map(_width, column)) for column in zip(headers, *rows, strict=True)]
    for row in (headers, ["-" * width for width in widths], *rows):
        gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (
            cell + gap if column < text_columns else gap + cell
            for column, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )
        print("  ".join(cells).rstrip())


def _width(text: str) -> int:
    """In a terminal's columns, of which a Chinese character takes two."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text if not combining(letter))


@contextmanager
def watched() -> Iterator[tuple[Progress, Event]]:
    """Progress that is shown, and that cancels the work once Ctrl-C has set the event."""
    with _interruption() as pressed, _progress_line() as show:

        def progress(doing: Message, share: float) -> None:
            if pressed.is_set():
                raise Cancelled
            show(doing, share)

        yield progress, pressed


@contextmanager
def _progress_line() -> Iterator[Progress]:
    """Progress as one line that a terminal redraws, or as a line every few seconds in a log."""
    terminal = sys.stderr.isatty()
    pause = 0.1 if terminal else 5.0
    due = monotonic() + (0 if terminal else pause)
    width = 0

    def report(doing: Message, share: float) -> None:
        nonlocal due, width
        if monotonic() >= due:
            due = monotonic() + pause
            line = f"{doing} {share:.0%}".ljust(width)
            width = len(line) if terminal else 0
            print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)


@contextmanager
def _interruption() -> Iterator[Event]:
    """An event that Ctrl-C sets, so that work can stop whole. A second Ctrl-C stops at once."""
    pressed = Event()

    def on_interrupt(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, previous)
