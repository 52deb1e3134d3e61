"""The large map, with the controls for what it shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from antomata.gui.base.icons import icon
from antomata.gui.base.text import method_names, tr
from antomata.gui.base.theme import method_inks, theme
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.tsp.beside import BesideButton
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.editor import CityEditor
from antomata.gui.tsp.history import UndoHistory
from antomata.gui.tsp.motion import stage_seconds
from antomata.gui.tsp.one_ant import Asking
from antomata.gui.tsp.pane_painter import PanePainter, TransferFrame, View
from antomata.gui.tsp.panes import MAX_PANES, Panes
from antomata.gui.tsp.saving import SaveButton
from antomata.gui.tsp.scene import PARTS
from antomata.gui.tsp.stages import StageStrip
from antomata.gui.widgets.controls import Card, Choice, IconButton, Label, row
from antomata.models.core.errors import InputError
from antomata.models.tsp.editing.setups import with_edited_target
from antomata.models.tsp.experiment import MAX_FOLLOWED_CITIES, Stage, TransferExperiment
from antomata.models.tsp.io.inline import can_edit
from antomata.models.tsp.snapshot import TransferSnapshot

_ANT_SPEED = 0.5


class MapCard(Card):
    view_changed = Signal()
    """Another method, or other parts of it, should be drawn."""

    def __init__(
        self, laboratory: LaboratoryTab[TransferExperiment, TransferSnapshot], history: UndoHistory
    ) -> None:
        super().__init__(margin=4)
        self._laboratory, self._player, self._history = laboratory, laboratory.player, history
        self._looks: list[tuple[str, str]] = []
        self._is_new = True
        self._is_following = False
        self._step = 0
        self.plot = MapPlot(tr("Map"))
        self.panes = Panes(self.plot)
        self._painter = PanePainter(self.panes)
        self.asking = Asking(self.panes)
        self.asking.changed.connect(self.view_changed)
        self.methods = Choice(tr("Method on the map"), tr("Whose tour and ants the map shows"))
        self.methods.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.methods.setMinimumWidth(6 * theme.text_size)
        self.methods.activated.connect(self.view_changed)
        self.stages = StageStrip(self._player)
        self.editor = CityEditor(self.panes, self._player, history)
        self.editor.drafted.connect(self.view_changed)
        self.editor.refused.connect(laboratory.notice.show_error)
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
        self.body.addWidget(self.panes, 1)
        self.body.addWidget(self._hint)
        history.changed.connect(self._show_history)
        theme.changed.connect(self._paint_methods)
        self._player.state_changed.connect(self._follow_player)
        self._player.opened.connect(self._expect_new)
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
            action.setChecked(part != "transferred")
            action.toggled.connect(self.view_changed)
        whole = IconButton("fit", tr("Show all"), tr("Show the whole map (0)"), self._show_all)
        self.save = SaveButton(self.plot)
        self.save.failed.connect(self._laboratory.notice.show_error)
        self.beside = BesideButton()
        self.beside.changed.connect(self.view_changed)
        self.follow = IconButton(
            "ant", tr("Follow one ant"), tr("Follow one ant, city by city"), self._toggle_following
        )
        self.follow.setCheckable(True)
        return [self.undo, self.redo, self.edit, self.follow, self.beside, parts, whole, self.save]

    def take_over(self, earlier: MapCard) -> None:
        self._is_new, self._is_following = earlier._is_new, earlier._is_following
        self._list_methods(self._player.settings)
        self.methods.setCurrentIndex(min(earlier.method_index, self.methods.count() - 1))
        self.beside.chosen = earlier.beside.chosen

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
        self._follow_frame(frame)
        self.stages.show_stage(snapshot.stage if snapshot.sampling_steps else None)
        at, player = self.method_index, self._player
        beside = [] if draft else self.beside.offer(frame, self._looks, at)
        view = View(
            self._parts(frame),
            overlaid,
            draft,
            self.asking.city,
            player.speed if player.playing else None,
            is_still=self._laboratory.is_recorded or self._laboratory.hurried,
            is_edited=editing,
        )
        plots = [*self.panes.open(len(beside)), self.plot]
        for plot, (kind, index) in zip(plots, [*beside, ("method", at)], strict=True):
            if kind == "source":
                self._painter.show_source(plot, snapshot.sources[index], index)
                plot.tool = None
            else:
                self._painter.show_method(plot, frame, index, self._looks[index], view)
                plot.tool = self.editor if editing else self.asking if self._is_following else None
            shape = Qt.CursorShape.CrossCursor if plot.tool else Qt.CursorShape.ArrowCursor
            plot.viewport().setCursor(shape)
        self.save.offer(None if draft else snapshot.methods[at].tour)

    def _expect_new(self) -> None:
        self._is_new = True

    def _follow_frame(self, frame: TransferFrame) -> None:
        """Open an experiment on the maps that it names, and slow down for a followed ant."""
        settings, player = frame.settings, self._player
        if self._is_new and player.caught_up:
            self._is_new = False
            named = [at - 1 for at in settings.side_by_side if 0 < at <= len(settings.solvers)]
            self.beside.chosen = [("method", at) for at in named[:MAX_PANES] if len(named) > 1]
            if named:
                self.methods.setCurrentIndex(named[:MAX_PANES][-1])
        if frame.step != self._step or (self.asking.city or 0) >= settings.follow:
            self._step, self.asking.city = frame.step, None
        self.follow.setChecked(bool(settings.follow))
        if self._is_following != bool(settings.follow):
            self._is_following = bool(settings.follow)
            if not self._laboratory.guide:
                player.set_speed(_ANT_SPEED if settings.follow else self._laboratory.first_speed)

    def _toggle_following(self) -> None:
        assert self._player.frame is not None
        settings, snapshot = self._player.settings, self._player.frame.snapshot
        self.follow.setChecked(self._is_following)
        if self._is_following:
            self._laboratory.change({"follow": 0})
        elif len(snapshot.target) > MAX_FOLLOWED_CITIES:
            error = InputError(
                "An ant can be followed on up to {maximum} cities. The preset “Follow one ant” "
                "has such a map.",
                maximum=MAX_FOLLOWED_CITIES,
            )
            self._laboratory.notice.show_error(error)
        else:
            edited = with_edited_target(snapshot.target, settings.sources, snapshot.sources)
            values = edited if settings.city_changes else {}
            self._laboratory.change(values | {"follow": len(snapshot.target)})

    def _parts(self, frame: TransferFrame) -> set[str]:
        """Return the parts that are on and apply now, and "turns" in a stage of transfer."""
        parts = {part for part, action in self.parts.items() if action.isChecked()}
        still = parts - {"ants", "choice"}
        if self.edit.isChecked() or self.editor.draft or frame.step in (0, frame.settings.length):
            return still
        if frame.snapshot.stage in (Stage.SIMILARITY, Stage.SELECTION):
            return still if self._laboratory.is_recorded else still | {"turns"}
        if self._laboratory.is_recorded:
            return parts - {"ants"}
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

    def _follow_player(self) -> None:
        player, settings = self._player, self._player.settings
        seconds = stage_seconds(len(settings.sources), player.speed)
        stages = (
            (settings.sampling_steps - 1, settings.sampling_steps)
            if settings.sampling_steps
            else ()
        )
        player.linger(dict.fromkeys(stages, seconds))

    def _set_editing(self, editing: bool) -> None:
        if editing and not (self.plot.city_map and can_edit(self.plot.city_map)):
            self.edit.setChecked(False)
            self._laboratory.notice.show_error(
                InputError(
                    "Cities can be edited only where two coordinates decide the distances, "
                    "and the round has no start, end or fixed legs."
                )
            )
            return
        self._hint.setVisible(editing)
        self._delete.setVisible(editing)
        if editing:
            self.plot.point_at(None)
            self.plot.setFocus()
        else:
            self.editor.release()
            self.plot.reframe()
        self.view_changed.emit()

    def _show_all(self) -> None:
        for plot in self.panes.shown:
            plot.reframe()
            plot.go_home()

    def _show_history(self) -> None:
        for button in (self.undo, self.redo):
            button.setVisible(bool(self._history.past or self._history.future))
        self.undo.setEnabled(bool(self._history.past))
        self.redo.setEnabled(bool(self._history.future))
