"""What stands in place of the results until there are any."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal

from antomata.gui.base.task import Task
from antomata.gui.base.text import method_names, tr
from antomata.gui.experiments.sheet import title_of
from antomata.gui.widgets.controls import Button, Card, Label, row
from antomata.gui.widgets.dialogs import ask_folder
from antomata.models.core.experiment import PROBLEM, Experiment
from antomata.models.experiments.plan.names import setting_title
from antomata.models.experiments.run.study import latest_folder


class Welcome(Card):
    run_requested = Signal()
    open_requested = Signal(Path)

    def __init__(self) -> None:
        super().__init__(margin=40)
        self._title, self._about = Label(role="title", wrap=True), Label(role="muted", wrap=True)
        for label in (self._title, self._about):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.run = Button(
            tr("Run"), tr("Run the experiment"), self.run_requested.emit, "play", True
        )
        folder = Button(
            tr("Open results…"), tr("Open a results folder"), self._ask_folder, "folder"
        )
        self.reopen = Button(
            tr("Last results"),
            tr("Show the experiment that you ran last, even if it was cut short"),
            self._reopen,
            "reset",
        )
        self.reopen.hide()
        self.body.setSpacing(14)
        self.body.addStretch(2)
        self.body.addWidget(self._title)
        self.body.addWidget(self._about)
        self.body.addLayout(row(None, self.run, folder, self.reopen, None))
        self.body.addStretch(3)
        self._latest: Path | None = None
        finder = Task(self)
        finder.finished.connect(self._offer_latest)
        finder.start(lambda _: latest_folder())

    def show_question(self, experiment: Experiment) -> None:
        self._title.setText(title_of(experiment))
        lines = [tr(experiment.description), ""] if experiment.description else []
        lines += [
            tr(
                "{count:,} values of {setting}",
                count=len(axis.values),
                setting=tr(setting_title(experiment, axis.key)),
            )
            if axis.key != PROBLEM
            else tr("Problems: {count:,}", count=len(axis.values))
            for axis in experiment.axes
        ]
        lines.append(tr("Methods: {names}", names=", ".join(method_names(experiment))))
        lines.append(tr("{runs:,} runs of each", runs=experiment.runs))
        self._about.setText(
            "\n".join(
                [*lines, "", tr("Figures, a table and tests fill in here as the runs finish.")]
            )
        )

    def show_running(self, running: bool) -> None:
        self.run.setEnabled(not running)

    def _offer_latest(self, path: Path | None) -> None:
        self._latest = path
        self.reopen.setVisible(path is not None)

    def _reopen(self) -> None:
        self.open_requested.emit(self._latest)

    def _ask_folder(self) -> None:
        if path := ask_folder(self, tr("Open a results folder")):
            self.open_requested.emit(path)
