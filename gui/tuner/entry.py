"""The card in which a person types in a trial, or corrects one."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit

from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import Button, Card, Flag, Label, clear, describe, row
from antomata.gui.widgets.dialogs import confirm
from antomata.gui.widgets.fields import parse_number
from antomata.models.core.errors import InputError
from antomata.models.experiments.analysis.shapes import shortened
from antomata.models.tuner.adviser import Trial
from antomata.models.tuner.space import Setting
from antomata.models.tuner.study import TuningStudy


class EntryCard(Card):
    entered = Signal(object, object)
    """The trial that is corrected or None, and a list of the trials to put in."""

    def __init__(self) -> None:
        self._study: TuningStudy | None = None
        self._old: Trial | None = None
        self._suggested: Setting = {}
        self.fields: dict[str, QLineEdit] = {}
        self._heading, self._grid, self.flag = Label(role="heading"), QGridLayout(), Flag()
        self.result = describe(
            QLineEdit(placeholderText=tr("Result")), tr("Result"), tr("What this trial gave")
        )
        self.result.returnPressed.connect(self._take_number)
        self.record = Button(tr("Record"), tr("Save this trial"), self._take_number, primary=True)
        self.yes = Button(
            tr("Yes"), tr("Save this trial as a success"), partial(self._take, 1), primary=True
        )
        self.no = Button(tr("No"), tr("Save this trial as no success"), partial(self._take, 0))
        self.broke = Button(
            tr("No result"),
            tr("Save that this setting could not be measured"),
            partial(self._take, None),
        )
        self.remove = Button(tr("Remove"), tr("Take this trial out of the study"), self._remove)
        self.back = Button(
            tr("Cancel"), tr("Leave this trial as it is"), partial(self.correct, None)
        )
        answers, others = (
            row(self.result, self.record, self.yes, self.no, gap=4),
            row(self.broke, self.remove, self.back, gap=4),
        )
        super().__init__(self._heading, self._grid, answers, others, self.flag)

    def show_study(self, study: TuningStudy) -> None:
        self._study, self._suggested, self.fields = study, {}, {}
        clear(self._grid)
        for line, each in enumerate(study.design.ranges):
            tip = tr(
                "{name} from {low:.10g} to {high:.10g}",
                name=each.name,
                low=each.low,
                high=each.high,
            )
            field = self.fields[each.name] = describe(QLineEdit(), each.name, tip)
            self._grid.addWidget(Label(shortened(each.name, 14)), line, 0)
            self._grid.addWidget(field, line, 1)
        for pair in pairwise([*self.fields.values(), self.result]):
            self.setTabOrder(*pair)
        for control in (self.result, self.record, self.yes, self.no):
            control.setVisible((control in (self.yes, self.no)) == study.design.binary)
        self.correct(None)

    def suggest(self, setting: Setting) -> None:
        """What has been typed stays."""
        self._suggested = setting
        is_typed = any(each.isModified() for each in (self.result, *self.fields.values()))
        if not (self._old or is_typed):
            self.correct(None)

    def correct(self, trial: Trial | None, number: int = 0) -> None:
        self._old, setting = trial, trial.setting if trial else self._suggested
        self._heading.setText(
            tr("Correct trial {number}", number=number) if trial else tr("Try next")
        )
        for name, field in self.fields.items():
            field.setText(f"{setting[name]:.15g}" if setting else "")
        self.result.setText(f"{trial.result:.15g}" if trial and trial.result is not None else "")
        for button in (self.remove, self.back):
            button.setVisible(trial is not None)
        self.flag.show_error(None)

    def _take_number(self) -> None:
        self._take(self.result.text())

    def _take(self, result: str | int | None) -> None:
        assert self._study is not None
        try:
            setting = {name: parse_number(field.text()) for name, field in self.fields.items()}
            trial = self._study.trial(
                setting, parse_number(result) if isinstance(result, str) else result
            )
        except InputError as error:
            self.flag.show_error(InputError("{cause}", cause=error))
        else:
            self.entered.emit(self._old, [trial])

    def _remove(self) -> None:
        if confirm(self, tr("Remove this trial for good?")):
            self.entered.emit(self._old, [])
