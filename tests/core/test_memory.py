import gc
from types import SimpleNamespace

import numpy as np
import pytest

from antomata.models.core.memory import bytes_in
from antomata.models.core.registry import KINDS, with_every_method
from antomata.models.core.settings.keys import with_values
from antomata.models.core.timeline import Timeline
from antomata.models.experiments.store.files import presets


def test_arrays_are_found_at_any_depth_and_counted_once():
    shared = np.zeros(100)
    state = {"a": [shared, (np.zeros(10, np.int8), "text")], "b": SimpleNamespace(again=shared)}
    state["b"].cycle = state
    assert bytes_in(state) == 810


@pytest.mark.parametrize("kind", KINDS)
def test_a_dropped_run_is_freed_without_the_collector(kind):
    experiment = with_values(with_every_method(presets(kind)[f"{kind}-tour"]), {"runs": 1})

    def run():
        timeline = Timeline(experiment)
        timeline.advance(10)
        timeline.frame()

    run()  # Loading kernels leaves garbage of its own.
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        run()
        gc.collect()
        left = {type(each) for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not [each for each in left if each.__module__.startswith("models")]
