"""What to try next, and what to recommend, given the trials so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from antomata.models.core.results import Floats
from antomata.models.jit.rng import make_generator
from antomata.models.tuner.model import Model, fit_prior
from antomata.models.tuner.space import Range, Setting

_OPTIMISM = 0.9
_CAUTION = 0.5
_WIDENING = 1.15
"""The top of a noisy estimate is flattered by luck, which the model's own doubt leaves out."""
_CLEAR = 3.0
_SPREAD, _NEARBY, _REACHES = 256, 64, (0.1, 0.03, 0.01)
_FAILURE_REACH = 0.3


class Trial(NamedTuple):
    setting: Setting
    result: float | None
    """None if it failed."""
    error: str = ""


@dataclass(frozen=True)
class Advice:
    """The recommended setting, with the estimate of its true result and a 95% interval for that."""

    setting: Setting
    value: float
    low: float
    high: float
    ranges: dict[str, tuple[float, float]]
    """For each parameter, the values that may be as good while the others stay as recommended."""
    is_clear: bool
    """Whether the trials can tell any settings apart."""


class Curve(NamedTuple):
    """The estimate and its 95% band along one parameter, with the others as recommended."""

    shares: Floats
    mean: Floats
    low: Floats
    high: Floats


def first_trials(ranges: Sequence[Range]) -> int:
    return 2 * len(ranges) + 2


class Adviser:
    def __init__(
        self,
        ranges: Sequence[Range],
        trials: Sequence[Trial],
        pending: Sequence[Setting],
        is_binary: bool,
        sign: int,
        seed: int,
    ) -> None:
        """`sign` is -1 to minimise. At least one trial must have a result."""
        self._ranges, self._is_binary, self._sign = ranges, is_binary, sign
        self._rng = make_generator(seed, "tuner", len(trials) + len(pending))
        self._tried = self._points([each.setting for each in trials])
        results = np.array([each.result for each in trials], float)
        self._failed = np.isnan(results)
        points, results = self._tried[~self._failed], results[~self._failed]
        level, unit = (0.5, 0.5) if is_binary else (results.mean(), results.std())
        self._level, self._unit = level, sign * (unit or abs(level) or 1.0)
        scores = (results - level) / self._unit
        prior = fit_prior(points, scores, is_binary)
        noises = np.full(len(points), prior.noise**2)
        self._model = Model(points, scores, noises, prior, self._points(pending))

    def _points(self, settings: Sequence[Setting]) -> Floats:
        columns = [
            each.shares([setting[each.name] for setting in settings]) for each in self._ranges
        ]
        return np.column_stack(columns)

    def _setting(self, point: Floats) -> Setting:
        return {
            each.name: each.plain(share)
            for each, share in zip(self._ranges, point.tolist(), strict=True)
        }

    def _top(self, optimism: float) -> Floats:
        """Return the point where the mean plus so many standard deviations is highest."""
        size, tried = len(self._ranges), self._tried[:: len(self._tried) // 200 + 1]
        points = np.vstack([self._rng.uniform(-0.03, 1.03, (_SPREAD, size)), tried])
        for reach in (*_REACHES, 0):
            columns = zip(self._ranges, points.clip(0, 1).T, strict=True)
            points = np.column_stack([each.shares(each.values(shares)) for each, shares in columns])
            mean, spread = self._model.predict(points)
            leaders = points[np.argsort(self._risks(points) - mean - optimism * spread)[:4]]
            nearby = leaders.repeat(_NEARBY // 4, axis=0)[:_NEARBY]
            points = np.vstack([leaders, nearby + self._rng.normal(0, reach, nearby.shape)])
        return leaders[0]

    def _risks(self, points: Floats) -> Floats | float:
        """Keep away from where trials mostly fail."""
        if not self._failed.any():
            return 0.0
        nearness = (_FAILURE_REACH**2 / (cdist(points, self._tried, "sqeuclidean") + 1e-4)) ** 2
        return 10 * (nearness @ self._failed / (nearness.sum(axis=1) + 1)) ** 2

    def suggestion(self) -> Setting:
        return self._setting(self._top(_OPTIMISM * np.log(len(self._tried) + 2) ** 0.5))

    @cached_property
    def _best(self) -> Setting:
        return self._setting(self._top(-_CAUTION))

    def _in_units(self, mean: Floats, spread: Floats) -> Floats:
        """Return rows of the estimate, and of the low and high end of its interval."""
        half = 1.96 * _WIDENING * abs(self._unit) * spread
        rows = self._level + self._unit * mean + np.outer([0, -1, 1], half)
        return rows.clip(0, 1) if self._is_binary else rows

    def curve(self, axis: int) -> Curve:
        each, points = self._ranges[axis], self._points([self._best]).repeat(101, axis=0)
        points[:, axis] = each.shares(each.values(np.linspace(0, 1, len(points))))
        return Curve(points[:, axis], *self._in_units(*self._model.predict(points)))

    @cached_property
    def advice(self) -> Advice:
        mean, spread = self._model.predict(np.vstack([self._points([self._best]), self._tried]))
        value, low, high = self._in_units(mean[:1], spread[:1])[:, 0].tolist()
        ranges = {}
        for axis, each in enumerate(self._ranges):
            curve, best = self.curve(axis), self._best[each.name]
            rivals = curve.shares[curve.high >= value if self._sign > 0 else curve.low <= value]
            ends = [best, *(each.plain(share) for share in (*rivals[:1], *rivals[-1:]))]
            ranges[each.name] = min(ends), max(ends)
        is_clear = np.max((mean[0] - mean) / np.hypot(spread[0], spread)) > _CLEAR
        is_enough = np.count_nonzero(~self._failed) >= first_trials(self._ranges)
        return Advice(self._best, value, low, high, ranges, bool(is_clear and is_enough))
