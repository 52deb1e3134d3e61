"""The set of problems that the methods are compared on, and what joins the comparison."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_args

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QListWidget, QMenu

from antomata.gui.base.text import tr
from antomata.gui.experiments.draft import Draft
from antomata.gui.widgets.controls import (
    Button,
    Card,
    Flag,
    IconButton,
    Label,
    clear,
    column,
    describe,
    row,
)
from antomata.gui.widgets.dialogs import MAP_FILES, ask_folder, ask_open_paths
from antomata.gui.widgets.form import Form
from antomata.models.automata.environments import Environment
from antomata.models.automata.environments.named import Name
from antomata.models.automata.experiment import CurveProblem
from antomata.models.core.errors import InputError, in_file
from antomata.models.core.settings import parameters
from antomata.models.tsp.editing.problems import draws_of, maps_in, with_problems
from antomata.models.tsp.experiment import MapProblem

_FIRST_DRAWS = 20
_TUNING_TRIALS = 24


class ProblemCard(Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.add = Button(tr("Add"), tr("Compare the methods on several problems"), None, "plus")
        self.add.setMenu(menu := QMenu(self.add))
        menu.aboutToShow.connect(self.list_offers)
        self.list = describe(
            QListWidget(), tr("Problems"), tr("Choose a problem to change or remove it")
        )
        self.list.currentRowChanged.connect(self._show_chosen)
        self.remove = IconButton(
            "trash", tr("Remove"), tr("Remove the chosen problem"), self._remove
        )
        self._details = column()
        self._shown: object = None
        self.imports = Button("", "", self._choose_import)
        self.flag = Flag()
        self.body.addLayout(
            row(Label(tr("Problems"), "heading"), None, self.remove, self.add, gap=4)
        )
        self.body.addWidget(self.list)
        self.body.addLayout(self._details)
        self.body.addWidget(self.imports)
        self.body.addWidget(self.flag)
        draft.settings_changed.connect(self._refresh)
        self._refresh()

    @property
    def _experiment(self) -> Any:
        return self._draft.settings

    def _refresh(self) -> None:
        experiment, chosen = self._experiment, self.list.currentRow()
        names = [
            f"{each.title} × {each.draws}" if getattr(each, "draws", 1) > 1 else each.title
            for each in experiment.problems
        ]
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems(names)
            self.list.setCurrentRow(min(chosen, len(names) - 1))
        self.list.setFixedHeight(min(len(names), 5) * max(self.list.sizeHintForRow(0), 0) + 6)
        self.list.setVisible(bool(names))
        self.imports.setVisible(experiment.is_comparison or bool(experiment.imported))
        if experiment.imported:
            text = tr("Without {name:.20}", name=Path(experiment.imported).name)
            self.imports.relabel(text, tr("Take the other results out of the comparison"), "close")
        else:
            tip = tr("A table with the columns problem, method, and length or regret")
            self.imports.relabel(tr("Someone else's results…"), tip, "folder")
        self.flag.hide()
        self._show_chosen()

    def _show_chosen(self) -> None:
        at = self.list.currentRow()
        self.remove.setVisible(at >= 0)
        problem = self._experiment.problems[at] if at >= 0 else None
        names = ["optimum"] if isinstance(problem, MapProblem) else []
        if isinstance(problem, MapProblem) and not (problem.map and problem.draws == 1):
            names = ["generator", "count", "draws"] if problem.generator else ["draws"]
        if self._shown != (at, names):
            self._shown = at, names
            clear(self._details)
            if names:
                self._details.addWidget(Form(self._draft, f"problems.{at + 1}", names))

    def list_offers(self) -> None:
        menu = self.add.menu()
        menu.clear()
        if self._experiment.kind == "transfer":
            menu.addAction(tr("The maps in a folder…"), self._ask_folder)
            menu.addAction(tr("Files…"), self._ask_files)
            menu.addAction(tr("Random draws"), self._add_draws)
        else:
            titles, ticked = parameters(Environment)["preset"].titles, self._presets
            for name in get_args(Name):
                action = menu.addAction(tr(titles[name]), partial(self._toggle, [name]))
                action.setCheckable(True)
                action.setChecked(name in ticked)
            menu.addAction(
                tr("All of them"),
                partial(self._toggle, [n for n in get_args(Name) if n not in ticked]),
            )
        if self._experiment.problems:
            menu.addSeparator()
            menu.addAction(tr("Remove all problems"), partial(self._set, ()))

    @property
    def _presets(self) -> list[str]:
        return [each.preset for each in self._experiment.problems]

    def _toggle(self, names: list[Any]) -> None:
        like = self._experiment.environment
        kept = [each for each in self._experiment.problems if each.preset not in names]
        new = (
            CurveProblem(preset=n, feedback=like.feedback, noise=like.noise)
            for n in names
            if n not in self._presets
        )
        self._set([*kept, *new])

    def add_maps(self, paths: Sequence[Path]) -> None:
        """Maps join the user's own. They replace the problems of a ready-made question."""
        kept = () if self._experiment.title else self._experiment.problems
        try:
            with in_file(paths[0]):
                if not (files := maps_in(paths)):
                    raise InputError("This folder has no maps.")
        except InputError as error:
            self.flag.show_error(error)
        else:
            self._set(
                [
                    *kept,
                    *(
                        MapProblem(map=str(each))
                        for each in files
                        if all(each != Path(old.map) for old in kept)
                    ),
                ]
            )

    def _ask_folder(self) -> None:
        if folder := ask_folder(self, tr("The maps in a folder…")):
            self.add_maps([folder])

    def _ask_files(self) -> None:
        if paths := ask_open_paths(self, tr("Files…"), f"{tr('Maps')} ({MAP_FILES})", several=True):
            self.add_maps(paths)

    def _add_draws(self) -> None:
        self._set([*self._experiment.problems, draws_of(self._experiment, _FIRST_DRAWS)])
        self.list.setCurrentRow(self.list.count() - 1)

    def _remove(self) -> None:
        problems = self._experiment.problems
        self._set([each for at, each in enumerate(problems) if at != self.list.currentRow()])

    def _set(self, problems: Sequence[Any]) -> None:
        experiment = self._experiment
        if experiment.kind == "transfer":
            self._change(with_problems(experiment, problems))
        else:
            sweep = experiment.sweep[:1] if experiment.problems else ()
            self._change({"problems": tuple(problems), "sweep": sweep})

    def _choose_import(self) -> None:
        if self._experiment.imported:
            self._change({"imported": ""})
            return
        for path in ask_open_paths(
            self, tr("Someone else's results…"), f"{tr('Tables')} ({MAP_FILES})"
        ):
            self._change({"imported": str(path.absolute())})

    def _change(self, values: dict[str, Any]) -> None:
        try:
            self._draft.change(values)
        except InputError as error:
            self.flag.show_error(error)


class TuningTick(QCheckBox):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        tip = tr(
            "Try {trials} settings of each method on another seed, and then run the best.",
            trials=_TUNING_TRIALS,
        )
        describe(self, tr("Tune every method first"), tip)
        self.clicked.connect(self._toggle)
        draft.settings_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        experiment = self._draft.settings
        self.setChecked(bool(experiment.tuning))
        self.setText(
            tr("Every method is tuned") if experiment.tuned else tr("Tune every method first")
        )

    def _toggle(self) -> None:
        self._draft.change({"tuning": _TUNING_TRIALS * self.isChecked()})
