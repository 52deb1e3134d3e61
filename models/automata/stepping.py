"""The one loop: all runs of a block choose, the environment answers, and all of them update."""

from typing import Any

from antomata.models.automata.arithmetic import clip
from antomata.models.automata.environments.machine import evaluate
from antomata.models.automata.environments.program import ACTION, SECOND
from antomata.models.automata.environments.state import (
    EnvironmentState,
    answer,
    find_fault,
    ridge_top,
)
from antomata.models.automata.history import Samples, Schedule
from antomata.models.automata.learners.base import choose, outline, update
from antomata.models.automata.run_statistics import RECENT, RunStatistics
from antomata.models.core.results import Floats
from antomata.models.jit import inlined, kernel, subroutine


@kernel
def take_steps(
    automaton: Any,
    env: EnvironmentState,
    stats: RunStatistics,
    curves: Samples,
    trace: Samples,
    schedule: Schedule,
    scaling: tuple[float, float],
    sampled: tuple[int, int],
    tops: Floats,
    first: int,
    last: int,
) -> tuple[int, int]:
    """Take steps `first` to `last`, after `sampled` samples of the curves and of the trace.

    `tops` has the curve's highest value at each of these steps, or one value for all.
    Returns the step and the run at which the curve proved unsound, or (0, 0).
    """
    actions, rewards = env.machine.registers[ACTION], stats.rewards
    curve_sample, trace_sample = sampled
    for step in range(first, last + 1):
        _choose_all(automaton, env, stats, step)

        faulty = _respond(env, stats, scaling, tops[min(step - first, len(tops) - 1)], step)
        if faulty >= 0:
            return step, faulty

        # Only the first run's last step keeps its notes. Elsewhere they are compiled away.
        # As a loop of its own, this `if` would keep the next loop from becoming vector code.
        noted = 1 if step == last else 0
        if noted:
            _keep(stats, update(automaton, 0, actions[0], rewards[0], step))
        for run in range(noted, len(rewards)):
            update(automaton, run, actions[run], rewards[run], step)

        if step == schedule.curve_steps[curve_sample]:
            _sample_curves(automaton, stats, curves[curve_sample], step)
            curve_sample += 1
        if stats.column == 0 and step == schedule.trace_steps[trace_sample]:
            row = trace[trace_sample]
            row[0], row[1] = actions[0], stats.notes[1]
            row[2], row[3], row[4] = outline(automaton, 0)
            trace_sample += 1
    return 0, 0


@subroutine
def _choose_all(automaton: Any, env: EnvironmentState, stats: RunStatistics, step: int) -> None:
    """As a function of its own, the loop is made anew for each case of a test on `step`."""
    actions = env.machine.registers[ACTION]
    for run in range(len(stats.rewards)):
        action = choose(automaton, run, stats.streams, step)
        actions[run] = clip(action, env.space.floor, env.space.ceiling)


@subroutine
def _respond(
    env: EnvironmentState,
    stats: RunStatistics,
    scaling: tuple[float, float],
    top: float,
    step: int,
) -> int:
    """Answer the actions and keep the score. Returns a run that met an unsound value, or -1."""
    for run in range(len(env.seconds)):
        env.machine.registers[SECOND, run] = env.seconds[run]
    evaluate(env.machine, step)
    faulty = find_fault(env, len(stats.rewards))
    if faulty >= 0:
        return faulty
    values, rewards = env.machine.registers[env.machine.result], stats.rewards
    answer(env, stats.streams, rewards)
    for run in range(len(rewards)):
        stats.earned[run] += rewards[run]
    for run in range(len(env.seconds)):
        stats.missed[run] += max(ridge_top(env, run, step) - values[run], 0.0)
    for run in range(len(rewards) - len(env.seconds)):
        # An action that beats the survey is itself the best that is known.
        stats.missed[run] += max(top - values[run], -env.tolerance)
    stats.notes[0], stats.notes[1] = values[0], rewards[0]
    if not env.binary:
        bottom, span = scaling
        for run in range(len(rewards)):
            rewards[run] = (rewards[run] - bottom) / span
    slot = (step - 1) % RECENT
    stats.recent[slot, 0], stats.recent[slot, 1] = (
        env.machine.registers[ACTION, 0],
        rewards[0],
    )
    return -1


@inlined
def _keep(stats: RunStatistics, notes: Any) -> None:
    for index in range(len(notes)):
        stats.notes[2 + index] = notes[index]


@inlined
def _sample_curves(automaton: Any, stats: RunStatistics, sample: Samples, step: int) -> None:
    for run in range(len(stats.earned)):
        sample[0, stats.column + run] = stats.earned[run] / step
        sample[1, stats.column + run] = stats.missed[run] / step
        sample[2, stats.column + run] = outline(automaton, run)[1]
