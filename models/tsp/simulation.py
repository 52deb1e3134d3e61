"""Runs a transfer experiment: sampling, the two stages of transfer, and learning."""

from copy import deepcopy
from dataclasses import dataclass
from itertools import count, product
from typing import Any

import numpy as np

from antomata.models.core.results import (
    EVALUATIONS,
    SECONDS,
    Floats,
    Outcome,
    Results,
    SourceOutcome,
)
from antomata.models.core.simulation import Checkpoint, Simulation
from antomata.models.core.work import Progress, in_parallel, silent
from antomata.models.tsp.budget import Spender
from antomata.models.tsp.convergence import Convergence, transfer_rates
from antomata.models.tsp.experiment import CONVERGED_AT, LENGTH, Stage, TransferExperiment
from antomata.models.tsp.instance.changes import Changes, MapChange, changed_map, city_numbers
from antomata.models.tsp.instance.edges import NO_EDGES, Edges
from antomata.models.tsp.io.optima import known_optimum
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.limits import check_map, check_size
from antomata.models.tsp.snapshot import MethodView, SourceView, TransferSnapshot
from antomata.models.tsp.solvers.base import Solver
from antomata.models.tsp.solvers.held_karp import lower_bound
from antomata.models.tsp.solvers.lower_bound import LowerBound
from antomata.models.tsp.solvers.target_sampler import TargetSampler
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge

_LONGEST_STRIDE = 1000
_KEPT_TASKS = 2
_BOUNDED_CITIES = 1000
"""On larger maps the first picture would wait for the bound, so it has to be asked for."""


@dataclass
class TransferState:
    searches: list[list[Any]]
    """The state of each run of each solver: the experiment's own, and then its probes."""
    convergence: Convergence
    knowledge: list[Knowledge]
    """What each run knows of the sources, from stage I on."""
    changes: Changes
    """The changes of the target's cities that all of this is numbered by."""
    unchanged: TransferState | None = None
    """The state before the changes of this step. Several in one step must equal the last alone."""


