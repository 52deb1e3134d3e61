"""The one engine interface behind stepping by hand, live play, batches and the command line."""

from abc import ABC, abstractmethod
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from antomata.models.core.experiment import Experiment
from antomata.models.core.memory import bytes_in
from antomata.models.core.results import Results
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, Stride, silent

_WATCHED_SECONDS = 0.1


@dataclass(frozen=True)
class Checkpoint:
    step: int
    state: Any


class Simulation[E: Experiment, Snapshot](ABC):
    """All runs of all methods of one experiment, in lockstep.

    The numbers never depend on how `advance` is called, nor on `threads`.
    """

    state: Any
    """All that the next steps depend on, random streams included: arrays, in plain containers."""

    def __init__(self, experiment: E, threads: int = 1, progress: Progress = silent) -> None:
        """Subclasses prepare `state` here, and tell `progress` of anything slow."""
        self.experiment = experiment
        self.settings = experiment.at(0)
        """The experiment with the edits made so far."""
        self.threads = threads
        self.progress = progress
        self.step = 0

    @abstractmethod
    def _advance(self, steps: int) -> None:
        """Take `steps` steps from `self.step` under `self.settings`."""

    @abstractmethod
    def _reconfigure(self) -> None:
        """Take up `self.settings`, whose live values have changed, or a restored `state`."""

    @abstractmethod
    def snapshot(self) -> Snapshot:
        """What the window draws, sharing no array that will change. The first run is in detail."""

    @abstractmethod
    def results(self) -> Results:
        """The measures so far, sharing no array that will change."""

    @property
    def remaining(self) -> int:
        return self.experiment.length - self.step

    @property
    def state_bytes(self) -> int:
        """About how much memory a checkpoint takes."""
        return bytes_in(self.state)

    def advance(self, steps: int) -> None:
        """Take `steps` steps, or as many as remain, making each edit when its step comes."""
        end = self.step + min(steps, self.remaining)
        edited = {edit.step for edit in self.experiment.edits if self.step < edit.step <= end}
        for stop in sorted(edited | {end} - {self.step}):
            self._advance(stop - self.step)
            self.step = stop
            if stop in edited:
                self.follow(self.experiment)

    def finish(self, doing: Message, progress: Progress) -> None:
        """Take the remaining steps, in strides between which `progress` can cancel."""
        stride = Stride(_WATCHED_SECONDS)
        while self.remaining:
            progress(doing, self.step / self.experiment.length)
            stride.take(self.advance, self.remaining)

    def follow(self, experiment: E) -> None:
        """Go on under `experiment`, which has the same past as the present one."""
        self.experiment = experiment
        self.settings = experiment.at(self.step)
        self._reconfigure()

    def save(self) -> Checkpoint:
        return Checkpoint(self.step, deepcopy(self.state))

    def restore(self, checkpoint: Checkpoint) -> None:
        """Go to a moment that this simulation saved, and that no edit since has come before."""
        self.step = checkpoint.step
        self.state = deepcopy(checkpoint.state)
        self.follow(self.experiment)
