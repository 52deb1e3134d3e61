"""The one playback bar of both laboratories."""

import math
import secrets
from bisect import bisect_left
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QFontMetrics

from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.laboratory.player import Player
from antomata.gui.widgets.controls import Button, Card, IconButton, Label, Slider, row
from antomata.gui.widgets.fields import NumbersField
from antomata.gui.widgets.form import Binding
from antomata.models.core.experiment import Experiment
from antomata.models.core.settings import parameters

_SPEEDS = [factor * 10.0**power for power in range(-1, 6) for factor in (1, 2, 5)]


class PlaybackBar(Card):
    def __init__(self, player: Player[Any], fastest: float) -> None:
        """Above the speed `fastest` comes "as fast as possible"."""
        super().__init__(margin=6)
        self._player = player
        self.speeds = [*(speed for speed in _SPEEDS if speed <= fastest), math.inf]
        self.play = Button("", "", player.toggle, primary=True)
        self.reset = IconButton("reset", tr("Reset"), tr("Start again (Ctrl+R)"), player.reset)
        self.back = IconButton("back", tr("Back"), tr("One step back (,)"), player.back)
        self.step = IconButton("step", tr("Step"), tr("One step forward (.)"), player.step)
        self.back.setAutoRepeat(True)
        self.step.setAutoRepeat(True)
        self.timeline = Slider(tr("Timeline"), tr("Drag to any moment of the run"))
        self.timeline.valueChanged.connect(self._seek)
        self.speed = Slider(tr("Speed"), tr("Steps a second ([ and ])"))
        self.speed.setRange(0, len(self.speeds) - 1)
        self.speed.setPageStep(3)
        self.speed.setFixedWidth(110)
        self.speed.valueChanged.connect(self._set_speed)
        self.seed = NumbersField(parameters(Experiment)["seed"], unit_steps=True)
        self._position, self._pace = Label(), Label()
        dice = IconButton("dice", tr("New seed"), tr("Draw a new seed"), self._draw_seed)
        seed_flag = Binding(player, "seed", self.seed)
        line = row(self.reset, self.back, self.play, self.step, gap=4)
        for group in (
            (self.timeline, self._position),
            (Label(tr("Speed"), "muted"), self.speed, self._pace),
            (Label(tr("Seed"), "muted"), self.seed, dice, seed_flag),
        ):
            line.addSpacing(10)
            for widget in group:
                line.addWidget(widget, int(widget is self.timeline))
        self.body.addLayout(line)
        player.state_changed.connect(self._show_state)
        player.frame_changed.connect(self._show_position)
        player.settings_changed.connect(self._fit_labels)
        theme.changed.connect(self._fit_labels)
        self._fit_labels()
        self._show_state()

    @property
    def _steps_per_notch(self) -> int:
        """A slider counts in 32 bits."""
        return self._player.settings.length // 2**30 + 1

    def _seek(self, notch: int) -> None:
        self._player.seek(notch * self._steps_per_notch)

    def _set_speed(self, notch: int) -> None:
        self._player.set_speed(self.speeds[notch])

    def _draw_seed(self) -> None:
        self._player.change({"seed": secrets.randbelow(100_000)})

    def _position_text(self, step: int) -> str:
        return f"{tr('Step')} {step:,} / {self._player.settings.length:,}"

    def _fit_labels(self) -> None:
        """Fixed widths keep the bar still, and spare the window a layout at each frame."""
        metrics = QFontMetrics(theme.font())
        widest = self._position_text(self._player.settings.length).replace("1", "0")
        self._position.setFixedSize(metrics.horizontalAdvance(widest) + 6, metrics.height())
        self._pace.setFixedWidth(metrics.horizontalAdvance(f"{self.speeds[-2]:,.0f}/s  "))
        self.play.setFixedWidth(7 * theme.text_size)
        self.seed.setFixedWidth(6 * theme.text_size)
        self._show_position()

    def _show_state(self) -> None:
        if self._player.playing:
            self.play.relabel(tr("Pause"), tr("Pause (Space)"), "pause")
        else:
            self.play.relabel(tr("Play"), tr("Play (Space)"), "play")
        speed = self._player.speed
        with QSignalBlocker(self.speed):
            self.speed.setValue(bisect_left(self.speeds, speed))
        self._pace.setText(tr("top") if math.isinf(speed) else f"{speed:,g}/s")
        self._show_position()

    def _show_position(self) -> None:
        player = self._player
        step = player.frame.step if player.frame else 0
        self._position.setText(self._position_text(step))
        if not self.timeline.isSliderDown() and (player.playing or player.settled):
            with QSignalBlocker(self.timeline):
                notches = -(-player.settings.length // self._steps_per_notch)
                self.timeline.setRange(0, notches)
                self.timeline.setPageStep(max(1, notches // 10))
                self.timeline.setValue(step // self._steps_per_notch)
