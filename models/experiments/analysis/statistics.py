"""Statistics of samples. Each function takes many samples at once, one in each row."""

from functools import cache
from math import comb, sqrt
from typing import NamedTuple

import numpy as np
import scipy  # It loads scipy.stats, which takes most of a second, only on first use.

from antomata.models.core.results import Floats

LEVEL = 0.05
"""The significance level of the tests. The confidence intervals are at 95% to match."""
_EXACT_BELOW = 50
"""As in R: smaller samples without ties get the exact distribution of U."""
_DIGITS = 11
"""Values that agree so far are tied. One tour's length, summed from two starts, differs later."""


class Estimate(NamedTuple):
    mean: float
    sd: float
    low: float
    high: float
    """`low` and `high` bound the confidence interval of the mean."""
    min: float
    first_quartile: float
    median: float
    third_quartile: float
    max: float


def mean_interval(samples: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """The mean, standard deviation and Student's t interval. One run has only a mean."""
    samples = np.ascontiguousarray(samples)  # The order in memory decides how sums are rounded.
    count = samples.shape[1]
    mean = samples.mean(axis=1)
    sd = samples.std(axis=1, ddof=1) if count > 1 else np.full_like(mean, np.nan)
    half = scipy.special.stdtrit(count - 1, 1 - LEVEL / 2) * sd / np.sqrt(count)
    return mean, sd, mean - half, mean + half


def estimates(samples: Floats) -> list[Estimate]:
    quartiles = np.percentile(samples, [0, 25, 50, 75, 100], axis=1)
    return [Estimate(*row) for row in np.vstack([*mean_interval(samples), quartiles]).T.tolist()]


def rank_sum(samples: Floats, baselines: Floats) -> tuple[Floats, Floats]:
    """The two-sided Wilcoxon-Mann-Whitney test of each row against the same row of `baselines`.

    Returns p, and U over the number of pairs: the chance that a run exceeds a baseline's run.
    """
    scale = np.abs(np.hstack([samples, baselines])).max(axis=1, keepdims=True).clip(1e-300)
    samples, baselines = (np.round(each / scale, _DIGITS) for each in (samples, baselines))
    sizes = samples.shape[1], baselines.shape[1]
    gaps = np.diff(np.sort(np.hstack([samples, baselines]), axis=1), axis=1)
    exact = gaps.all(axis=1) & (max(sizes) < _EXACT_BELOW)
    differ = gaps.any(axis=1)
    p, above = np.ones(len(samples)), np.full(len(samples), 0.5)
    for rows, method in ((exact, "exact"), (differ & ~exact, "asymptotic")):
        if rows.any():
            test = scipy.stats.mannwhitneyu(samples[rows], baselines[rows], axis=1, method=method)
            p[rows], above[rows] = test.pvalue, test.statistic / (sizes[0] * sizes[1])
    return p, above


def holm(p: Floats) -> Floats:
    """Holm's (1979) step-down correction of a family of p-values."""
    order = np.argsort(p)
    corrected = np.empty_like(p)
    corrected[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(corrected, 1.0)


def runs_needed(comparisons: int) -> int:
    """With fewer runs than this, even samples that do not overlap cannot pass the exact test."""
    runs = 1
    while 2 / comb(2 * runs, runs) * comparisons >= LEVEL:
        runs += 1
    return runs


def rounded(means: Floats) -> Floats:
    """Return each row's values so that those that differ only by rounding are equal."""
    scale = np.abs(means).max(axis=1, keepdims=True).clip(1e-300)
    keys = np.round(means / scale, _DIGITS)
    return np.take_along_axis(means, (keys[:, :, None] == keys[:, None]).argmax(axis=2), axis=1)


def friedman(ranks: Floats) -> tuple[float, float]:
    """Return Friedman's chi-square, corrected for ties, and its p. Each row is a problem."""
    count = ranks.shape[1]
    centred = ranks - (count + 1) / 2
    if not (spread := np.square(centred).sum()):
        return 0.0, 1.0
    statistic = (count - 1) * np.square(centred.sum(axis=0)).sum() / spread
    return float(statistic), float(scipy.stats.chi2.sf(statistic, count - 1))


def critical_difference(methods: int, problems: int) -> float:
    """Return the least difference of mean ranks that Nemenyi's test finds significant."""
    return _studentized_range(methods) * sqrt(methods * (methods + 1) / (12 * problems))


@cache
def _studentized_range(methods: int) -> float:
    return float(scipy.stats.studentized_range.ppf(1 - LEVEL, methods, np.inf))


def signed_rank(differences: Floats) -> float:
    """Return the two-sided p of Wilcoxon's signed-rank test. Ties count half for each side."""
    if not differences.any():
        return 1.0
    return float(scipy.stats.wilcoxon(differences, zero_method="zsplit").pvalue)
