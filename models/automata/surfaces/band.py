"""Band on a surface: one Gaussian process over x and the second variable, in a basis of cosines.

Each visit plays one point of a grid, and ends with a Kalman update by its mean reward.
"""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.explanation import Explanation, Turn, change, latex
from antomata.models.automata.learners.band.fit import doubt
from antomata.models.automata.learners.base import LearnerState, choose, outline, update
from antomata.models.automata.learners.cells import action_at, highest
from antomata.models.automata.pictures import Region
from antomata.models.automata.surfaces.base import Seconds, SurfaceLearner, draw_context, set_second
from antomata.models.core.results import Floats
from antomata.models.core.text import Message
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import Streams, below

_GRID, _WAVES = 41, 14
_MARGIN = 0.12
"""The cosines span so much more than the range on each side, so that it need not end level."""
_LENGTH, _HEIGHT = 0.25, 0.2
_POINT, _TRIES, _TOTAL = range(3)


class SurfaceBandAutomaton(NamedTuple):
    estimates: Floats
    """By run and point, as `variances` is. The points go along x first, and then the second."""
    variances: Floats
    covariances: Floats
    """Of the weights of the cosines, by run."""
    visits: Floats
    """The point, the tries and their total, by run and by context. Two actions use the first."""
    noises: Floats
    """By run: the variance of a real answer, and the weight of that estimate."""
    rows: NDArray[np.int64]
    """Each run's present context on the grid, or 0."""
    waves: Floats
    """Each cosine at each point of one axis."""
    work: Floats
    optimism: float
    longest_visit: int
    binary: bool
    space: ActionSpace
    seconds: Seconds


class SurfaceBandNotes(NamedTuple):
    estimate: float
    doubt: float
    tries: float
    total: float
    refitted: float
    new_estimate: float


@inlined
def _noise(band: SurfaceBandAutomaton, run: int, level: float) -> float:
    chance = clip(level, 0.15, 0.85)
    return chance * (1.0 - chance) + 0.02 if band.binary else band.noises[run, 0]


@inlined
def _doubt(band: SurfaceBandAutomaton, run: int, point: int, step: int) -> float:
    age = step / _GRID**0.5 if band.seconds.is_context else step
    return doubt(
        band.optimism, band.variances[run, point], (age + 100.0) / (1.5 * _noise(band, run, 0.5))
    )


