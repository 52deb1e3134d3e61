"""Band's fit, from the tallies of the cells to the estimate and its band."""

import math
from typing import Any

from antomata.models.automata.arithmetic import GOLDEN, clip, log, sine
from antomata.models.automata.learners.band.smoothing import PULL, WEIGHT, factor, solve
from antomata.models.automata.learners.band.state import (
    CELLS,
    USUAL_HEIGHT,
    USUAL_LENGTH,
    BandAutomaton,
    noise_at,
)
from antomata.models.automata.learners.cells import highest
from antomata.models.jit import inlined, subroutine

EVERYWHERE = math.inf

_DRIFT_MEMORY = 4000
"""Steps in which a drift that raises no alarm is largely forgotten."""
_FITS_A_TRIAL = 4


@subroutine
def forget(band: BandAutomaton, run: int, variance: float, reach: float) -> None:
    """Thin the tallies, so that estimates within `reach` of the visit gain about `variance`."""
    counts, totals, variances = band.counts[run], band.totals[run], band.variances[run]
    centre, nearness = band.minds[run].cell, 1.0 / reach
    for cell in range(CELLS):
        held = variances[cell] * (1.0 + ((cell - centre) * nearness) ** 4)
        kept = held / (held + variance)
        counts[cell] *= kept
        totals[cell] *= kept


@subroutine
def refit(band: BandAutomaton, run: int, step: int) -> None:
    mind, estimates = band.minds[run], band.estimates[run]
    passed, mind.fitted_at = step - mind.fitted_at, step
    if mind.drift > 1e-12:
        mind.drift *= math.exp(-passed / _DRIFT_MEMORY)
        forget(band, run, mind.drift * passed, EVERYWHERE)

    counts, totals, best, average = band.counts[run], band.totals[run], mind.best, mind.average
    weights, pulls = band.work[WEIGHT], band.work[PULL]
    for cell in range(CELLS):
        # What matters is whether a cell rivals the best, so its noise is taken halfway there.
        precision = 1.0 / noise_at(band, mind, (estimates[cell] + best) / 2)
        weights[cell] = counts[cell] * precision
        pulls[cell] = (totals[cell] - counts[cell] * average) * precision
    _choose_smoothness(band, mind)
    solve(band.work, average, estimates, band.variances[run])
    _draw_band(band, run)


@inlined
def _plausibility(band: BandAutomaton, length: float, height: float) -> float:
    oddness = (math.log(length / USUAL_LENGTH) / 0.6) ** 2
    oddness += (math.log(height / USUAL_HEIGHT) / 0.5) ** 2
    return factor(band.work, length, height) - oddness / 2


@subroutine
def _choose_smoothness(band: BandAutomaton, mind: Any) -> None:
    """Now and then try another prior. The one that stays is left factored."""
    mind.fits += 1
    trials, mind.trials = max(mind.trials, int(mind.fits % _FITS_A_TRIAL == 0)), 0
    held, factored = _plausibility(band, mind.length, mind.height), True
    for _ in range(trials):
        mind.tried += 1
        turns = mind.tried * GOLDEN
        length = clip(mind.length * math.exp(0.5 * sine(turns)), 0.6, 200.0)
        height = clip(mind.height * math.exp(0.3 * sine(turns + 0.25)), 0.005, 1.0)
        if mind.tried % 3 == 0:  # Small steps never cross from a smooth curve to a needle.
            length, height = 0.8 * 30.0 ** (turns % 1.0), 0.15
        rival = _plausibility(band, length, height)
        factored = rival > held
        if factored:
            held, mind.length, mind.height = rival, length, height
    if not factored:
        factor(band.work, mind.length, mind.height)


@inlined
def doubt(optimism: float, variance: float, neglect: float) -> float:
    return optimism * math.sqrt(variance * (0.4 + log(1.0 + neglect * variance)))


@subroutine
def _draw_band(band: BandAutomaton, run: int) -> None:
    mind, marks = band.minds[run], band.work[WEIGHT]
    estimates, variances, doubts = band.estimates[run], band.variances[run], band.doubts[run]
    for cell in range(CELLS):
        marks[cell] = estimates[cell] - math.sqrt(variances[cell])
    mind.best_cell = highest(marks)
    mind.best, mind.average = estimates[mind.best_cell], estimates.sum() / CELLS

    # As in MOSS, the band is widest where little has been tried for how long the run has been.
    neglect = (mind.age + 100.0) / (1.5 * noise_at(band, mind, mind.best))
    for cell in range(CELLS):
        doubts[cell] = doubt(band.optimism, variances[cell], neglect)
        marks[cell] = estimates[cell] + doubts[cell]
    mind.top_cell = highest(marks)

    low = high = mind.best_cell
    while low > 0 and marks[low - 1] > mind.best:
        low -= 1
    while high < CELLS - 1 and marks[high + 1] > mind.best:
        high += 1
    mind.low_cell, mind.high_cell = low, high
