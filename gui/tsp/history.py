"""Changes to the maps, which can be undone."""

from collections import deque
from typing import Any

from PySide6.QtCore import QObject, Signal

from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.models.tsp.editing.setups import Values
from antomata.models.tsp.experiment import TransferExperiment

_MAX_STEPS = 100


class UndoHistory(QObject):
    """Opening another experiment starts a new history."""

    changed = Signal()

    def __init__(self, laboratory: LaboratoryTab[TransferExperiment, Any]) -> None:
        super().__init__(laboratory)
        self._laboratory = laboratory
        self.past: deque[Values] = deque(maxlen=_MAX_STEPS)
        self.future: deque[Values] = deque()
        self._expected = self._maps()
        self._changing = False
        laboratory.player.settings_changed.connect(self._follow)

    @property
    def settings(self) -> TransferExperiment:
        return self._laboratory.player.settings

    def apply(self, values: Values) -> bool:
        """Say whether the change was taken. With other maps, it is no longer the preset."""
        if values == self._present(values):
            return True
        taken = self._make(values | {"title": "", "description": ""}, self.past)
        if taken:
            self.future.clear()
            self.changed.emit()
        return taken

    def note(self, before: Values) -> None:
        """Make a change that has been made elsewhere one that can be undone."""
        self.past.append(before)
        self.future.clear()
        self.changed.emit()

    def undo(self) -> None:
        if self.past:
            self._make(self.past.pop(), self.future)

    def redo(self) -> None:
        if self.future:
            self._make(self.future.pop(), self.past)

    def _present(self, keys: Values) -> Values:
        return {key: getattr(self.settings, key) for key in keys}

    def _maps(self) -> Values:
        return {"target": self.settings.target, "sources": self.settings.sources}

    def _make(self, values: Values, way_back: deque[Values]) -> bool:
        before = self._maps() | self._present(values)
        self._changing = True
        taken = self._laboratory.change(values)
        self._changing = False
        if taken:
            way_back.append(before)
            self._expected = self._maps()
        self.changed.emit()
        return taken

    def _follow(self) -> None:
        maps = self._maps()
        if self._changing or maps == self._expected:
            return
        self._expected = maps
        # A change that could not start brings the maps before it back.
        for steps in (self.past, self.future):
            if steps and all(steps[-1].get(key) == value for key, value in maps.items()):
                steps.pop()
                break
        else:
            self.past.clear()
            self.future.clear()
        self.changed.emit()
