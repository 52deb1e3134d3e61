"""Starting and ending the graphical program."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from antomata.gui.base.preferences import preferences
from antomata.gui.base.task import end_all_work
from antomata.gui.base.theme import theme
from antomata.gui.shell.appearance import apply_language, is_dark
from antomata.gui.shell.collector import Collector
from antomata.gui.shell.faults import FaultDialog
from antomata.gui.shell.window import Window
from antomata.models.jit.child import Compiler
from antomata.resources import RESOURCES


@contextmanager
def running_window() -> Iterator[Window]:
    """The window, shown, with the process tuned for it. Nothing of it is left afterwards."""
    gc.disable()
    interval = sys.getswitchinterval()
    # A worker that runs Python gives way to drawing sooner. Windows counts whole milliseconds.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0001)
    compiler = Compiler()
    apply_language(preferences().language)
    QApplication.setStyle("Fusion")
    theme.type_size = preferences().type_size
    theme.apply(is_dark(preferences().theme))
    window = Window()
    Collector(window.is_playing, window)
    window.show()
    try:
        yield window
    finally:
        compiler.cancel()
        end_all_work()
        compiler.close()
        window.recovery.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sys.setswitchinterval(interval)
        gc.enable()


class _Application(QApplication):
    file_opened = Signal(list)
    """macOS names a double-clicked file in an event, and not among the arguments."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit([Path(event.file())])
        return super().event(event)


def run(file: Path | None) -> int:
    application = _Application(sys.argv[:1])
    application.setApplicationName("Antomata")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "antomata.svg")))
    with running_window() as window:
        sys.excepthook = FaultDialog(window).report
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Unsaved work is recovered next time.
        application.file_opened.connect(window.open_paths)
        window.begin(file)
        try:
            return application.exec()
        finally:
            sys.excepthook = sys.__excepthook__
