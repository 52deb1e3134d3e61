"""A map's settings, beside a preview that follows them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.base.theme import source as source_ink
from antomata.gui.base.theme import theme
from antomata.gui.plot.header import LegendEntry
from antomata.gui.tsp.canvas import MapPlot
from antomata.gui.tsp.canvas.layers import city_layers, source_layers
from antomata.gui.tsp.map_columns import MapColumns
from antomata.gui.tsp.titles import map_title
from antomata.gui.widgets.controls import Button, Card, column, row
from antomata.gui.widgets.form import Form
from antomata.gui.widgets.notice import Notice
from antomata.models.core.errors import InputError
from antomata.models.tsp.editing.preview import Preview, preview
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.io.choice import MapChoice

_DRAW_STEP = 1000


class MapDialog(QDialog):
    chosen = Signal(object, object)
    """The MapChoice, and its CityMap."""

    def __init__(
        self, experiment: TransferExperiment, choice: MapChoice, source: int | None, parent: QWidget
    ) -> None:
        """`source` is the place that the map has or will have among the sources."""
        super().__init__(parent)
        self.setWindowTitle(tr("Target map") if source is None else tr("Source map"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._experiment, self._source = experiment, source
        self._previewed: Preview | None = None
        self._confirmed = False
        self.editable = Editable(choice, self)
        self.form = Form(self.editable, names=_fields(choice))
        self.plot = MapPlot("")
        picture = Card(self.plot, margin=4)
        self.notice = Notice(picture)
        self._task = Task(self)
        self._task.finished.connect(self._show)
        self._task.failed.connect(self._refuse)
        self._task.progressed.connect(self.notice.show_progress)
        self.notice.cancelled.connect(self.reject)
        self.use = Button(
            tr("Use this map"), tr("Start again with this map"), self._use, primary=True
        )
        cancel = Button(tr("Cancel"), tr("Leave everything as it is"), self.reject)
        self.use.setDefault(True)
        self.again = Button(
            tr("Draw again"), tr("Draw other cities at random"), self._draw_again, "dice"
        )
        self.columns = Button(
            tr("Columns…"),
            tr("Choose the columns of the coordinates, and the encoding"),
            self._ask_columns,
        )
        self.columns.hide()
        side = Card(self.form, self.again, self.columns, None)
        side.setFixedWidth(20 * theme.text_size)
        self.setLayout(column(row(side, picture), row(None, cancel, self.use), margin=12))
        self.resize(68 * theme.text_size, 38 * theme.text_size)
        self.editable.settings_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        choice = self.editable.settings
        self.notice.dismiss()
        self.again.setVisible(choice.is_random)
        self._task.start(partial(preview, self._experiment, choice, self._source))

    def _draw_again(self) -> None:
        draw = self.editable.settings.draw
        first = 0 if self._source is None else self._source + 1
        # Past the draws of the other maps, which would give the same cities.
        self.editable.change({"draw": ((first if draw is None else draw) + _DRAW_STEP) % 10**9})

    def _ask_columns(self) -> None:
        if self._previewed and self._previewed.table:
            dialog = MapColumns(self.editable.settings, self._previewed.table, self)
            dialog.map_chosen.connect(self.editable.replace)
            dialog.open()

    def _show(self, shown: Preview) -> None:
        self._previewed = shown
        self.notice.dismiss()
        self.use.setEnabled(True)
        self.columns.setVisible(shown.table is not None)
        city_map, target = shown.city_map, shown.target
        self.plot.set_title(map_title(city_map))
        if self._source is None:
            self.plot.show_map(city_map, city_layers(city_map))
        else:
            ink = source_ink(self._source)
            behind = city_layers(target, named=False)
            self.plot.show_map(city_map, [*source_layers(city_map, shown.tour, ink), *behind])
            self.plot.set_legend(
                [LegendEntry(tr("Source"), ink, "ring"), LegendEntry(tr("Target"), "text", "dot")]
            )
        if self._confirmed:
            self._use()

    def _refuse(self, error: InputError) -> None:
        self._previewed, self._confirmed = None, False
        self.use.setEnabled(False)
        error.key = error.key.rpartition(".")[2]
        self.notice.show_error(error)

    def _use(self) -> None:
        self.setFocus()  # Commits a value that is still being typed.
        self._confirmed = self._task.running
        if self._previewed and not self._confirmed:
            self.accept()
            self.chosen.emit(self.editable.settings, self._previewed.city_map)


def _fields(choice: MapChoice) -> list[str]:
    if choice.generator:
        origin = ["generator", "count"]
    elif choice.overlap is not None:
        origin = ["overlap"]
    else:
        origin = [] if choice.tour else ["sample"]
    return ["name", *origin, "jitter", "mirror", "metric"]
