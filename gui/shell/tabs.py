"""The window's tabs. Each is built when it is first shown."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import column
from antomata.models.core.text import mark

_TABS = {
    "automata": (mark("Continuous automata"), "antomata.gui.automata.tab:AutomataTab"),
    "transfer": (mark("TSP transfer"), "antomata.gui.tsp.tab:TransferTab"),
    "experiments": (mark("Experiments"), "antomata.gui.experiments.tab:ExperimentsTab"),
    "learn": (mark("Learn"), "antomata.gui.lessons.tab:LearnTab"),
    "tuner": (mark("Tuner"), "antomata.gui.tuner.tab:TunerTab"),
}


class Tabs(QTabWidget):
    entered = Signal()
    """Another tab is in view."""

    def __init__(self, make: Callable[[str, Any, Any], QWidget]) -> None:
        """`make` gets a tab's name, its class, and the tab that it replaces, if there is one."""
        super().__init__()
        self.setAccessibleName("Antomata")
        self._make = make
        self.built: dict[str, Any] = {}
        self._outdated: set[str] = set()
        self._pages = {name: column() for name in _TABS}
        for name, layout in self._pages.items():
            page = QWidget()
            page.setLayout(layout)
            self.addTab(page, tr(_TABS[name][0]))
        self.currentChanged.connect(self._enter)

    @property
    def name(self) -> str:
        """The name of the tab in view."""
        return list(_TABS)[self.currentIndex()]

    def show_tab(self, name: str) -> Any:
        self.setCurrentIndex(list(_TABS).index(name))
        self._enter()
        return self.built[name]

    def translate(self) -> None:
        """Have each tab built again in the present language. Until then it goes on working."""
        self._outdated = set(self.built)
        for index, (title, _) in enumerate(_TABS.values()):
            self.setTabText(index, tr(title))
        self._enter()

    def _enter(self) -> None:
        name, earlier = self.name, self.built.get(self.name)
        if earlier is None or name in self._outdated:
            self._outdated.discard(name)
            tab = self.built[name] = self._make(name, resolve_name(_TABS[name][1]), earlier)
            if earlier:
                earlier.hide()
                earlier.deleteLater()
            self._pages[name].addWidget(tab)
            tab.show()
        self.entered.emit()
