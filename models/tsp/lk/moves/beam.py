"""The most promising chains from one edge, as a tree with a few steps at each depth."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.jit import inlined
from antomata.models.tsp.lk.moves.path import Step
from antomata.models.tsp.lk.route import Counter, unsigned

DEPTH = 25
"""The most steps that a chain takes."""
WIDEST = 5
"""Chains at each depth."""
_STEP_FIELDS = len(Step._fields)
_HEAD = Step._fields.index("t6")


class Beam(NamedTuple):
    """Working space. The first five have a row for each depth."""

    counts: NDArray[np.int64]
    steps: NDArray[np.int64]
    parents: NDArray[np.int64]
    """The slot, one depth up, of the chain that each step goes on from."""
    gains: Floats
    """The gain of each whole chain, with its path still open."""
    promises: Floats
    records: Floats
    """For each city, the highest gain with which it has been the head."""
    dates: NDArray[np.int64]
    """The search in which each record was set."""
    searches: Counter


def make_beam(cities: int) -> Beam:
    return Beam(
        counts=np.zeros(DEPTH, np.int64),
        steps=np.empty((DEPTH, WIDEST, _STEP_FIELDS), np.int64),
        parents=np.empty((DEPTH, WIDEST), np.int64),
        gains=np.empty((DEPTH, WIDEST)),
        promises=np.empty((DEPTH, WIDEST)),
        records=np.empty(cities),
        dates=np.zeros(cities, np.int64),
        searches=np.zeros(1, np.int64),
    )


@inlined
def clear(beam: Beam) -> None:
    beam.searches[0] += 1
    for depth in range(DEPTH):
        beam.counts[depth] = 0


@inlined
def sets_record(beam: Beam, head: int, gain: float) -> bool:
    """Without this test, the beam would fill with ways to one head."""
    head = unsigned(head)
    if beam.dates[head] == beam.searches[0] and gain <= beam.records[head]:
        return False
    beam.dates[head], beam.records[head] = beam.searches[0], gain
    return True


@inlined
def bar(beam: Beam, depth: int, width: int) -> float:
    """The promise that a step must beat to be kept."""
    return beam.promises[depth, _weakest(beam, depth)] if beam.counts[depth] == width else -np.inf


@inlined
def keep(
    beam: Beam, depth: int, width: int, parent: int, step: Step, gain: float, promise: float
) -> None:
    """It replaces a step to the same head or else, if there is no room, the weakest."""
    count = beam.counts[depth]
    slot = _weakest(beam, depth) if count == width else count
    for rival in range(count):
        if beam.steps[depth, rival, _HEAD] == step.t6:
            slot = rival
    beam.counts[depth] += slot == count
    for field in range(_STEP_FIELDS):
        beam.steps[depth, slot, field] = step[field]
    beam.parents[depth, slot] = parent
    beam.gains[depth, slot], beam.promises[depth, slot] = gain, promise


@inlined
def step_at(beam: Beam, depth: int, slot: int) -> Step:
    row = beam.steps[depth, slot]
    return Step(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8])


@inlined
def _weakest(beam: Beam, depth: int) -> int:
    weakest = 0
    for slot in range(1, beam.counts[depth]):
        if beam.promises[depth, slot] < beam.promises[depth, weakest]:
            weakest = slot
    return weakest
