"""The Experiments tab: set a sweep up on the left, and read its results on the right."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.experiments.draft import editable
from antomata.gui.experiments.export_menu import ExportMenu
from antomata.gui.experiments.results_view import ResultsView
from antomata.gui.experiments.setup_panel import SetupPanel
from antomata.gui.experiments.welcome import Welcome
from antomata.gui.laboratory.document import Document
from antomata.gui.widgets.controls import GAP, column, scrolling
from antomata.gui.widgets.notice import Notice
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.analysis.summary import Summary
from antomata.models.experiments.plan.names import seed_title
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.run.study import Study
from antomata.models.experiments.store.folder import DATABASE, EXPERIMENT
from antomata.models.jit.child import is_compiling
from antomata.models.tsp.editing.problems import maps_in

_COMPILING = Message("Compiling, this once…")


class ExperimentsTab(QWidget):
    replay_requested = Signal(object)
    """An experiment of one run, for its laboratory."""

    def __init__(self, setup: Callable[[str], Experiment], document: Document) -> None:
        super().__init__()
        self._document = document
        self.setup = SetupPanel(setup, document)
        self.exports = ExportMenu(self, self._shown, lambda: self.results.chosen_run)
        self.results = ResultsView(self.exports)
        self.welcome = Welcome()
        self.study: Study | None = None
        """The one whose results are shown."""
        self._started: list[Study] = []
        """Where the worker leaves the study that it runs."""
        self._asked: Experiment | None = None
        self._runner, self._reader = Task(self), Task(self)
        self._lay_out()
        self.setup.checked.connect(self._show_ready)
        self.setup.run_bar.button.clicked.connect(self.toggle)
        self.setup.save.clicked.connect(self.save)
        self.welcome.run_requested.connect(self.toggle)
        self.welcome.open_requested.connect(self.open_folder)
        self.results.replay_requested.connect(self.replay_requested)
        self.results.sheet_changed.connect(self._show_results)
        self.exports.saved.connect(self._on_exported)
        self._document.written.connect(self._show_saved)
        self._runner.progressed.connect(self._show_progress)
        self._runner.ended.connect(self._on_ended)
        self._reader.finished.connect(self._on_read)
        for source in (self._runner, self._reader, self.exports):
            source.failed.connect(self.notice.show_error)
        theme.changed.connect(self._fit_side)
        self._show_ready()

    def _lay_out(self) -> None:
        self._pages = QStackedWidget()
        right = QWidget()  # In the stack itself, each page that is shown would cover the notice.
        right.setLayout(column(self._pages))
        self.notice = Notice(right)
        self._splitter = QSplitter(Qt.Orientation.Horizontal, handleWidth=GAP)
        # A scroll area keeps each changed label from repainting the whole window.
        self.setLayout(column(scrolling(self._splitter), margin=GAP))
        for at, part in enumerate((self.setup, right)):
            self._splitter.addWidget(part)
            self._splitter.setStretchFactor(at, at)
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.results)
        self._splitter.setCollapsible(1, False)
        self._fit_side()

    @property
    def settled(self) -> bool:
        """Whether all work that was asked for is done and shown."""
        idle = not (self._runner.running or self._reader.running)
        return idle and all(each.settled for each in (self.setup.draft, self.results, self.exports))

    def take(self, experiment: Experiment, path: Path | None = None) -> None:
        """Make `experiment`, which came from the file `path`, the one that Run runs."""
        self._reader.start(lambda _: (editable(experiment), path))

    def open_folder(self, path: Path) -> None:
        """Open a results folder, or compare the methods on a folder of maps."""
        with suppress(OSError):
            if not any((path / name).exists() for name in (DATABASE, EXPERIMENT)) and maps_in(
                [path]
            ):
                self.setup.add_maps([path])
                return
        self._reader.start(lambda _: Study.read(path.absolute()))

    def take_over(self, earlier: ExperimentsTab) -> None:
        """Go on with the results and the running work of the tab that this one replaces."""
        self.setup.show_document()
        if earlier.study:
            self._show_study(earlier.study, now=True)
        if earlier.notice.error:
            self.notice.show_error(earlier.notice.error)
        self._started = earlier._started
        self._runner.take_over(earlier._runner)
        self._reader.take_over(earlier._reader)
        self.exports.take_over(earlier.exports)
        if self._runner.running:
            self._show_started()

    def save(self) -> None:
        """Save the experiment on the left as a file."""
        self.setup.run_bar.button.setFocus()  # Commits a value that is still being typed.
        self._document.save()

    def toggle(self) -> None:
        """Run the experiment on the left, or stop it."""
        if self._runner.running:
            self._runner.cancel()
            return
        self.setup.run_bar.button.setFocus()
        draft = self.setup.draft
        experiment, plan = draft.settings, draft.plan if draft.settled else None
        users = (
            self.study
            if self._is_shown(experiment) and self.study and self.study.is_users
            else None
        )
        started = self._started = []
        self._asked = experiment

        def work(progress: Progress) -> None:
            started.append(users or Study.of(plan or make_plan(experiment), progress))
            started[0].resume(progress)

        self.notice.dismiss()
        self._runner.start(work)
        self._show_started()

    def toggle_settings(self) -> None:
        self.setup.setVisible(self.setup.isHidden())

    def _is_shown(self, experiment: Experiment) -> bool:
        return self.study is not None and self.study.results.plan.experiment == experiment

    def _shown(self) -> Summary:
        assert self.results.sheet is not None
        return self.results.sheet.summary

    def _show_study(self, study: Study, now: bool) -> None:
        draft, experiment = self.setup.draft, study.results.plan.experiment
        if experiment.tuned and draft.settings is self._asked:  # The forms get the tuned settings.
            draft.replace(experiment)
        if study.results.runs:
            self.results.show_results(study.results, now=now or study is not self.study)
            self.study = study

    def _show_started(self) -> None:
        self.setup.run_bar.show_started()
        self.welcome.show_running(True)

    def _show_progress(self, doing: Message, share: float) -> None:
        self.setup.run_bar.show_progress(_COMPILING if is_compiling() else doing, share)
        for study in self._started:
            self._show_study(study, now=False)

    def _on_ended(self) -> None:
        for study in self._started:
            self._show_study(study, now=True)
        self._started = []
        self.welcome.show_running(False)
        self._show_ready()

    def _on_read(self, read: Study | tuple[Experiment, Path | None]) -> None:
        self.notice.dismiss()
        if not isinstance(read, Study):
            self.setup.open(*read)
        elif self.setup.open(read.results.plan.experiment):
            self._runner.cancel()
            self._started = []
            self._show_study(read, now=True)
            self._show_ready()

    def _show_ready(self) -> None:
        draft = self.setup.draft
        self.welcome.show_question(draft.settings)
        if not self._runner.running:
            done = self.study.results.runs if self.study and self._is_shown(draft.settings) else 0
            self.setup.run_bar.show_ready(draft.plan, draft.error, done)
        self.show_status()

    def _show_results(self) -> None:
        self.show_status()
        if not self._pages.currentIndex():
            self._pages.setCurrentIndex(1)
            self._fit_side()

    def show_status(self) -> None:
        if self.results.sheet is None:
            return
        results = self.results.sheet.summary.results
        experiment = results.plan.experiment
        if results.complete:
            status = tr(
                "{runs:,} runs. {seed}.", runs=results.runs, seed=tr(seed_title(experiment))
            )
        else:
            status = tr("{done:,} of {total:,} runs.", done=results.runs, total=results.plan.runs)
        if experiment != self.setup.draft.settings:
            status += " " + tr("These results are of an earlier set-up than the one on the left.")
        if caveat := results.caveat():
            status += " " + tr(caveat)
        self.results.heading.status.setText(status)

    def _on_exported(self, path: Path) -> None:
        """A results folder or an experiment file holds the question too."""
        document = self._document
        is_kept = (path.is_dir() or path.suffix == ".toml") and self._is_shown(document.experiment)
        if is_kept and document.path is None:
            document.open(document.experiment)
        self._show_saved(path)

    def _show_saved(self, path: Path) -> None:
        self.setup.run_bar.say(tr("Saved {name}", name=path.name))

    def _fit_side(self) -> None:
        """On a projector, results need the whole width."""
        self.setup.setHidden(theme.presenting and self.results.sheet is not None)
        self._splitter.setSizes([22 * theme.text_size, 1])
