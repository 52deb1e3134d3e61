"""A run in slow motion: each iteration as the moves of one ant, evaporation, and the deposit."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Results
from antomata.models.core.simulation import Checkpoint, Simulation
from antomata.models.core.work import Progress, silent
from antomata.models.tsp.aco.activity import watched_choice
from antomata.models.tsp.aco.walk import walk_watching
from antomata.models.tsp.activity import AntStep, Phase
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.snapshot import MethodView, TransferSnapshot
from antomata.models.tsp.solvers.ant_solver import AntSolver


class OneAntSimulation(Simulation[TransferExperiment, TransferSnapshot]):
    """It computes whole iterations with the usual engine, so its results are the same.

    A setting that is changed during a walk takes effect with the next iteration.
    """

    state: tuple[TransferSnapshot, list[Any]] | None
    """The picture and each method's first run from before the iteration that is being shown."""

    def __init__(
        self, experiment: TransferExperiment, threads: int = 1, progress: Progress = silent
    ) -> None:
        super().__init__(experiment, threads, progress)
        self._whole = TransferSimulation(replace(self.settings, follow=0), threads, progress)
        self.state = None
        if (cities := len(self._whole.task.target)) != experiment.follow:
            raise InputError("Must be 0, or the number of cities: {count}.", count=cities).at(
                "follow"
            )

    def _reconfigure(self) -> None:
        """`_advance` takes the settings up."""

    def _advance(self, steps: int) -> None:
        whole, sampling = self._whole, self.experiment.sampling_steps
        end = self.step + steps
        iteration = -((sampling - end) // self.experiment.iteration_steps)
        if lacking := (end if end <= sampling else sampling + iteration) - whole.step:
            whole.threads = self.threads
            whole.follow(replace(self.settings, follow=0))
            whole.advance(lacking - 1)
            self.state = whole.snapshot(), [deepcopy(runs[0]) for runs in whole.state.searches]
            whole.advance(1)

    def save(self) -> Checkpoint:
        return Checkpoint(self.step, (self._whole.experiment, self._whole.save(), self.state))

    def restore(self, checkpoint: Checkpoint) -> None:
        self._whole.experiment, whole, self.state = checkpoint.state
        self._whole.restore(whole)
        self.step, self.settings = checkpoint.step, self.experiment.at(checkpoint.step)

    def results(self) -> Results:
        return self._whole.results()

    def snapshot(self) -> TransferSnapshot:
        after, done = self._whole.snapshot(), self.step - self.experiment.sampling_steps
        after = replace(after, settings=self.settings)
        if done <= 0 or self.state is None:
            return after
        position = (done - 1) % self.experiment.iteration_steps + 1
        is_over = position == self.experiment.iteration_steps
        shown = after if is_over else replace(self.state[0], stage=after.stage)
        views = (self._view(at, view, position) for at, view in enumerate(shown.methods))
        return replace(shown, methods=tuple(views))

    def _view(self, index: int, view: MethodView, position: int) -> MethodView:
        """The first ant is followed, since no other has changed the table before it walks."""
        assert self.state is not None
        solver, task = self._whole.settings.solvers[index], self._whole.task
        before, after = self.state[1][index], self._whole.state.searches[index][0]
        if not (isinstance(solver, AntSolver) and solver.walks_city_by_city(before)):
            return view
        cities, rules, colony = len(task.target), solver.rules(task), deepcopy(before)
        with np.errstate(all="ignore"):  # As plain Python, the random stream overflows aloud.
            walk_watching(rules, colony, 0, position)
        phase = Phase(max(position - cities + 1, 0))
        evaporated = np.minimum((1 - solver.fading) * before.trail, after.trail)
        step = AntStep(
            phase,
            self._whole.step - self.experiment.sampling_steps,
            after.walks[0].copy(),
            float(after.lengths[0]),
            min(position, cities),
            watched_choice(colony, task.tables) if phase == Phase.CHOICE else None,
            (before.attraction.astype(np.int64) << 32).view(np.float64),
            rules.near,
            (before.trail, evaporated, after.trail.copy()),
        )
        return replace(view, ant=step)
