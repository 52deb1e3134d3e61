"""Arithmetic without branches or library calls, so that loops over runs become vector code."""

import math

import numpy as np

from antomata.models.jit import inlined
from antomata.models.jit.rng import Streams, uniform

GOLDEN = (5**0.5 - 1) / 2
"""The multiples of the golden ratio fill [0, 1) evenly, however few there are."""

_LN2 = math.log(2.0)
_ROUNDER = 1.5 * 2.0**52
"""Adding it leaves a number's nearest integer in the low bits of the sum."""
_ROOT_HALF_BITS = int(np.float64(0.5**0.5).view(np.int64))


@inlined
def clip(value: float, low: float, high: float) -> float:
    """`value` held between two limits. NaN stays NaN."""
    value = low if value < low else value
    return high if value > high else value


@inlined
def exp(x: float) -> float:
    """e**x = 2**k e**r with |r| < 0.35, to 11 digits and the same on every processor."""
    held = clip(x, -600.0, 709.0)
    rounded = held * (1.0 / _LN2) + _ROUNDER
    r = held - (rounded - _ROUNDER) * _LN2
    r2 = r * r
    r4 = r2 * r2
    low = (1.0 + r) + r2 * (1 / 2 + r * (1 / 6))
    middle = (1 / 24 + r * (1 / 120)) + r2 * (1 / 720 + r * (1 / 5040))
    series = low + r4 * (middle + r4 * (1 / 40320 + r * (1 / 362880)))
    power = np.int64((np.float64(rounded).view(np.int64) + 1023) << 52).view(np.float64)
    return 0.0 if x < -600.0 else series * power


@inlined
def log(x: float) -> float:
    """ln x = k ln 2 + ln m with m near 1, to 14 digits, for finite x above 1e-307."""
    bits = np.float64(x).view(np.int64)
    power = (bits - _ROOT_HALF_BITS) >> 52
    m = np.int64(bits - (power << 52)).view(np.float64)
    s = (m - 1.0) / (m + 1.0)
    s2 = s * s
    s4 = s2 * s2
    low = (2.0 + s2 * (2 / 3)) + s4 * (2 / 5 + s2 * (2 / 7))
    high = (2 / 9 + s2 * (2 / 11)) + s4 * (2 / 13 + s2 * (2 / 15))
    return float(np.int32(power) * _LN2 + s * (low + s4 * s4 * high))


@inlined
def sine(turns: float) -> float:
    """sin(2π turns), to 13 digits."""
    part = turns - np.rint(turns)
    part = 0.5 - part if part > 0.25 else part
    part = -0.5 - part if part < -0.25 else part
    a = part * math.tau
    a2 = a * a
    a4 = a2 * a2
    low = (1.0 - a2 * (1 / 6)) + a4 * (1 / 120 - a2 * (1 / 5040))
    high = (1 / 362880 - a2 * (1 / 39916800)) + a4 * (1 / 6227020800 - a2 * (1 / 1307674368000))
    return float(a * (low + a4 * a4 * (high + a4 * a4 * (1 / 355687428096000))))


@inlined
def normal_pair(streams: Streams, index: int) -> tuple[float, float]:
    """Two independent standard normal draws (Box and Muller)."""
    radius = math.sqrt(-2.0 * log(1.0 - uniform(streams, index)))
    turns = uniform(streams, index)
    return radius * sine(turns), radius * sine(turns + 0.25)
