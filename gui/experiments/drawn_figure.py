"""A figure as a journal gets it: drawn by matplotlib, shown as a picture, and exported."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import Button, column, row, show_error
from antomata.gui.widgets.dialogs import ask_save_path
from antomata.gui.widgets.form import Form
from antomata.models.core.errors import InputError
from antomata.models.core.storage import write_file
from antomata.models.experiments.analysis.shapes import Figure
from antomata.models.experiments.report.look import MILLIMETRES_AN_INCH, Look

_SCREEN_DPI, _PRINT_DPI = 96, 300
_RESIZE_MILLISECONDS = 120


def _rendered(
    title: str, figure: Figure, look: Look, file_format: str, dpi: float, dark: bool = False
) -> bytes:
    from antomata.models.experiments.report.drawing import draw, render  # Slow to import.

    return render(draw([(title, figure)], look.inches, tr, look, dark), file_format, dpi, dark)


class DrawnFigure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(160, 110)
        self.image = QImage()
        self._shown: tuple[str, Figure, Look | None] | None = None
        self._task = Task(self)
        self._task.finished.connect(self._take)
        self._pause = QTimer(self, singleShot=True, interval=_RESIZE_MILLISECONDS)
        self._pause.timeout.connect(self._draw)
        theme.changed.connect(self._pause.start)

    @property
    def settled(self) -> bool:
        return not (self._task.running or self._pause.isActive())

    def show_figure(self, title: str, figure: Figure, look: Look | None = None) -> None:
        """Without a `look`, it fills the widget in the window's type size."""
        self._shown = title, figure, look
        self.setAccessibleName(title)
        self._pause.start()

    def _draw(self) -> None:
        if not (self._shown and self.isVisible()):
            return
        title, figure, look = self._shown
        pixels, dark = np.array(self.size().toTuple()), theme.dark and look is None
        if look is None:
            width, height = (pixels * MILLIMETRES_AN_INCH / _SCREEN_DPI).clip(40, 600).tolist()
            look = Look(width=width, height=height, font_size=0.66 * theme.text_size)
        dpi = float(min(pixels / look.inches)) * self.devicePixelRatioF()
        self._task.start(lambda _: _rendered(title, figure, look, "png", dpi, dark))

    def _take(self, content: bytes) -> None:
        self.image = QImage.fromData(content)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pause.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._pause.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRect(
            QPoint(), self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        area.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, self.image)


class FigureExport(QDialog):
    def __init__(self, title: str, figure: Figure, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("Export picture"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title, self._figure = title, figure
        self.look = Editable(Look(), self)
        self.look.settings_changed.connect(self._show)
        self._preview = DrawnFigure()
        self._preview.setMinimumSize(QSize(40, 28) * theme.text_size)
        self._writer, self._copier = Task(self), Task(self)
        self._writer.finished.connect(self.accept)
        self._writer.failed.connect(self._refuse)
        self._copier.finished.connect(self._put_on_clipboard)
        copy = Button(tr("Copy"), tr("Put the picture on the clipboard"), self._copy)
        self.save = Button(tr("Save…"), tr("Save the picture as a file"), self._save, primary=True)
        layout = row(
            self._preview, column(Form(self.look), None, row(copy, self.save)), margin=16, gap=16
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._show()

    def _show(self) -> None:
        self._preview.show_figure(self._title, self._figure, self.look.settings)

    def _content(self, file_format: str) -> Callable[[], bytes]:
        self.setFocus()  # Commits a size that is still being typed.
        return partial(
            _rendered, self._title, self._figure, self.look.settings, file_format, _PRINT_DPI
        )

    def _copy(self) -> None:
        content = self._content("png")
        self._copier.start(lambda _: content())

    def _put_on_clipboard(self, content: bytes) -> None:
        QGuiApplication.clipboard().setImage(QImage.fromData(content))
        self.accept()

    def _save(self) -> None:
        if path := ask_save_path(self, self._title, {".pdf": "PDF", ".svg": "SVG", ".png": "PNG"}):
            content = self._content(path.suffix[1:].lower())
            self._writer.start(lambda _: write_file(path, content()))

    def _refuse(self, error: InputError) -> None:
        show_error(self, error)
