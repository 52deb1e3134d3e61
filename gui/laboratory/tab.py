"""The frame that both laboratories share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget

from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.laboratory.pictures import Picture, Pictures
from antomata.gui.laboratory.playback_bar import PlaybackBar
from antomata.gui.laboratory.player import Player
from antomata.gui.widgets.controls import GAP, Card, Label, column, scrolling
from antomata.gui.widgets.notice import Notice
from antomata.gui.widgets.presets import PresetChoice
from antomata.gui.widgets.step_panel import StepPanel
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message
from antomata.models.core.timeline import Frame
from antomata.models.experiments.store.files import presets

_READABLE_SPEED = 5


class LaboratoryTab[E: Experiment, Snapshot](QWidget):
    """Settings on the left, pictures in the middle, explanation on the right, playback below.

    A subclass adds cards to `left` and `right`, calls `lay_out`, and sets `explanation`.
    """

    preset_chosen = Signal(str)
    """The window opens it, once it has asked about unsaved work."""

    explanation: StepPanel
    first_speed: ClassVar[float]
    fastest_speed: ClassVar[float]
    """The last notch of the speed slider before "as fast as possible"."""

    def __init__(self, experiment: E) -> None:
        super().__init__()
        self.player = Player(experiment, self.first_speed, self)
        self.bar = PlaybackBar(self.player, self.fastest_speed)
        self.pictures = Pictures()
        self.notice = Notice(self.pictures)
        self.presets = PresetChoice(tr("Preset"), tr("A ready-made set-up"), tr("Your own set-up"))
        self._about = Label(role="muted", wrap=True)
        self.left = column(Card(self.presets, self._about, title=tr("Preset")))
        self.right = column()
        self.right_foot = column()
        """Lies at the bottom of the right side, however tall the cards above it are."""
        self.left_side, self.right_side = _side(self.left), _side(self.right, self.right_foot)
        self._splitter = QSplitter(Qt.Orientation.Horizontal, handleWidth=GAP)
        for at, part in enumerate((self.left_side, self.pictures, self.right_side)):
            self._splitter.addWidget(part)
            self._splitter.setStretchFactor(at, int(part is self.pictures))
        self._splitter.setCollapsible(1, False)
        layout = column(self._splitter, self.bar, margin=GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.guide: QWidget | None = None
        self.filled: Picture | None = None
        """The picture that has the whole tab, if one has."""
        self.is_recorded = False
        """While steps are photographed for an animation, nothing moves between them."""
        self._with_explanation = self._shows_settings = self._shows_charts = False
        self._drawn: Frame[E, Snapshot] | None = None
        self._was_hurried = False
        self._list_presets()
        self._fit_sides()
        self.presets.activated.connect(self._choose_preset)
        self.notice.cancelled.connect(self.player.cancel)
        self.player.frame_changed.connect(self.redraw)
        self.player.state_changed.connect(self._show_state)
        self.player.settings_changed.connect(self._show_preset)
        self.player.ordered.connect(self.notice.forget_message)
        self.player.failed.connect(self.notice.show_error)
        theme.changed.connect(self._fit_sides)
        theme.changed.connect(self.redraw)

    def lay_out(self, pictures: Sequence[Picture], top: float, left: float) -> None:
        self.pictures.hold(pictures, top, left)
        self._share_room()

    def draw(self, frame: Frame[E, Snapshot]) -> None:
        """Show a frame, from it alone: `player.settings` may already be those of the next run."""
        raise NotImplementedError

    def take_over(self, earlier: Self) -> None:
        """Go on from where the laboratory that this one replaces stands."""
        self.player.take_over(earlier.player)
        if earlier.notice.error:
            self.notice.show_error(earlier.notice.error)

    def has_left(self, preset: Any) -> bool:
        """Whether the settings are no longer what the preset's description speaks of."""
        return False

    @property
    def lesson_seconds(self) -> float:
        """How long a lesson's run should take."""
        return 15

    @property
    def hurried(self) -> bool:
        """Whether steps pass too fast to be read, as they do on the way to a distant one too."""
        player = self.player
        if player.playing:
            return player.speed > _READABLE_SPEED
        return player.caught_up and not player.settled

    def change(self, values: dict[str, Any]) -> bool:
        """`player.change` for controls with no field to flag. Says whether it was taken."""
        try:
            self.player.change(values)
        except InputError as error:
            self.notice.show_error(error)
            return False
        return True

    def set_guide(self, guide: QWidget | None) -> None:
        """Show a lesson in the place of the settings, or with None, the settings again."""
        if guide is self.guide:
            return
        if self.guide:
            self.guide.hide()
            self.guide.setParent(self)
            self.guide.deleteLater()
        self.guide = guide
        self.player.stop_at(())
        if guide:
            self._splitter.insertWidget(0, guide)
            self._splitter.setCollapsible(0, False)
        self._fit_sides()

    def drop_guide(self) -> None:
        self.set_guide(None)

    def toggle_settings(self) -> None:
        self._shows_settings, self.filled = self.left_side.isHidden(), None
        self._share_room()

    def toggle_charts(self) -> None:
        self._shows_charts, self.filled = not self._shows_charts, None
        self._share_room()

    def fill(self, picture: Picture | None, with_explanation: bool = False) -> None:
        """Give one picture the whole tab, or with None, bring the rest back."""
        self.filled, self._with_explanation = picture, with_explanation
        self._share_room()

    def redraw(self) -> None:
        if self.player.frame and self.isVisible():
            self._drawn, self._was_hurried = self.player.frame, self.hurried
            self.draw(self.player.frame)

    def showEvent(self, event: QShowEvent) -> None:
        self.player.wake()
        self.redraw()

    def _show_state(self) -> None:
        player = self.player
        if player.doing or (player.frame is None and not player.settled):
            doing, share = player.doing or (Message("Preparing…"), 0.0)
            self.notice.show_progress(doing, share)
        else:
            self.notice.end_progress()
        if self.hurried != self._was_hurried and self._drawn is player.frame:
            self.redraw()

    def _list_presets(self) -> None:
        for name, preset in presets(self.player.settings.kind).items():
            if not preset.axes:
                self.presets.offer(preset, name)
        self._show_preset()

    def _show_preset(self) -> None:
        settings = self.player.settings
        namesakes = [p for p in presets(settings.kind).values() if p.title == settings.title]
        if any(map(self.has_left, namesakes)):
            settings = replace(settings, title="", description="")
        self.presets.follow(settings)
        self._about.setText(tr(settings.description))
        self._about.setVisible(bool(settings.description))

    def _choose_preset(self) -> None:
        name = self.presets.currentData()
        self._show_preset()
        self.preset_chosen.emit(name)

    def _fit_sides(self) -> None:
        """On a projector the main picture has the room, unless a lesson speaks of the others."""
        self._shows_settings = not (theme.presenting or self.guide)
        self._shows_charts = not theme.presenting or self.guide is not None
        self._share_room()

    def _share_room(self) -> None:
        """Three side columns would leave the pictures no room, so the explanation gives way."""
        is_whole, main = self.filled is None, next(iter(self.pictures.all), None)
        self.pictures.show_only(self.filled or (None if self._shows_charts else main))
        self.left_side.setVisible(is_whole and self._shows_settings)
        has_room = not (self.guide and self._shows_settings)
        self.right_side.setVisible(has_room if is_whole else self._with_explanation)
        if self.guide:
            self.guide.setVisible(is_whole)
        side = 20 * theme.text_size
        self._splitter.setSizes([*([round(1.15 * side)] if self.guide else []), side, 1, side])


def _side(cards: QLayout, *foot: QLayout) -> QScrollArea:
    holder = QWidget()
    holder.setLayout(column(cards, None, *foot, gap=0))
    return scrolling(holder)
