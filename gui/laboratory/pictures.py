"""A laboratory's main picture above its two smaller ones, any of which can have all the room."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from antomata.gui.base.theme import theme
from antomata.gui.widgets.controls import GAP, column


class Picture(NamedTuple):
    name: str
    card: QWidget
    content: QWidget
    """The part of the card that has no buttons."""


class Pictures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.all: Sequence[Picture] = ()
        """The main picture comes first."""
        self.least_width = 0
        """If it is narrower, in letters, the second picture gives way to the third."""
        self._chosen: Picture | None = None
        self._whole = QSplitter(Qt.Orientation.Vertical, handleWidth=GAP)
        self._below = QSplitter(Qt.Orientation.Horizontal, handleWidth=GAP)
        self.setLayout(column(self._whole))

    def hold(self, pictures: Sequence[Picture], top: float, left: float) -> None:
        """`top` is the first one's share of the height, and `left` the second's of the width."""
        self.all = pictures
        self._whole.addWidget(pictures[0].card)
        self._whole.addWidget(self._below)
        self._whole.setCollapsible(0, False)
        for picture in pictures[1:]:
            self._below.addWidget(picture.card)
        for splitter, share in ((self._whole, top), (self._below, left)):
            splitter.setSizes([round(10_000 * share), round(10_000 * (1 - share))])

    def show_only(self, chosen: Picture | None) -> None:
        """With None, show them all."""
        self._chosen, is_narrow = chosen, self.width() < self.least_width * theme.text_size
        for at, picture in enumerate(self.all):
            picture.card.setVisible(picture == chosen if chosen else not (at == 1 and is_narrow))
        self._below.setVisible(chosen not in self.all[:1])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_only(self._chosen)
