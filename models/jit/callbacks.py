"""Calling Python from a kernel, through the address of a C function that ctypes has made."""

from ctypes import CFUNCTYPE, c_double, c_int64
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

Callback = CFUNCTYPE(c_double, c_int64, c_double, c_double)


def call_back(address: int, index: int, first: float, second: float) -> float:
    """Call the `Callback` at `address`."""
    return Callback(address)(index, first, second)


@intrinsic  # type: ignore[untyped-decorator]
def _call(_context: Any, address: Any, index: Any, first: Any, second: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        real = ir.DoubleType()
        pointer = ir.FunctionType(real, [ir.IntType(64), real, real]).as_pointer()
        return builder.call(builder.inttoptr(arguments[0], pointer), arguments[1:])

    return types.float64(types.int64, types.int64, types.float64, types.float64), build


@overload(call_back, jit_options={"forceinline": True, "_nrt": False})  # type: ignore[untyped-decorator]
def _compiled(address: Any, index: Any, first: Any, second: Any) -> Any:
    def call(address: Any, index: Any, first: Any, second: Any) -> Any:
        return _call(address, index, first, second)

    return call
