"""What a batch asks of whatever computes its chunks."""

from abc import ABC, abstractmethod
from queue import SimpleQueue

from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.plan.points import Plan, error_in_run
from antomata.models.experiments.store.results import BatchResults, Block


class Workers(ABC):
    """Computes chunks in the background."""

    def __init__(self) -> None:
        self.finished: SimpleQueue[Block | BaseException] = SimpleQueue()

    @abstractmethod
    def prepare(self, plan: Plan, progress: Progress) -> None:
        """Do what a clock should leave out, such as loading kernels."""

    @abstractmethod
    def begin(self, results: BatchResults, sizes: list[int]) -> None:
        """Start on the runs that `results` lacks, and put each result in `finished`."""

    @abstractmethod
    def end(self) -> None:
        """Stop, and leave no thread or connection behind."""

    def take(self, seconds: float) -> Block | BaseException:
        """Return the next result, or raise `Empty` if none comes within `seconds`."""
        return self.finished.get(timeout=seconds)

    def under_way(self) -> tuple[Message | None, float]:
        """Anything slow that comes before runs, and how many runs' worth is begun but not done."""
        return None, 0.0

    def unfinished(self) -> tuple[Block, int] | None:
        """Return, after `end`, the runs that got furthest without finishing, and their steps."""
        return None

    def fail(self, error: BaseException, plan: Plan, point: int) -> None:
        if isinstance(error, InputError):
            error = error_in_run(error, plan, plan.points[point])
        self.finished.put(error)
