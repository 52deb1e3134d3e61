"""The numbers in "This step", against the change in the colony's state."""

import re
from dataclasses import replace

import numpy as np
import pytest

from antomata.gui.tsp.explanation import StepExplanation, explanation
from antomata.gui.tsp.explanation.numbers import figure, percent
from antomata.models.tsp.activity import Decision
from antomata.models.tsp.solvers.acs import AntColonySystem
from antomata.models.tsp.solvers.listing import SOLVERS
from tests.tsp.runs import ANT_METHODS, advanced, distances_of, edges_of, experiment, typed, uniform

SHOWN_DIGITS = 0.02


def arithmetic(latex):
    """The value of a typeset expression."""
    for pattern, plain in [
        (r"\\!\\times\\!10\^\{(-?\d+)\}", r"e\1"),
        (r"\^\{([^}]*)\}", r"**\1"),
        (r"\\frac\{([^}]*)\}\{([^}]*)\}", r"(\1)/\2"),
        (r"\\cdot|\\times", "*"),
        (r"(\d)\(", r"\1*("),
    ]:
        latex = re.sub(pattern, plain, latex)
    return eval(latex)


def sums(lines):
    """For each formula that has numbers, the values of its sides."""
    formulas = [line.text for line in lines if line.kind == "formula"]
    sides = [re.split(r"=|:|\\;\\to\\;|\\to", text) for text in formulas]
    numeric = [[side for side in each if re.match(r"\s*(\\frac\{)?\d", side)] for each in sides]
    return [list(map(arithmetic, each)) for each in numeric if each]


def steps(solver, count=25):
    """The trail before each iteration, the trail after it, and what is shown."""
    simulation = advanced(experiment(uniform(30), [solver], [0.9, 0.7]), 0)
    while simulation.step < count:
        before = simulation.state.searches[0][0].trail.copy()
        simulation.advance(1)
        snapshot = simulation.snapshot()
        if snapshot.stage.name in ("SAMPLING", "LEARNING"):
            yield before, simulation.state.searches[0][0].trail, snapshot


@pytest.mark.parametrize("method", ANT_METHODS)
def test_the_update_is_the_change_in_the_table(method):
    solver = SOLVERS[method](ants=1)
    for before, after, snapshot in steps(solver):
        activity, lines = snapshot.methods[0].activity, explanation(snapshot, 0)
        update, shown = activity.update, sums(lines)
        old = before[update.edge]
        if method == "acs" and set(update.edge) in edges_of(activity.walks[0]):
            old += solver.wear * (1 - old)
        assert (update.before, update.after) == pytest.approx((old, after[update.edge]))
        assert shown[-1][-1] == pytest.approx(after[update.edge], rel=0.005)
        if method in ("ant-system", "acs", "mmas"):
            limited = any("limits" in line.text for line in lines)
            assert limited or shown[-1][0] == pytest.approx(update.after, rel=SHOWN_DIGITS)
        else:
            assert shown[-1][0] == pytest.approx(old, rel=0.005)
            assert shown[-2][0] == pytest.approx(update.after, rel=SHOWN_DIGITS)


@pytest.mark.parametrize("method", ANT_METHODS)
def test_the_choice_is_the_move_that_the_last_ant_made(method):
    # The ants of ACS change the table for each other within an iteration.
    solver = SOLVERS[method](ants=1 if method == "acs" else 3, greed=0.5, heuristic_weight=1.5)
    decisions = set()
    for before, _, snapshot in steps(solver):
        activity, target = snapshot.methods[0].activity, snapshot.target
        choice, walk = activity.choice, activity.walks[-1]
        if choice is None:
            assert activity.detour.cities == len(target)
            continue
        decisions.add(choice.decision)
        assert choice.city == walk[choice.position - 1]
        assert choice.chosen == walk[choice.position] or activity.detour.reinserted
        assert (choice.decision == Decision.GREEDY) == (choice.draw < 0.5)
        assert choice.decision != Decision.GREEDY or choice.chosen == choice.candidates[0]
        closeness = target.spacing / distances_of(target.points)[choice.city, choice.candidates]
        weights = before[choice.city, choice.candidates] * closeness**1.5 * choice.boosts
        assert choice.probabilities * choice.total == pytest.approx(weights, rel=1e-5)
        lines = explanation(snapshot, 0)
        rng = choice.probabilities[list(choice.candidates).index(choice.chosen)]
        assert sums(lines)[0] == pytest.approx([rng, rng], rel=SHOWN_DIGITS)
        assert f"{percent(rng)}  {choice.chosen + 1}  ✓" in lines[2].text
    assert decisions == {Decision.GREEDY, Decision.ROULETTE}