class TransferSimulation(Simulation[TransferExperiment, TransferSnapshot]):
    state: TransferState

    def __init__(
        self, experiment: TransferExperiment, threads: int = 1, progress: Progress = silent
    ) -> None:
        super().__init__(experiment, threads, progress)
        target, sources = resolve_maps(experiment.target, experiment.sources, experiment.seed)
        check_map(experiment, target)
        self._original = TransferTask(target, sources, experiment.seed, threads, progress)
        self._tasks: dict[Changes, TransferTask] = {}
        self.task = self._task_after(self.settings.city_changes)
        self._solvers = self._all_solvers()
        self._reference, self._optimum = np.nan, experiment.optimum or np.nan
        if experiment.optimum == 0:
            self._optimum = known_optimum(experiment.target, target)
        if experiment.probes:
            self._reference = self.task.target.length(self.task.learn(self.task.target))
        self._transferred: dict[int, tuple[Edges, ...]] = {}
        self.state = self._first_state()

    def _first_state(self) -> TransferState:
        experiment = self.experiment
        state = TransferState(
            [[s.start(self.task, run) for run in experiment.run_numbers] for s in self._solvers],
            Convergence.empty(
                len(self._solvers), experiment.runs, experiment.sampling_steps, experiment.length
            ),
            [],
            self.settings.city_changes,
        )
        for solver, runs, accounts in zip(
            self._solvers, state.searches, state.convergence.accounts, strict=True
        ):
            accounts[:, 1] = [solver.preparation(self.task, each) for each in runs]
        return state

    def save(self) -> Checkpoint:
        """The start is made anew when it is needed, which spares a copy of every table."""
        return super().save() if self.step else Checkpoint(0, None)

    def restore(self, checkpoint: Checkpoint) -> None:
        if checkpoint.step:
            super().restore(checkpoint)
        else:
            self.step, self.settings = 0, self.experiment.at(0)
            self.task = self._task_after(self.settings.city_changes)
            self._solvers = self._all_solvers()
            self.state = self._first_state()

    def _all_solvers(self) -> tuple[Solver[Any], ...]:
        return *self.settings.solvers, *self.settings.probes

    def _task_after(self, changes: Changes) -> TransferTask:
        if changes not in self._tasks:
            task = self._original.changed(changes)
            check_size(self.experiment, len(task.target))
            self._tasks = dict([*self._tasks.items(), (changes, task)][-_KEPT_TASKS:])
        return self._tasks[changes]

    def _adapted(self, state: TransferState, changes: Changes) -> TransferState:
        """Return a new state on the changed map, with all that `state` has learned."""
        task, count = self.task, len(self._original.target)
        before = changed_map(self._original.target, state.changes)
        was, now = city_numbers(count, state.changes), city_numbers(count, changes)
        change = MapChange.between(before, was, task.target, now)
        knowledge = [each.adapted(change) for each in state.knowledge]
        is_advised = knowledge and self.step >= self.experiment.sampling_steps
        convergence, searches = deepcopy(state.convergence), []
        for index, (solver, runs) in enumerate(zip(self._solvers, state.searches, strict=True)):
            searches.append(
                [
                    solver.adapt(task, each, change, knowledge[run] if is_advised else None)
                    for run, each in enumerate(runs)
                ]
            )
            for run in np.flatnonzero(np.isfinite(convergence.best[index])):
                if (tour := solver.tour(task, searches[-1][run])) is not None:
                    convergence.best[index, run] = task.target.length(tour)
        return TransferState(searches, convergence, knowledge, changes, state)

    def _reconfigure(self) -> None:
        self._solvers = self._all_solvers()
        changes, task = self.settings.city_changes, self._task_after(self.settings.city_changes)
        if task is not self.task:
            self.task, self._transferred = task, {}
        if changes != self.state.changes:
            state = self.state.unchanged or self.state
            self.state = state if changes == state.changes else self._adapted(state, changes)
        for solver, searches in zip(self._solvers, self.state.searches, strict=True):
            for search in searches:
                solver.reconfigure(self.task, search)

    def _advance(self, steps: int) -> None:
        step, end = self.step, self.step + steps
        self.state.unchanged = None
        while step < end:
            stage = self.experiment.stage(step + 1)
            if stage in (Stage.SAMPLING, Stage.LEARNING):
                stop = (
                    min(end, self.experiment.sampling_steps - 2) if stage == Stage.SAMPLING else end
                )
                lengths, spent = self._iterate(step, min(stop - step, _LONGEST_STRIDE))
            else:
                self._compare() if stage == Stage.SIMILARITY else self._transfer()
                lengths = self.state.convergence.best[:, :, None]
                spent = np.maximum(self.state.convergence.accounts[:, :, :1], 1)
            self.state.convergence.add(step, lengths, spent)
            step += lengths.shape[2]

    def _iterate(self, step: int, steps: int) -> Floats:
        """Return the best lengths and the evaluations after each of the `steps` after `step`."""
        experiment, convergence = self.experiment, self.state.convergence
        shape = len(self._solvers), experiment.runs
        both = lengths, spent = np.empty((2, *shape, steps))

        def iterate(job: tuple[int, ...]) -> None:
            index, run = job
            state, account = self.state.searches[index][run], convergence.accounts[job]
            spender = Spender(self._solvers[index], self.task, state, account)
            if not experiment.has_budget:
                spender.iterate(lengths[job], spent[job])
                return
            best, learning = convergence.best[job], experiment.length - experiment.sampling_steps
            for at, done in enumerate(step + np.arange(1, steps + 1) - experiment.sampling_steps):
                share, most = (done / learning, np.inf) if done > 0 else (1.0, 1)
                lengths[job][at] = best = spender.spend(experiment, share, best, most)
                spent[job][at] = max(account[0], 1)

        in_parallel(iterate, product(*map(range, shape)), self.threads)
        return both

    def _compare(self) -> None:
        sampler = TargetSampler(self.task, self.settings.transfer)
        runs = self.experiment.run_numbers
        self.state.knowledge = in_parallel(sampler.knowledge, runs, self.threads)

    def _transfer(self) -> None:
        for solver, searches in zip(self._solvers, self.state.searches, strict=True):
            for run, knowledge in enumerate(self.state.knowledge):
                searches[run] = solver.receive(self.task, searches[run], knowledge)

    def results(self) -> Results:
        outcomes = tuple(map(self._outcome, count(), self.experiment.labels))
        return Results(outcomes, tuple(map(self._source_outcome, range(len(self.task.sources)))))

    def _outcome(self, index: int, label: str) -> Outcome:
        convergence = self.state.convergence
        reached = convergence.reached(self.step)
        values = {
            LENGTH.key: convergence.best[index].copy(),
            CONVERGED_AT.key: convergence.converged_at[index].copy(),
        }
        curves = {LENGTH.key: convergence.curves[index, :, :reached].copy()}
        evaluations, seconds = convergence.accounts[index].T
        records = {EVALUATIONS.key: np.maximum(evaluations, 1), SECONDS.key: seconds.copy()}
        if self.experiment.optimum is not None:
            curves[EVALUATIONS.key] = convergence.spent[index, :, :reached].copy()
            records["optimum"] = np.full(len(seconds), self._optimum)
        return Outcome(
            self._solvers[index].name, label, values, convergence.steps[:reached], curves, records
        )

    def _source_outcome(self, index: int) -> SourceOutcome:
        source, runs, known = self.task.sources[index], self.experiment.runs, self.state.knowledge
        unknown = np.full(runs, np.nan)
        values = {
            "overlap": np.full(runs, source.overlap),
            "similarity": np.array([k.similarity[index] for k in known]) if known else unknown,
            "fit": np.array([k.fit[index] for k in known]) if known else unknown,
        }
        if len(areas := self.state.convergence.areas[len(self.experiment.solvers) :]):
            learned = self.step - self.experiment.sampling_steps
            rates = transfer_rates(areas[index + 1], areas[0], self._reference * learned)
            values["transfer_rate"] = rates if learned > 0 and self._is_as_at_first else unknown
        return SourceOutcome(source.city_map.name, values)

    @property
    def _is_as_at_first(self) -> bool:
        """Whether the map has stayed the same throughout the run so far."""
        edits = self.experiment.edits
        return not any(each.key == "city_changes" and 0 < each.step <= self.step for each in edits)

    def snapshot(self) -> TransferSnapshot:
        experiment, task, results = self.experiment, self.task, self.results()
        stage = experiment.stage(self.step)
        is_bounded = len(task.target) <= _BOUNDED_CITIES and self._is_as_at_first
        is_bounded &= LowerBound().can_solve(task.target) and task.target.no_road == np.inf
        unaided, *aided = self._probe_outcomes()
        known = self.state.knowledge[0] if self.state.knowledge else None
        sources = (
            SourceView(
                outcome.name,
                source.city_map,
                source.tour,
                source.overlap,
                float(outcome.values["similarity"].mean()),
                float(outcome.values["fit"].mean()),
                float(np.mean(outcome.values.get("transfer_rate", np.nan))),
                probe,
                self._original.sources[at].excess,
            )
            for at, (source, outcome, probe) in enumerate(
                zip(task.sources, results.sources, aided, strict=True)
            )
        )
        return TransferSnapshot(
            settings=self.settings,
            step=self.step,
            stage=stage,
            sampling_steps=experiment.sampling_steps,
            last_step=experiment.length,
            target=task.target,
            original_cities=len(self._original.target),
            methods=tuple(map(self._method_view, range(len(experiment.solvers)))),
            sources=tuple(sources),
            results=results,
            unaided=unaided,
            lower_bound=task.shared(lower_bound) if is_bounded else np.nan,
            likelihoods=known.likelihoods if known else np.empty(0),
            similarities=known.similarity if known else np.empty(0),
            sampled=known.sampled if known and stage == Stage.SIMILARITY else NO_EDGES,
            trust=known.trust if known else np.empty(0),
            sample_count=known.sample_count if known else 0,
        )

    def _probe_outcomes(self) -> list[Outcome | None]:
        """Return the outcomes of `sskt-aq`'s ants without help and with each source, or Nones."""
        names = ["", *(source.city_map.name for source in self.task.sources)]
        first = len(self.experiment.solvers)
        probed = len(self._solvers) > first
        return [self._outcome(at, name) if probed else None for at, name in enumerate(names, first)]

    def _method_view(self, index: int) -> MethodView:
        solver, search = self._solvers[index], self.state.searches[index][0]
        length = float(self.state.convergence.best[index, 0])
        tour = None if np.isnan(length) else solver.tour(self.task, search)
        selected = bool(self.state.knowledge) and self.step >= self.experiment.sampling_steps
        if selected and index not in self._transferred:
            self._transferred[index] = solver.transferred(self.task, self.state.knowledge[0])
        return MethodView(
            solver,
            self.experiment.labels[index],
            None if tour is None else self.task.target.from_start(tour),
            length,
            self._transferred[index] if selected else (),
            solver.activity(self.task, search),
        )
