"""How much memory a run holds, and giving it back."""

import ctypes
import platform
from typing import Any

import numpy as np

from antomata.models.core.settings import Settings


def bytes_in(value: Any) -> int:
    """The bytes of the arrays in `value`, each counted once."""
    total, seen, waiting = 0, set(), [value]
    while waiting:
        part = waiting.pop()
        if id(part) in seen or isinstance(part, Settings | type):
            continue
        seen.add(id(part))
        if isinstance(part, np.ndarray):
            total += part.nbytes
        elif isinstance(part, list | tuple):
            waiting += part
        else:
            # One step, since the window's thread may be filling a cached property of `part`.
            waiting += (part if isinstance(part, dict) else getattr(part, "__dict__", {})).values()
    return total


def release_memory() -> None:
    """glibc keeps what worker threads have freed, which over an hour's use comes to gigabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
