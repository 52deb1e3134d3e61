"""How the changes that regions made to their copies reach the tour itself.

Regions work at the same time, so a change may no longer fit when its turn comes: an edge that it
removes has gone, or it would split the tour in two. It is then dropped.
"""

import numpy as np
from numpy.typing import NDArray

from antomata.models.jit import kernel
from antomata.models.tsp.lk.moves.journal import Journal, Links, links_of, make, take_back, unroll
from antomata.models.tsp.lk.route import Indices


def replay(links: Links, order: Indices, changes: list[Journal]) -> float:
    """Make the changes that still fit to `links`, and to `order` with them. Returns their gain."""
    # On a drilled map most changes gain nothing, and must not get in the way of those that do.
    whole = _joined(sorted(changes, key=lambda each: -each.gains.sum()))
    # A tour of the touched cities and their neighbours splits just when the real one does.
    touched, kept = whole.rows[:, 0], np.zeros(len(order), np.bool_)
    kept[touched] = kept[links[touched]] = True
    cities = order[kept[order]]
    numbers = np.empty_like(order)
    numbers[cities] = short_order = np.arange(len(cities), dtype=np.uint32)
    short_links, made = links_of(short_order), np.zeros(len(whole.gains), np.bool_)
    _replay(short_links, short_order, whole._replace(rows=numbers[whole.rows]), made)
    links[touched] = cities[short_links[numbers[touched]]]
    unroll(links, order)
    return float(whole.gains[made].sum())


def _joined(changes: list[Journal]) -> Journal:
    sizes = np.concatenate([np.diff(each.bounds) for each in changes])
    return Journal(
        np.concatenate([each.rows for each in changes]),
        np.r_[0, np.cumsum(sizes)],
        np.concatenate([each.gains for each in changes]),
        np.array([len(sizes)]),
    )


@kernel
def _replay(links: Links, order: Indices, journal: Journal, made: NDArray[np.bool_]) -> None:
    """Splits are rare and take a walk to find, so test in batches, halved on failure."""
    if len(order) == 0:  # Asked here, so that a warm-up with no change loads this kernel too.
        return
    first, batch = 0, len(made)
    while first < len(made):
        last = min(first + batch, len(made))
        for change in range(first, last):
            made[change] = make(links, journal, change)
        if unroll(links, order):
            first, batch = last, 2 * batch
            continue
        for change in range(last - 1, first - 1, -1):
            if made[change]:
                take_back(links, journal.rows, journal.bounds[change], journal.bounds[change + 1])
                made[change] = False
        batch = (last - first) // 2
        if batch == 0:
            first, batch = last, len(made)
