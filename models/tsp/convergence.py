"""The best lengths of every method and run over the steps, in memory that does not grow."""

from dataclasses import dataclass

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.instance.metrics import is_shorter

_MAX_POINTS = 500
_MIN_ROOM = 0.05


@dataclass
class Convergence:
    """Each array has a row for each method and a column for each run."""

    sampling_steps: int
    steps: np.ndarray
    """The steps at which `curves` is sampled."""
    best: Floats
    converged_at: Floats
    areas: Floats
    """Under the curves, over the iterations of learning."""
    curves: Floats
    spent: Floats
    """The evaluations at each of `steps`."""
    accounts: Floats
    """The evaluations and the seconds so far, along a third axis."""

    @classmethod
    def empty(cls, methods: int, runs: int, sampling_steps: int, length: int) -> Convergence:
        steps = np.unique(np.linspace(1, length, _MAX_POINTS).round().astype(np.int64))
        best, converged_at = np.full((2, methods, runs), np.nan)
        curves = np.full((methods, runs, len(steps)), np.nan)
        areas, accounts = np.zeros((methods, runs)), np.zeros((methods, runs, 2))
        return cls(
            sampling_steps, steps, best, converged_at, areas, curves, curves.copy(), accounts
        )

    def add(self, step: int, lengths: Floats, spent: Floats) -> None:
        """Take in the best lengths and the evaluations after each step that follows `step`."""
        numbers = np.arange(step + 1, step + 1 + lengths.shape[2])
        before = np.concatenate([self.best[:, :, None], lengths[:, :, :-1]], axis=2)
        improved = is_shorter(lengths, np.where(np.isnan(before), np.inf, before))
        iterations = np.where(improved, np.maximum(numbers - self.sampling_steps, 0), np.nan)
        self.converged_at = np.fmax(self.converged_at, np.fmax.reduce(iterations, axis=2))
        # A running sum, unlike `sum`, does not depend on how the steps were cut into strides.
        learned = lengths[:, :, numbers > self.sampling_steps]
        summed = np.concatenate([self.areas[:, :, None], learned], axis=2).cumsum(axis=2)
        self.areas, self.best = summed[:, :, -1].copy(), lengths[:, :, -1].copy()
        sampled = (self.steps > step) & (self.steps <= numbers[-1])
        self.curves[:, :, sampled] = lengths[:, :, self.steps[sampled] - step - 1]
        self.spent[:, :, sampled] = spent[:, :, self.steps[sampled] - step - 1]

    def reached(self, step: int) -> int:
        """How many of `steps` are done."""
        return int(np.searchsorted(self.steps, step, "right"))


def transfer_rates(areas: Floats, unaided: Floats | float, least_area: float) -> Floats:
    """Ψ (Eq. 16), kept finite where the unaided ants leave next to nothing to gain."""
    room = np.maximum(unaided - least_area, _MIN_ROOM * np.abs(unaided))
    gain = np.where(np.isclose(areas, unaided, rtol=1e-12, atol=0), 0.0, unaided - areas)
    return np.minimum(np.divide(gain, room, out=np.zeros_like(gain), where=room > 0), 1.0)
