"""Draws from many Beta distributions at once, in short loops that become vector code."""

import math

from antomata.models.automata.arithmetic import clip, log, normal_pair
from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import Streams, normal, uniform


@subroutine
def draw_betas(a: Floats, b: Floats, streams: Streams, draws: Floats, spare: Floats) -> None:
    """Fill `draws` from Beta(a, b), for a and b of 1 or more, with a stream for each."""
    for i in range(len(draws)):
        draws[i], spare[i] = normal_pair(streams, i)
    _normals_to_gammas(a, streams, draws)
    _normals_to_gammas(b, streams, spare)
    for i in range(len(draws)):
        draws[i] /= draws[i] + spare[i]


@subroutine
def _normals_to_gammas(shapes: Floats, streams: Streams, draws: Floats) -> None:
    """Nearly every first attempt holds, so the second loop has little to do."""
    for i in range(len(draws)):
        draws[i] = _try_gamma(shapes[i], draws[i], uniform(streams, i))
    for i in range(len(draws)):
        while draws[i] <= 0.0:
            draws[i] = _try_gamma(shapes[i], normal(streams, i), uniform(streams, i))


@inlined
def _try_gamma(shape: float, z: float, chance: float) -> float:
    """One attempt at a Gamma draw (Marsaglia and Tsang, 2000), which is not above 0 if it fails."""
    d = shape - 1 / 3
    root = 1.0 + z / math.sqrt(9.0 * d)
    v = root * root * root
    accepted = log(1.0 - chance) < z * z / 2 + d * (1.0 - v + log(clip(v, 1e-300, 1e300)))
    return d * v if accepted else 0.0
