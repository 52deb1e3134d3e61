import pytest

from models.errors import Cancelled
from models.tsp.maps.metrics import Metric
from models.tsp.solvers.christofides import Christofides
from models.tsp.task import Task


def test_it_can_be_cancelled_in_the_middle_of_its_matching(random_map):
    heard = []

    def cancel_at_the_fifth(_doing, share):
        heard.append(share)
        if len(heard) == 5:
            raise Cancelled

    task = Task(random_map(Metric.EUCLIDEAN, 600, seed=1), [], 1, progress=cancel_at_the_fifth)
    with pytest.raises(Cancelled) as stop:
        Christofides.construct(task)
    assert any(entry.name == "max_weight_matching" for entry in stop.traceback)
