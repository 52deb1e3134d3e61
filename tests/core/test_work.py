import threading

import pytest

from antomata.models.core.work import CORES, in_parallel


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_results_come_in_the_order_of_the_items(threads):
    assert in_parallel(str, iter(range(500)), threads) == [str(each) for each in range(500)]
    assert in_parallel(str, [], threads) == []


def test_two_jobs_run_at_once():
    meeting = threading.Barrier(2, timeout=60)
    assert sorted(in_parallel(lambda _: meeting.wait(), range(2), 2)) == [0, 1]


def test_calls_can_nest_and_never_start_more_threads_than_there_are_cores():
    def total(row):
        return sum(in_parallel(lambda column: row * column, range(10), 50))

    for _ in range(20):
        assert in_parallel(total, range(60), 50) == [45 * row for row in range(60)]
    helpers = [each for each in threading.enumerate() if each.name.startswith("antomata-helper")]
    assert 1 <= len(helpers) <= max(CORES - 1, 1)


def test_the_earliest_error_is_raised_once_all_jobs_have_stopped():
    begun, later_failed = [], threading.Event()

    def fail(number):
        begun.append(number)
        later_failed.set() if number else later_failed.wait(60)
        raise ValueError(number)

    with pytest.raises(ValueError, match=r"^0$"):
        in_parallel(fail, range(100), 2)
    assert sorted(begun) == [0, 1]
