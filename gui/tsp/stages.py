"""Where a run with sources stands: sampling, the two stages of transfer, and learning."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from antomata.gui.base.text import tr
from antomata.gui.laboratory.player import Player
from antomata.gui.widgets.controls import Label, describe, row
from antomata.models.tsp.experiment import Stage, TransferExperiment

_GAP = 3


class StageStrip(QWidget):
    """Marks the present stage, and shows the others if there is room. A click goes to a stage."""

    def __init__(self, player: Player[TransferExperiment]) -> None:
        super().__init__()
        self._player = player
        self._stage: Stage | None = None
        self.buttons: dict[Stage, QToolButton] = {}
        self._arrows: list[Label] = []
        line = row(None, gap=_GAP)
        for stage, name, tip in (
            (Stage.SAMPLING, tr("Sample"), tr("The ants explore the target without help")),
            (Stage.SIMILARITY, tr("Compare"), tr("Stage I: how like the target is each source?")),
            (Stage.SELECTION, tr("Transfer"), tr("Stage II: each source gives its fittest edges")),
            (Stage.LEARNING, tr("Learn"), tr("The ants learn, drawn to the transferred edges")),
        ):
            button = self.buttons[stage] = describe(QToolButton(), name, tip)
            button.setText(name)
            button.setCheckable(True)
            button.clicked.connect(partial(self._go_to, stage))
            if len(self.buttons) > 1:
                self._arrows.append(Label("›", "muted"))
                line.addWidget(self._arrows[-1])
            line.addWidget(button)
        line.addStretch(1)
        self.setLayout(line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_stage(self._stage)

    def show_stage(self, stage: Stage | None) -> None:
        """None for a run without sources, which has no stages."""
        self._stage = stage
        for each, button in self.buttons.items():
            button.setChecked(each == stage)
            button.setVisible(each == stage or self._has_room(*self.buttons.values()))
        for arrow in self._arrows:
            arrow.setVisible(self._has_room(*self.buttons.values(), *self._arrows))

    def _has_room(self, *parts: QWidget) -> bool:
        """It is asked anew for each part, since showing one can resize the strip."""
        needed = sum(part.sizeHint().width() + _GAP for part in parts)
        return self._stage is not None and needed <= self.width()

    def _go_to(self, stage: Stage) -> None:
        self.show_stage(self._stage)
        sampling_steps = self._player.settings.sampling_steps
        steps = {
            Stage.SIMILARITY: sampling_steps - 1,
            Stage.SELECTION: sampling_steps,
            Stage.LEARNING: sampling_steps + 1,
        }
        self._player.seek(steps.get(stage, 1))
