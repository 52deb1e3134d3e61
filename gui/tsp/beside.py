"""The menu of the maps that stand beside the main one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from antomata.gui.base.text import as_caption, tr
from antomata.gui.tsp.pane_painter import TransferFrame
from antomata.gui.tsp.panes import MAX_PANES
from antomata.gui.widgets.controls import IconButton

Subject = tuple[str, int]
"""Either "source" or "method", and its position."""


class BesideButton(IconButton):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__("panes", tr("Side by side"), tr("Show other methods or sources beside it"))
        self.setPopupMode(self.ToolButtonPopupMode.InstantPopup)
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self.list_subjects)
        self.chosen: list[Subject] = []
        """All that is on show, with the main map's method last."""
        self._names: dict[Subject, str] = {}
        self._main: Subject = ("method", 0)

    def offer(self, frame: TransferFrame, looks: list[tuple[str, str]], main: int) -> list[Subject]:
        """Take up the run's sources and methods, and return those to show beside `main`."""
        self._main = ("method", main)
        self._names = {("source", at): each.name for at, each in enumerate(frame.snapshot.sources)}
        self._names |= {("method", at): name for at, (name, _) in enumerate(looks)}
        if self._main not in self.chosen:
            self.chosen = [*self.chosen[:-1], self._main]
        self.chosen.sort(key=self._main.__eq__)
        return self._beside

    @property
    def _beside(self) -> list[Subject]:
        return [each for each in self._names if each in self.chosen and each != self._main]

    def list_subjects(self) -> None:
        self.menu().clear()
        beside = self._beside
        for subject, name in self._names.items():
            text = tr("Source {map}", map=name) if subject[0] == "source" else name
            action = self.menu().addAction(as_caption(text))
            action.setCheckable(True)
            action.setChecked(subject in beside or subject == self._main)
            action.setEnabled(
                subject in beside or (subject != self._main and len(beside) < MAX_PANES - 1)
            )
            action.triggered.connect(partial(self._toggle, subject))

    def _toggle(self, subject: Subject) -> None:
        self.chosen = [*{*self._beside} ^ {subject}, self._main]
        self.changed.emit()
