"""The environment as kernels see it, and its answer to a block of actions."""

from typing import NamedTuple

from models.automata.arena import Arena
from models.automata.arithmetic import clip, normal_pair
from models.automata.environments.machine import Machine
from models.automata.environments.program import ACTION
from models.compiled import subroutine
from models.compiled.chance import Streams, uniform
from models.results import Floats


class World(NamedTuple):
    machine: Machine
    arena: Arena
    binary: bool
    noise: float
    least: float
    """The curve is unsound below this, and above `most`."""
    most: float
    worst: float
    """What an action earns outside the range, where the curve is undefined."""
    tolerance: float
    """How far a value may lie above the curve's surveyed top, through rounding alone."""


@subroutine
def find_fault(world: World, runs: int) -> int:
    """A run whose action in the range met an unsound value, or else -1.

    Outside the range the curve promises nothing, so there such a value is mended.
    """
    actions, values = world.machine.registers[ACTION], world.machine.registers[world.machine.result]
    sound = 0
    for run in range(runs):
        sound += (values[run] >= world.least) & (values[run] <= world.most)
    if sound < runs:
        for run in range(runs):
            value = values[run]
            if not world.least <= value <= world.most:
                if world.arena.low <= actions[run] <= world.arena.high:
                    return run
                mended = clip(value, world.least, world.most)
                values[run] = mended if world.binary and value == value else world.worst
    return -1


@subroutine
def answer(world: World, streams: Streams, rewards: Floats) -> None:
    values = world.machine.registers[world.machine.result]
    if world.binary:
        for run in range(len(rewards)):
            rewards[run] = 1.0 if uniform(streams, run) < values[run] else 0.0
    else:
        for run in range(len(rewards)):
            rewards[run] = values[run] + world.noise * normal_pair(streams, run)[0]
