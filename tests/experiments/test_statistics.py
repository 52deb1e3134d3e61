"""Against published worked examples.

"R" is the reference output of the examples of R's stats package (tests/Examples/stats-Ex.Rout.save
in R's source). "SciPy" is the documentation of scipy.stats.mannwhitneyu, version 1.17.
"""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from antomata.models.experiments.analysis.statistics import (
    estimates,
    holm,
    mean_interval,
    rank_sum,
    runs_needed,
)

# Student's hours of extra sleep under two drugs: R's data set `sleep`.
DRUG_1 = np.array([0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0])
DRUG_2 = np.array([1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4])


def p_and_u(sample, baseline):
    p, above = rank_sum(np.array([sample], float), np.array([baseline], float))
    return p[0], above[0] * len(sample) * len(baseline)


def test_interval_of_students_sleep_data():
    """As R's t.test prints it for the paired differences."""
    mean, _, low, high = mean_interval(np.array([DRUG_1 - DRUG_2]))
    assert [mean[0], low[0], high[0]] == pytest.approx([-1.58, -2.4598858, -0.7001142], abs=1e-7)


def test_exact_test_of_hollander_and_wolfes_membranes():
    """R, wilcox.test: W = 35, and p = 0.1272 on one side."""
    term = [0.80, 0.83, 1.89, 1.04, 1.45, 1.38, 1.91, 1.64, 0.73, 1.46]
    p, u = p_and_u(term, [1.15, 0.88, 0.90, 0.74, 1.21])
    assert (p / 2, u) == pytest.approx((0.1272, 35), abs=5e-5)


def test_exact_test_of_shiers_ages():
    """SciPy: U = 3 and p = 0.1111."""
    assert p_and_u([20, 11, 17, 12], [19, 22, 16, 29, 24]) == pytest.approx((0.1111, 3), abs=5e-5)


def test_ties_in_students_sleep_data():
    """As R's wilcox.test prints it: W = 25.5 and p = 0.06933."""
    assert p_and_u(DRUG_1, DRUG_2) == pytest.approx((0.06933, 25.5), abs=5e-6)


def test_holm_on_ozone_by_month():
    """R, pairwise.t.test: ten comparisons, printed with Bonferroni's and with Holm's correction."""
    bonferroni = [0.00029, 0.10225, 0.00019, 0.08312, 0.00697, 0.00485]
    raw = np.array([p / 10 for p in bonferroni] + [1] * 4)  # Four print as 1 both ways.
    expected = [0.00026, 0.05113, 0.00019, 0.04987, 0.00488, 0.00388, 1, 1, 1, 1]
    assert holm(raw) == pytest.approx(expected, abs=1e-5)


def test_holm_never_lets_a_larger_p_overtake_a_smaller():
    assert holm(np.array([0.01, 0.04, 0.03, 0.005])) == pytest.approx([0.03, 0.06, 0.06, 0.02])


@given(st.permutations(range(9)), st.integers(1, 8))
def test_exact_p_is_the_share_of_splits_as_extreme(ranks, size):
    def distance(chosen):
        return abs(2 * sum(chosen) - 8 * size)

    splits = [distance(each) >= distance(ranks[:size]) for each in combinations(range(9), size)]
    assert p_and_u(ranks[:size], ranks[size:])[0] == pytest.approx(np.mean(splits))


def test_equal_samples_do_not_differ():
    assert p_and_u([3] * 5, [3] * 5) == (1, 12.5)


def test_rounding_errors_are_no_difference():
    assert p_and_u([0.1 + 0.2 + 0.3] * 9, [0.3 + 0.2 + 0.1] * 9)[0] == 1


def test_rows_with_and_without_ties_keep_their_own_test():
    samples, baselines = np.array([DRUG_1, DRUG_1 + 0.01]), np.array([DRUG_2, DRUG_2])
    alone = [p_and_u(*pair)[0] for pair in zip(samples, baselines, strict=True)]
    assert rank_sum(samples, baselines)[0].tolist() == alone


def test_one_run_has_a_mean_and_no_interval():
    (estimate,) = estimates(np.array([[4.0]]))
    assert (estimate.mean, estimate.median) == (4, 4)
    assert np.isnan([estimate.sd, estimate.low, estimate.high]).all()


@pytest.mark.parametrize("comparisons", [1, 10, 400])
def test_runs_needed_is_the_fewest_that_can_pass(comparisons):
    def best_p(runs):
        return comparisons * p_and_u(range(runs), range(runs, 2 * runs))[0]

    needed = runs_needed(comparisons)
    assert best_p(needed) < 0.05 <= best_p(needed - 1)
