"""Painting a window in a turn of its own, apart from the action that changed it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from gui.common.chores import Chore

_EXPOSING = (QEvent.Type.Expose, QEvent.Type.Paint, QEvent.Type.Resize)
_painted: list[QObject] = []


def is_screen_painted() -> bool:
    """False while a widget is painted for a screenshot, which cannot wait for a later turn."""
    return bool(_painted)


def pace(window: QWidget) -> None:
    if not window.findChild(_Pacer, options=Qt.FindChildOption.FindDirectChildrenOnly):
        _Pacer(window)


def _paint(window: QObject, event: QEvent) -> None:
    _painted.append(window)
    try:
        window.event(event)
    finally:
        _painted.pop()


class _Pacer(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._painting = Chore(self)
        window.installEventFilter(self)
        if surface := window.windowHandle():
            surface.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.UpdateRequest and window.isWidgetType():
            self._painting.soon(partial(_paint, window, QEvent(kind)))
        elif kind in _EXPOSING and window.isWindowType():
            _paint(window, event)
        else:
            return False
        return True
