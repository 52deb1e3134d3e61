"""Saving results in each form. The files are made and written on a worker thread."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.widgets.dialogs import ask_new_folder, ask_save_path
from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import laboratory_for
from antomata.models.core.storage import write_file
from antomata.models.core.text import mark
from antomata.models.core.work import Progress
from antomata.models.experiments.analysis.summary import Summary, summarize
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.report.tidy import as_csv, trace
from antomata.models.experiments.run.batch import save_results
from antomata.models.experiments.store.files import write_experiment

_TITLES = {
    "report.html": mark("Report (HTML)…"),
    "summary.csv": mark("Table (CSV)…"),
    "comparison.csv": mark("Ranks and tests (CSV)…"),
    "table.tex": mark("Table (LaTeX)…"),
    "runs.csv": mark("Every run (CSV)…"),
    "sources.csv": mark("Sources (CSV)…"),
    "steps.csv": mark("Mean curves over the steps (CSV)…"),
    "run-steps.csv": mark("Every run over the steps (CSV)…"),
}


class ExportMenu(QMenu):
    saved = Signal(Path)
    failed = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        shown: Callable[[], Summary],
        run: Callable[[], Experiment],
    ) -> None:
        """`run` gives the chosen run, as an experiment."""
        super().__init__(parent)
        self._window, self._shown, self._run = parent, shown, run
        self._writers: list[Task] = []
        self.addAction(tr("Results folder, with everything…"), self._ask_folder)
        self.addSeparator()
        self._files = {
            name: self.addAction(tr(title), self._ask_file) for name, title in _TITLES.items()
        }
        self._trace = self.addAction(tr("Each action of the chosen run (CSV)…"), self._ask_trace)
        self.addSeparator()
        self.addAction(tr("Experiment file, to run elsewhere…"), self._ask_experiment)
        self.aboutToShow.connect(self._hide_what_is_missing)

    @property
    def settled(self) -> bool:
        return not any(task.running for task in self._writers)

    def take_over(self, earlier: ExportMenu) -> None:
        for writer in earlier._writers:
            self._idle_writer().take_over(writer)

    def save_folder(self, path: Path) -> None:
        summary = self._shown()
        self._write(path, lambda _: save_results(summary.results, summary.baseline, path))

    def save_file(self, name: str, path: Path) -> None:
        summary = self._shown()

        def write(_progress: Progress) -> None:
            write_file(path, EXPORTS[name](summarize(summary.results, summary.baseline)))

        self._write(path, write)

    def save_trace(self, path: Path) -> None:
        run = self._run()
        self._write(path, lambda progress: write_file(path, as_csv(trace(run, progress))))

    def _hide_what_is_missing(self) -> None:
        self._trace.setVisible(bool(laboratory_for(self._shown().experiment.kind).trace_columns))
        self._files["comparison.csv"].setVisible(self._shown().experiment.is_comparison)
        self._files["sources.csv"].setVisible(self._shown().results.has_sources)

    def _ask_folder(self) -> None:
        name = self._shown().experiment.title or "results"
        if path := ask_new_folder(self._window, tr("Choose a new or empty folder"), name):
            self.save_folder(path)

    def _ask_file(self) -> None:
        name = next(Path(name) for name, action in self._files.items() if action is self.sender())
        if path := ask_save_path(self._window, name.stem, {name.suffix: name.suffix[1:].upper()}):
            self.save_file(name.name, path)

    def _ask_trace(self) -> None:
        if path := ask_save_path(self._window, f"run {self._run().first_run}", {".csv": "CSV"}):
            self.save_trace(path)

    def _ask_experiment(self) -> None:
        summary = self._shown()
        experiment = summary.baseline.written_into(summary.results.plan)
        name = experiment.title or "experiment"
        if path := ask_save_path(self._window, name, {".toml": tr("Experiment")}):
            self._write(path, lambda _: write_experiment(experiment, path))

    def _idle_writer(self) -> Task:
        """Each write has a task to itself, since starting a task drops its earlier work."""
        task = next((task for task in self._writers if not task.running), None)
        if task is None:
            task = Task(self)
            task.finished.connect(self.saved)
            task.failed.connect(self.failed)
            self._writers.append(task)
        return task

    def _write(self, path: Path, write: Callable[[Progress], None]) -> None:
        def work(progress: Progress) -> Path:
            write(progress)
            return path

        self._idle_writer().start(work)
