"""Band's steps. It visits one cell at a time: the top of its band, or a cell that it scouts."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

from antomata.models.automata.arithmetic import GOLDEN, clip
from antomata.models.automata.learners.band.fit import EVERYWHERE, forget, refit
from antomata.models.automata.learners.band.state import (
    CELLS,
    WATCHED,
    BandAutomaton,
    action_in,
    noise_at,
)
from antomata.models.automata.learners.base import choose, outline, update
from antomata.models.core.results import Floats
from antomata.models.jit import inlined, subroutine
from antomata.models.jit.rng import Streams, uniform

_FOUND = 7.5
"""The log likelihood ratio at which a scout has found a peak."""
_CHANGED = 12.0
"""The one at which the curve has changed."""
_LONGEST_SWEEP = 48
_FIND_REACH = 25.0
_AIMED_SPREAD = 0.25
"""The share of its cell that a visit to the top plays."""
_MISFIT = 0.05
"""How far a cell may lie from the smooth estimate."""
_MIN_NOISE = 5e-4
"""Even exact answers vary within a cell."""


class Verdict(IntEnum):
    STAY = 0
    LEAVE = 1
    SURPRISE = 2
    """A scout has found a peak, or else the curve has changed."""


class BandNotes(NamedTuple):
    scouting: float
    verdict: float
    refitted: float
    left: float
    right: float
    tries: float
    total: float
    estimate: float
    doubt: float
    new_estimate: float
    score: float
    weight: float
    bar: float
    new_score: float


@choose.of(BandAutomaton)
def _choose(band: BandAutomaton, run: int, streams: Streams, step: int) -> float:
    mind = band.minds[run]
    if step == 1:
        mind.sweep = uniform(streams, run)
        mind.top_cell = int(mind.sweep * CELLS)
        _begin_visit(band, run, False)
    spread = 1.0 if mind.scouting else _AIMED_SPREAD
    return action_in(band.space, mind.cell, mind.aim + spread * (uniform(streams, run) - 0.5))


@inlined
def _vertex(estimates: Floats, cell: int) -> float:
    """Where in a cell the parabola through its own and its neighbours' estimates is highest."""
    before, after = estimates[max(cell - 1, 0)], estimates[min(cell + 1, CELLS - 1)]
    bend, maximum = 2.0 * estimates[cell] - before - after, (1.0 - _AIMED_SPREAD) / 2
    return clip((after - before) / (2.0 * max(bend, 1e-12)), -maximum, maximum)


@inlined
def _begin_visit(band: BandAutomaton, run: int, scouting: bool) -> None:
    mind = band.minds[run]
    if scouting:
        mind.sweep = (mind.sweep + GOLDEN) % 1.0
    mind.cell = int(mind.sweep * CELLS) if scouting else mind.top_cell
    mind.aim = 0.0 if scouting else _vertex(band.estimates[run], mind.cell)
    mind.scouting, mind.tries, mind.total, mind.score = scouting, 0, 0.0, 0.0
    mind.expected, mind.unsure = band.estimates[run, mind.cell], band.variances[run, mind.cell]


@update.of(BandAutomaton)
def _update(band: BandAutomaton, run: int, action: float, reward: float, step: int) -> BandNotes:
    mind = band.minds[run]
    cell, scouting, score = mind.cell, mind.scouting, mind.score
    estimate, doubt = band.estimates[run, cell], band.doubts[run, cell]
    _tally(band, run, reward)
    weight, bar = _scout_test(band, mind, estimate) if scouting else (0.0, 0.0)
    mind.score += weight * (reward - bar)
    verdict = _judge_scout(band, run) if scouting else _judge_visit(band, run, reward)
    tries, total, new_score = mind.tries, mind.total, mind.score
    refitted = verdict != Verdict.STAY and _move_on(band, run, verdict == Verdict.SURPRISE, step)
    return BandNotes(
        1.0 * scouting,
        1.0 * verdict.value,
        1.0 * refitted,
        action_in(band.space, cell, -0.5),
        action_in(band.space, cell, 0.5),
        1.0 * tries,
        total,
        estimate,
        doubt,
        band.estimates[run, cell],
        score,
        weight,
        bar,
        new_score,
    )


@inlined
def _tally(band: BandAutomaton, run: int, reward: float) -> None:
    mind = band.minds[run]
    if mind.tries and not band.binary:
        mind.noise_weight = min(mind.noise_weight + 1.0, 500.0)
        seen = (reward - mind.last_reward) ** 2 / 2 + _MIN_NOISE
        mind.noise += (seen - mind.noise) / mind.noise_weight
    mind.last_reward = reward
    mind.tries += 1
    mind.total += reward
    mind.age += 1.0
    band.counts[run, mind.cell] += 1.0
    band.totals[run, mind.cell] += reward

    # Scouts spend regret from an allowance. It is largest early on, and while the best is middling.
    headroom = 2.2 - 2.0 * clip(mind.best, 0.3, 1.0)
    hope = 4.0 * noise_at(band, mind, mind.best) * headroom if band.binary else 0.75
    mind.credit += band.curiosity * hope * (0.0021 + 6.0 / (mind.age + 200.0))


