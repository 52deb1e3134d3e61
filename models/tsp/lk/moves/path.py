"""The open path of a chain, which exists only as notes beside the tour.

Removing the edge t1-t2 leaves a path from its head, t2, to t1. A step adds t2-t3, removes t3-t4,
adds t4-t5 and removes t5-t6, which makes t6 the head. Most chains fail, so their flips are only
noted, as ranges of ranks along the path, and the tour is not touched until one succeeds.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import inlined
from antomata.models.tsp.lk.route import Route, flip, signed, wrap

Flips = NDArray[np.int64]
"""For each noted flip: the lowest and highest rank that it reverses, and its four cities."""


class Path(NamedTuple):
    t1: int
    origin: int
    """The place of the first head."""
    direction: int
    noted: int
    """Flips so far."""


class Step(NamedTuple):
    t2: int
    t3: int
    t4: int
    t5: int
    t6: int
    rank3: int
    rank5: int
    side4: int
    """Whether t4 comes after (1) or before (-1) t3 on the path."""
    side6: int
    """The same for t6 and t5, or 0 if the step is a single flip that ends at t4."""


@inlined
def open_sides(rank3: int, side4: int, rank5: int) -> tuple[int, int]:
    """The first and last side of t5 on which removing an edge leaves one path."""
    if side4 < 0:
        side = 1 if rank5 < rank3 else -1
        return side, side
    # t2-t3 has closed a loop, which only a t5 on that loop can open.
    return -1, 1 if rank5 < rank3 else -2


@inlined
def locate(route: Route, flips: Flips, path: Path, place: int) -> tuple[int, int]:
    """A place's rank on the path, and the direction in `order` in which ranks rise there."""
    onward = path.direction
    rank = wrap(route, (place - path.origin) * onward)
    for index in range(path.noted):
        low, high = flips[index, 0], flips[index, 1]
        inside = signed((low <= rank) & (rank <= high))
        rank += inside * (low + high - 2 * rank)
        onward -= 2 * inside * onward
    return rank, onward


@inlined
def note_step(flips: Flips, path: Path, step: Step) -> int:
    """Write a step down as one, two or three flips, and return how many there are in all."""
    t2, t3, t4, t5, t6, rank3, rank5, side4, side6 = step
    t1, at = path.t1, path.noted
    if side4 < 0:
        at = _write(flips, at, (0, rank3 - 1, t1, t2, t4, t3))
        if side6 == 0:
            return at
        rank6 = rank3 - 2 - rank5 if side6 > 0 else rank5 - 1
        return _write(flips, at, (0, rank6, t1, t4, t6, t5))
    if side6 < 0:
        at = _write(flips, at, (0, rank5 - 1, t1, t2, t6, t5))
        return _write(flips, at, (rank5, rank3, t2, t5, t3, t4))
    at = _write(flips, at, (0, rank5, t1, t2, t5, t6))
    at = _write(flips, at, (rank5 + 1, rank3, t2, t6, t3, t4))
    return _write(flips, at, (0, rank3, t1, t5, t6, t4))


@inlined
def _write(flips: Flips, at: int, row: tuple[int, ...]) -> int:
    for column in range(6):
        flips[at, column] = row[column]
    return at + 1


@inlined
def carry_out(route: Route, flips: Flips, noted: int) -> None:
    for index in range(noted):
        flip(route, flips[index, 2], flips[index, 3], flips[index, 4], flips[index, 5])
