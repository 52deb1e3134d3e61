"""The methods' results side by side."""

from collections.abc import Callable

import numpy as np

from antomata.gui.base.text import method_names, tr
from antomata.gui.base.theme import method_inks
from antomata.gui.tsp.titles import length_text
from antomata.gui.widgets.table import Cell, TableView
from antomata.models.core.results import Floats
from antomata.models.tsp.experiment import CONVERGED_AT, LENGTH, TransferExperiment
from antomata.models.tsp.instance.metrics import is_shorter
from antomata.models.tsp.snapshot import TransferSnapshot

_NOTHING = Cell("–", np.inf)


class SolverTable(TableView):
    def __init__(self) -> None:
        super().__init__(tr("Results"), tr("The mean over the runs. Choose a row to see its tour."))

    def show_snapshot(self, snapshot: TransferSnapshot, experiment: TransferExperiment) -> None:
        outcomes, names = snapshot.results.outcomes, method_names(experiment)
        lengths = [float(outcome.values[LENGTH.key].mean()) for outcome in outcomes]
        base = experiment.baseline_position or 0
        is_bound = [solver.is_bound for solver in experiment.solvers]
        toured = np.where(is_bound, np.nan, lengths)
        is_best = np.isfinite(toured) & ~is_shorter(np.fmin.reduce(toured), toured)
        rows = [
            [
                Cell(name, ink=ink),
                _mean(length_text, outcome.values[LENGTH.key])._replace(bold=bool(is_best[at])),
                _NOTHING if at == base else change_cell(length, lengths[base]),
                _mean(_iteration_text, outcome.values[CONVERGED_AT.key])
                if snapshot.iteration
                else _NOTHING,
            ]
            for at, (name, ink, outcome, length) in enumerate(
                zip(names, method_inks(experiment), outcomes, lengths, strict=True)
            )
        ]
        if np.isfinite(bound := snapshot.lower_bound) and not any(is_bound):
            name_cell = Cell(tr("Lower bound"), ink="faint", tip=tr("No tour can be shorter."))
            value = Cell(length_text(bound), bound)
            rows.append([name_cell, value, change_cell(bound, lengths[base]), _NOTHING])
        headings = [
            Cell(tr("Method")),
            Cell(tr(LENGTH.title), 0, tip=tr(LENGTH.help)),
            Cell(tr("Change"), 0, tip=tr("In length, against {method}.", method=names[base])),
            Cell(tr("Converged"), 0, tip=tr(CONVERGED_AT.help)),
        ]
        if len(rows) == 1:  # There is nothing to compare with, and long lengths need the room.
            del headings[2], rows[0][2]
        self.fill(headings, rows)


def _iteration_text(iteration: float) -> str:
    return f"{iteration:,.1f}".removesuffix(".0")


def _mean(write: Callable[[float], str], values: Floats) -> Cell:
    mean = float(values.mean())
    if np.isnan(mean):
        return _NOTHING
    text = write(mean)
    if len(values) == 1:
        return Cell(text, mean)
    low, high = write(float(values.min())), write(float(values.max()))
    return Cell(
        text,
        mean,
        tip=tr("From {low} to {high} in {runs} runs", low=low, high=high, runs=len(values)),
    )


def change_cell(length: float, base: float) -> Cell:
    if np.isnan(length) or not base > 0:
        return _NOTHING
    change = round(length / base - 1, 3)
    return Cell(f"{change:+.1%}".replace("-", "−") if change else "0.0%", change)
