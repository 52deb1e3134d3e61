"""Cities that are moved, added or removed during a run.

A city goes by its number in the map as it was read, from 1. Added cities take further numbers.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tsp.instance.citymap import CityMap, OwnColumns, Rules
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.instance.limits import LARGEST_NUMBER, check_count
from antomata.models.tsp.instance.metrics import SPHERICAL

Changes = tuple[tuple[float, ...], ...]
"""Each entry is a city's number with its x and y, or the number alone if the city is removed."""


def check_changes(changes: Changes) -> None:
    numbers = [each[0] for each in changes if len(each) in (1, 3) and each[0] % 1 == 0]
    if len(set(numbers)) < len(changes) or not all(1 <= each < 2**31 for each in numbers):
        raise InputError("Must list each city once, as [number, x, y] or, if removed, as [number].")


def changed_map(original: CityMap, changes: Changes) -> CityMap:
    """Return the map after `changes`. Its cities keep their names, or else their numbers."""
    if not changes:
        return original
    if original.surface_metric != original.metric or original.rules != Rules():
        raise InputError(
            "Cities can be edited only where two coordinates decide the distances, "
            "and the round has no start, end or fixed legs."
        )
    placed = np.reshape([each for each in changes if len(each) == 3], (-1, 3))
    limit = (360, 90) if original.metric in SPHERICAL else LARGEST_NUMBER
    if (np.abs(placed[:, 1:]) > limit).any():
        raise InputError("A city lies beyond the limits of the map's coordinates.")
    numbers = city_numbers(len(original), changes)
    check_count(len(numbers))
    points = original.points[np.minimum(numbers, len(original)) - 1]
    points[np.searchsorted(numbers, placed[:, 0])] = placed[:, 1:]
    names = original.names
    if len(numbers) != len(original) or numbers[-1] != len(original):
        names = tuple(
            original.city_name(each - 1) if each <= len(original) else str(each)
            for each in numbers.tolist()
        )
    return replace(original, points=points, names=names, tour=None, own_columns=OwnColumns())


def city_numbers(count: int, changes: Changes) -> Cities:
    """Return the number of each city that a map of `count` cities has after `changes`."""
    placed, removed = ([each[0] for each in changes if len(each) == size] for size in (3, 1))
    return np.setdiff1d(np.r_[1 : count + 1, placed], removed).astype(np.int32)


def with_change(changes: Changes, number: int, place: Floats | None) -> Changes:
    """Return `changes` with the city `number` put at `place`, or with None, removed."""
    entry = (number,) if place is None else (number, *place.tolist())
    return tuple(sorted([*(each for each in changes if each[0] != number), entry]))


class MapChange(NamedTuple):
    """How the cities of one map became those of the next."""

    successors: Cities
    """For each earlier city, its position on the new map, or -1."""
    moved: NDArray[np.bool_]
    """For each city of the new map, whether it is new or has moved."""

    @classmethod
    def between(cls, old: CityMap, was: Cities, new: CityMap, now: Cities) -> MapChange:
        """`was` and `now` are the numbers of the two maps' cities."""
        _, before, after = np.intersect1d(was, now, assume_unique=True, return_indices=True)
        successors, moved = np.full(len(old), -1, np.int32), np.ones(len(new), np.bool_)
        successors[before] = after
        moved[after] = (old.points[before] != new.points[after]).any(axis=1)
        return cls(successors, moved)

    def path(self, cities: Cities) -> Cities:
        """Return those of `cities` that are still there, by their new positions."""
        found = self.successors[cities]
        return found[found >= 0]

    def carried(self, values: np.ndarray, default: object) -> np.ndarray:
        """Move values for each city, or for each pair, to the new positions."""
        kept = np.flatnonzero(self.successors >= 0)
        result = np.full((len(self.moved),) * values.ndim, default, values.dtype)
        result[np.ix_(*[self.successors[kept]] * values.ndim)] = values[
            np.ix_(*[kept] * values.ndim)
        ]
        return result
