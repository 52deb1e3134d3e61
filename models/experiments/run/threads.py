"""Computing chunks on this machine's cores."""

from collections import deque
from threading import Event, Lock, Thread
from typing import Any

from antomata.models.core import registry
from antomata.models.core.errors import Cancelled
from antomata.models.core.simulation import Simulation
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, Stride
from antomata.models.experiments.plan.points import Plan
from antomata.models.experiments.run.chunks import Chunk, cut
from antomata.models.experiments.run.workers import Workers
from antomata.models.experiments.store.results import BatchResults, Block

_STRIDE_SECONDS = 0.1


class Threads(Workers):
    """Each thread takes whole chunks. The last chunks share out the threads that have none."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self._threads = threads
        self._lanes: list[Thread] = []
        self._waiting: deque[Chunk] = deque()
        self._begun: dict[int, tuple[Chunk, Simulation[Any, Any]]] = {}
        self._preparing = Lock()
        self._doing: Message | None = None
        self._stop = Event()

    def prepare(self, plan: Plan, progress: Progress) -> None:
        progress(Message("Compiling, if this is the first run"), 0.0)
        registry.warm_up(plan.points[0].experiment, progress)

    def begin(self, results: BatchResults, sizes: list[int]) -> None:
        self._waiting.extend(cut(results, sizes))
        for lane in range(min(self._threads, len(self._waiting))):
            self._lanes.append(Thread(target=self._work, args=(lane, results.plan), daemon=True))
        for thread in self._lanes:
            thread.start()

    def end(self) -> None:
        self._stop.set()
        for thread in self._lanes:
            thread.join()

    def under_way(self) -> tuple[Message | None, float]:
        begun = [simulation for _, simulation in list(self._begun.values())]
        runs = sum(each.experiment.runs * each.step / each.experiment.length for each in begun)
        return None if begun else self._doing, runs

    def unfinished(self) -> tuple[Block, int] | None:
        begun = [each for each in self._begun.values() if each[1].step]
        if not begun:
            return None
        chunk, simulation = max(begun, key=lambda each: each[1].step)
        return chunk.block(simulation.results()), simulation.step

    def _work(self, lane: int, plan: Plan) -> None:
        stride = Stride(_STRIDE_SECONDS)
        while not self._stop.is_set():
            try:
                chunk = self._waiting.popleft()
            except IndexError:
                return
            try:
                self.finished.put(self._compute(lane, chunk, stride))
            except BaseException as error:
                self.fail(error, plan, chunk.point)
                return

    def _compute(self, lane: int, chunk: Chunk, stride: Stride) -> Block:
        # One at a time and on all threads, so that chunks find shared sources already learned.
        with self._preparing:
            self._hear(None, 0.0)
            simulation = registry.start(chunk.experiment, self._threads, self._hear)
            self._doing = None
        self._begun[lane] = chunk, simulation
        while simulation.remaining:
            if self._stop.is_set():
                raise Cancelled
            busy = sum(thread.is_alive() or not thread.ident for thread in self._lanes)
            simulation.threads = -(-self._threads // busy)
            try:
                stride.take(simulation.advance, simulation.remaining)
            except BaseException:
                del self._begun[lane]  # It stands between two steps, and has no results.
                raise
        del self._begun[lane]
        return chunk.block(simulation.results())

    def _hear(self, doing: Message | None, _share: float) -> None:
        self._doing = doing
        if self._stop.is_set():
            raise Cancelled
