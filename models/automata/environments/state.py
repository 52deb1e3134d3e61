"""The environment as kernels see it, and its answer to a block of actions."""

from typing import NamedTuple

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip, normal_pair
from antomata.models.automata.environments.machine import Machine
from antomata.models.automata.environments.program import ACTION
from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import Streams, uniform


class EnvironmentState(NamedTuple):
    machine: Machine
    space: ActionSpace
    binary: bool
    noise: float
    minimum: float
    """The curve is unsound below this, and above `maximum`."""
    maximum: float
    worst: float
    """What an action earns outside the range, where the curve is undefined."""
    tolerance: float
    """How far a value may lie above the curve's surveyed top, through rounding alone."""
    seconds: Floats
    """On a surface: each run's second action or context."""
    span: tuple[float, float]
    """Their lowest value, and the width of their range."""
    ridge: Floats
    ridge_period: int


@inlined
def ridge_top(env: EnvironmentState, run: int, step: int) -> float:
    """Return the best value that a run could have had on a surface."""
    tops = env.ridge[(step - 1) // env.ridge_period]
    place = (env.seconds[run] - env.span[0]) / env.span[1] * (len(tops) - 1)
    left = int(clip(place, 0.0, len(tops) - 2.0))
    return tops[left] + (place - left) * (tops[left + 1] - tops[left])


@subroutine
def find_fault(env: EnvironmentState, runs: int) -> int:
    """A run whose action in the range met an unsound value, or else -1.

    Outside the range the curve promises nothing, so there such a value is mended.
    """
    actions, values = (
        env.machine.registers[ACTION],
        env.machine.registers[env.machine.result],
    )
    sound = 0
    for run in range(runs):
        sound += (values[run] >= env.minimum) & (values[run] <= env.maximum)
    if sound < runs:
        for run in range(runs):
            value = values[run]
            if not env.minimum <= value <= env.maximum:
                if env.space.low <= actions[run] <= env.space.high:
                    return run
                mended = clip(value, env.minimum, env.maximum)
                values[run] = mended if env.binary and value == value else env.worst
    return -1


@subroutine
def answer(env: EnvironmentState, streams: Streams, rewards: Floats) -> None:
    values = env.machine.registers[env.machine.result]
    if env.binary:
        for run in range(len(rewards)):
            rewards[run] = 1.0 if uniform(streams, run) < values[run] else 0.0
    else:
        for run in range(len(rewards)):
            rewards[run] = values[run] + env.noise * normal_pair(streams, run)[0]
