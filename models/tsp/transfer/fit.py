"""How well samples fit a set of samples (Eq. 8 to 13), and a source the target (Eq. 14)."""

import math
from typing import NamedTuple

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.transfer.places import Places
from antomata.models.tsp.transfer.samples import Samples

MIN_FIT = 0.01
"""The floor of χ in Eq. 14, without which the ants' long moves would decide the product."""
PLACE_WIDTH = 0.25
"""δs and δsa in typical gaps. Any wider, and evenly spread maps all look alike."""
VALUE_WIDTH = 0.5
USEFUL_FIT = 0.18
"""Below this absolute fit, a source is no more like the target than an unrelated map may be."""

_PRESENCE_WIDTHS = 2.0
"""The width of P(s), in δsa."""
_MIN_LIKELIHOOD = 1e-9
"""Sources that explain nothing at all share alike."""
_MIN_RISE = 0.1
_NEGLIGIBLE = 12.0
"""A weight whose exponent is this far below the largest is left out of the sums."""


class Widths(NamedTuple):
    """The widths of the Gaussian kernels."""

    state: float
    """The width δs for the state that a move ends in."""
    sample: float
    """The width δsa for a state and its action."""
    value: float
    """The width δq for an AQ value."""


def fits(samples: Samples, among: Samples, widths: Widths, reach: int) -> Floats:
    """χ of each of `samples`, summed over the moves of the `reach` nearest cities of `among`."""
    found = np.zeros(len(samples.values))
    if len(samples.values) and len(among.values):
        near = Places(among.origins).nearest(samples.origins, reach)
        _fill_fits(samples, among, near, widths, found)
    return found


def likelihood(target: Samples, source: Samples, widths: Widths, reach: int) -> float:
    """Eq. 14 as a geometric mean, since the product itself underflows, less the floor."""
    if not len(target.values):
        return _MIN_LIKELIHOOD
    logarithms = np.log(np.maximum(fits(target, source, widths, reach), MIN_FIT))
    mean = math.exp(np.average(logarithms, weights=target.counts))
    return max(mean - MIN_FIT, _MIN_LIKELIHOOD)


def similarities(likelihoods: Floats) -> Floats:
    """X̄: the likelihoods normalised over the sources."""
    return likelihoods / likelihoods.sum()


def absolute_fits(likelihoods: Floats, own_likelihood: float) -> Floats:
    """Put likelihoods on a log scale, from 0 for none to 1 for that of the target's own table."""
    own_rise = max(math.log1p(own_likelihood / MIN_FIT), _MIN_RISE)
    return np.minimum(np.log1p(likelihoods / MIN_FIT) / own_rise, 1.0)


@kernel
def _fill_fits(
    samples: Samples, among: Samples, near: Cities, widths: Widths, found: Floats
) -> None:
    for group in range(len(samples.origins)):
        # P(s), which Eq. 6 leaves out: normalised weights give a say from any distance.
        apart = _square_gap(samples.origins, group, among.origins, near[group, 0])
        presence = math.exp(-apart / (_PRESENCE_WIDTHS * widths.sample) ** 2)
        for i in range(samples.starts[group], samples.starts[group + 1]):
            found[i] = presence * _fit(samples, group, i, among, near[group], widths)


@inlined
def _fit(
    samples: Samples, group: int, i: int, among: Samples, near: Cities, widths: Widths
) -> float:
    # The weights are kept relative to the largest so far, so that they never all underflow.
    minimum = np.inf
    weights = state_fit = value_fit = 0.0
    for other in near:
        apart = _square_gap(samples.origins, group, among.origins, other) / widths.sample**2
        if apart > minimum + _NEGLIGIBLE:
            break
        for j in range(among.starts[other], among.starts[other + 1]):
            miss = _square_gap(samples.actions, i, among.actions, j)  # |s'i − (si + aj)|²
            exponent = apart + miss / widths.sample**2
            if exponent > minimum + _NEGLIGIBLE:
                continue
            if exponent < minimum:
                shrink = math.exp(exponent - minimum)
                weights, state_fit, value_fit = (
                    weights * shrink,
                    state_fit * shrink,
                    value_fit * shrink,
                )
                minimum = exponent
            weight = among.counts[j] * math.exp(minimum - exponent)
            value_gap = (samples.values[i] - among.values[j]) / widths.value
            weights += weight
            state_fit += weight * math.exp(-miss / widths.state**2)  # Eq. 8
            value_fit += weight * math.exp(-value_gap * value_gap)  # Eq. 9
    return state_fit * value_fit / (weights * weights) if weights > 0.0 else 0.0


@inlined
def _square_gap(these: Floats, i: int, those: Floats, j: int) -> float:
    dx, dy = these[i, 0] - those[j, 0], these[i, 1] - those[j, 1]
    return dx * dx + dy * dy
