"""What is dropped on the window, or pasted into it."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent


def accept_drag(event: QDragEnterEvent) -> None:
    """Accept files and text."""
    if event.mimeData().hasUrls() or event.mimeData().hasText():
        event.acceptProposedAction()


def paths_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