@inlined
def _scout_test(band: BandAutomaton, mind: Any, estimate: float) -> tuple[float, float]:
    """Wald's test of "clearly better than the best" against the estimate: w and b of w (r − b)."""
    margin = (0.55 if band.binary else 1.25) * math.sqrt(noise_at(band, mind, mind.best))
    hoped = max(mind.best, estimate) + margin
    bar = (hoped + estimate) / 2
    return (hoped - estimate) / noise_at(band, mind, bar), bar


@inlined
def _judge_scout(band: BandAutomaton, run: int) -> Verdict:
    mind = band.minds[run]
    surely_had = mind.best - math.sqrt(band.variances[run, mind.best_cell])
    mind.credit -= max(surely_had - mind.expected, 0.0) + 0.003
    mind.scouted += 1
    if mind.score <= _FOUND:
        return Verdict.STAY if mind.score > 0.0 else Verdict.LEAVE
    # Older answers nearby have been proved wrong. The scout's own keep their weight.
    band.counts[run, mind.cell] -= mind.tries
    band.totals[run, mind.cell] -= mind.total
    forget(band, run, (mind.total / mind.tries - mind.expected) ** 2 / 2, _FIND_REACH)
    band.counts[run, mind.cell] += mind.tries
    band.totals[run, mind.cell] += mind.total
    mind.trials = 9
    return Verdict.SURPRISE


@inlined
def _judge_visit(band: BandAutomaton, run: int, reward: float) -> Verdict:
    mind = band.minds[run]
    estimate, variance = band.estimates[run, mind.cell], band.variances[run, mind.cell]
    noise = noise_at(band, mind, estimate)
    # A fit that is too smooth is no change, so a surprise must go against the cell's own past.
    count, total = band.counts[run, mind.cell] - 1.0, band.totals[run, mind.cell] - reward
    if count > 0.5:
        trust = noise / _MISFIT**2
        surprise = reward - (total + trust * mind.expected) / (count + trust)
        shift = _watch(band.watches[run], surprise, noise, mind.unsure)
        if shift != 0.0:
            _adapt(band, run, shift, noise)
            return Verdict.SURPRISE
    gain = mind.unsure / (mind.unsure + noise)
    mind.expected += gain * (reward - mind.expected)
    mind.unsure *= 1.0 - gain
    # It stays until its answers could have changed its mind, which takes longer the surer it is.
    enough = mind.tries >= min(float(band.longest_visit), 1.0 + 0.2 * noise / variance)
    let_down = estimate - mind.expected > 0.4 * math.sqrt(variance)
    return Verdict.LEAVE if enough | let_down else Verdict.STAY


@inlined
def _watch(watches: Floats, surprise: float, noise: float, unsure: float) -> float:
    """Page's CUSUM tests. Returns the shift that one of them has proved, or else 0."""
    shift = 0.0
    for at in range(len(WATCHED)):
        half = WATCHED[at] * math.sqrt(noise)
        half += math.copysign(0.7 * math.sqrt(unsure), half)
        evidence = watches[at, 0] + 2.0 * half * (surprise - half) / (noise + unsure)
        going = 1.0 if evidence > 0.0 else 0.0
        watches[at, 0] = going * evidence
        watches[at, 1] = going * (watches[at, 1] + 1.0)
        watches[at, 2] = going * (watches[at, 2] + surprise)
        if evidence > _CHANGED:
            shift = watches[at, 2] / watches[at, 1]
    return shift


@subroutine
def _adapt(band: BandAutomaton, run: int, shift: float, noise: float) -> None:
    """A large shift means a new world. A small one means a drift, which is likely to go on."""
    mind, size = band.minds[run], shift**2 / noise
    forget(band, run, shift**2 / 2, EVERYWHERE)
    mind.drift += 1e-6 * math.exp(-5.0 * size)
    mind.age *= math.exp(-1.5 * size)
    band.watches[run].fill(0.0)


@subroutine
def _move_on(band: BandAutomaton, run: int, surprised: bool, step: int) -> bool:
    """Begin the next visit, and say whether the band was fitted anew for it."""
    mind = band.minds[run]
    scouting = mind.credit > 0.0 and mind.scouted < _LONGEST_SWEEP and not surprised
    if not scouting:
        mind.credit, mind.scouted = min(mind.credit, 0.0), 0
        refit(band, run, step)
    _begin_visit(band, run, scouting)
    return not scouting


@outline.of(BandAutomaton)
def _outline(band: BandAutomaton, run: int) -> tuple[float, float, float]:
    mind = band.minds[run]
    return (
        action_in(band.space, mind.low_cell, -0.5),
        action_in(band.space, mind.best_cell, 0.0),
        action_in(band.space, mind.high_cell, 0.5),
    )
