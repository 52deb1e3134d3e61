"""The four decorators of compiled code.

Compiled code allocates nothing: it works on arrays that Python made. That lets numba leave out
reference counting, which otherwise dominates small functions over named tuples of arrays.
"""

from collections.abc import Callable
from functools import singledispatch
from typing import Any, cast

from numba import config, njit
from numba.core.registry import cpu_target
from numba.extending import overload, register_jitable

from antomata.models.jit.cache import KernelCache
from antomata.models.jit.pipeline import KernelPipeline, SubroutinePipeline

_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_LINKED = {"pipeline_class": SubroutinePipeline, **_OPTIONS}


def kernel[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    compiled = njit(nogil=True, no_cfunc_wrapper=True, pipeline_class=KernelPipeline, **_OPTIONS)(
        function
    )
    if not config.DISABLE_JIT:
        compiled._cache = KernelCache(function)
    return cast(F, compiled)


def subroutine[F: Callable[..., Any]](function: F) -> F:
    """Let kernels call a function. Called from Python, it runs as plain Python."""
    return cast(F, register_jitable(**_LINKED)(function))


def inlined[F: Callable[..., Any]](function: F) -> F:
    """A `subroutine` of an inner loop, which is merged into each caller."""
    return cast(F, register_jitable(forceinline=True, **_LINKED)(function))


class Dispatch[**P, R]:
    """An inlined function with one version for each named-tuple type of its first argument.

    The version is picked at compile time, so one loop serves every method at full speed.
    Named tuples need distinct names, or numba confuses them.
    """

    def __init__(self, default: Callable[P, R]) -> None:
        self._versions = singledispatch(default)

        def pick(state: Any, *_rest: Any) -> Any:
            return self._versions.dispatch(state.instance_class)

        options = {"forceinline": True, **_LINKED}
        overload(self._versions, strict=False, jit_options=options)(pick)

    def __call__(self, *arguments: P.args, **keywords: P.kwargs) -> R:
        return self._versions(*arguments, **keywords)

    def of[F: Callable[..., Any]](self, state_type: type) -> Callable[[F], F]:
        """Register the version for `state_type`."""
        return cast(Callable[[F], F], self._versions.register(state_type))

    @property
    def _numba_type_(self) -> Any:
        context = cpu_target.typing_context
        context.refresh()
        return context.resolve_value_type(self._versions)
