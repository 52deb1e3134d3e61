"""A user's learner in plain Python, which the one compiled loop calls back at each step."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import isfinite
from threading import RLock
from typing import Any, NamedTuple

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Explanation, Turn
from antomata.models.automata.learners.base import Learner, LearnerState, choose, outline, update
from antomata.models.automata.pictures import Bars, Interval, Picture
from antomata.models.core.errors import InputError
from antomata.models.core.own.authoring import new_instance
from antomata.models.core.own.code import OwnMethod
from antomata.models.core.results import Floats
from antomata.models.core.text import Message, mark
from antomata.models.jit.callbacks import Callback, call_back
from antomata.models.jit.rng import Streams

_SMOOTHING = 0.02
"""Where a run is looking is the mean of about its last fifty actions, and their spread."""
_MAX_CELLS = 1000
_NUMBERS = float, int, np.floating, np.integer
_ONE_AT_A_TIME = RLock()
"""Two threads that took turns with the interpreter at every call would both crawl."""


class _Addresses(NamedTuple):
    chooser: int
    updater: int
    looks: Floats
    """Each run's mean action, and the variance about it."""


class OwnAutomaton(_Addresses):
    """Kernels see only the named tuple. The rest keeps its callbacks alive."""

    instances: list[Any]
    faults: list[BaseException]
    callbacks: tuple[Any, ...]


@choose.of(OwnAutomaton)
def _choose(own: OwnAutomaton, run: int, streams: Streams, step: int) -> float:
    return call_back(own.chooser, run, 0.0, 0.0)


@update.of(OwnAutomaton)
def _update(own: OwnAutomaton, run: int, action: float, reward: float, step: int) -> tuple[float]:
    share, off = max(_SMOOTHING, 1.0 / step), action - own.looks[run, 0]
    own.looks[run, 0] += share * off
    own.looks[run, 1] = (1.0 - share) * (own.looks[run, 1] + share * off * off)
    return (call_back(own.updater, run, action, reward),)


@outline.of(OwnAutomaton)
def _outline(own: OwnAutomaton, run: int) -> tuple[float, float, float]:
    centre, spread = own.looks[run, 0], math.sqrt(own.looks[run, 1])
    return centre - spread, centre, centre + spread


@dataclass(frozen=True, kw_only=True)
class OwnLearner(OwnMethod, Learner):
    block = 10_000
    cost = 100

    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        return {
            "instances": np.empty(runs, object),
            "looks": np.tile([space.place(0), 0], (runs, 1)),
        }

    def begin(self, memory: LearnerState, streams: Streams, space: ActionSpace) -> None:
        for run, stream in enumerate(streams.tolist()):
            instance = memory["instances"][run] = new_instance(self)
            with self.blame():
                instance.start(space.low, space.high, np.random.default_rng(stream))

    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> OwnAutomaton:
        instances, faults = memory["instances"].tolist(), list[BaseException]()
        for instance in instances:
            self.pass_live_values(instance)

        def on_choose(run: int, _first: float, _second: float) -> float:
            if not faults:
                try:
                    action = instances[run].choose()
                    if isinstance(action, _NUMBERS) and isfinite(action):
                        return float(action)
                    raise InputError(
                        "choose must return a finite number, not {value!r:.60}.", value=action
                    )
                except BaseException as error:
                    faults.append(error)
            return space.low

        def on_update(run: int, action: float, reward: float) -> float:
            if not faults:
                try:
                    instances[run].update(action, reward)
                except BaseException as error:
                    faults.append(error)
            return 0.0

        callbacks = Callback(on_choose), Callback(on_update)
        chooser, updater = (ctypes.cast(each, ctypes.c_void_p).value or 0 for each in callbacks)
        own = OwnAutomaton(chooser, updater, memory["looks"])
        own.instances, own.faults, own.callbacks = instances, faults, callbacks
        return own

    @contextmanager
    def stepping(self, automaton: OwnAutomaton) -> Iterator[None]:
        with _ONE_AT_A_TIME:
            yield
        if automaton.faults:
            with self.blame():
                raise automaton.faults.pop()

    def notes(self, automaton: OwnAutomaton, numbers: Sequence[float]) -> str:
        with self.blame():
            return str(automaton.instances[0].explain() or "")[:2000]

    def picture(self, automaton: OwnAutomaton, space: ActionSpace) -> Picture:
        with self.blame():
            if (belief := automaton.instances[0].belief()) is None:
                low, _, high = outline(automaton, 0)
                return Interval(low, high)
            heights = np.nan_to_num(np.array(belief, float), posinf=1).clip(0)
            if heights.ndim != 1 or not 0 < len(heights) <= _MAX_CELLS:
                raise InputError(
                    "belief must return a list of 1 to {maximum:,} numbers.", maximum=_MAX_CELLS
                )
        heights /= max(heights.max(), 1.0)
        return Bars(space.centres(len(heights)), heights, mark("{learner}: its belief"))

    def explain(self, turn: Turn) -> Explanation:
        told = Message("{text}", text=turn.notes)
        return Explanation(Message("Your method chose x."), told)
