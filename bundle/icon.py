"""The program's icon as a bitmap, which PyInstaller turns into each system's format."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from antomata.resources import RESOURCES


def write_icon(path: Path) -> None:
    drawing = QImageReader(str(RESOURCES / "icons" / "antomata.svg"))
    drawing.setScaledSize(QSize(512, 512))
    if not drawing.read().save(str(path)):
        raise SystemExit(f"The icon could not be drawn: {drawing.errorString()}")
