"""A run as an animated GIF."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce
from heapq import nlargest
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import theme
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.widgets.controls import GAP, Button, Choice, column, row, show_error
from antomata.gui.widgets.dialogs import ask_save_path
from antomata.gui.widgets.form import Form
from antomata.models.core.errors import InputError
from antomata.models.core.settings import Settings, setting
from antomata.models.core.storage import write_file
from antomata.models.core.text import Message
from antomata.models.core.work import Progress

_FRAMES_A_SECOND = 10
_LAST_FRAME_SECONDS = 2
_EXACT_COLOURS = 24


@dataclass(frozen=True, kw_only=True)
class Animation(Settings):
    first: int = setting(0, "First step", "Where the animation begins.", minimum=0)
    last: int = setting(0, "Last step", "Where it ends.", minimum=0)
    seconds: int = setting(6, "Seconds", "How long the animation plays.", minimum=1, maximum=30)
    width: int = setting(800, "Width", "In pixels.", minimum=200, maximum=1600)
    explained: bool = setting(False, "With “This step”", "Put each step's explanation beside it.")


def photograph(widgets: Sequence[QWidget], aside: QWidget | None, width: int) -> Image.Image:
    """Paint `widgets` as they lie in the window, with `aside` to their right, and nothing else."""
    places = [QRect(each.mapTo(each.window(), QPoint()), each.size()) for each in widgets]
    whole = reduce(QRect.united, places)
    if aside:
        widgets, room = [*widgets, aside], QSize(aside.width(), whole.height())
        places.append(QRect(whole.topRight() + QPoint(GAP, 0), room))
        whole = whole.united(places[-1])
    scale = width / whole.width()
    image = QImage(width, round(whole.height() * scale), QImage.Format.Format_RGBX8888)
    image.fill(theme.colour("surface"))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        for widget, place in zip(widgets, places, strict=True):
            corner = place.topLeft() - whole.topLeft()
            QWidget.render(widget, painter, corner, QRegion(), QWidget.RenderFlag.DrawChildren)
    return Image.frombytes("RGB", image.size().toTuple(), bytes(image.bits()), "raw", "RGBX")


def _palette(sample: Image.Image) -> Image.Image:
    """The commonest colours exactly, or backgrounds would be tinted, and a spread of the rest."""
    counts: Any = sample.resize((256, 256), Image.Resampling.NEAREST).getcolors(256 * 256)
    exact = [part for _, colour in nlargest(_EXACT_COLOURS, counts) for part in colour]
    palette = sample.quantize(255 - _EXACT_COLOURS, Image.Quantize.MAXCOVERAGE)
    palette.putpalette([*exact, *(palette.getpalette() or ())])
    return palette


def write_gif(
    path: Path, frames: Sequence[Image.Image], seconds: float, progress: Progress
) -> None:
    """One palette for all frames, so that colours do not flicker and still parts cost nothing."""
    samples = np.vstack([np.asarray(frames[at * (len(frames) - 1) // 3]) for at in range(4)])
    palette = _palette(Image.fromarray(samples[::2]))
    reduced: list[Image.Image] = []
    for frame in frames:
        progress(Message(""), len(reduced) / len(frames))
        reduced.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
    each = round(1000 * seconds / len(frames))
    durations = [each] * (len(frames) - 1) + [max(each, 1000 * _LAST_FRAME_SECONDS)]
    content = io.BytesIO()
    reduced[0].save(
        content,
        "GIF",
        save_all=True,
        append_images=reduced[1:],
        duration=durations,
        loop=0,
        optimize=False,
    )
    write_file(path, content.getvalue())


class AnimationDialog(QDialog):
    """Walks the laboratory's own timeline, photographs each stop, and then goes back."""

    def __init__(self, laboratory: LaboratoryTab[Any, Any]) -> None:
        super().__init__(laboratory)
        self.setWindowTitle(tr("Export animation"))
        self.setMinimumWidth(22 * theme.text_size)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._laboratory, self._player = laboratory, laboratory.player
        self._player.pause()
        self.animation = Editable(Animation(last=self._player.settings.length), self)
        self.picture = Choice(tr("Picture"), tr("What the animation shows"))
        self.picture.addItems([*(each.name for each in laboratory.pictures.all), tr("All of them")])
        self._filled = laboratory.filled
        self._path = Path()
        self._home: int | None = None
        self._stops: list[int] = []
        self._frames: list[Image.Image] = []
        self._camera = QTimer(self, interval=5)
        self._camera.timeout.connect(self._shoot)
        self._writer = Task(self)
        self._writer.finished.connect(self.accept)
        self._writer.failed.connect(self._fail)
        self._player.failed.connect(self.reject)
        self._form, self._bar = Form(self.animation), QProgressBar(textVisible=False)
        self._save = Button(tr("Save…"), tr("Record the run as a GIF"), self._ask, primary=True)
        cancel = Button(tr("Cancel"), tr("Close without saving"), self.reject)
        self.setLayout(
            column(
                self.picture,
                self._form,
                self._bar,
                row(None, cancel, self._save),
                margin=16,
                gap=12,
            )
        )
        self.finished.connect(self._go_home)

    def _ask(self) -> None:
        self.setFocus()  # Commits a number that is still being typed.
        if path := ask_save_path(self, self._player.settings.kind, {".gif": "GIF"}):
            self.record(path)

    def record(self, path: Path) -> None:
        animation = self.animation.settings
        self._path, self._home = path, self._player.frame.step if self._player.frame else 0
        first, last = (
            min(step, self._player.settings.length) for step in (animation.first, animation.last)
        )
        moments = np.linspace(first, last, animation.seconds * _FRAMES_A_SECOND)
        self._stops = np.unique(moments.round().astype(int)).tolist()
        self._bar.setMaximum(len(self._stops))
        for control in (self.picture, self._form, self._save):
            control.setEnabled(False)
        self._laboratory.is_recorded = True
        self._laboratory.fill(
            [*self._laboratory.pictures.all, None][self.picture.currentIndex()], animation.explained
        )
        self._player.seek(self._stops.pop(0))
        self._camera.start()

    def _shoot(self) -> None:
        laboratory, animation = self._laboratory, self.animation.settings
        panel = laboratory.explanation
        if not self._player.settled or (animation.explained and panel.shown != panel.lines):
            return
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        shown = [each.content for each in laboratory.pictures.all if each.card.isVisible()]
        aside = panel.parentWidget() if animation.explained else None
        frame = photograph(shown, aside, animation.width)
        self._frames.append(frame.crop((0, 0, *[*self._frames, frame][0].size)))
        self._bar.setValue(len(self._frames))
        if self._stops:
            self._player.seek(self._stops.pop(0))
        else:
            self._camera.stop()
            self._bar.setMaximum(0)
            self._writer.start(partial(write_gif, self._path, self._frames, animation.seconds))

    def _fail(self, error: InputError) -> None:
        show_error(self._laboratory, error)
        self.reject()

    def _go_home(self) -> None:
        self._camera.stop()
        self._writer.cancel()
        if self._home is not None:
            self._laboratory.is_recorded = False
            self._laboratory.fill(self._filled)
            self._player.seek(self._home)
