"""The one loop: all runs of a block choose, the environment answers, and all of them update."""

from typing import Any

from models.automata.arithmetic import clip
from models.automata.environments.machine import evaluate
from models.automata.environments.program import ACTION
from models.automata.environments.world import World, answer, find_fault
from models.automata.history import Samples, Schedule
from models.automata.learners.base import choose, outline, update
from models.automata.ledger import RECENT, Ledger
from models.compiled import inlined, kernel, subroutine
from models.results import Floats


@kernel
def take_steps(
    automaton: Any,
    world: World,
    ledger: Ledger,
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
    actions, rewards = world.machine.registers[ACTION], ledger.rewards
    curve_sample, trace_sample = sampled
    for step in range(first, last + 1):
        for run in range(len(rewards)):
            action = choose(automaton, run, ledger.streams, step)
            actions[run] = clip(action, world.arena.floor, world.arena.ceiling)

        faulty = _respond(world, ledger, scaling, tops[min(step - first, len(tops) - 1)], step)
        if faulty >= 0:
            return step, faulty

        # Only the first run's last step keeps its notes. Elsewhere they are compiled away.
        # As a loop of its own, this `if` would keep the next loop from becoming vector code.
        noted = 1 if step == last else 0
        if noted:
            _keep(ledger, update(automaton, 0, actions[0], rewards[0], step))
        for run in range(noted, len(rewards)):
            update(automaton, run, actions[run], rewards[run], step)

        if step == schedule.curve_steps[curve_sample]:
            _sample_curves(automaton, ledger, curves[curve_sample], step)
            curve_sample += 1
        if ledger.column == 0 and step == schedule.trace_steps[trace_sample]:
            row = trace[trace_sample]
            row[0], row[1] = actions[0], ledger.notes[1]
            row[2], row[3], row[4] = outline(automaton, 0)
            trace_sample += 1
    return 0, 0


@subroutine
def _respond(
    world: World, ledger: Ledger, scaling: tuple[float, float], top: float, step: int
) -> int:
    """Answer the actions and keep the score. Returns a run that met an unsound value, or -1."""
    evaluate(world.machine, step)
    faulty = find_fault(world, len(ledger.rewards))
    if faulty >= 0:
        return faulty
    values, rewards = world.machine.registers[world.machine.result], ledger.rewards
    answer(world, ledger.streams, rewards)
    for run in range(len(rewards)):
        ledger.earned[run] += rewards[run]
    for run in range(len(rewards)):
        # An action that beats the survey is itself the best that is known.
        ledger.missed[run] += max(top - values[run], -world.tolerance)
    ledger.notes[0], ledger.notes[1] = values[0], rewards[0]
    if not world.binary:
        bottom, span = scaling
        for run in range(len(rewards)):
            rewards[run] = (rewards[run] - bottom) / span
    slot = (step - 1) % RECENT
    ledger.recent[slot, 0], ledger.recent[slot, 1] = world.machine.registers[ACTION, 0], rewards[0]
    return -1


@inlined
def _keep(ledger: Ledger, notes: Any) -> None:
    for index in range(len(notes)):
        ledger.notes[2 + index] = notes[index]


@inlined
def _sample_curves(automaton: Any, ledger: Ledger, sample: Samples, step: int) -> None:
    for run in range(len(ledger.earned)):
        sample[0, ledger.column + run] = ledger.earned[run] / step
        sample[1, ledger.column + run] = ledger.missed[run] / step
        sample[2, ledger.column + run] = outline(automaton, run)[1]
