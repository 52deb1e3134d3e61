"""A plot as PNG, SVG or PDF at a chosen size, or on the clipboard."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QDialog, QGraphicsItem

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.plot.view import SceneView
from antomata.gui.widgets.controls import Button, column, row, show_error
from antomata.gui.widgets.dialogs import ask_save_path
from antomata.gui.widgets.form import Form
from antomata.models.core.errors import InputError
from antomata.models.core.settings import Settings, setting
from antomata.models.core.storage import write_file

_SHARPNESS = 2
"""A PNG has this many pixels for each of the screen's, and says so in its resolution."""


@dataclass(frozen=True, kw_only=True)
class Picture(Settings):
    format: Literal["PNG", "SVG", "PDF"] = setting(
        "PNG", "Format", "SVG and PDF stay sharp at any size."
    )
    width: int = setting(800, "Width", "In pixels, at 96 an inch.", minimum=200, maximum=4000)
    height: int = setting(500, "Height", "In pixels, at 96 an inch.", minimum=120, maximum=4000)


@contextmanager
def _resized(plot: SceneView, size: QSize) -> Iterator[None]:
    """Lay the plot out for `size`, with no cached pixels that would stand in for vectors."""
    before = plot.size()
    cached = {item: item.cacheMode() for item in plot.items()}
    try:
        for item in cached:
            item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        _resize(plot, size)
        yield
    finally:
        _resize(plot, before)
        for item, mode in cached.items():
            item.setCacheMode(mode)


def _resize(plot: SceneView, size: QSize) -> None:
    plot.resize(size)
    for _ in range(2):  # The legend's height follows from the width.
        plot.centralLayout.activate()


def _paint(plot: SceneView, size: QSize, device: QPaintDevice) -> None:
    with _resized(plot, size), theme.painting_on(device), QPainter(device) as painter:
        plot.paint_on(painter)


def _image(plot: SceneView, size: QSize) -> QImage:
    image = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    _paint(plot, size, image)
    image.setDotsPerMeterX(round(_SHARPNESS * 96 / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def copy_picture(plot: SceneView, size: QSize) -> None:
    QGuiApplication.clipboard().setImage(_image(plot, size))


def render_picture(plot: SceneView, picture: Picture) -> Callable[[], bytes]:
    """Draw the plot as the screen shows it."""
    size = QSize(picture.width, picture.height)
    if picture.format == "PNG":
        return partial(_png, _image(plot, size))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if picture.format == "SVG":
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(size)
        svg.setViewBox(QRect(0, 0, picture.width, picture.height))
        svg.setTitle(plot.accessibleName())
        svg.setDescription("")
        _paint(plot, size, svg)
    else:
        pdf = QPdfWriter(buffer)
        pdf.setResolution(96)
        exact = QPageSize.SizeMatchPolicy.ExactMatch
        pdf.setPageSize(
            QPageSize(QSizeF(size.width() / 96, size.height() / 96), QPageSize.Unit.Inch, "", exact)
        )
        pdf.setPageMargins(QMarginsF())
        _paint(plot, size, pdf)
    return partial(bytes, bytes(buffer.data().data()))


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


class ExportDialog(QDialog):
    def __init__(self, plot: SceneView, name: str) -> None:
        super().__init__(plot.window())
        self.setWindowTitle(tr("Export picture"))
        self.setMinimumWidth(22 * theme.text_size)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._plot, self._name = plot, name
        plot.destroyed.connect(self.reject)
        self._picture = Editable(Picture(), self)
        self._writer = Task(self)
        self._writer.finished.connect(self.accept)
        self._writer.failed.connect(self._refuse)
        copy = Button(tr("Copy"), tr("Put the picture on the clipboard"), self._copy)
        save = Button(tr("Save…"), tr("Save the picture as a file"), self._save, primary=True)
        self.setLayout(column(Form(self._picture), row(None, copy, save), margin=16, gap=12))

    def _copy(self) -> None:
        self.setFocus()  # Commits a size that is still being typed.
        picture = self._picture.settings
        copy_picture(self._plot, QSize(picture.width, picture.height))
        self.accept()

    def _save(self) -> None:
        self.setFocus()
        picture = self._picture.settings
        suffix = f".{picture.format.lower()}"
        if path := ask_save_path(self, self._name, {suffix: picture.format}):
            content = render_picture(self._plot, picture)
            self._writer.start(lambda _: write_file(path, content()))

    def _refuse(self, error: InputError) -> None:
        show_error(self, error)
