"""Edges that every tour must have."""

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.results import Floats
from antomata.models.tsp.lk.candidates.neighbours import Edges
from antomata.models.tsp.lk.route import Indices

NO_LOCKS = np.empty((0, 2), np.int32)


def lock_table(count: int, locked: Edges) -> Indices:
    """Return each city's two locked neighbours. The city itself marks a free slot."""
    locks = np.arange(count, dtype=np.uint32).repeat(2).reshape(count, 2)
    for a, b in (*locked.tolist(), *locked[:, ::-1].tolist()):
        locks[a, int(locks[a, 0] != a)] = b
    return locks


def locked_edges(locks: Indices) -> Edges:
    cities, sides = np.nonzero(locks > np.arange(len(locks))[:, None])
    return np.column_stack([cities, locks[cities, sides]]).astype(np.int32)


def are_locked(locks: Indices, edges: Edges) -> NDArray[np.bool_]:
    partners = locks.take(edges[:, 0], axis=0)
    return (partners[:, 0] == edges[:, 1]) | (partners[:, 1] == edges[:, 1])


def forced(costs: Floats, locked: NDArray[np.bool_]) -> Floats:
    """Return costs under which a minimum tree has every locked edge."""
    return np.where(locked, costs.min() - costs.std(), costs) if locked.any() else costs


def free_links(links: Indices, locks: Indices) -> Indices:
    """Return a tour's links without the locked ones, which a region then has to keep."""
    is_locked = (links == locks[:, :1]) | (links == locks[:, 1:])
    return np.where(is_locked, np.arange(len(links), dtype=np.uint32)[:, None], links)
