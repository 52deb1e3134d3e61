"""The experiment that is being set up, checked in the background after each change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from antomata.gui.base.editable import Editable
from antomata.gui.base.task import Task
from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.settings.keys import with_values
from antomata.models.experiments.plan.drafting import with_methods
from antomata.models.experiments.plan.points import MAX_AXES, Plan, make_plan
from antomata.models.experiments.plan.swept import sweepable

_KEEPS_THE_QUESTION = {"runs", "seed", "tuning", "imported"}


def editable(experiment: Experiment) -> Experiment:
    """The experiment as the form shows it. Bad values of a sweep can be mended there."""
    try:
        return make_plan(experiment).experiment
    except InputError as error:
        keys = [axis.key for axis in experiment.sweep]
        fits_the_form = len(experiment.axes) <= MAX_AXES and set(keys) <= set(sweepable(experiment))
        if fits_the_form and error.key.startswith("sweep"):
            return experiment
        raise


class Draft(Editable[Experiment]):
    checked = Signal()
    """`plan` or `error` is up to date."""

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(experiment, parent)
        self.plan: Plan | None = None
        self.error: InputError | None = None
        self._checker = Task(self)
        self._checker.finished.connect(self._accept)
        self._checker.failed.connect(self._refuse)
        self.settings_changed.connect(self._check)
        self._check()

    @property
    def settled(self) -> bool:
        return not self._checker.running

    def change(self, values: Mapping[str, Any]) -> None:
        if methods := values.get(self.settings.methods_key):
            changed = with_methods(self.settings, methods)
        else:
            changed = with_values(self.settings, values)
        if changed != self.settings and not set(values) <= _KEEPS_THE_QUESTION:
            changed = replace(changed, title="", description="")
        self.replace(replace(changed, tuned=False) if changed != self.settings else changed)

    def _check(self) -> None:
        experiment = self.settings
        self._checker.start(lambda _: make_plan(experiment))

    def _accept(self, plan: Plan) -> None:
        self.plan, self.error = plan, None
        self.checked.emit()

    def _refuse(self, error: InputError) -> None:
        self.plan, self.error = None, error
        self.checked.emit()
