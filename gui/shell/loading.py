"""Importing, which takes far too long to do on the window's thread in one go."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from pkgutil import walk_packages

from PySide6.QtCore import QObject

from antomata.gui.base.chores import REST, Pieces, calling
from antomata.gui.base.task import Task
from antomata.models.core.registry import KINDS
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.store.files import presets

_LIBRARIES = ("ziamath", "PIL.Image", "scipy.stats")


class Loader(QObject):
    """Loads each thing once, in a worker thread. Its pieces end when that is done."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks: dict[Callable[[Progress], None], Task] = {}

    def models(self) -> Pieces:
        return self._wait_for(_load_models)

    def libraries(self) -> Pieces:
        """Those that no tab needs at first."""
        return self._wait_for(_load_libraries)

    def _wait_for(self, work: Callable[[Progress], None]) -> Pieces:
        if work not in self._tasks:
            self._tasks[work] = Task(self)
            self._tasks[work].start(work)
        while self._tasks[work].running:
            yield REST


def importing(package: str) -> Pieces:
    """For packages that use Qt, whose classes are safe to load only on the window's thread."""
    return calling(partial(import_module, module) for module in _modules(package))


def _modules(package: str) -> Iterator[str]:
    return (each.name for each in walk_packages(import_module(package).__path__, f"{package}."))


def _import_all(modules: Iterable[str], progress: Progress) -> None:
    for module in modules:
        progress(Message(""), 0.0)
        import_module(module)


def _load_models(progress: Progress) -> None:
    _import_all(_modules("models"), progress)
    for kind in KINDS:
        presets(kind)


def _load_libraries(progress: Progress) -> None:
    _import_all(_LIBRARIES, progress)
