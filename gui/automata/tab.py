"""The continuous automata laboratory."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from antomata.gui.automata.charts.actions import ActionChart
from antomata.gui.automata.charts.measures import MeasureChart
from antomata.gui.automata.charts.response import ResponseChart
from antomata.gui.automata.charts.steps import horizon
from antomata.gui.automata.environment import EnvironmentCard
from antomata.gui.automata.explanation import StepCard
from antomata.gui.automata.guessing import GuessingGame
from antomata.gui.automata.paper import FilaPaperFigures
from antomata.gui.automata.racers import AutomataFrame, racers_of
from antomata.gui.automata.reshaping import Reshaping
from antomata.gui.automata.results import LearnerTable
from antomata.gui.automata.stage import CurvePlot
from antomata.gui.automata.surface import SurfacePlot
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.laboratory.pictures import Picture
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.widgets.controls import GAP, Button, Card, Fold, column
from antomata.gui.widgets.form import Form
from antomata.gui.widgets.methods import MethodList
from antomata.models.automata.experiment import REGRET, SUCCESS_RATE, AutomataExperiment
from antomata.models.automata.snapshot import AutomataSnapshot


class AutomataTab(LaboratoryTab[AutomataExperiment, AutomataSnapshot]):
    first_speed = 500
    fastest_speed = 100_000

    def __init__(self, experiment: AutomataExperiment) -> None:
        self._watched = ""
        self._labels: tuple[str, ...] = ()
        self._frames_drawn = 0
        super().__init__(experiment)
        self._build_left()
        self._build_pictures()
        self._build_right()
        self._begin()
        self.player.opened.connect(self._begin)
        self.player.settings_changed.connect(self._watch_newcomer)

    def has_left(self, preset: AutomataExperiment) -> bool:
        steps = [0, *(edit.step for edit in preset.edits)]
        return all(
            preset.at(step).environment != self.player.settings.environment for step in steps
        )

    def set_guide(self, guide: QWidget | None) -> None:
        super().set_guide(guide)
        self._place_step_card()

    def watch(self, learner: int) -> None:
        """Draw this learner in detail, and explain its steps."""
        self._watched = self._labels[min(learner, len(self._labels) - 1)]
        self.redraw()

    def draw(self, frame: AutomataFrame) -> None:
        snapshot, labels, hurried = frame.snapshot, frame.settings.labels, self.hurried
        focus = labels.index(self._watched) if self._watched in labels else 0
        racers = racers_of(frame.settings, snapshot, frame.ghost)
        # In fast play the lanes take turns with the charts, which grow by a pixel or so a frame.
        self._frames_drawn += 1
        turn = self._frames_drawn % 4 if hurried else None
        is_plant = bool(snapshot.surface and snapshot.surface.is_plant)
        self._main.setCurrentWidget(self.surface if snapshot.surface else self.stage)
        self._minor.setCurrentWidget(self.response if is_plant else self.actions_chart)
        if snapshot.surface:
            self.surface.show_moment(snapshot, snapshot.surface, racers[focus])
        else:
            if turn in (None, 1, 3):
                self.stage.lanes.show_racers(snapshot, racers, focus)
            self.stage.show_moment(snapshot, frame.ghost, racers[focus], marked=not hurried)
        self.step_card.show_step(snapshot, racers[focus], hurried)
        last_step = self._last_step(frame)
        edits = sorted(edit.step for edit in frame.experiment.edits if edit.step)
        self.actions_chart.edits = self.measure_chart.edits = edits
        if turn in (None, 0) and is_plant:
            self.response.show_racer(racers[focus])
        elif turn in (None, 0):
            self.actions_chart.show_racer(frame.settings, snapshot, racers[focus], last_step)
        if turn in (None, 2):
            self.measure_chart.show_racers(snapshot, frame.ghost, racers, focus, last_step)
        if turn is None or self._frames_drawn % 8 == 4:
            self.results.show_racers(racers, focus, snapshot.binary)
            self._results_card.show()

    def _last_step(self, frame: AutomataFrame) -> int:
        """Play starts on an axis with room for its first seconds."""
        soon = 2 * min(self.player.speed, self.fastest_speed) if self.hurried else 0
        furthest = max(frame.step, frame.ghost.step if frame.ghost else 0, int(soon))
        return horizon(furthest, frame.settings.steps)

    def _begin(self) -> None:
        """An experiment opens on its first learner, and on regret if its curve will change."""
        experiment = self.player.experiment
        self._watched, self._labels = "", experiment.labels
        environment = experiment.environment
        typed = environment.source in ("preset", "formula")
        moves = typed and environment.program(environment.space()).moves
        edited = any(edit.key.startswith("environment.") for edit in experiment.edits)
        self.measure_chart.choose(REGRET if moves or edited or environment.second else SUCCESS_RATE)
        for plot in (self.stage, self.surface, self.actions_chart, self.measure_chart):
            plot.go_home()

    def _watch_newcomer(self) -> None:
        before, self._labels = self._labels, self.player.settings.labels
        if self._labels[:-1] == before:
            self._watched = self._labels[-1]

    def _build_left(self) -> None:
        self.environment = EnvironmentCard(self.player)
        self.left.addWidget(self.environment)
        self.methods = MethodList(self.player)
        self.size_form = Form(self.player, names=["runs", "steps"])
        self.size_fold = Fold(tr("Runs and steps"), tr("Show or hide the number of runs and steps"))
        self.size_fold.setMinimumWidth(1)  # Huge numbers are cut short rather than widen the side.
        self.size_fold.toggled.connect(self.size_form.setVisible)
        self.left.addWidget(
            Card(self.methods, self.size_fold, self.size_form, title=tr("Learners"))
        )
        self.size_form.hide()
        self._show_size()
        self.player.settings_changed.connect(self._show_size)

    def _show_size(self) -> None:
        runs, steps = self.player.settings.runs, self.player.settings.steps
        self.size_fold.setText(tr("Runs × steps: {runs:,} × {steps:,}", runs=runs, steps=steps))

    def _build_pictures(self) -> None:
        self.stage = CurvePlot()
        self.stage.chosen.connect(self.watch)
        Reshaping(self.player, self.stage.handles, self.environment)
        self.environment.drawing_began.connect(self.stage.setFocus)
        self.actions_chart = ActionChart()
        self.measure_chart = MeasureChart()
        self.measure_chart.heading.activated.connect(self.redraw)
        self.surface, self.response = SurfacePlot(), ResponseChart()
        self._main, self._minor = QStackedWidget(), QStackedWidget()
        for stack, plots in (
            (self._main, (self.stage, self.surface)),
            (self._minor, (self.actions_chart, self.response)),
        ):
            for plot in plots:
                stack.addWidget(plot)
        pictures = [
            Picture(name, Card(plot, margin=4), plot)
            for name, plot in (
                (tr("The curve"), self._main),
                (tr("The actions"), self._minor),
                (tr("The measure"), self.measure_chart),
            )
        ]
        self.lay_out(pictures, 0.57, 0.44)

    def _build_right(self) -> None:
        self.results = LearnerTable()
        self.results.row_selected.connect(self.watch)
        self.step_card = StepCard()
        self.explanation = self.step_card.panel
        self.figures = Button(
            tr("The paper's figures"),
            tr("Repeat the FILA paper's experiment, and draw its figures and its table"),
            self._show_figures,
            "chart",
        )
        self.game = Button(
            tr("You be the environment"),
            tr("Think of a number, answer yes or no, and watch a learner find it"),
            self._play_game,
            "person",
        )
        self._results_card = Card(self.results, margin=6)
        self.right.addWidget(self._results_card)
        self._results_card.hide()  # Until there is a first frame.
        self._place_step_card()
        theme.changed.connect(self._place_step_card)
        self.right_foot.addSpacing(GAP)
        self.right_foot.addLayout(column(self.figures, self.game, gap=4))

    def _place_step_card(self) -> None:
        """In large type a step's formulas come first, unless a lesson asks about the table."""
        self.right.removeWidget(self.step_card)
        self.right.insertWidget(0 if theme.presenting and not self.guide else 1, self.step_card)

    def _show_figures(self) -> None:
        FilaPaperFigures(self.player.settings.seed, self).show()

    def _play_game(self) -> None:
        self.player.pause()
        GuessingGame(self.player.settings.seed, self).open()
