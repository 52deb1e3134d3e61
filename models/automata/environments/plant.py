"""A plant to control: a slow, delayed and noisy process under a PI controller.

The actions are the controller's two gains. A trial succeeds if the output has settled near its set
point in time, and stays there.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from itertools import islice
from typing import Any

import numpy as np

from antomata.models.automata.environments.program import Program
from antomata.models.core.results import Floats
from antomata.models.jit.rng import make_generator

GAINS = (2.5, 0.25)
"""The highest proportional and integral gain."""
DURATION, DEADLINE, TOLERANCE = 90, 45, 0.15
_LAG, _DELAY = 0.15, 3
_SENSOR_NOISE, _DISTURBANCE, _GAIN_SPREAD = 0.03, 0.03, 0.25
_TRIALS, _GRID = 300, 31


def _outputs(proportional: Any, integral: Any) -> Iterator[Floats]:
    """Yield the output at each moment, with the same trials along a last axis for any gains."""
    rng = make_generator(0, "plant")
    gain = np.exp(rng.normal(0, _GAIN_SPREAD, _TRIALS))
    inner = output = summed = np.zeros(np.broadcast(proportional, integral, gain).shape)
    orders = deque([output] * _DELAY)
    for _ in range(DURATION):
        sensed, pushed = rng.normal(0, [[_SENSOR_NOISE], [_DISTURBANCE]], (2, _TRIALS))
        error = 1 - output - sensed
        summed = summed + error
        orders.append(proportional * error + integral * summed)
        inner = inner + _LAG * (gain * orders.popleft() - inner) + pushed
        yield (output := output + _LAG * (inner - output))


def _have_settled(outputs: Iterable[Floats]) -> Any:
    return reduce(
        np.logical_and, (abs(each - 1) <= TOLERANCE for each in islice(outputs, DEADLINE, None))
    )


@cache
def plant_program() -> Program:
    """Return the share of simulated trials that succeed, over a grid of gains."""
    proportional, integral = (np.linspace(0, top, _GRID) for top in GAINS)
    table = [_have_settled(_outputs(each, integral[:, None])).mean(axis=1) for each in proportional]
    return Program.over(np.array(table), GAINS)


def response(proportional: float, integral: float, step: int, success: bool) -> tuple[Floats, bool]:
    """Return one trial's output, and whether it succeeded. That is `success` if any trial's is."""
    outputs = np.array(list(_outputs(proportional, integral)))
    settled = _have_settled(outputs)
    fitting = np.flatnonzero(settled == success) if success in settled else np.arange(_TRIALS)
    trial = fitting[step % len(fitting)]
    return outputs[:, trial], bool(settled[trial])
