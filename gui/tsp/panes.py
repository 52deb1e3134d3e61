"""Up to four maps side by side, which pan and zoom together."""

from functools import partial

import pyqtgraph as pg
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from antomata.gui.base.text import tr
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.motion import Projector

MAX_PANES = 4


class Panes(QWidget):
    def __init__(self, main: MapPlot) -> None:
        super().__init__()
        self.main = main
        self.shown = [main]
        """From left to right and top to bottom. The main one is always the last."""
        self.projectors: dict[MapPlot, Projector] = {}
        self._spares: list[MapPlot] = []
        self._leading = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        self._grid.addWidget(self._adopt(main), 0, 0)

    @property
    def active(self) -> MapPlot:
        """The map that the user is working on."""
        return next((plot for plot in self.shown if plot.hasFocus() and plot.tool), self.main)

    def open(self, others: int) -> list[MapPlot]:
        """Show so many maps beside the main one, and return them."""
        while len(self._spares) < others:
            self._spares.append(self._adopt(MapPlot(tr("Map"))))
        if others != len(self.shown) - 1:
            for plot in self.shown:
                self._grid.removeWidget(plot)
                plot.setVisible(plot is self.main)
            self.shown = [*self._spares[:others], self.main]
            for at, plot in enumerate(self.shown):
                self._grid.addWidget(plot, *divmod(at, 2))
                plot.show()
        return self.shown[:-1]

    def _adopt(self, plot: MapPlot) -> MapPlot:
        plot.stack_header()
        plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        plot.view.sigRangeChanged.connect(self._follow)
        plot.view.sigRangeChangedManually.connect(partial(self._lead, plot))
        self.projectors[plot] = Projector(plot)
        return plot

    def _follow(self, view: pg.ViewBox) -> None:
        for plot in self.shown:
            if plot.view is view and plot.hasFocus():
                self._lead(plot)

    def _lead(self, leader: MapPlot, *_: object) -> None:
        if not self._leading:
            self._leading = True
            for plot in set(self.shown) - {leader}:
                plot.look_like(leader)
            self._leading = False
