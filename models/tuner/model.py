"""Gaussian-process regression in the unit cube, at a cost that grows only linearly with the trials.

The prior is Matérn 5/2, with a length for each axis. All trials count, through at most 150 of them
that serve as inducing points (the deterministic training conditional).
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve, cholesky, solve_triangular
from scipy.optimize import minimize
from scipy.spatial.distance import cdist
from threadpoolctl import ThreadpoolController

from antomata.models.core.results import Floats

_MAX_INDUCING, _MAX_GROUPS = 150, 100
_USUAL_LENGTH, _LENGTH_SPREAD = 0.27, 0.6
_HEIGHT_SPREAD, _NOISE_SPREAD = 0.7, 1.5
_JITTER = 1e-6
_MAX_EVALUATIONS = 12
_BLAS = ThreadpoolController().select(user_api="blas")


def _on_one_thread[F](function: F) -> F:
    """On matrices this small, a second thread makes everything three times as slow."""
    return _BLAS.wrap(limits=1)(function)


class Prior(NamedTuple):
    """In units of the results' standard deviation."""

    lengths: Floats
    height: float
    noise: float


def _correlations(apart: Floats) -> Floats:
    """`apart` is √5 times the distance in lengths."""
    return (1 + apart * (1 + apart / 3)) * np.exp(-apart)


def _kernel(these: Floats, those: Floats, prior: Prior) -> Floats:
    scale = math.sqrt(5) / prior.lengths
    return prior.height**2 * _correlations(cdist(these * scale, those * scale))


def _representatives(points: Floats, count: int) -> Floats:
    """Pick trials that are far apart, which leaves more of them where there are many."""
    picked, gaps = list[int](), np.full(len(points), np.inf)
    squares = (points**2).sum(axis=1)
    crowding = (
        np.exp(-cdist(points, points[:: len(points) // 64 + 1], "sqeuclidean") / 0.02).sum(axis=1)
        + 0.3
    )
    while len(picked) < count and gaps[at := int((gaps * crowding).argmax())] > 1e-7:
        picked.append(at)
        gaps = np.minimum(gaps, squares + squares[at] - 2 * points @ points[at])
    return points[picked]


@_on_one_thread
def fit_prior(points: Floats, results: Floats, is_binary: bool) -> Prior:
    """Return the likeliest prior for standardised results. Near trials count by their mean."""
    groups = cdist(points, _representatives(points, _MAX_GROUPS)).argmin(axis=1)
    counts, size = np.bincount(groups), points.shape[1]
    means, *axes = (np.bincount(groups, each) / counts for each in (results, *points.T))
    within, spare = np.sum((results - means[groups]) ** 2), len(results) - len(counts)
    gaps = np.array([5 * np.subtract.outer(each, each) ** 2 for each in axes])
    chance = np.clip((results.mean() + 1) / 2, 0.12, 0.88)
    sizes = (0.38, 2 * math.sqrt(chance * (1 - chance))) if is_binary else (1.0, 0.3)
    usual = np.log([*[_USUAL_LENGTH * size**0.25] * size, *sizes])
    spreads = np.array(
        [*[_LENGTH_SPREAD] * size, *((0.4, 0.15) if is_binary else (_HEIGHT_SPREAD, _NOISE_SPREAD))]
    )

    def badness(oddness: Floats) -> tuple[float, Floats]:
        squares = np.exp(2 * (usual + spreads * oddness))
        height, noise, scaled = squares[-2], squares[-1], gaps / squares[:size, None, None]
        apart = np.sqrt(scaled.sum(axis=0))
        signal = height * _correlations(apart)
        factor = cho_factor(signal + 1 + np.diag(noise / counts + _JITTER), check_finite=False)
        inverse = cho_solve(factor, np.eye(len(counts)), check_finite=False)
        pulls = inverse @ means
        slack = (inverse - np.outer(pulls, pulls)) / 2
        slopes = (
            scaled.reshape(size, -1) @ (slack * height / 3 * (1 + apart) * np.exp(-apart)).ravel()
        )
        of_noise = 2 * noise * slack.diagonal() @ (1 / counts) + spare - within / noise
        value = means @ pulls / 2 + np.log(factor[0].diagonal()).sum()
        value += (spare * math.log(noise) + within / noise + oddness @ oddness) / 2
        return value, spreads * np.r_[slopes, 2 * np.sum(slack * signal), of_noise] + oddness

    limits = {
        "bounds": [(-4, 4)] * len(usual),
        "options": {"maxfun": _MAX_EVALUATIONS, "ftol": 1e-4},
    }
    found = np.exp(usual + spreads * minimize(badness, 0 * usual, jac=True, **limits).x)
    return Prior(found[:size], float(found[-2]), float(found[-1]))


class Model:
    """The posterior. `pending` points narrow its doubt, as if they had turned out as expected."""

    @_on_one_thread
    def __init__(
        self, points: Floats, results: Floats, noises: Floats, prior: Prior, pending: Floats
    ) -> None:
        self._prior, every = prior, np.vstack([points, pending])
        self._inducing = _representatives(every, _MAX_INDUCING)
        own = _kernel(self._inducing, self._inducing, prior)
        self._root = cholesky(own + _JITTER * prior.height**2 * np.eye(len(own)), lower=True)
        features = self._features(every)[0]
        weighted = features / np.sqrt(np.r_[noises, np.full(len(pending), prior.noise**2)])
        seen, waiting = np.split(weighted, [len(points)], axis=1)
        precision = np.eye(len(features)) + seen @ seen.T
        self._weights = cho_solve(cho_factor(precision), seen @ (results / np.sqrt(noises)))
        self._certainty = cholesky(precision + waiting @ waiting.T, lower=True)

    def _features(self, points: Floats) -> tuple[Floats, Floats]:
        """Return a column for each point, ending in 1 for the level, and the variance left out."""
        cross = _kernel(self._inducing, points, self._prior)
        features = solve_triangular(self._root, cross, lower=True, check_finite=False)
        rest = self._prior.height**2 - np.einsum("ij,ij->j", features, features)
        return np.vstack([features, np.ones(len(points))]), rest.clip(0)

    @_on_one_thread
    def predict(self, points: Floats) -> tuple[Floats, Floats]:
        """Return the mean and the standard deviation of the true value at each point."""
        features, rest = self._features(points)
        doubts = solve_triangular(self._certainty, features, lower=True, check_finite=False)
        return self._weights @ features, np.sqrt(rest + np.einsum("ij,ij->j", doubts, doubts))
