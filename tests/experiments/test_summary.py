import csv
from dataclasses import replace

import numpy as np
import pytest

from antomata.models.core.figures import Scale
from antomata.models.core.text import Message
from antomata.models.experiments.analysis.columns import table_columns
from antomata.models.experiments.analysis.conclusions import headline, tally, verdicts
from antomata.models.experiments.analysis.shapes import staggered
from antomata.models.experiments.analysis.summary import Baseline, summarize
from antomata.models.experiments.analysis.views import views
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.store.files import parse_experiment

NOISE = np.arange(10) / 100
OVERLAPS = parse_experiment("""
kind = "transfer"
runs = 10
sources = [{overlap = 0.5}]
solvers = [{method = "ntaq"}, {method = "mskt-aq"}]
sweep = [{key = "sources.1.overlap", values = [1, 0, 0.25, 0.5, 0.75]}]
""")
GRID = parse_experiment("""
kind = "automata"
runs = 10
sweep = [
    {key = "learners.1.shrink_rate", values = [0.1, 0.001, 0.01], baseline = 0.01},
    {key = "learners.1.penalty", values = [0, 0.5]},
]
""")
LENGTH, SUCCESS = OVERLAPS.measures[0], GRID.measures[0]


@pytest.fixture
def overlaps(made_up):
    gains = {0: -10, 0.25: 0.001, 0.5: 10, 0.75: 20, 1: 30}
    return summarize(made_up(OVERLAPS, lambda method, at: 100 - method * gains[at] + NOISE))


@pytest.fixture
def grid(made_up):
    return summarize(made_up(GRID, lambda _, rate, penalty: 100 * rate + 20 * penalty + NOISE))


def test_the_answer_names_the_values_in_order(overlaps):
    assert str(headline(overlaps, LENGTH)) == "Best mean: 70.045 (MSKT-AQ, Ω = 1)."
    assert list(map(str, verdicts(overlaps, LENGTH))) == [
        "MSKT-AQ against NTAQ: better at Ω = 0.5 to 1; worse at Ω = 0; unclear at Ω = 0.25."
    ]
    assert str(tally(overlaps, LENGTH)).endswith("against NTAQ: MSKT-AQ 3/1/1.")


def test_names_that_would_collide_go_on_two_lines():
    scale = Scale(Message(""), tuple(enumerate(["twin-peaks", "edge", "a much longer name"])), True)
    assert staggered(scale, lambda at: 20 * at, len) == [list(scale.ticks)]
    assert staggered(scale, lambda at: 5 * at, len) == [
        [(0, "twin-peaks"), (2, "a much lo…")],
        [(1, "edge")],
    ]


def test_a_row_has_its_change_and_a_p_corrected_for_five_tests(overlaps):
    row = overlaps.rows[1, (0,)]
    cells = {column.title: column.text(row) for column in table_columns(overlaps, LENGTH)}
    assert (cells["Mean"], cells["Change"], cells["Verdict"]) == ("70.045", "-30.0%", "▲ better")
    comparison = row.comparisons["length"]
    assert (comparison.p, comparison.wins) == pytest.approx((2 / 184_756, 1))
    assert comparison.corrected == pytest.approx(5 * comparison.p)


def test_better_follows_the_measure(grid):
    row = grid.rows[0, (0, 0)]
    assert [row.verdict(measure) for measure in GRID.measures] == ["better", "worse"]


def test_a_baseline_value_is_compared_within_the_other_setting(grid):
    assert grid.baseline.partner((0, (1, 1))) == (0, (2, 1))
    assert grid.rows[0, (1, 1)].comparisons["success_rate"].change == pytest.approx(-0.9 / 11.045)
    assert list(map(str, verdicts(grid, SUCCESS))) == [
        "FILA/RP against λ₂ = 0.01: better at 2 of 4 points; worse at 2 of 4 points."
    ]


@pytest.mark.parametrize("experiment", [OVERLAPS, GRID])
def test_every_baseline_can_be_written_into_the_file(experiment):
    plan = make_plan(experiment)
    for baseline in Baseline.choices(plan, 10):
        assert Baseline.of(make_plan(baseline.written_into(plan))) == baseline


def test_a_sole_method_is_compared_with_the_swept_values_nearest_its_own():
    axes = tuple(replace(axis, baseline=None) for axis in GRID.sweep)
    assert Baseline.of(make_plan(replace(GRID, sweep=axes))) == Baseline(None, (2, 0))


def test_too_few_repeats_are_pointed_out(made_up):
    summary = summarize(made_up(replace(OVERLAPS, runs=3), lambda method, _: method + NOISE[:3]))
    assert "Use 5 or more" in str(summary.caution())


def test_the_lower_bound_is_never_the_best(made_up):
    experiment = parse_experiment(
        'kind = "transfer"\nruns = 10\nsolvers = [{method = "lower-bound"}, {method = "ntaq"}]'
    )
    summary = summarize(made_up(experiment, lambda method: 1 + method + NOISE))
    assert summary.best(LENGTH).label == "NTAQ"
    assert summary.is_baseline(summary.best(LENGTH))
    assert verdicts(summary, LENGTH) == []


def test_a_measure_that_only_describes_gets_no_verdict(overlaps):
    converged_at = OVERLAPS.measures[1]
    assert verdicts(overlaps, converged_at) == []
    assert "Best" not in str(headline(overlaps, converged_at))
    assert "Verdict" not in [column.title for column in table_columns(overlaps, converged_at)]
    rows = list(csv.DictReader(EXPORTS["summary.csv"](overlaps).splitlines()))
    assert {row["verdict"] for row in rows if row["measure"] == "converged_at"} == {""}
    table = EXPORTS["table.tex"](overlaps).partition("Converged at: means")[2]
    assert "mathbf" not in table
    assert "better" not in table


def test_curves_rise_along_the_setting_and_mark_what_is_unclear(overlaps):
    figure = views(overlaps, LENGTH, overlaps.best(LENGTH))["curves 0"].make()
    line = figure.series[1]
    assert line.x.tolist() == [0, 0.25, 0.5, 0.75, 1]
    assert line.mean - 0.045 == pytest.approx([110, 99.999, 90, 80, 70])
    assert line.unclear == (False, True, False, False, False)


def test_a_grid_has_a_heat_map_and_a_line_for_each_value(grid):
    offered = views(grid, SUCCESS, grid.best(SUCCESS))
    heat, curves = offered["heat 0"].make(), offered["curves 0"].make()
    assert [label for _, label in heat.x.ticks] == ["0.001", "0.01", "0.1"]
    assert heat.means - 0.045 == pytest.approx(np.array([[0.1, 10.1], [1, 11], [10, 20]]))
    assert [str(key.label) for key in curves.keys] == ["θ = 0", "θ = 0.5"]
    assert curves.series[0].x.tolist() == [-3, -2, -1]


def test_whiskers_stop_at_the_last_run_within_one_and_a_half_boxes(made_up):
    experiment = parse_experiment('kind = "automata"\nruns = 9')
    summary = summarize(made_up(experiment, lambda _: [1, 2, 3, 4, 5, 6, 7, 13, 14]))
    (box,) = views(summary, SUCCESS, summary.best(SUCCESS))["boxes"].make().boxes
    assert (box.estimate.first_quartile, box.estimate.third_quartile) == (3, 7)
    assert box.whiskers == (1, 13)
    assert box.values[box.outliers].tolist() == [14]
