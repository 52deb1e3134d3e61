"""The TSP transfer laboratory."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from PySide6.QtWidgets import QWidget

from antomata.gui.base.text import tr
from antomata.gui.laboratory.pictures import Picture
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.tsp.charts.convergence import ConvergenceChart
from antomata.gui.tsp.charts.keeping import KeepingCard
from antomata.gui.tsp.charts.paper import AntQPaperFigures
from antomata.gui.tsp.charts.sources import SourceBars
from antomata.gui.tsp.contest import ContestDialog
from antomata.gui.tsp.explanation import StepExplanation
from antomata.gui.tsp.history import UndoHistory
from antomata.gui.tsp.intake import Intake
from antomata.gui.tsp.map_card import MapCard
from antomata.gui.tsp.map_lists import SourceCard, TargetCard
from antomata.gui.tsp.pane_painter import TransferFrame
from antomata.gui.tsp.results import SolverTable
from antomata.gui.widgets.controls import Button, Card, Fold, row
from antomata.gui.widgets.form import Form
from antomata.gui.widgets.methods import MethodList
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.snapshot import TransferSnapshot


class TransferTab(LaboratoryTab[TransferExperiment, TransferSnapshot]):
    explanation: StepExplanation
    first_speed = 10
    fastest_speed = 200

    def __init__(self, experiment: TransferExperiment) -> None:
        super().__init__(experiment)
        self.history = UndoHistory(self)
        self.intake = Intake(self, self.history)
        self._build_left()
        self._build_pictures()
        self._build_right()

    def take_over(self, earlier: Self) -> None:
        super().take_over(earlier)
        self.history.past, self.history.future = earlier.history.past, earlier.history.future
        self.history.changed.emit()
        self.map.take_over(earlier.map)

    @property
    def lesson_seconds(self) -> float:
        """Each move of a followed ant needs time to be seen."""
        settings = self.player.settings
        return 2 * settings.length if settings.follow else super().lesson_seconds

    def set_guide(self, guide: QWidget | None) -> None:
        """A lesson needs the room of the buttons for the table."""
        super().set_guide(guide)
        for button in (self.figures, self.contest):
            button.setVisible(guide is None)

    def open_files(self, paths: Sequence[Path]) -> None:
        self.intake.open_files(paths)

    def paste(self, text: str) -> None:
        self.intake.paste(text)

    def draw(self, frame: TransferFrame) -> None:
        snapshot = frame.snapshot
        self.sources.show_sources(snapshot.sources)
        self.map.show_frame(frame, self.sources.overlaid)
        shown = self.map.method_index
        is_solved = snapshot.methods[shown].tour is not None
        self.target.show_target(snapshot.target, is_solved, not frame.settings.title)
        self.convergence.show_snapshot(snapshot, frame.ghost)
        self.results.show_snapshot(snapshot, frame.settings)
        if self.results.currentIndex().row() != shown:
            self.results.select(shown)
        self.bars.show_snapshot(snapshot)
        self.keeping.show_method(snapshot.methods[shown], shown)
        self._worth.setVisible(bool(snapshot.sources) and self.keeping.isHidden())
        self.explanation.show_snapshot(snapshot, shown, self.hurried, self.map.asking.city)

    def _build_left(self) -> None:
        self.target = TargetCard(self.intake, self._keep_as_source)
        self.sources = SourceCard(self.intake, self.history)
        self.sources.overlay_changed.connect(self._show_overlays)
        self.methods = MethodList(self.player)
        fold = Fold(tr("Transfer"), tr("Show or hide the settings of transfer"))
        transfer = Form(self.player, "transfer")
        transfer.hide()
        fold.toggled.connect(transfer.setVisible)
        for card in (
            self.target,
            self.sources,
            Card(self.methods, title=tr("Methods")),
            Card(Form(self.player, names=["iterations", "runs"]), fold, transfer, title=tr("Run")),
        ):
            self.left.addWidget(card)

    def _build_pictures(self) -> None:
        self.map = MapCard(self, self.history)
        self.map.view_changed.connect(self.redraw)
        self.intake.opened.connect(self.map.editor.expect)
        self.convergence = ConvergenceChart()
        self.results = SolverTable()
        self.results.row_selected.connect(self.map.choose_method)
        self.figures = Button(
            tr("The paper's figures"),
            tr("Run these maps as the paper does, and draw its figures"),
            self._show_figures,
            "chart",
        )
        self.contest = Button(
            tr("Beat the ants"),
            tr("Draw your own tour on a small map"),
            self._play_contest,
            "person",
        )
        table = Card(self.results, row(self.figures, self.contest, gap=4), margin=6)
        pictures = [
            Picture(tr("The map"), self.map, self.map.panes),
            Picture(tr("Convergence"), Card(self.convergence, margin=4), self.convergence),
            Picture(tr("Results"), table, self.results),
        ]
        self.pictures.least_width = 41
        self.lay_out(pictures, 0.66, 0.495)

    def _build_right(self) -> None:
        self.bars = SourceBars()
        self.explanation = StepExplanation()
        self._worth = Card(self.bars, title=tr("What each source is worth"))
        self.keeping = KeepingCard(self.player)
        self.right.addWidget(self.keeping)
        self.right.addWidget(self._worth)
        self.right.addWidget(Card(self.explanation, title=tr("This step")))

    def _show_overlays(self) -> None:
        self.redraw()
        self.map.plot.reframe()

    def _keep_as_source(self) -> None:
        assert self.player.frame is not None
        snapshot = self.player.frame.snapshot
        self.intake.keep_solved(snapshot.target, snapshot.methods[self.map.method_index].tour)

    def _show_figures(self) -> None:
        AntQPaperFigures(self.player.experiment, self).show()

    def _play_contest(self) -> None:
        ContestDialog(self.player.settings.seed, self).open()
