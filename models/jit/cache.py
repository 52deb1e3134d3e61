"""The disk cache of compiled kernels.

numba's own cache runs old code after a function in another file has changed, fails on a
damaged file, and lets two processes write at once. This one does none of that.
"""

import hashlib
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache, _CacheLocator
from numba.core.runtime import rtsys

from antomata import models
from antomata.models.core.second_core import before_compiling
from antomata.models.core.storage import cache_folder
from antomata.models.jit import child
from antomata.resources import RESOURCES

_MODELS = Path(__file__).parents[1]
_KEPT_SECONDS = 30 * 24 * 3600


@cache
def kernel_folder(package: str) -> Path:
    """A folder named after all the source that the kernels of `models.<package>` can call."""
    if getattr(sys, "frozen", False):
        return RESOURCES / "kernels" / package
    digest = hashlib.sha256(numba.__version__.encode())
    sources = [*(_MODELS / "jit").glob("*.py"), *(_MODELS / package).rglob("*.py")]
    assert (_MODELS / package).is_dir(), f"The source of {package} would not be hashed."
    for source in sorted(sources):
        digest.update(source.read_bytes())
    return cache_folder() / "kernels" / f"{package}-{digest.hexdigest()[:16]}"


def _drop_old_versions(folder: Path) -> None:
    package = folder.name.partition("-")[0]
    for other in folder.parent.glob(f"{package}-*"):
        if other != folder and time.time() - other.stat().st_mtime > _KEPT_SECONDS:
            shutil.rmtree(other, ignore_errors=True)


class _Locator(_CacheLocator):
    def __init__(self, function: Any) -> None:
        self._function = function
        self._py_file = function.__code__.co_filename

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> _Locator:
        return cls(py_func)

    def get_cache_path(self) -> str:
        module = self._function.__module__.removeprefix(f"{models.__name__}.")
        return str(kernel_folder(module.partition(".")[0]))

    def get_source_stamp(self) -> None:
        """The folder's name is the stamp."""

    def get_disambiguator(self) -> str:
        return self._function.__module__


class _Files(CompileResultCacheImpl):
    _locator_classes: ClassVar = [_Locator]


class KernelCache(FunctionCache):
    _impl_class = _Files

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        compiled = self._load(sig, target_context)
        if compiled is None:
            before_compiling(f"{self._py_func.__module__}.{self._py_func.__name__} {sig!a}")
            compiled = self._load(sig, target_context)
        if compiled is None and child.compile_kernel(self._py_func, sig):
            compiled = self._load(sig, target_context)
        return compiled

    def save_overload(self, sig: Any, data: Any) -> None:
        from filelock import FileLock  # Slow to import.

        folder = Path(self.cache_path)
        # Without a writable cache the program still works, and compiles at each start.
        with suppress(OSError), FileLock(folder / "lock"):
            super().save_overload(sig, data)
            _drop_old_versions(folder)

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        """numba's key names the release of macOS, so shipped kernels would suit one release."""
        sig, (triple, *processor), hashes = super()._index_key(sig, codegen)
        return sig, (triple.rstrip("0123456789."), *processor), hashes

    def _load(self, sig: Any, target_context: Any) -> Any:
        """Unlike numba's `load_overload`, this does not load the compiler, which takes 0.3 s."""
        rtsys.initialize(target_context)
        try:
            return self._load_overload(sig, target_context)
        except PermissionError:  # On Windows, another process is replacing the file.
            return None
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None
