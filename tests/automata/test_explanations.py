"""The formulas of "This step" are worked out here, and compared with what the learner did."""

import re

import numpy as np
import pytest
import ziamath

from antomata.models.automata.explanation import change, latex, plain
from antomata.models.automata.learners import Band
from antomata.models.automata.learners.band.rules import Verdict
from antomata.models.automata.learners.band.state import CELLS
from antomata.models.automata.learners.carla import CELLS as CARLA_CELLS

LOW, HIGH = -3.0, 25.0
CHANGE = re.compile(r"(.+):\\ (\{.+\}) \\to (\{.+\})")


def value(formula):
    """Arithmetic in LaTeX, as a number."""
    text = re.sub(r"\\frac\{(.+?[})])\}\{(.+)\}$", r"(\1)/(\2)", formula.removeprefix("= "))
    text = re.sub(r" \\cdot 10\^\{(-?\d+)\}", r"e\1", text)
    for old, new in ((r"\cdot", "*"), (r"\,(", "*("), ("{", "("), ("}", ")")):
        text = text.replace(old, new)
    assert re.fullmatch(r"[-+*/(). \de]+", text), formula
    return eval(text)


def held(name, memory, action):
    """What the learner holds, under the names that its formulas use."""

    def cell(cells):
        return min(int((action - LOW) / (HIGH - LOW) * cells), cells - 1)

    if name in ("fila", "fila-s"):
        return {"x_L": memory["left"][0], "x_R": memory["right"][0]}
    if name == "cala-sst":
        return {r"\mu": memory["mean"][0], r"\sigma": memory["spread"][0]}
    if name in ("cala-bm", "r-cala"):
        return {r"\mu": memory["mean"][0]}
    if name == "thompson":
        return {"a": memory["successes"][0, cell(32)], "b": memory["failures"][0, cell(32)]}
    if name in ("e-greedy", "ucb1", "d-ucb"):
        return {r"\bar{r}": memory["sums"][0, cell(32)] / (memory["counts"][0, cell(32)] or 1)}
    if name == "finite-lri":
        return {"p": np.diff(memory["totals"][0])[cell(10)]}
    if name == "carla":
        share = np.diff(memory["totals"][0])[cell(CARLA_CELLS)]
        return {"f(x)": share * CARLA_CELLS / (HIGH - LOW)}
    return {"m": memory["estimates"][0, round((action - LOW) / (HIGH - LOW) * (CELLS - 1))]}


def steps(simulation):
    """Each step's account, with what the learner held before and after it."""
    while simulation.remaining:
        before = simulation.save().state[0].memory
        simulation.advance(1)
        last, after = simulation.snapshot().learners[0].last, simulation.state[0].memory
        yield last, *(held(last.learner.name, each, last.turn.action) for each in (before, after))


@pytest.mark.parametrize("feedback", ["binary", "real"])
def test_formulas_match_the_change_in_state(begin, learner, feedback):
    feedback = feedback if learner.takes_real else "binary"
    simulation = begin(learner, steps=300, runs=2, range=(LOW, HIGH), feedback=feedback)
    kinds = {}
    for last, before, after in steps(simulation):
        explanation, told = last.explanation, {}
        formulas = explanation.formulas
        kinds[str(explanation.rule)] = formulas
        for at, formula in enumerate(formulas):
            if match := CHANGE.fullmatch(formula):
                told[match[1]] = value(match[2]), value(match[3])
            elif formula.startswith("= ") and formulas[at - 1].startswith("= "):
                assert value(formulas[at - 1]) == pytest.approx(value(formula), 0.02, 0.002)
        for name in before:
            said = told.get(name, (before[name],) * 2)
            assert said == pytest.approx((before[name], after[name]), rel=6e-4)
            assert (before[name] == after[name]) or said[0] != said[1]
        for at, formula in enumerate(formulas[:-1]):
            rule = re.match(r"\\delta ?(\S+) =", formula)
            if rule and formulas[at + 1].startswith("= ") and rule[1] in told:
                name, move = rule[1], value(formulas[at + 1])
                old, new = (before[name], after[name]) if name in before else told[name]
                # An end of the range may stop a move short.
                assert new in (LOW, HIGH) or move == pytest.approx(new - old, 0.02, 0.002)
        for name, move in zip(explanation.move_names, explanation.moves, strict=True):
            name = name.replace("μ", r"\mu")
            assert move == (before[name], after[name])
        assert len(explanation.cuts) == len(explanation.cut_names)
        assert (
            not explanation.zone or explanation.zone[0] <= last.turn.action <= explanation.zone[1]
        )
        assert str(explanation.choice).endswith(".")
    assert any(kinds.values())
    for formulas in kinds.values():
        assert all("<svg" in ziamath.Latex(formula).svg() for formula in formulas)


def test_band_tells_of_a_find_and_of_a_change(begin):
    curve = "where(n < 1500, 0.2 + 0.75 * (abs(x - 3) < 0.2), 0.2)"
    simulation = begin(Band(), steps=2000, range=(LOW, HIGH), formula=curve)
    surprises = [
        last for last, *_ in steps(simulation) if last.turn.notes.verdict == Verdict.SURPRISE
    ]
    find, alarm = surprises[0], next(last for last in surprises if last.turn.step >= 1500)
    assert "higher peak" in str(find.explanation.rule)
    assert find.turn.action == pytest.approx(3, abs=0.3)
    assert "has changed" in str(alarm.explanation.rule)
    assert alarm.turn.step < 1560


def test_numbers_have_the_digits_and_brackets_that_they_need():
    assert change("x", 1000.12341, 1000.12352) == r"x:\ {1000.12341} \to {1000.12352}"
    assert plain(-1000.12341, 0.05) == "−1000.12"
    assert latex("$a - $b / $c", {"a": -1, "b": -2, "c": 3e-7}) == (
        r"{-1} - ({-2}) / ({3.00 \cdot 10^{-7}})"
    )
