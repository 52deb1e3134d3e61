import threading

import pytest

from antomata.models.core.registry import KINDS

LIVE = {"automata": ("learners.1.expand_rate", 0.2), "transfer": ("solvers.1.greed", 0.9)}


@pytest.fixture(params=KINDS)
def laboratory(request, window, settle):
    """Each laboratory in turn, in view and ready."""
    tab = window.show_tab(request.param)
    settle(tab)
    return tab


@pytest.fixture
def live_change(laboratory):
    """A change that the laboratory takes without starting again."""
    return dict([LIVE[laboratory.player.settings.kind]])


@pytest.fixture
def own_threads():
    """Lists the threads, but for those of the pool that lasts as long as the process."""
    return lambda: {each for each in threading.enumerate() if "antomata-helper" not in each.name}
