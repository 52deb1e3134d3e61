"""Running a plan to its end, wherever its chunks are computed."""

from pathlib import Path
from queue import Empty
from time import perf_counter

from antomata.models import VERSION
from antomata.models.core.text import Message
from antomata.models.core.work import Progress, silent
from antomata.models.experiments.analysis.summary import Baseline, summarize
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.report import export_folder
from antomata.models.experiments.run.chunks import chunk_sizes
from antomata.models.experiments.run.workers import Workers
from antomata.models.experiments.store.folder import Folder
from antomata.models.experiments.store.imported import read_imported
from antomata.models.experiments.store.results import BatchResults, Block

_POLL_SECONDS = 0.2


class Batch:
    """The runs of one plan, for the window, the commands and scripts alike.

    `results` holds every run that has finished, however `run` ends.
    """

    def __init__(self, results: BatchResults) -> None:
        self.results = results
        self.seconds = 0.0
        self._folder: Folder | None = None

    def keep_in(self, path: Path, accept_edited_code: bool = True) -> None:
        """Take up the runs in a results folder, and save each further one there as it finishes.

        Unless `accept_edited_code`, runs that this release computed with other code are refused.
        """
        self._folder = Folder(path, self.results.plan)
        self.results = self._folder.results()
        if self.results.provenance.version == VERSION and not accept_edited_code:
            self.results = self._folder.results(ours_only=True)

    def write_report(self, per_step: bool = False) -> None:
        """Write the report and the tables of the finished runs into the folder."""
        if self._folder and self.results.runs:
            export_folder(self._folder, summarize(self.results), per_step)

    def run(self, workers: Workers, progress: Progress = silent) -> None:
        """Compute the runs that are lacking."""
        if self.results.complete:
            return
        read_imported(self.results.plan)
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
                if self._folder:  # First, so that no run is shown as done and then lost.
                    self._folder.keep(blocks)
            finally:
                self.results = self.results.including(blocks)
        return error


def save_results(results: BatchResults, baseline: Baseline, path: Path) -> None:
    """Write finished runs, and the inputs that they ran on, into a results folder."""
    folder = Folder(path, make_plan(baseline.written_into(results.plan)), results.provenance)
    there = folder.results(ours_only=True)
    lacking = [block for point, block in results.blocks.items() if there.missing(point)]
    folder.keep(lacking)
    export_folder(folder, summarize(there.including(lacking)))