def test_the_wheel_holds_every_unvisited_city():
    for before, _, snapshot in steps(SOLVERS["ntaq"](), 8):
        activity, target = snapshot.methods[0].activity, snapshot.target
        choice = activity.choice
        rest = activity.walks[-1][choice.position :]
        closeness = target.spacing / distances_of(target.points)[choice.city, rest]
        assert choice.total == pytest.approx(before[choice.city, rest] @ closeness**2, rel=1e-5)


def test_an_ant_without_candidates_says_so():
    texts = [
        explanation(snapshot, 0)[1].text
        for _, _, snapshot in steps(AntColonySystem(candidates=1))
        if snapshot.methods[0].activity.choice.decision == Decision.BEYOND_CANDIDATES
    ]
    assert texts and all("every near city" in text for text in texts)


def test_the_focused_ants_sum_holds():
    simulation = advanced(experiment(uniform(60), ["focused-aq"]), 0)
    for _ in range(10):
        simulation.advance(1)
        snapshot = simulation.snapshot()
        ant = snapshot.methods[0].activity.rerouting
        (computed,), change = sums(explanation(snapshot, 0))
        assert computed == pytest.approx(ant.after, rel=SHOWN_DIGITS)
        assert change == pytest.approx([ant.before, ant.after], rel=0.005)


def test_it_is_said_when_the_focused_ants_leave_the_best_tour():
    simulation = advanced(replace(experiment(uniform(12), ["focused-aq"]), iterations=14), 0)
    said = []
    for _ in range(14):
        simulation.advance(1)
        said.append("fresh one" in explanation(simulation.snapshot(), 0)[1].text)
    assert not any(said[:7]) and any(said)  # Twelve cities are solved at once, and stay so.


def test_the_two_stages_state_the_similarity_and_the_boost_that_the_ants_get():
    setup = experiment(uniform(40), ["mskt-aq"], [0.6, 0.9])
    simulation = advanced(setup, setup.sampling_steps - 1)
    similarity = simulation.results().sources[1].values["similarity"][0]
    assert sums(explanation(simulation.snapshot(), 0)) == [
        pytest.approx([similarity] * 2, rel=SHOWN_DIGITS)
    ]
    simulation.advance(1)
    lines, transferred = (
        explanation(simulation.snapshot(), 0),
        simulation.state.searches[0][0].transferred,
    )
    assert sums(lines) == [pytest.approx([1 + 100 * transferred.weights[1]] * 2, rel=SHOWN_DIGITS)]
    assert f"Edges from S2: {np.count_nonzero(transferred.links[:, 2] >= 0)}" in lines[2].text


@pytest.mark.parametrize("target", [uniform(20), typed([(1, 1)]), typed([(0, 0), (1, 1)])])
def test_every_method_and_stage_is_typeset(qtbot, target):
    panel = StepExplanation()
    qtbot.addWidget(panel)
    simulation = advanced(experiment(target, SOLVERS, [0.8], sampling=1, iterations=1), 0)
    for _ in range(5):
        for method in range(len(SOLVERS)):
            panel.show_snapshot(simulation.snapshot(), method)
            qtbot.waitUntil(lambda: panel.shown == panel.lines, timeout=60_000)
            assert len(panel.shown) > 1
            assert not any(re.search(r"\b(nan|inf)\b", line.text) for line in panel.shown)
        simulation.advance(1)


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.5, "0.5"), (54.43, "54.4"), (4394.2, "4394"), (2e-7, r"2\!\times\!10^{-7}")],
)
def test_figures(value, text):
    assert figure(value) == text
