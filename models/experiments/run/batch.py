"""Running a plan to its end, wherever its pieces are computed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from queue import Empty, SimpleQueue
from time import perf_counter

from antomata.models.core.errors import InputError
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, silent
from antomata.models.experiments.plan.points import Plan, error_in_run
from antomata.models.experiments.run.sizing import chunk_sizes
from antomata.models.experiments.store.results import BatchResults, Block

_POLL_SECONDS = 0.2

Keep = Callable[[list[Block]], None]


class Workers(ABC):
    """Computes pieces in the background."""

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
        """After `end`: the runs that got furthest without finishing, and their steps so far."""
        return None

    def fail(self, error: BaseException, plan: Plan, point: int) -> None:
        if isinstance(error, InputError):
            error = error_in_run(error, plan, plan.points[point])
        self.finished.put(error)


class Batch:
    """`results` holds every run that has finished, however `run` ends."""

    def __init__(self, results: BatchResults, keep: Keep = lambda _blocks: None) -> None:
        self.results = results
        self.seconds = 0.0
        self._keep = keep

    def run(self, workers: Workers, progress: Progress = silent) -> None:
        if self.results.complete:
            return
        sizes = chunk_sizes(self.results.plan, progress)
        try:
            workers.prepare(self.results.plan, progress)
            start = perf_counter()
            try:
                workers.begin(self.results, sizes)
                self._watch(workers, progress)
            finally:
                self.seconds = perf_counter() - start
        finally:
            workers.end()
            self._collect(workers, seconds=0)

    def _watch(self, workers: Workers, progress: Progress) -> None:
        plan = self.results.plan
        while not self.results.complete:
            done = self.results.runs
            doing, begun = workers.under_way()
            running = Message("{done:,} of {total:,} runs", done=done, total=plan.runs)
            begun *= len(plan.experiment.methods)
            progress(doing or running, min(1.0, (done + begun) / plan.runs))
            if error := self._collect(workers, _POLL_SECONDS):
                raise error

    def _collect(self, workers: Workers, seconds: float) -> BaseException | None:
        """Keep what finishes within `seconds` all at once, since each write waits for the disk."""
        deadline = perf_counter() + seconds
        lacking = self.results.plan.runs - self.results.runs
        blocks = []
        error = None
        while lacking > 0:
            try:
                item = workers.take(max(0.0, deadline - perf_counter()))
            except Empty:
                break
            if isinstance(item, Block):
                blocks.append(item)
                lacking -= len(item.runs) * len(item.results.outcomes)
            else:
                error, deadline = error or item, 0.0
        if blocks:
            try:
                self._keep(blocks)  # First, so that no run is shown as done and then lost.
            finally:
                self.results = self.results.including(blocks)
        return error
