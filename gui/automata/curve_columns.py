"""Asks which columns of a table are x and the value, and shows the curve that they make."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from antomata.gui.base.text import tr
from antomata.gui.laboratory.column_dialog import ColumnDialog
from antomata.gui.plot import Plot
from antomata.gui.plot.items import Curve, Dots, MarkLayer
from antomata.models.automata.environments.table import is_whole, read_table
from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.tabular.columns import Roles, UnclearColumns

_MAX_DOTS = 100


class CurveColumns(ColumnDialog):
    question = mark("Which columns hold x and the value?")
    hint = mark("Choose x, and a value, a percentage, or successes and trials.")
    titles: ClassVar = {
        "skip": mark("Skip"),
        "x": "x",
        "value": mark("Value"),
        "percent": mark("Percent"),
        "successes": mark("Successes"),
        "trials": mark("Trials"),
    }

    def __init__(
        self, path: str, table: UnclearColumns, current: tuple[Roles, str], parent: QWidget
    ) -> None:
        plot = Plot("", tr("Action x"), tr("Value"))
        self._sheet = MarkLayer(plot.view)
        super().__init__(Path(path).name, table, partial(read_table, path), current, plot, parent)

    def is_complete(self, roles: Roles) -> bool:
        return is_whole(roles)

    def knock_on(self, old: str, new: str) -> dict[str, str]:
        """The value is given in one way only."""
        if new in ("value", "percent"):
            return dict.fromkeys(("value", "percent", "successes", "trials"), "skip")
        return {"value": "skip", "percent": "skip"} if new in ("successes", "trials") else {}

    def draw(self, result: Floats | None) -> None:
        if result is None:
            self.plot.set_title("")
            self._sheet.show_marks([])
            return
        x, values = result
        best = {"value": values.max(), "x": x[values.argmax()]}
        self.plot.set_title(tr("Highest: {value:.4g} at x = {x:.4g}", **best))
        dots = [Dots(x, values, "accent", 7)] if len(x) <= _MAX_DOTS else []
        self._sheet.show_marks([Curve(x, values, "accent", 2), *dots])
        self.plot.frame(_with_margin(x), _with_margin(values))


def _with_margin(values: Floats) -> tuple[float, float]:
    margin = 0.06 * (values.max() - values.min() or 1.0)
    return float(values.min() - margin), float(values.max() + margin)
