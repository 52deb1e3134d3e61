"""What a learner is: its settings, three compiled rules, a picture and an explanation.

A learner's file has a named tuple of its constants and arrays, on which the rules dispatch.
Each array has a row for each run.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from numpy.typing import NDArray

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.explanation import Explanation, Turn
from antomata.models.automata.pictures import Picture
from antomata.models.core.settings import Method
from antomata.models.jit import Dispatch
from antomata.models.jit.rng import Streams

LearnerState = dict[str, NDArray[Any]]
"""All that a learner changes as it learns."""


@Dispatch
def choose(automaton: Any, run: int, streams: Streams, step: int) -> float:
    """The action of one run. Steps count from 1."""
    raise NotImplementedError


@Dispatch
def update(automaton: Any, run: int, action: float, reward: float, step: int) -> Any:
    """Learn from the answer, and return the working as the learner's `Notes`."""
    raise NotImplementedError


@Dispatch
def outline(automaton: Any, run: int) -> tuple[float, float, float]:
    """Where a run is looking: the low end, the centre and the high end."""
    raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Learner(Method, ABC):
    Notes: ClassVar[Any]
    """The named tuple of floats that `update` returns."""
    takes_real: ClassVar[bool] = True
    """Whether it can learn from real-valued feedback as well as from yes and no."""
    block: ClassVar[int] = 128
    """The most runs to step together. Their memory should fit the processor's cache."""
    cost: ClassVar[int] = 1
    """About how many times as long as a compiled rule one of its steps takes."""

    @abstractmethod
    def initial_state(self, runs: int, space: ActionSpace) -> LearnerState:
        """The memory before the first step."""

    @abstractmethod
    def automaton(self, memory: LearnerState, space: ActionSpace, binary: bool) -> Any:
        """The named tuple that the compiled rules work on, sharing `memory`'s arrays."""

    @abstractmethod
    def picture(self, automaton: Any, space: ActionSpace) -> Picture:
        """The first run, sharing no array with `automaton`."""

    @abstractmethod
    def explain(self, turn: Turn) -> Explanation:
        """Put the engine's record of a step into words. Nothing is worked out again."""

    def begin(self, memory: LearnerState, streams: Streams, space: ActionSpace) -> None:
        """Complete the memory with what depends on each run's stream."""

    def stepping(self, automaton: Any) -> AbstractContextManager[None]:
        """Return the context in which the compiled loop runs."""
        return nullcontext()

    def notes(self, automaton: Any, numbers: Sequence[float]) -> Any:
        """Return the record of the last step, from the `numbers` that `update` gave."""
        return self.Notes(*map(float, numbers[: len(self.Notes._fields)]))

    def on_arms(self, arms: int) -> Self:
        """Return the learner as it plays so many arms. One with a grid has a cell for each."""
        return self

    def with_fast_settings(self) -> Self:
        """Return a copy whose settings learn in the few dozen answers that a person will give."""
        return self
