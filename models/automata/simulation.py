"""All runs of all learners of one experiment."""

from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from antomata.models.automata.environments.machine import load
from antomata.models.automata.environments.program import ACTION, SECOND
from antomata.models.automata.environments.state import EnvironmentState
from antomata.models.automata.environments.surface import Second, drawn_surface, unsound_at
from antomata.models.automata.environments.survey import Survey, limits, unsound
from antomata.models.automata.experiment import (
    REGRET,
    SUCCESS_RATE,
    AutomataExperiment,
    mean_reward,
)
from antomata.models.automata.explanation import Turn
from antomata.models.automata.history import History, schedule
from antomata.models.automata.learners.base import Learner, LearnerState
from antomata.models.automata.run_statistics import RECENT, RunStatistics, empty_statistics
from antomata.models.automata.scale import covering, declared_scale
from antomata.models.automata.snapshot import AutomataSnapshot, LastStep, LearnerView, Spread, Trace
from antomata.models.automata.stepping import take_steps
from antomata.models.core.errors import InputError, at_key
from antomata.models.core.results import EVALUATIONS, SECONDS, Floats, Outcome, Results
from antomata.models.core.simulation import Simulation
from antomata.models.core.work import Progress, in_parallel, silent
from antomata.models.jit.rng import make_streams

_KEYS = SUCCESS_RATE.key, REGRET.key
_PLOTTED_POINTS = 701
_VECTOR = 8
_MAX_TOPS = 4096
"""How many steps' highest values are worked out at once, if they differ."""
_WORTH_A_THREAD = 20_000
"""Fewer actions than this are over before a thread has started."""


class RunGroup(NamedTuple):
    """Runs of one learner that step together."""

    learner: int
    memory: LearnerState
    statistics: RunStatistics


