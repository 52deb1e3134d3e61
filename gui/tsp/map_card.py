"""The large map, with the controls for what it shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from antomata.gui.base.icons import icon
from antomata.gui.base.text import method_names, tr
from antomata.gui.base.theme import method_inks, theme
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.editor import CityEditor
from antomata.gui.tsp.history import UndoHistory
from antomata.gui.tsp.motion import Projector, film_of, stage_seconds
from antomata.gui.tsp.saving import SaveButton
from antomata.gui.tsp.scene import PARTS, Scene, choice_loupe
from antomata.gui.tsp.stages import StageStrip
from antomata.gui.tsp.titles import map_title, tour_title
from antomata.gui.widgets.controls import Card, Choice, IconButton, Label, row
from antomata.models.core.errors import InputError
from antomata.models.core.timeline import Frame
from antomata.models.tsp.experiment import Stage, TransferExperiment
from antomata.models.tsp.io.inline import can_edit
from antomata.models.tsp.snapshot import MethodView, TransferSnapshot

TransferFrame = Frame[TransferExperiment, TransferSnapshot]


class MapCard(Card):
    view_changed = Signal()
    """Another method, or other parts of it, should be drawn."""

    def __init__(
        self, laboratory: LaboratoryTab[TransferExperiment, TransferSnapshot], history: UndoHistory
    ) -> None:
        super().__init__(margin=4)
        self._laboratory, self._player, self._history = laboratory, laboratory.player, history
        self._looks: list[tuple[str, str]] = []
        self._filmed: tuple[MethodView | None, float | None] = None, None
        self.plot = MapPlot(tr("Map"))
        self.plot.stack_header()
        self.methods = Choice(tr("Method on the map"), tr("Whose tour and ants the map shows"))
        self.methods.setMinimumContentsLength(11)
        self.methods.activated.connect(self.view_changed)
        self.stages = StageStrip(self._player)
        self.editor = CityEditor(self.plot, self._player, history)
        self.editor.drafted.connect(self.view_changed)
        self.editor.refused.connect(laboratory.notice.show_error)
        self._projector = Projector(self.plot)
        self._hint = Label(
            tr(
                "Click or Enter adds a city. Drag or arrows move it. Delete removes it. "
                "Ctrl+arrow picks another."
            ),
            "muted",
            wrap=True,
        )
        self._hint.setContentsMargins(8, 0, 8, 2)
        self._hint.hide()
        tools = row(self.methods, self.stages, *self._buttons(), margin=2, gap=2)
        tools.setStretch(1, 1)
        self.body.setSpacing(0)
        self.body.addLayout(tools)
        self.body.addWidget(self.plot, 1)
        self.body.addWidget(self._hint)
        history.changed.connect(self._show_history)
        theme.changed.connect(self._paint_methods)
        self._player.state_changed.connect(self._follow_player)
        self._show_history()
        self._follow_player()
        self.setEnabled(False)  # Until there is a map.

    def _buttons(self) -> list[QToolButton]:
        self.edit = IconButton("edit", tr("Edit cities"), tr("Add, move and delete cities"))
        self.edit.setCheckable(True)
        self.edit.toggled.connect(self._set_editing)
        self._delete = QAction(tr("Delete this city"), self.plot, visible=False)
        self._delete.triggered.connect(self.editor.delete)
        self.plot.insertAction(self.plot.actions()[0], self._delete)
        self.undo = IconButton(
            "undo", tr("Undo"), tr("Undo the last change of a map (Ctrl+Z)"), self._history.undo
        )
        self.undo.setShortcut(QKeySequence("Ctrl+Z"))
        self.redo = IconButton("redo", tr("Redo"), tr("Redo it (Ctrl+Shift+Z)"), self._history.redo)
        self.redo.setShortcut(QKeySequence("Ctrl+Shift+Z"))
        parts = IconButton("eye", tr("Show"), tr("Choose what the map shows"))
        parts.setPopupMode(parts.ToolButtonPopupMode.InstantPopup)
        parts.setMenu(QMenu(parts))
        self.parts: dict[str, QAction] = {}
        for part, title in PARTS.items():
            action = self.parts[part] = parts.menu().addAction(tr(title))
            action.setCheckable(True)
            action.setChecked(True)
            action.toggled.connect(self.view_changed)
        whole = IconButton("fit", tr("Show all"), tr("Show the whole map (0)"), self._show_all)
        self.save = SaveButton(self.plot)
        self.save.failed.connect(self._laboratory.notice.show_error)
        return [self.edit, self.undo, self.redo, parts, whole, self.save]

    @property
    def method_index(self) -> int:
        return max(self.methods.currentIndex(), 0)

    def choose_method(self, index: int) -> None:
        if index < self.methods.count():
            self.methods.setCurrentIndex(index)
            self.view_changed.emit()

    def show_frame(self, frame: TransferFrame, overlaid: Sequence[int]) -> None:
        snapshot, draft, editing = frame.snapshot, self.editor.draft, self.edit.isChecked()
        if editing and not can_edit(draft or snapshot.target):
            self.edit.setChecked(False)  # Which draws again.
            return
        self.setEnabled(True)
        self._list_methods(frame.settings)
        self.stages.show_stage(snapshot.stage if snapshot.sampling_steps else None)
        at, parts = self.method_index, self._parts(snapshot)
        method, (name, ink) = snapshot.methods[at], self._looks[at]
        scene = Scene(snapshot, method, ink, draft)
        scene.compose(parts, overlaid, frame.ghost.methods[at] if frame.ghost else None)
        if frame.settings.runs > 1:
            name = tr("{method} (run {run})", method=name, run=frame.settings.first_run)
        plot, target, tour = self.plot, scene.target, None if draft else method.tour
        plot.set_title(
            map_title(target) if tour is None else tour_title(target, name, method.length)
        )
        plot.set_legend(scene.legend)
        is_edit = editing and plot.city_map and plot.city_map.name == target.name
        plot.show_map(target, scene.layers, reframe=not is_edit)
        plot.show_loupe(choice_loupe(snapshot, method.activity, ink) if "choice" in parts else None)
        self.save.offer(tour)
        self._move(snapshot, method if parts & {"ants", "turns"} else None)

    def _parts(self, snapshot: TransferSnapshot) -> set[str]:
        """Return the parts that are on and apply now, and "turns" in a stage of transfer."""
        parts = {part for part, action in self.parts.items() if action.isChecked()}
        still = parts - {"ants", "choice"}
        if self.edit.isChecked() or self.editor.draft or snapshot.step in (0, snapshot.last_step):
            return still
        if snapshot.stage in (Stage.SIMILARITY, Stage.SELECTION):
            return still | {"turns"} if "transferred" in parts else still
        return still if self._laboratory.hurried else parts

    def _list_methods(self, experiment: TransferExperiment) -> None:
        """A method that has just been ticked comes into view."""
        looks = list(zip(method_names(experiment), method_inks(experiment), strict=True))
        if looks == self._looks:
            return
        names = [name for name, _ in looks]
        before = [self.methods.itemText(at) for at in range(self.methods.count())]
        added = [name for name in names if name not in before]
        multi = [n for n, s in zip(names, experiment.solvers, strict=True) if s.name == "mskt-aq"]
        wishes = [*(added if len(added) == 1 else []), self.methods.currentText(), *multi, names[0]]
        self._looks = looks
        self.methods.clear()
        for name, ink in looks:
            self.methods.addItem(icon("dot", ink), name)
        self.methods.setCurrentIndex(next(names.index(name) for name in wishes if name in names))

    def _paint_methods(self) -> None:
        for at, (_, ink) in enumerate(self._looks):
            self.methods.setItemIcon(at, icon("dot", ink))

    def _move(self, snapshot: TransferSnapshot, method: MethodView | None) -> None:
        """The film of a step is shown once, and anew if the speed changes."""
        speed = self._player.speed if self._player.playing else None
        if method is not self._filmed[0] or speed != self._filmed[1]:
            self._filmed = method, speed
            self._projector.show(film_of(snapshot, method, speed) if method else None)

    def _follow_player(self) -> None:
        player, settings = self._player, self._player.settings
        seconds = stage_seconds(len(settings.sources), player.speed)
        stages = (
            (settings.sampling_steps - 1, settings.sampling_steps)
            if settings.sampling_steps
            else ()
        )
        player.linger(dict.fromkeys(stages, seconds))
        if player.playing:
            self.edit.setChecked(False)

    def _set_editing(self, editing: bool) -> None:
        if editing and not (self.plot.city_map and can_edit(self.plot.city_map)):
            self.edit.setChecked(False)
            self._laboratory.notice.show_error(
                InputError("Cities can be edited only where two coordinates decide the distances.")
            )
            return
        self.plot.tool = self.editor if editing else None
        self.plot.viewport().setCursor(
            Qt.CursorShape.CrossCursor if editing else Qt.CursorShape.ArrowCursor
        )
        self._hint.setVisible(editing)
        self._delete.setVisible(editing)
        if editing:
            self.plot.point_at(None)
            self._player.pause()
            self.plot.setFocus()
        else:
            self.editor.release()
            self.plot.reframe()
        self.view_changed.emit()

    def _show_all(self) -> None:
        self.plot.reframe()
        self.plot.go_home()

    def _show_history(self) -> None:
        self.undo.setEnabled(bool(self._history.past))
        self.redo.setEnabled(bool(self._history.future))
