"""Gaussian-process regression along a row of cells, in time linear in their number.

The prior is the autoregression (1 − ρB)² f = ε, a discrete Matérn 3/2 process. Its precision
matrix has five diagonals, so one sweep factors it as L D Lᵀ and one sweep back solves it.
"""

import math

from antomata.models.core.results import Floats
from antomata.models.jit import subroutine

WEIGHT, PULL, _NEAR, _FAR, _INVERSE, _SOLVED = range(6)
"""The rows of `work`. The caller fills two: each cell's precision, and that times its value."""
ROWS = 6


@subroutine
def factor(work: Floats, length: float, height: float) -> float:
    """Prepare `solve`, and return the data's log likelihood, but for a constant."""
    rho = math.exp(-1.0 / length)
    far, last = rho * rho, work.shape[1] - 1
    shock = height**2 * (1.0 - far) ** 3 / (1.0 + far)
    # What the rows so far take from the next two.
    diagonal = later_diagonal = beside = pulled = later_pulled = 0.0
    fit, logarithm, product = 0.0, 0.0, 1.0
    for i in range(last + 1):
        inside = min(i, last - i)
        prior = 1.0 + (4.0 * far if inside > 0 else 0.0) + (far * far if inside > 1 else 0.0)
        pivot = prior + shock * work[WEIGHT, i] - diagonal
        near = -2.0 * rho * (1.0 + far if 0 < i < last - 1 else 1.0) - beside
        inverse, solved = 1.0 / pivot, work[PULL, i] - pulled
        diagonal, later_diagonal = later_diagonal + near * near * inverse, far * far * inverse
        beside = near * far * inverse
        pulled, later_pulled = later_pulled + near * inverse * solved, far * inverse * solved
        work[_NEAR, i], work[_FAR, i] = near * inverse, far * inverse
        work[_INVERSE, i], work[_SOLVED, i] = shock * inverse, solved
        fit += solved * solved * inverse
        product *= pivot
        if i & 7 == 7 or i == last:
            logarithm, product = logarithm + math.log(product), 1.0
    return 2.0 * math.log(1.0 - far) + (shock * fit - logarithm) / 2


@subroutine
def solve(work: Floats, level: float, means: Floats, variances: Floats) -> None:
    """The posterior around `level`, with variances by Takahashi's recurrence."""
    following = later = following_variance = later_variance = covariance = 0.0
    for i in range(len(means) - 1, -1, -1):
        near, far, inverse = work[_NEAR, i], work[_FAR, i], work[_INVERSE, i]
        mean = work[_SOLVED, i] * inverse - far * later - near * following
        with_following = -far * covariance - near * following_variance
        with_later = -far * later_variance - near * covariance
        variance = inverse - far * with_later - near * with_following
        means[i], variances[i] = level + mean, variance
        following, later = mean, following
        following_variance, later_variance = variance, following_variance
        covariance = with_following
