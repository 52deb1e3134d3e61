"""Random streams that are plain arrays, so that a run can be copied and rewound.

Each stream is one 64-bit word of SplitMix64 (Steele, Lea and Flood, 2014).
"""

import hashlib
import math

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import inlined

Streams = NDArray[np.uint64]

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


def _entropy(seed: int, purpose: str, number: int) -> int:
    digest = hashlib.blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little")


def make_streams(seed: int, purpose: str, numbers: range) -> Streams:
    """One stream for each number, which depends on nothing but the seed, purpose and number."""
    return np.array([_entropy(seed, purpose, number) for number in numbers], dtype=np.uint64)


def make_generator(seed: int, purpose: str, number: int = 0) -> np.random.Generator:
    """Return a generator for draws that are made outside kernels, such as a map's cities."""
    return np.random.default_rng(_entropy(seed, purpose, number))


@inlined
def uniform(streams: Streams, index: int) -> float:
    """The next draw in [0, 1) from one stream."""
    word = streams[index] + _GOLDEN
    streams[index] = word
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    word ^= word >> np.uint64(31)
    return float(np.int64(word >> np.uint64(11))) * 2.0**-53


@inlined
def below(streams: Streams, index: int, limit: int) -> int:
    """A whole number in [0, limit)."""
    return int(uniform(streams, index) * limit)


@inlined
def normal(streams: Streams, index: int) -> float:
    """A standard normal draw, by Marsaglia's polar method."""
    while True:
        u = 2.0 * uniform(streams, index) - 1.0
        v = 2.0 * uniform(streams, index) - 1.0
        square = u * u + v * v
        if 0.0 < square < 1.0:
            return u * math.sqrt(-2.0 * math.log(square) / square)
