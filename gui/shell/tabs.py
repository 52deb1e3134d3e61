"""The window's tabs, built a little at a time so that the window never stalls."""

from collections.abc import Callable, Iterable
from itertools import chain
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from antomata.gui.base.chores import NEXT_TURN, REST, Chore, Pieces, finish
from antomata.gui.base.text import tr
from antomata.gui.shell.loading import Loader, importing
from antomata.gui.widgets.controls import column
from antomata.models.core.text import mark

_TABS = {
    "automata": (mark("Continuous automata"), "antomata.gui.automata", "AutomataTab"),
    "transfer": (mark("TSP transfer"), "antomata.gui.tsp", "TransferTab"),
    "experiments": (mark("Experiments"), "antomata.gui.experiments", "ExperimentsTab"),
    "learn": (mark("Learn"), "antomata.gui.lessons", "LearnTab"),
}


class Tabs(QTabWidget):
    """`make` gets a tab's name and class. The tab's own `build` then fills it, piece by piece."""

    entered = Signal()
    """Another tab is in view, or the one in view has been built."""
    completed = Signal(str, object, object)
    """A tab's name, the tab, and the one that it replaces, if any."""

    def __init__(self, make: Callable[[str, Any], Any], is_quiet: Callable[[], bool]) -> None:
        """Tabs that are out of view are built only while `is_quiet`."""
        super().__init__()
        self.setAccessibleName("Antomata")
        self._make, self._is_quiet = make, is_quiet
        self.built: dict[str, Any] = {}
        self._begun: set[str] = set()
        self._wants_all = False
        self._outdated: dict[str, QWidget] = {}
        self._waiting: list[tuple[str, Callable[[Any], object]]] = []
        self._pages = {name: column() for name in _TABS}
        self._building = {name: self._build(name) for name in _TABS}
        for layout in self._pages.values():
            page = QWidget()
            page.setLayout(layout)
            self.addTab(page, "")
        self._name_tabs()
        self._loader, self._chore = Loader(self), Chore(self)
        self.currentChanged.connect(self._enter)

    @property
    def name(self) -> str:
        """Of the tab in view."""
        return list(_TABS)[self.currentIndex()]

    @property
    def settled(self) -> bool:
        return not self._chore.running

    def turn_to(self, name: str) -> None:
        self.setCurrentIndex(list(_TABS).index(name))

    def show_tab(self, name: str) -> Any:
        """Build it at once if need be."""
        self.turn_to(name)
        finish(self._building[name])
        return self.built[name]

    def visit(self, name: str, *acts: Callable[[Any], object]) -> None:
        """Show a tab, and call each of `acts` with it in a turn of its own, once it is built."""
        self.turn_to(name)
        self._waiting += [(name, act) for act in acts]
        self._go_on()

    def prepare_all(self) -> None:
        self._wants_all = True
        self._go_on()

    def renew_all(self) -> None:
        """Build the tabs again, in the present language."""
        self.complete_begun()
        for tab in self.built.values():
            tab.hide()
        self._outdated |= self.built
        self.built = {}
        self._building = {name: self._build(name) for name in _TABS}
        self._name_tabs()
        self.prepare_all()

    def complete_begun(self) -> None:
        """Half of a tab cannot be deleted safely, since some of its parts have no parent yet."""
        while self._begun:
            finish(self._building[self._begun.pop()])

    def _go_on(self) -> None:
        self._chore.start(self._prepare())

    def _name_tabs(self) -> None:
        for index, (title, *_) in enumerate(_TABS.values()):
            self.setTabText(index, tr(title))

    def _enter(self) -> None:
        if self.name not in self.built:
            self._go_on()
        self.entered.emit()

    def _build(self, name: str) -> Pieces:
        _, package, class_name = _TABS[name]
        yield from importing(package)
        tab = self._make(name, resolve_name(f"{package}.tab:{class_name}"))
        self._begun.add(name)
        tab.hide()
        self._pages[name].addWidget(tab)
        yield None
        yield from tab.build()
        yield None
        _lay_out(tab, self.currentWidget().size())
        yield NEXT_TURN
        self.built[name], outdated = tab, self._outdated.pop(name, None)
        self.completed.emit(name, tab, outdated)
        tab.show()
        self.entered.emit()
        if outdated:
            yield 5 * REST
            outdated.deleteLater()
            yield REST
        self._begun.discard(name)

    def _prepare(self) -> Pieces:
        while self._waiting:
            yield from self._building_of([self._waiting[0][0]])
            yield NEXT_TURN
            name, act = self._waiting.pop(0)
            act(self.built[name])
        yield from self._building_of([self.name])
        if not self._wants_all:
            return
        for rest in chain([REST], self._building_of(_TABS), self._loader.libraries()):
            yield rest
            while not self._is_quiet():
                yield REST

    def _building_of(self, names: Iterable[str]) -> Pieces:
        for name in names:
            if name not in self.built:
                yield from self._loader.models()
            # With `yield from`, dropping this work would end the tab's building for good.
            for rest in self._building[name]:  # noqa: UP028
                yield rest


def _lay_out(tab: QWidget, size: QSize) -> None:
    """Qt lays a hidden widget out for a screenshot, which spares its first showing the work."""
    tab.resize(size)
    tab.grab(QRect(0, 0, 1, 1))
