"""What to do when the ants are stuck: try a fresh tour, and keep whatever it does better."""

from antomata.models.jit.rng import Streams
from antomata.models.tsp.lk.candidates.graph import Graph
from antomata.models.tsp.lk.working_tour import WorkingTour, crossed

PATIENCE = 8
"""The search restarts after so many iterations without a gain."""


class Restarts:
    def __init__(self, best: WorkingTour, patience: int) -> None:
        self.best, self._patience = best, patience
        self.current = best
        """The tour that ants work on."""
        self._idle = 0
        self._last_length = best.length

    @property
    def is_stuck(self) -> bool:
        return self._idle >= self._patience

    def update_best(self, graph: Graph, stream: Streams) -> None:
        """Bring `best` up to date after an iteration."""
        self._idle = 0 if self.current.length < self._last_length else self._idle + 1
        is_ahead = self.current.length < self.best.length
        if self.current is not self.best and (self.is_stuck or is_ahead):
            to_beat = self.best.length - graph.tolerance
            self.best = crossed(graph, stream, self.best, self.current)
            if self.best.length < to_beat:
                self.current, self._idle = self.best, 0
        self._last_length = self.current.length

    def restart(self, tour: WorkingTour) -> None:
        self.current, self._idle, self._last_length = tour, 0, tour.length
