"""A drop-down list in the place of a plot's title."""

from collections.abc import Sequence

from PySide6.QtGui import QFontMetrics

from antomata.gui.base.theme import theme
from antomata.gui.plot import Plot
from antomata.gui.widgets.controls import Choice


class TitleChoice(Choice):
    """It covers the title and keeps it the same as its own text, so that exports carry that."""

    def __init__(self, plot: Plot, name: str, tip: str) -> None:
        super().__init__(name, tip)
        self._plot = plot
        self.setParent(plot)
        self.setProperty("role", "heading")
        self.currentIndexChanged.connect(self._fit)
        theme.changed.connect(self._fit)

    def rename(self, titles: Sequence[str]) -> None:
        """Give the first entries these titles."""
        for index, title in enumerate(titles):
            if title != self.itemText(index):
                self.setItemText(index, title)
                self._fit()

    def _fit(self) -> None:
        metrics = QFontMetrics(theme.font(bold=True))
        width = metrics.horizontalAdvance(self.currentText()) + 34
        self.setGeometry(2, 2, width, metrics.height() + 7)
        self._plot.set_title(self.currentText())
