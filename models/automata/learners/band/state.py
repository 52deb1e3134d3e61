"""What Band remembers."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.automata.learners.base import LearnerState
from antomata.models.automata.learners.cells import action_at
from antomata.models.core.results import Floats
from antomata.models.jit import inlined

CELLS = 256
"""The first and the last are centred on the ends of the range, where many curves peak."""
USUAL_LENGTH = 15.0
"""How many cells a bend of the curve is expected to span."""
USUAL_HEIGHT = 0.25
"""How far the curve is expected to stray from its average."""
WATCHED = (-0.11, -0.25, 0.25)
"""Half of each shift that is watched for, in standard deviations of an answer."""

_MIND = np.dtype(
    (
        np.record,
        [
            # The fit.
            ("length", float),
            ("height", float),
            ("average", float),
            ("best", float),  # The estimate at `best_cell`.
            ("best_cell", np.int64),
            ("top_cell", np.int64),  # Where the band's top is highest.
            ("low_cell", np.int64),  # From here to `high_cell`, the band reaches above `best`.
            ("high_cell", np.int64),
            ("fits", np.int64),
            ("fitted_at", np.int64),
            ("trials", np.int64),  # Other lengths and heights to try at the next fit.
            ("tried", np.int64),
            # The visit to one cell.
            ("cell", np.int64),
            ("aim", float),  # In cells from its centre.
            ("scouting", np.int64),
            ("tries", np.int64),
            ("total", float),
            ("expected", float),  # The cell's estimate and variance, with this visit's answers.
            ("unsure", float),
            # Scouts.
            ("credit", float),
            ("sweep", float),
            ("scouted", np.int64),  # Steps in a row.
            ("score", float),
            # Change.
            ("drift", float),  # The variance that the curve is taken to gain in a step.
            ("age", float),  # Steps since the world was new.
            # Real-valued feedback.
            ("noise", float),
            ("noise_weight", float),
            ("last_reward", float),
        ],
    ),
)


class BandAutomaton(NamedTuple):
    counts: Floats
    """The tallies by run and cell, as are the next four. Forgetting scales the first two down."""
    totals: Floats
    estimates: Floats
    variances: Floats
    doubts: Floats
    watches: Floats
    """For each of `WATCHED`: its evidence, its steps, and the sum of their surprises."""
    minds: NDArray[Any]
    """A record for each run."""
    work: Floats
    """The working space of the fit, which all runs share."""
    optimism: float
    curiosity: float
    longest_visit: int
    binary: bool
    space: ActionSpace


def first_memory(runs: int, optimism: float) -> LearnerState:
    minds = np.zeros(runs, _MIND)
    minds["length"], minds["height"] = USUAL_LENGTH, USUAL_HEIGHT
    minds["average"] = minds["best"] = 0.5
    minds["best_cell"], minds["high_cell"] = CELLS // 2, CELLS - 1
    minds["noise"], minds["noise_weight"] = 0.02, 2.0
    shape = runs, CELLS
    return {
        "counts": np.zeros(shape),
        "totals": np.zeros(shape),
        "estimates": np.full(shape, 0.5),
        "variances": np.full(shape, USUAL_HEIGHT**2),
        "doubts": np.full(shape, optimism * USUAL_HEIGHT),
        "watches": np.zeros((runs, len(WATCHED), 3)),
        "minds": minds,
    }


@inlined
def noise_at(band: BandAutomaton, mind: Any, level: float) -> float:
    """The variance of one answer where the curve is `level` high."""
    chance = clip(level, 0.0, 1.0)
    return chance * (1.0 - chance) + 0.02 if band.binary else float(mind.noise)


@inlined
def action_in(space: ActionSpace, cell: int, offset: float) -> float:
    """The action `offset` cells from the centre of `cell`."""
    return clip(action_at(space, CELLS - 1, cell + offset), space.low, space.high)
