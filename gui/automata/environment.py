"""The card in which the success curve is picked, typed, drawn or read from a file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import Signal

from antomata.gui.automata.curve_columns import CurveColumns
from antomata.gui.automata.formula_box import FormulaBox
from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.laboratory.player import Player
from antomata.gui.widgets.controls import Button, Card, Choice, Flag, Fold, Label, describe, row
from antomata.gui.widgets.dialogs import ask_open_paths
from antomata.gui.widgets.form import Form
from antomata.models.automata.action_space import STANDARD_RANGE
from antomata.models.automata.environments import SOURCES, Environment, Points
from antomata.models.automata.environments.formula import parse_formula
from antomata.models.automata.environments.sketch import sketch
from antomata.models.automata.environments.table import read_table
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.core.errors import InputError
from antomata.models.core.inputs import hold
from antomata.models.core.settings import parameters
from antomata.models.tabular.columns import ASK, Roles, UnclearColumns

_PARAMETERS = parameters(Environment)
_TABLE_FILES = "*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods"
_NO_CURVE = {
    f"environment.{key}": _PARAMETERS[key].default
    for key in (*SOURCES, "columns", "encoding", "y_range", "context_range")
}
_SURFACES = {
    "y": "0.2 + 0.7 * exp(-((x - 2)^2 + (y + 1.5)^2) / 14)",
    "c": "0.2 + 0.7 * exp(-(x - 3 * sin(c / 2))^2 / 8)",
}


class EnvironmentCard(Card):
    drawing_began = Signal()

    def __init__(self, player: Player[AutomataExperiment]) -> None:
        super().__init__(title=tr("Environment"))
        self._player = player
        self._shown: tuple[object, ...] = ()
        self._typed = ""
        self._drawn: Points = ()
        preset, formula = _PARAMETERS["preset"], _PARAMETERS["formula"]
        self.curves = Choice(tr(preset.label), tr(preset.help))
        for name in preset.choices:
            self.curves.addItem(tr(preset.titles[name]), name)
        self.curves.insertSeparator(self.curves.count())
        self.curves.addItem(tr("With a context"), "c")
        self.curves.addItem(tr("Two actions"), "y")
        self.curves.addItem(tr("A plant to control"), "plant")
        self.curves.insertSeparator(self.curves.count())
        self.curves.addItem(tr("Your formula"), "formula")
        self.curves.addItem(tr("Your drawing"), "points")
        self.curves.addItem(tr("Table from a file…"), "file")
        self.draw = Button(
            tr("Draw"), tr("Reshape the curve by dragging points on it"), self._trace, "edit"
        )
        self.columns = Button(
            tr("Columns…"), tr("Choose the columns of x and value, and the encoding"), self._review
        )
        self._opening: tuple[str, Roles, str] = "", (), ""
        self.reading = Task(self)
        self.reading.finished.connect(self._take_opened)
        self.reading.failed.connect(self._ask_columns)
        tip = f"{tr(formula.help)}\n{tr('Press Enter to use it.')}"
        self.formula = describe(FormulaBox(), tr(formula.label), tip)
        self._about = Label(role="muted", wrap=True)
        self.flag = Flag(self.formula)
        self.form = Form(
            player,
            "environment",
            ["feedback", "noise", "range", "y_range", "context_range", "context_cells", "bounded"],
        )
        self.more = Fold(tr("Feedback and range"), tr("Show or hide the other settings"))
        self.more.toggled.connect(self.form.setVisible)
        choosing = row(self.curves, self.draw, gap=4)
        choosing.setStretch(0, 1)
        self.body.addLayout(choosing)
        for part in (self.formula, self._about, self.columns, self.flag, self.more, self.form):
            self.body.addWidget(part)
        self.form.hide()
        self.curves.activated.connect(self._choose)
        self.formula.edited.connect(self._take_formula)
        self.formula.abandoned.connect(self._show_curve)
        player.settings_changed.connect(self._refresh)
        player.failed.connect(self._flag_late)
        self._refresh()

    def set_points(self, points: Points) -> None:
        self._set_curve("points", points)

    def open_table(self, path: Path) -> None:
        self._read_table((str(path.absolute()), (), ""), ())

    def _review(self) -> None:
        environment = self._environment
        self._read_table((environment.file, environment.columns, environment.encoding), ASK)

    def _read_table(self, opening: tuple[str, Roles, str], columns: Roles) -> None:
        try:
            path, _, encoding = self._opening = hold(opening[0]), *opening[1:]
        except InputError as error:
            self._player.failed.emit(error)
        else:
            self.reading.start(lambda _: read_table(path, columns, encoding))

    def _ask_columns(self, error: InputError) -> None:
        if isinstance(error, UnclearColumns):
            dialog = CurveColumns(self._opening[0], error, self._opening[1:], self)
            dialog.chosen.connect(self._take_table)
            dialog.open()
        else:
            self._player.failed.emit(error)

    def _take_opened(self) -> None:
        self._take_table(*self._opening[1:])

    def _take_table(self, columns: Roles, encoding: str) -> None:
        """The table brings its own range."""
        values = {"file": self._opening[0], "columns": columns, "encoding": encoding}
        self._change({f"environment.{k}": v for k, v in (values | {"range": None}).items()})

    @property
    def _environment(self) -> Environment:
        return self._player.settings.environment

    def _refresh(self) -> None:
        environment = self._environment
        self.form.show_field("noise", not environment.binary)
        self.form.show_field("range", not environment.plant)
        self.form.show_field("bounded", environment.second is None)
        self.form.show_field("y_range", environment.y_range is not None)
        for name in ("context_range", "context_cells"):
            self.form.show_field(name, environment.context_range is not None)
        shown = environment.range, *(getattr(environment, key) for key in SOURCES)
        if shown != self._shown:
            self._shown = shown
            self._show_curve()

    def _show_curve(self) -> None:
        environment = self._environment
        source = environment.source
        self.curves.select((environment.preset or "twin-peaks") if source == "preset" else source)
        has_formula = source in ("preset", "formula")
        if has_formula:
            expression = environment.expression(environment.space())
            if expression != self.formula.text():
                self.formula.setPlainText(expression)
            self.formula.document().setModified(False)
        elif source == "file":
            self._about.setText(Path(environment.file).name)
        elif source == "plant":
            self._about.setText(tr("A slow, delayed and noisy process under a PI controller."))
        elif source == "arms":
            self.curves.setPlaceholderText(tr("{count} arms", count=len(environment.arms)))
            self._about.setText(", ".join(f"{each:g}" for each in environment.arms))
        else:
            self._about.setText(
                tr(
                    "Drag a point, even during a run. Double-click to add or remove one.\n"
                    "Keys: ←→ pick, ↑↓ or Shift+←→ move, Enter adds, Delete removes."
                )
            )
        self._typed = environment.formula or self._typed
        self._drawn = environment.points or self._drawn
        self.draw.setVisible(source != "points" and not environment.second)
        self.columns.setVisible(source == "file")
        self.formula.setVisible(has_formula)
        self._about.setVisible(not has_formula)
        self.flag.show_error(None)

    def _choose(self) -> None:
        chosen = self.curves.currentData()
        self._show_curve()
        if chosen == "points":
            self._draw(self._drawn)
        elif chosen == "file":
            kinds = f"{tr('Tables')} ({_TABLE_FILES});;{tr('All files')} (*)"
            for path in ask_open_paths(self, tr("Open a table of x and value"), kinds):
                self.open_table(path)
        elif chosen == "plant":
            self._change({"environment.plant": True, "environment.range": None})
        elif chosen in _SURFACES:
            self._set_curve("formula", _SURFACES[chosen])
        elif chosen == "formula":
            self._set_curve("formula", self._typed or self.formula.text() or "0.5")
            self.formula.setFocus()
            self.formula.selectAll()
        else:
            self._set_curve("preset", chosen)

    def _trace(self) -> None:
        self._draw(())

    def _draw(self, points: Points) -> None:
        """Go back to `points` if they span the range, and otherwise trace the curve on show."""
        if frame := self._player.frame:
            snapshot = frame.snapshot
            if not self._environment.points:
                curve = snapshot.curve
                if snapshot.surface:
                    curve = np.full_like(curve, snapshot.surface.values.mean())
                fits = points and (min(points)[0], max(points)[0]) == snapshot.space[:2]
                self.set_points(points if fits else sketch(snapshot.x, curve))
            self.drawing_began.emit()

    def _take_formula(self) -> None:
        typed = self.formula.text()
        if not typed:
            self.flag.show_error(InputError("Type a formula in x, such as 0.5 + 0.4 * sin(x)."))
        elif self._set_curve("formula", typed):
            self._show_curve()

    def _set_curve(self, source: str, value: object) -> bool:
        """Put another curve on the range that is in use, which a table or points may have set."""
        values = {f"environment.{source}": value}
        with suppress(InputError):  # The change below says what is wrong.
            if source == "formula" and (second := parse_formula(str(value)).second):
                key = "y_range" if second == "y" else "context_range"
                values[f"environment.{key}"] = getattr(self._environment, key) or STANDARD_RANGE
        if (frame := self._player.frame) and source != "points" and not self._environment.range:
            in_use = frame.snapshot.space[:2]
            if (
                self._environment.source in ("points", "file", "arms")
                and in_use != Environment().space()[:2]
            ):
                values["environment.range"] = in_use
        return self._change(values)

    def _change(self, values: dict[str, Any]) -> bool:
        try:
            self._player.change(_NO_CURVE | values)
        except InputError as error:
            self.flag.show_error(error)
            return False
        self.flag.show_error(None)
        return True

    def _flag_late(self, error: InputError) -> None:
        if error.key == "environment.formula" and not error.file:
            self.flag.show_error(error)
