"""The executable's first act: choose which set of compiled kernels this processor can run."""

import os
import sys
import sysconfig

_X86_64_V3 = ("avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave")

# numpy itself needs x86-64-v2. The wider vectors of v3 make the automata much faster.
LEVELS = (
    ("x86-64-v2", "x86-64-v3")
    if sysconfig.get_platform().endswith(("x86_64", "amd64"))
    else ("generic",)
)


def environment(level: str) -> dict[str, str]:
    """What makes numba compile for, and look in its cache for, one level and not the host."""
    # A level implies its features. Windows cannot hold an empty variable, so one is named.
    features = "+neon" if level == "generic" else "+sse2"
    return {"NUMBA_CPU_NAME": level, "NUMBA_CPU_FEATURES": features}


def _best_level() -> str:
    from llvmlite.binding import get_host_cpu_features

    if len(LEVELS) == 1:
        return LEVELS[0]
    features = get_host_cpu_features()
    return LEVELS[all(features.get(name) for name in _X86_64_V3)]


if getattr(sys, "frozen", False):
    os.environ.update(environment(_best_level()))
