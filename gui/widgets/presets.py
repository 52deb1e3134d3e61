"""A drop-down list of ready-made experiments."""

from PySide6.QtCore import Qt

from antomata.gui.base.text import as_markup, tr
from antomata.gui.widgets.controls import Choice
from antomata.models.core.experiment import Experiment


class PresetChoice(Choice):
    def __init__(self, name: str, tip: str, otherwise: str) -> None:
        """It shows `otherwise` while the experiment is none of those offered."""
        super().__init__(name, tip)
        self.setPlaceholderText(otherwise)

    def offer(self, preset: Experiment, data: object) -> None:
        self.addItem(tr(preset.title), data)
        tip = as_markup(tr(preset.description))
        self.setItemData(self.count() - 1, tip, Qt.ItemDataRole.ToolTipRole)

    def follow(self, experiment: Experiment) -> None:
        self.setCurrentIndex(self.findText(tr(experiment.title)))