class AutomataSimulation(Simulation[AutomataExperiment, AutomataSnapshot]):
    state: list[RunGroup]

    def __init__(
        self, experiment: AutomataExperiment, threads: int = 1, progress: Progress = silent
    ) -> None:
        super().__init__(experiment, threads, progress)
        environment = self.settings.environment
        with at_key(f"environment.{environment.source}"):
            self._table = environment.table()
            self.space = environment.space(self._table)
        self._learners = self.settings.fitted_learners
        self._seconds = np.zeros(len(experiment.learners))
        self._schedule = schedule(experiment.steps)
        self._declared = declared_scale(environment, self._survey())
        self.state = [
            RunGroup(
                index,
                learner.initial_state(len(runs), self.space),
                empty_statistics(
                    runs[0] - experiment.first_run,
                    make_streams(experiment.seed, experiment.learners[index].name, runs),
                ),
            )
            for index, learner in enumerate(self._learners)
            for runs in _split(experiment.run_numbers, learner.block)
        ]
        for block in self.state:
            learner = self._learners[block.learner]
            learner.begin(block.memory, block.statistics.streams, self.space)
        self._histories = [History(experiment.runs, self._schedule) for _ in experiment.learners]
        self._summits = np.zeros(len(self._schedule.curve_steps))
        """The best action at each step at which the curves are sampled."""
        self._shown = 0
        """Up to this step, snapshots share the histories and summits."""
        self._reconfigure()

    def follow(self, experiment: AutomataExperiment) -> None:
        if experiment is not self.experiment and self.step < self._shown:
            taken = self._schedule.taken(self.step)[0]
            self._histories = [history.branch(taken) for history in self._histories]
            self._summits, self._shown = self._summits.copy(), 0
        super().follow(experiment)

    def _survey(self) -> Survey:
        environment, space = self.settings.environment, self.space
        with at_key(f"environment.{environment.source}"):
            self._program = self._table or environment.program(space)
            return environment.survey(self._program, space, self.settings.steps, close=True)

    def _reconfigure(self) -> None:
        environment = self.settings.environment
        self._learners = self.settings.fitted_learners
        self._found = found = self._survey()
        self._value_range = covering(self._declared, found)
        self._automata = [
            self._learners[block.learner].automaton(block.memory, self.space, environment.binary)
            for block in self.state
        ]
        second = environment.second or Second("", 0.0, 1.0)
        self._environments = [
            EnvironmentState(
                load(self._program, len(block.statistics.streams)),
                self.space,
                environment.binary,
                environment.noise,
                *limits(environment.binary),
                0.0 if environment.binary else found.lowest,
                found.tolerance,
                block.memory.get("seconds", np.empty(0)),
                (second.low, second.high - second.low),
                found.ridge,
                found.ridge_period,
            )
            for block in self.state
        ]

    def _advance(self, steps: int) -> None:
        end = self.step + steps
        stride = steps if self._found.steady else _MAX_TOPS
        for done in range(self.step, end, stride):
            self._take(done + 1, min(done + stride, end))

    def _take(self, first: int, last: int) -> None:
        bottom, top = self._value_range
        taken = self._schedule.taken(first - 1)
        fixed = self._schedule, (bottom, top - bottom), taken
        tops, seconds = self._found.tops(first, last), np.zeros(len(self.state))

        def advance_block(index: int) -> tuple[int, int]:
            began = perf_counter()
            block = self.state[index]
            history = self._histories[block.learner]
            parts = self._automata[index], self._environments[index], block.statistics
            with self._learners[block.learner].stepping(self._automata[index]):
                fault = take_steps(*parts, history.curves, history.trace, *fixed, tops, first, last)
            seconds[index] = perf_counter() - began
            return fault

        actions = (last - first + 1) * self.settings.runs * len(self._learners)
        threads = self.threads if actions >= _WORTH_A_THREAD else 1
        faults = in_parallel(advance_block, range(len(self.state)), threads)
        np.add.at(self._seconds, [block.learner for block in self.state], seconds)
        if found := [(step, index, run) for index, (step, run) in enumerate(faults) if step]:
            raise self._fault(*min(found))
        passed = slice(taken[0], self._schedule.taken(last)[0])
        periods = (self._schedule.curve_steps[passed] - 1) // self._found.period
        self._summits[passed] = self._found.summits[periods]

    def _fault(self, step: int, block: int, run: int) -> InputError:
        machine = self._environments[block].machine
        value, action = machine.registers[[machine.result, ACTION], run]
        environment, error = self.settings.environment, unsound(value, action, step)
        if environment.second:
            other = machine.registers[SECOND, run]
            error = unsound_at(value, action, step, environment.second, other)
        return error.at(f"environment.{environment.source}")

    def _measures(self, learner: int) -> Floats:
        """The success rate and the regret of each run."""
        parts = [block.statistics for block in self.state if block.learner == learner]
        earned = np.concatenate([statistics.earned for statistics in parts])
        missed = np.concatenate([statistics.missed for statistics in parts])
        return np.array([earned, missed]) / (self.step or np.nan)

    def results(self) -> Results:
        taken = self._schedule.taken(self.step)[0]
        outcomes, runs = [], self.settings.runs
        for index, label in enumerate(self.settings.labels):
            curves = self._histories[index].curves[:taken, :2].transpose(1, 2, 0)
            outcomes.append(
                Outcome(
                    self.settings.learners[index].name,
                    label,
                    dict(zip(_KEYS, self._measures(index), strict=True)),
                    self._schedule.curve_steps[:taken],
                    dict(zip(_KEYS, curves.astype(float), strict=True)),
                    {
                        EVALUATIONS.key: np.full(runs, float(self.step)),
                        SECONDS.key: np.full(runs, self._seconds[index] / runs),
                    },
                )
            )
        return Results(tuple(outcomes))

    def snapshot(self) -> AutomataSnapshot:
        self._shown = max(self._shown, self.step)
        x = np.linspace(self.space.low, self.space.high, _PLOTTED_POINTS)
        labels, taken = self.settings.labels, self._schedule.taken(self.step)
        second, moment = self.settings.environment.second, max(self.step * self._program.moves, 1)
        views = [
            self._view(block, automaton, labels[block.learner], *taken)
            for block, automaton in zip(self.state, self._automata, strict=True)
            if block.statistics.column == 0
        ]
        return AutomataSnapshot(
            self.step,
            self.space,
            self.settings.environment.binary,
            self._value_range,
            x,
            self._program.values(x, max(self.step, 1)),
            self._schedule.curve_steps[: taken[0]],
            self._summits[: taken[0]],
            self._program.moves,
            tuple(views),
            drawn_surface(self._program, self.space, second, moment) if second else None,
        )

    def _view(
        self, block: RunGroup, automaton: Any, label: str, taken: int, traced: int
    ) -> LearnerView:
        learner, statistics = self._learners[block.learner], block.statistics
        history = self._histories[block.learner]
        recent = statistics.recent[np.arange(max(self.step - RECENT, 0), self.step) % RECENT]
        success_rate, regret, centres = history.curves[:taken].transpose(1, 2, 0)
        reward = SUCCESS_RATE if self._found.binary else mean_reward(*self._value_range)
        parts = (reward, REGRET), history.spreads(taken), self._measures(block.learner)
        spreads = {
            measure.key: Spread(measure, mean, low, high, now)
            for measure, (mean, low, high), now in zip(*parts, strict=True)
        }
        return LearnerView(
            self.settings.learners[block.learner],
            label,
            learner.picture(automaton, self.space),
            recent,
            Trace(self._schedule.trace_steps[:traced], *history.trace[:traced].T),
            _last_step(learner, automaton, statistics, self.step, *recent[-1].tolist())
            if self.step
            else None,
            success_rate,
            regret,
            centres,
            spreads,
        )


def _split(runs: range, maximum: int) -> list[range]:
    """Blocks of about one size, which fill whole vector registers."""
    count = -(-len(runs) // maximum)
    size = _VECTOR * -(-len(runs) // (count * _VECTOR))
    return [runs[first : first + size] for first in range(0, len(runs), size)]


def _last_step(
    learner: Learner,
    automaton: Any,
    statistics: RunStatistics,
    step: int,
    action: float,
    reward: float,
) -> LastStep:
    value, answer, *notes = statistics.notes.tolist()
    turn = Turn(step, action, reward, learner.notes(automaton, notes))
    return LastStep(learner, turn, value, answer)
