"""Giving each run its iterations: a number of them, or as many as a share of its budget buys."""

from time import perf_counter
from typing import Any

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.task import TransferTask

_LONGEST_BATCH = 1000


class Spender:
    """One run of one solver. `account` holds the evaluations and the seconds that it has spent."""

    def __init__(
        self, solver: Solver[Any], task: TransferTask, state: Any, account: Floats
    ) -> None:
        self._solver, self._task, self._state, self._account = solver, task, state, account

    def iterate(self, lengths: Floats, spent: Floats, budget: float = np.inf) -> None:
        """Take an iteration for each of `lengths`, and note the evaluations so far in `spent`."""
        if self._solver.tours is None and len(lengths) > 1:
            for at in range(len(lengths)):
                self.iterate(lengths[at : at + 1], spent[at : at + 1], budget)
            return
        began, before = perf_counter(), self._account[0]
        taken = self._solver.spend(self._task, self._state, lengths, budget - before)
        lengths[lengths >= self._task.target.no_road] = np.nan  # That is no round.
        self._account += taken, perf_counter() - began
        # A method that only constructs a tour measures that one.
        spent[:] = np.maximum(before + taken * np.arange(1, len(spent) + 1) / len(spent), 1)

    def spend(
        self, experiment: TransferExperiment, share: float, best: float, most: float
    ) -> float:
        """Take up to `most` iterations within a share of the budget, and return the best length."""
        while most and (count := int(min(self._affordable(experiment, share, best), most))):
            lengths, spent = np.empty((2, count))
            self.iterate(lengths, spent, experiment.evaluations or np.inf)
            best, most = lengths[-1], most - count if self._solver.tours != 0 else 0
        return best

    def _affordable(self, experiment: TransferExperiment, share: float, best: float) -> int:
        tours, (evaluations, seconds) = self._solver.tours, self._account
        if tours == 0:
            return 1
        if experiment.evaluations:
            left = max(int(share * experiment.evaluations + 1e-6) - evaluations, 0)
            return int(min(left, 1) if tours is None else min(left // tours, _LONGEST_BATCH))
        left = share * (experiment.seconds or 0) - seconds
        if left <= 0:
            return int(share == 1 and np.isnan(best))  # Every run ends with a tour.
        pace = seconds / evaluations * tours if tours and evaluations else np.inf
        return int(np.clip(left / pace / 2, 1, _LONGEST_BATCH))
