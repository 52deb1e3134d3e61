"""The main window: the workspace with its menus, its keys and its size."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent

from antomata.gui.shell.menus import Menus
from antomata.gui.shell.workspace import Workspace
from antomata.gui.widgets.drops import accept_drag

_SIZE = QSize(1440, 860)


class Window(Workspace):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        room = self.screen().availableSize()
        self.resize(room.boundedTo(_SIZE))
        if room.height() < _SIZE.height() + 40:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.menus = Menus(self)
        self.tabs.currentChanged.connect(self._release_focus)

    def set_language(self, choice: str) -> None:
        super().set_language(choice)
        self.menus.deleteLater()
        self.menus = Menus(self)

    def _release_focus(self) -> None:
        """Qt hands the focus to a new tab's first control, which Space would then press."""
        if not self.tabs.tabBar().hasFocus():
            self.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the control in focus is hidden or disabled.

        The next control may be any button, such as Reset, so the window takes the focus itself.
        """
        control = self.focusWidget()
        if control and not (control.isVisible() and control.isEnabled()):
            self.setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that count only if the control in focus has no use for them."""
        if event.key() == Qt.Key.Key_Space and self.laboratory:
            self.laboratory.player.toggle()
        elif event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Left) and self.laboratory:
            player = self.laboratory.player
            player.step() if event.key() == Qt.Key.Key_Right else player.back()
        elif event.key() == Qt.Key.Key_Escape:
            self.menus.presentation.setChecked(False)
        else:
            super().keyPressEvent(event)
