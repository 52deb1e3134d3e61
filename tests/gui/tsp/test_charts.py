from dataclasses import replace

import numpy as np
import pytest

from antomata.gui.tsp.charts.convergence import ConvergenceChart, SourceConvergenceChart
from antomata.gui.tsp.charts.paper import AntQPaperFigures
from antomata.gui.tsp.charts.sources import SourceBars
from antomata.models.tsp.io.choice import MapChoice
from tests.tsp.runs import advanced, experiment, typed, uniform

FAR_AWAY = typed([(1e6 + 50 * x, 1e6 + 7 * x * x) for x in range(12)])
SETUP = experiment(uniform(30), ["sskt-aq", "spliced-tour"], [0.9, FAR_AWAY], runs=3, iterations=20)


def shown(qtbot, widget, snapshot):
    qtbot.addWidget(widget)
    widget.resize(400, 300)
    assert not widget.grab().isNull()
    widget.show_snapshot(snapshot)
    widget.grab()
    return widget


def test_curves_are_the_mean_of_the_runs_with_sampling_before_zero(qtbot):
    snapshot = advanced(SETUP).snapshot()
    ants, spliced = shown(qtbot, ConvergenceChart(), snapshot).curves
    drawn = np.interp(np.arange(-3, 21), ants.x_values, ants.y_values)
    assert drawn == pytest.approx(snapshot.results.outcomes[0].curves["length"].mean(axis=0))
    assert spliced.x_values.tolist() == [1, 20]


def test_a_ghost_stays_until_it_is_taken_away_and_a_reset_leaves_no_curve(qtbot):
    chart = shown(qtbot, ConvergenceChart(), early := advanced(SETUP, 8).snapshot())
    chart.show_snapshot(early, ghost=advanced(SETUP).snapshot())
    assert (chart.curves[0].x_values[-1], chart.ghost_curves[0].x_values[-1]) == (4, 20)
    chart.show_snapshot(advanced(SETUP, 0).snapshot())
    assert not chart.ghost_curves and not any(len(curve.x_values) for curve in chart.curves)


def test_each_source_has_a_curve_beside_the_one_without_transfer(qtbot):
    snapshot = advanced(SETUP).snapshot()
    unaided, near, far = shown(qtbot, SourceConvergenceChart(), snapshot).curves
    assert near.y_values[-1] == pytest.approx(snapshot.results.outcomes[0].values["length"].mean())
    assert near.y_values[-1] < far.y_values[-1] == unaided.y_values[-1]


def test_bars_name_a_poor_source_and_say_when_none_fits(qtbot):
    bars = shown(qtbot, SourceBars(), advanced(SETUP).snapshot())
    verdicts = [(row.texts[0], row.verdict) for row in bars.grid.rows]
    assert verdicts == [("0.90", ""), ("0.00", "poor fit")]
    assert not bars.note.text()
    bars.show_snapshot(advanced(replace(SETUP, sources=(FAR_AWAY,))).snapshot())
    assert "No source fits" in bars.note.text()


@pytest.mark.parametrize("sources", [(MapChoice(overlap=0.9),), ()])
def test_the_papers_figures_of_the_laboratorys_own_maps(qtbot, sources):
    dialog = AntQPaperFigures(replace(SETUP, sources=sources))
    dialog.setup.setCurrentIndex(1)
    dialog.setup.activated.emit(1)
    qtbot.waitUntil(lambda: dialog.snapshot is not None, timeout=600_000)
    assert len(dialog.snapshot.target) == 30
    assert [figure.title.split(",")[0] for figure in dialog.tours] == ["NTAQ", "SSKT-AQ", "MSKT-AQ"]
    assert dialog.bars.bars.values.shape == (len(sources), 4)
    assert dialog.table.model().rowCount() == 3 + len(sources)
    assert not dialog.grab().isNull()
    dialog.close()
