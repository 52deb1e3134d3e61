"""Timing a call."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")


def timed[T](work: Callable[..., T], *arguments: Any) -> tuple[float, T]:
    """The seconds that it took, and its result."""
    start = perf_counter()
    result = work(*arguments)
    return perf_counter() - start, result
