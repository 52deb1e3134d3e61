"""A learner that is stepped by ask and tell, so that a person or a program is its environment."""

import numpy as np

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Turn
from antomata.models.automata.learners.base import Learner, choose, outline, update
from antomata.models.automata.run_statistics import RECENT
from antomata.models.automata.snapshot import AutomataSnapshot, LastStep, LearnerView, Trace
from antomata.models.core.errors import InputError
from antomata.models.jit.rng import make_streams


class Agent:
    """One run of a learner. It uses the rules of the engine as plain Python, and compiles nothing.

    >>> agent = antomata.agent("band", (0, 100))
    >>> action = agent.ask()
    >>> agent.tell(abs(action - 60) < 10)
    """

    def __init__(self, learner: Learner, space: ActionSpace, binary: bool, seed: int) -> None:
        self.learner, self.space, self.binary = learner, space, binary
        self.streams = make_streams(seed, learner.name, range(1, 2))
        learner.begin(memory := learner.initial_state(1, space), self.streams, space)
        self._automaton = learner.automaton(memory, space, binary)
        self._asked: float | None = None
        self._turn: Turn | None = None
        self._history: list[tuple[float, ...]] = []

    @property
    def step(self) -> int:
        """The number of rewards that it has been told."""
        return len(self._history)

    @property
    def centre(self) -> float:
        """The middle of where it is looking, which is its best guess."""
        return float(outline(self._automaton, 0)[1])

    @np.errstate(all="ignore")  # The random stream overflows by design.
    def ask(self) -> float:
        """Return the next action. It stays the same until its reward has been told."""
        if self._asked is None:
            with self.learner.stepping(self._automaton):
                action = choose(self._automaton, 0, self.streams, self.step + 1)
            self._asked = float(np.clip(action, self.space.floor, self.space.ceiling))
        return self._asked

    @np.errstate(all="ignore")
    def tell(self, reward: float) -> None:
        """Learn from the last action's reward: yes or no if `binary`, and otherwise from 0 to 1."""
        if self._asked is None:
            raise InputError("Ask for an action before telling its reward.")
        if self.binary and reward not in (0, 1):
            raise InputError("The reward must be 0 or 1. For other values, pass binary=False.")
        if not 0 <= reward <= 1:
            raise InputError("The reward must lie between 0 and 1.")
        action, reward, step = self._asked, float(reward), self.step + 1
        with self.learner.stepping(self._automaton):
            notes = update(self._automaton, 0, action, reward, step)
        self._turn = Turn(step, action, reward, self.learner.notes(self._automaton, notes))
        self._history.append((action, reward, *outline(self._automaton, 0)))
        self._asked = None

    def snapshot(self) -> AutomataSnapshot:
        """Return what the window draws. The curve is unknown, so there are no measures."""
        history, nothing = np.reshape(self._history, (-1, 5)), np.empty((1, 0), np.float32)
        trace = Trace(np.arange(1, self.step + 1), *history.T.astype(np.float32))
        last = self._turn and LastStep(self.learner, self._turn, np.nan, self._turn.reward)
        picture, recent = self.learner.picture(self._automaton, self.space), history[-RECENT:, :2]
        measures = nothing, nothing, nothing
        view = LearnerView(self.learner, "", picture, recent, trace, last, *measures, {})
        curve = np.empty(0), np.empty(0), trace.steps[:0], np.empty(0)
        return AutomataSnapshot(self.step, self.space, self.binary, (0, 1), *curve, False, (view,))
