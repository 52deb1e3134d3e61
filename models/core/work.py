"""Long work: reporting progress, cutting it into short strides, and sharing it among threads."""

import os
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from time import perf_counter
from typing import Any

from antomata.models.core.text import Message

Progress = Callable[[Message, float], None]
"""Hears what is being done and the share of it that is done. May raise `Cancelled`."""

CORES = os.cpu_count() or 1

_helpers = ThreadPoolExecutor(max(CORES - 1, 1), "antomata-helper")
"""They start when first needed, and stay: a new thread takes longer to find a core than to work."""


def silent(_doing: Message, _share: float) -> None:
    """The progress of work that nobody watches."""


def in_parallel[T, R](function: Callable[[T], R], items: Iterable[T], threads: int) -> list[R]:
    """Map over `items` in order. Threads pay only where `function` runs compiled kernels.

    The caller works too, and never waits for a helper that is busy elsewhere, so calls can nest.
    After an error no further job starts, and that of the earliest job is raised.
    """
    jobs = deque(enumerate(items))
    results: dict[int, R] = {}
    errors: dict[int, BaseException] = {}

    def take_jobs() -> None:
        while not errors:
            try:
                number, item = jobs.popleft()
            except IndexError:
                return
            try:
                results[number] = function(item)
            except BaseException as error:
                errors[number] = error

    helping = [_helpers.submit(take_jobs) for _ in range(min(threads, len(jobs)) - 1)]
    take_jobs()
    wait([helper for helper in helping if not helper.cancel()])
    if errors:
        raise errors.pop(min(errors))
    return [results.pop(number) for number in range(len(results))]


def side_by_side[T, R](
    first: Callable[[], T], second: Callable[[], R], threads: int
) -> tuple[T, R]:
    """The results of two different jobs."""
    jobs: list[Callable[[], Any]] = [first, second]
    one, other = in_parallel(lambda job: job(), jobs, threads)
    return one, other


class Stride:
    """Finds how many steps fit in `seconds`, so that a long run can be watched and stopped."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._steps = 1

    def take(self, advance: Callable[[int], None], maximum: int) -> float:
        """Advance by one stride of at most `maximum` steps, and return the time that it took."""
        steps = min(self._steps, maximum)
        start = perf_counter()
        advance(steps)
        took = max(perf_counter() - start, 1e-9)
        self._steps = max(1, min(4 * self._steps, int(steps * self._seconds / took)))
        return took
