"""Computing chunks on a Dask cluster, whose workers need not share this machine's disk."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from queue import SimpleQueue
from typing import Any

from antomata.models import VERSION
from antomata.models.core import registry
from antomata.models.core.errors import InputError
from antomata.models.core.provenance import Provenance, current
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.plan.points import Plan, make_plan
from antomata.models.experiments.run.chunks import Chunk, cut, grouped
from antomata.models.experiments.run.workers import Workers
from antomata.models.experiments.store.bundle import InputBundle, pack
from antomata.models.experiments.store.results import BatchResults, Block

_CONNECT_SECONDS = 10
_TASKS_A_THREAD = 8


class Cluster(Workers):
    """The scheduler hands the chunks of a lost worker to the others."""

    def __init__(self, address: str) -> None:
        super().__init__()
        self._address = address
        self._client: Any = None
        self._futures: set[Any] = set()
        self._arrivals: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._heard = False

    def prepare(self, plan: Plan, progress: Progress) -> None:
        try:
            from distributed import Client
        except ImportError as error:
            raise InputError(
                'A cluster needs Dask. Install Antomata with its "cluster" extra.'
            ) from error
        # Dask would log each failure with a traceback, beside the message that explains it.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._bundle = pack(plan)
        progress(Message("Connecting to the cluster"), 0.0)
        try:
            self._client = Client(self._address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                'No Dask scheduler answers at "{address}". '
                "Check that it runs, and that the address has the form tcp://HOST:8786.",
                address=self._address,
            ) from error
        # Asking for the version needs none of our code on the other side.
        found = list(self._client.run(version, "antomata", on_error="return").values())
        try:
            found.append(self._client.run_on_scheduler(version, "antomata"))
        except PackageNotFoundError as error:
            found.append(error)
        if any(each != VERSION for each in found):
            raise _other_code()

    def begin(self, results: BatchResults, sizes: list[int]) -> None:
        points = make_plan(self._bundle.experiment).points
        threads = max(1, sum(self._client.nthreads().values()))
        portable = BatchResults(replace(results.plan, points=points), results.blocks)
        tasks = grouped(list(cut(portable, sizes, 2 * threads)), sizes, _TASKS_A_THREAD * threads)
        # As a task, and not as scattered data, the bundle outlives the worker that holds it.
        bundle = self._client.submit(_arrive, self._bundle, pure=False)
        futures = self._client.map(_compute, tasks, bundle=bundle, sender=current(), pure=False)
        self._futures = {bundle, *futures}
        for task, future in zip(tasks, futures, strict=True):
            receive = partial(self._receive, results.plan, task, future)
            future.add_done_callback(lambda _, receive=receive: self._arrivals.put(receive))

    def take(self, seconds: float) -> Block | BaseException:
        # Fetched on Dask's own thread, a result would be awaited for ever once the client closes.
        if self._client is not None and self.finished.empty():
            self._arrivals.get(timeout=seconds)()
        return super().take(0)

    def end(self) -> None:
        if self._client is not None:
            client, self._client = self._client, None
            client.close()

    def under_way(self) -> tuple[Message | None, float]:
        return None if self._heard else Message("Waiting for the cluster's workers"), 0.0

    def _receive(self, plan: Plan, task: list[Chunk], future: Any) -> None:
        from distributed import KilledWorker

        self._heard = True
        try:
            for chunk, result in zip(task, future.result(), strict=False):
                if isinstance(result, Block):
                    self.finished.put(result)
                else:
                    self.fail(result, plan, chunk.point)
        except KilledWorker:
            why = InputError("Some runs ended several workers in turn, perhaps for want of memory.")
            self.finished.put(why)
        except CancelledError, OSError:
            self.finished.put(InputError("The connection to the cluster was lost."))
        except Exception as error:
            self.finished.put(error)
        self._futures.discard(future)


def _other_code() -> InputError:
    return InputError(
        "The scheduler or a worker lacks Antomata, or has other code than this computer. "
        "Install this same version {version} on the scheduler and on every worker.",
        version=VERSION,
    )


def _arrive(bundle: InputBundle) -> InputBundle:
    return bundle


def _compute(
    task: list[Chunk], bundle: InputBundle, sender: Provenance
) -> list[Block | InputError]:
    """Runs on a worker. A chunk that is refused ends the task."""
    if not sender.is_current:
        return [_other_code()]
    blocks: list[Block] = []
    for chunk in task:
        try:
            simulation = registry.start(bundle.supply(chunk.experiment))
            simulation.advance(simulation.remaining)
        except InputError as error:
            return [*blocks, error]
        blocks.append(chunk.block(simulation.results()))
    return [*blocks]
