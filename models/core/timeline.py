"""A run that can be rewound: going back is a checkpoint plus a replay."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter, thread_time
from typing import Any

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.memory import bytes_in
from antomata.models.core.registry import start
from antomata.models.core.settings.keys import with_values
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, Stride, silent

_CHECKPOINT_SECONDS = 0.012
_WORK_PER_SAVE = 2
"""Between two checkpoints lies at least this many times the work of saving one."""
_MAX_CHECKPOINTS = 96
_MAX_BYTES = 192 * 2**20
"""The memory that checkpoints may take. Snapshots may take as much again."""
_SHORT_RUN = 1000
"""A run of up to this many steps keeps each snapshot, so that looking back computes nothing."""
_WEIGHED_STEPS = 32
"""Weighing a snapshot takes longer than making it, so only a few in this many are weighed."""


@dataclass(frozen=True)
class Frame[E: Experiment, Snapshot]:
    """One moment of a run."""

    experiment: E
    """The experiment with every edit, past and future."""
    settings: E
    """The settings that are in force at this step."""
    step: int
    furthest: int
    snapshot: Snapshot
    ghost: Snapshot | None
    """The end of the run that was left when a setting was changed in its past."""


def _goes_on(experiment: Experiment, step: int, values: Mapping[str, Any]) -> bool:
    """Say whether a change at `step` can have an effect without starting the run anew."""
    return step > 0 and (step < experiment.length or set(values) <= set(experiment.instant_keys))


def with_change[E: Experiment](experiment: E, step: int, values: Mapping[str, Any]) -> E:
    """The experiment once the user has changed live `values` while looking at `step`.

    A change that would have no effect at the last step holds from the start, as one at step 0
    does. The edits of other settings then stay, if they still fit.
    """
    if _goes_on(experiment, step, values):
        return experiment.edited(step, values)
    others = tuple(edit for edit in experiment.edits if edit.key not in values)
    with suppress(InputError):
        return with_values(experiment, {**values, "edits": others})
    return with_values(experiment.at(step), values)


class Timeline[E: Experiment, Snapshot]:
    def __init__(
        self,
        experiment: E,
        threads: int = 1,
        progress: Progress = silent,
        ghost: Snapshot | None = None,
    ) -> None:
        self._threads = threads
        self._progress = progress
        self._ghost = ghost
        self._begin(experiment.holding_inputs())

    def _begin(self, experiment: E) -> None:
        self._simulation = start(experiment, self._threads, self._progress)
        self._checkpoints = [self._simulation.save()]
        self._room = min(_MAX_CHECKPOINTS, _MAX_BYTES // (self._simulation.state_bytes + 1))
        self._snapshots: dict[int, Snapshot] = {}
        self._snapshot_bytes = 0
        self._unsaved_seconds = self._save_seconds = 0.0
        self._spoiled = False
        self.step = self.furthest = 0
        self._keep_snapshot()

    @property
    def experiment(self) -> E:
        return self._simulation.experiment

    @property
    def remaining(self) -> int:
        return self.experiment.length - self.step

    @property
    def last_seen(self) -> Snapshot | None:
        """The furthest moment of the run, if that needs no computing, or else its ghost."""
        if self.furthest and self.furthest in self._snapshots:
            return self._snapshots[self.furthest]
        return self._ghost if self._spoiled or not self.step else self._snapshot()

    def frame(self) -> Frame[E, Snapshot]:
        snapshot = self._snapshot()
        if self._simulation.step == self.step:
            settings = self._simulation.settings
        else:
            settings = self.experiment.at(self.step)
        return Frame(self.experiment, settings, self.step, self.furthest, snapshot, self._ghost)

    def advance(self, steps: int) -> None:
        end = self.step + min(steps, self.remaining)
        while self.step < end:
            if self.step + 1 in self._snapshots:
                self.step += 1
                continue
            self._catch_up()
            self._compute(1 if self._keeps_snapshots else end - self.step)
            self.step = self._simulation.step
            self.furthest = max(self.furthest, self.step)
            self._keep_snapshot()

    def approach(self, step: int) -> None:
        """Jump to the last moment, up to `step`, that needs no computing. `advance` goes on."""
        known = [self.step, *self._snapshots, *(each.step for each in self._checkpoints)]
        nearest = max(each for each in known if each <= step)
        if nearest < self.step == self.furthest:
            self._snapshots[self.step] = self._snapshot()
        self.step = nearest

    def edit(self, values: Mapping[str, Any]) -> None:
        """Change live settings from this step on, or start anew with them if the run is over.

        The run that is left becomes the ghost.
        """
        changed = with_change(self.experiment, self.step, values)
        ghost = self._snapshots.get(self.furthest) if self.step < self.furthest else self._ghost
        if not _goes_on(self.experiment, self.step, values):
            ghost = ghost if self.remaining else self._snapshot()
            self._begin(changed)
        else:
            self._catch_up()
            self._follow(changed)
            self.furthest = self.step
            self._checkpoints = [each for each in self._checkpoints if each.step <= self.step]
            self._snapshots = {at: each for at, each in self._snapshots.items() if at < self.step}
            self._keep_snapshot()
        self._ghost = ghost

    def _follow(self, experiment: E) -> None:
        before = self.experiment
        try:
            self._simulation.follow(experiment)
        except Exception:
            self._simulation.follow(before)
            raise

    @property
    def _keeps_snapshots(self) -> bool:
        used = self._snapshot_bytes * len(self._snapshots)
        return self.experiment.length <= _SHORT_RUN and used < _MAX_BYTES

    def _keep_snapshot(self) -> None:
        if self._keeps_snapshots:
            self._snapshots[self.step] = self._simulation.snapshot()
            if self.step % _WEIGHED_STEPS <= 1:
                weight = bytes_in(self._snapshots[self.step])
                self._snapshot_bytes = max(self._snapshot_bytes, weight)
        elif self.step == self.furthest and self.experiment.length > _SHORT_RUN:
            self._snapshots.clear()

    def _snapshot(self) -> Snapshot:
        if self.step in self._snapshots:
            return self._snapshots[self.step]
        self._catch_up()
        return self._simulation.snapshot()

    def _catch_up(self) -> None:
        """Bring the simulation to the step that is being looked at."""
        simulation = self._simulation
        checkpoint = next(each for each in reversed(self._checkpoints) if each.step <= self.step)
        if self._spoiled or not checkpoint.step <= simulation.step <= self.step:
            simulation.restore(checkpoint)
            self._spoiled = False
            self._unsaved_seconds = 0.0
        stride = Stride(_CHECKPOINT_SECONDS)
        while simulation.step < self.step:
            self._progress(Message("Going back…"), simulation.step / self.step)
            stride.take(self._compute, self.step - simulation.step)

    def _compute(self, steps: int) -> None:
        began = perf_counter()
        self._spoiled = True  # An error may leave the state between two steps.
        self._simulation.advance(steps)
        self._spoiled = False
        self._unsaved_seconds += perf_counter() - began
        is_new = self._simulation.step > self._checkpoints[-1].step
        gap = max(_CHECKPOINT_SECONDS, _WORK_PER_SAVE * self._save_seconds)
        if self._keeps_snapshots:  # Only an edit in the past will need the checkpoint.
            gap *= 5
        if is_new and self._unsaved_seconds >= gap:
            self._save_checkpoint()

    def _save_checkpoint(self) -> None:
        """Keep checkpoints evenly spread, and their number bounded."""
        points, room, step = self._checkpoints, self._room, self._simulation.step
        if room < 2 or (len(points) >= room and step - points[-1].step < step / room):
            return
        began = thread_time()
        points.append(self._simulation.save())
        self._unsaved_seconds, self._save_seconds = 0.0, thread_time() - began
        if len(points) > room:
            inner = range(1, len(points) - 1)
            del points[min(inner, key=lambda at: points[at + 1].step - points[at - 1].step)]