@choose.of(SurfaceBandAutomaton)
def _choose(band: SurfaceBandAutomaton, run: int, streams: Streams, step: int) -> float:
    row, count, marks = 0, _GRID * _GRID, band.work[0]
    if band.seconds.is_context:
        row, count = int(draw_context(band.seconds, run, streams, step) * (_GRID - 1) + 0.5), _GRID
    band.rows[run], visit = row, band.visits[run, row]
    if not visit[_TRIES]:
        for at in range(count):
            marks[at] = band.estimates[run, row * _GRID + at] + _doubt(
                band, run, row * _GRID + at, step
            )
        top = highest(marks[:count]) if step > 1 else below(streams, run, count)
        visit[_POINT], visit[_TOTAL] = row * _GRID + top, 0.0
    point = int(visit[_POINT])
    if not band.seconds.is_context:
        set_second(band.seconds, run, step, point // _GRID / (_GRID - 1))
    return action_at(band.space, _GRID - 1, point % _GRID)


@update.of(SurfaceBandAutomaton)
def _update(
    band: SurfaceBandAutomaton, run: int, action: float, reward: float, step: int
) -> SurfaceBandNotes:
    visit = band.visits[run, band.rows[run]]
    point, tries, total = int(visit[_POINT]), visit[_TRIES] + 1.0, visit[_TOTAL] + reward
    estimate, variance = band.estimates[run, point], band.variances[run, point]
    width, noises = _doubt(band, run, point, step), band.noises[run]
    # An answer says little about the noise while the estimate itself is unsure.
    weight = (noises[0] / (noises[0] + variance)) ** 2
    noises[1] = min(noises[1] + weight, 500.0)
    noises[0] = max(
        noises[0] + weight * ((reward - estimate) ** 2 - variance - noises[0]) / noises[1], 5e-4
    )
    noise = _noise(band, run, estimate)
    is_over = tries >= min(float(band.longest_visit), 0.05 * noise / variance)
    visit[_TRIES], visit[_TOTAL] = 0.0 if is_over else tries, total
    if is_over:
        _observe(band, run, point, total / tries, noise / tries)
    return SurfaceBandNotes(
        estimate, width, tries, total, 1.0 * is_over, band.estimates[run, point]
    )


@subroutine
def _observe(band: SurfaceBandAutomaton, run: int, point: int, mean: float, noise: float) -> None:
    covariances, waves, size = band.covariances[run], band.waves, _WAVES * _WAVES
    pull, half, along = band.work[0][:size], band.work[1], band.work[2][:_GRID]
    pull[:] = 0.0
    for k in range(size):
        feature = waves[k // _WAVES, point // _GRID] * waves[k % _WAVES, point % _GRID]
        for other in range(size):
            pull[other] += feature * covariances[k, other]
    gain, surprise = 1.0 / (band.variances[run, point] + noise), mean - band.estimates[run, point]
    for k in range(size):
        taken, line = gain * pull[k], covariances[k]
        for other in range(size):
            line[other] -= taken * pull[other]
    # The covariance of each point with this one, summed along x and then along the second.
    half[:] = 0.0
    for k in range(size):
        weight, line = pull[k], half[k // _WAVES * _GRID :]
        for x in range(_GRID):
            line[x] += weight * waves[k % _WAVES, x]
    for row in range(_GRID):
        along[:] = 0.0
        for wave in range(_WAVES):
            weight, line = waves[wave, row], half[wave * _GRID :]
            for x in range(_GRID):
                along[x] += weight * line[x]
        estimates, variances = (
            band.estimates[run, row * _GRID :],
            band.variances[run, row * _GRID :],
        )
        for x in range(_GRID):
            estimates[x] += gain * surprise * along[x]
            variances[x] = max(variances[x] - gain * along[x] * along[x], 1e-12)


@outline.of(SurfaceBandAutomaton)
def _outline(band: SurfaceBandAutomaton, run: int) -> tuple[float, float, float]:
    first, count = band.rows[run] * _GRID, _GRID if band.seconds.is_context else _GRID * _GRID
    x = action_at(
        band.space, _GRID - 1, highest(band.estimates[run, first : first + count]) % _GRID
    )
    return x, x, x


@cache
def _prior() -> tuple[Floats, Floats]:
    """Return the cosines, and their weights' variances under a Matérn 3/2 prior."""
    speeds = np.pi * np.arange(_WAVES) / (1 + 2 * _MARGIN)
    waves, halves = (
        np.cos(np.outer(speeds, np.linspace(0, 1, _GRID) + _MARGIN)),
        np.where(speeds, 2, 1),
    )
    power = (3 / _LENGTH**2 + np.add.outer(speeds**2, speeds**2)) ** -2.5 * np.outer(halves, halves)
    return waves, power * _HEIGHT**2 / ((waves**2).T @ power @ waves**2).mean()


@dataclass(frozen=True, kw_only=True)
class SurfaceBand(SurfaceLearner):
    Notes: ClassVar = SurfaceBandNotes
    block = 8

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        waves, power = _prior()
        return super().initial_state(runs, space) | {
            "estimates": np.full((runs, _GRID**2), 0.5),
            "variances": np.tile(((waves**2).T @ power @ waves**2).ravel(), (runs, 1)),
            "covariances": np.tile(np.diag(power.ravel()), (runs, 1, 1)),
            "visits": np.zeros((runs, _GRID, 3)),
            "noises": np.tile([0.02, 2.0], (runs, 1)),
            "rows": np.zeros(runs, np.int64),
        }

    def automaton(
        self, memory: LearnerState, space: ActionSpace, binary: bool
    ) -> SurfaceBandAutomaton:
        return SurfaceBandAutomaton(
            **{
                key: memory[key]
                for key in SurfaceBandAutomaton._fields
                if key in memory and key != "seconds"
            },
            waves=_prior()[0],
            work=np.zeros((3, _GRID**2)),
            optimism=self.inner.optimism,
            longest_visit=self.inner.longest_visit,
            binary=binary,
            space=space,
            seconds=self.seconds(memory),
        )

    def picture(self, automaton: SurfaceBandAutomaton, space: ActionSpace) -> Region:
        """It is looking wherever the estimate is within two standard deviations of the best."""
        estimates, spreads = (
            each[0].reshape(_GRID, _GRID)
            for each in (automaton.estimates, automaton.variances**0.5)
        )
        tops, x = estimates + 2 * spreads, np.linspace(space.low, space.high, _GRID)
        if self.second.is_context:
            return self.region(automaton.seconds, _stretches(x, estimates, tops))
        y = self.second.at(np.linspace(0, 1, _GRID))
        ends = [
            _stretches(places, estimates.max(axis)[None], tops.max(axis)[None])[0]
            for axis, places in enumerate((x, y))
        ]
        return self.region(automaton.seconds, ends)

    def explain(self, turn: Turn) -> Explanation:
        notes: SurfaceBandNotes = turn.notes
        numbers = notes._asdict()
        formulas = [
            latex("m + u = $estimate + $doubt", numbers),
            latex(r"\Sigma r / n = $total / $tries", numbers),
        ]
        rule = Message("The answer joins the tally of this point, and it tries here again.")
        if notes.refitted:
            rule = Message("The visit ends, and its tally moves the estimate of the whole surface.")
            formulas.append(change("m", notes.estimate, notes.new_estimate))
        choice = Message("It played where the estimate m plus its doubt u is highest.")
        return Explanation(choice, rule, tuple(formulas))


def _stretches(places: Floats, estimates: Floats, tops: Floats) -> Floats:
    """For each row, return the best place, and the ends of the stretch around it that rivals it."""
    best, numbers = estimates.argmax(axis=1)[:, None], np.arange(_GRID)
    is_out = tops < estimates.max(axis=1, keepdims=True)
    low = np.where(is_out & (numbers < best), numbers, -1).max(axis=1) + 1
    high = np.where(is_out & (numbers > best), numbers, _GRID).min(axis=1) - 1
    return places[np.column_stack([low, best, high])]
