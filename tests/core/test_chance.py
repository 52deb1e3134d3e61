import numpy as np
import pytest
from scipy import stats

from antomata.models.jit.rng import below, make_streams, normal, uniform

pytestmark = pytest.mark.filterwarnings("ignore:overflow encountered")


def test_uniform_gives_the_reference_outputs_of_splitmix64():
    streams = np.array([1234567], dtype=np.uint64)
    for word in (6457827717110365317, 3203168211198807973, 9817491932198370423):
        assert uniform(streams, 0) == (word >> 11) / 2**53


def test_draws_follow_their_distributions():
    streams = make_streams(1, "test", range(1))
    assert stats.kstest([normal(streams, 0) for _ in range(5000)], "norm").pvalue > 0.001
    counts = np.bincount([below(streams, 0, 7) for _ in range(5000)])
    assert len(counts) == 7
    assert stats.chisquare(counts).pvalue > 0.001


def test_a_stream_depends_only_on_seed_purpose_and_number():
    streams = make_streams(1, "a", range(1, 10))
    assert streams[4] == make_streams(1, "a", range(5, 6))[0]
    others = [*make_streams(2, "a", range(1, 10)), *make_streams(1, "b", range(1, 10))]
    assert len({*streams, *others}) == 27
