import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from antomata.models.automata.environments import Environment
from antomata.models.automata.environments.formula import FUNCTION_NAMES, parse_formula
from antomata.models.automata.environments.machine import evaluate, load
from antomata.models.automata.environments.named import FORMULAS
from antomata.models.automata.environments.program import ACTION, Program
from antomata.models.automata.environments.sketch import curve_through, sketch
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.core.errors import InputError

X = np.linspace(-7, 7, 57)


def by_machine(program, x, step):
    machine = load(program, len(x))
    machine.registers[ACTION, : len(x)] = x
    with np.errstate(all="ignore"):
        evaluate(machine, step)
    return machine.registers[machine.result, : len(x)]


def bump(centre, width):
    return np.exp(-((X - centre) ** 2) / (2 * width**2))


@pytest.mark.parametrize(
    ("name", "step", "expected"),
    [
        ("twin-peaks", 1, 0.4 + 0.4 * (bump(-4, 0.3**-0.5) + bump(4, 0.3**-0.5))),
        ("deceptive", 1, 0.3 + np.maximum(0.55 * bump(4.5, 0.6), 0.35 * bump(-2, 2.5))),
        ("narrow", 1, 0.3 + 0.55 * bump(1.7, 0.15)),
        ("edge", 1, 0.3 + 0.5 * bump(6.6, 1.5)),
        ("steps", 1, np.array([0.35, 0.55, 0.75, 0.35])[np.digitize(X, [-1, 2.2, 3.9])]),
        ("low-contrast", 1, 0.5 + 0.1 * bump(-2.3, 1.5)),
        ("drift", 5000, 0.3 + 0.5 * bump(4, 1.2)),
        ("switch", 5000, 0.3 + 0.5 * bump(-4, 1.2)),
        ("switch", 15_001, 0.3 + 0.5 * bump(5, 1.2)),
    ],
)
def test_named_curves(name, step, expected):
    assert by_machine(parse_formula(FORMULAS[name]), X, step) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-x^2", -9),
        ("2^x^2 / 4", 128),
        ("x**-1 + n", 5 + 1 / 3),
        ("d(x, n) = 2 × X − N ÷ 5", 5),
        ("（x－1）² + 2⁴ + 10⁻¹", 20.1),
        ("e^x * cos(π)", -math.exp(3)),
        ("(1 < x <= 3) + (x != 3) + (n >= 6) + (n == 5)", 2),
        ("min(x, n, 4) + max(x, n)\n + where(x > n, 10, 20)", 28),
        ("(-x)^5 + floor(-0.5)", -244),
    ],
)
def test_formulas_mean_what_people_mean(text, expected):
    program = parse_formula(text)
    assert program.values(3, 5) == pytest.approx(expected)
    assert by_machine(program, [3], 5) == pytest.approx([expected])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("exp(x", "brackets do not match"),
        ("0,5", "Decimals take a point"),
        ("z + 1", '"z" is not known'),
        ("max(x)", "two values or more"),
        ("0.5 # + x", "cannot be read"),
        ("x / 7", "is -1 at x = -7"),
        ("sqrt(x) / 3", "undefined or too large at x = -7"),
        ("0.5 + n / 30000", "It must lie between 0 and 1"),
        ("9^9^9^9", "too large"),
        ("__import__('os')", "not a known function"),
        ("x.real", "not allowed"),
        ("[x for x in n]", "cannot be read"),
        ("(" * 400 + "x" + ")" * 400, "formula"),
        ("-" * 990 + "x", "formula"),
        ("+".join("x" * 300), "at most 200 operations|too deeply"),
        ("1" * 1001, "at most 1,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        AutomataExperiment(environment=Environment(formula=text))
    assert refusal.value.key.endswith("formula")


WORDS = "x n pi e 0 1 2.5 1e400 + - * / ^ ( ) , < == exp( max( where( . ' [ ] if not lambda : ² j"


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=2), max_size=9).map("".join))
def test_any_text_gives_a_curve_or_a_refusal(text):
    try:
        program = parse_formula(text)
    except InputError as error:
        assert str(error)
    else:
        assert program.values(X, 1).shape == by_machine(program, X[:3], 1).repeat(19).shape


TERMS = st.recursive(
    st.sampled_from(["x", "n", "0.5", "3", "pi"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("{}({})".format, st.sampled_from(["sin", "cos", "tanh", "abs", "-"]), inner)
        | st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner)
    ),
    max_leaves=8,
)


@settings(max_examples=150)
@given(TERMS, st.floats(-7, 7))
def test_random_formulas_match_python(text, x):
    expected, program = eval(text, vars(math) | {"x": x, "n": 3}), parse_formula(text)
    assert program.values(x, 3) == pytest.approx(expected, abs=1e-9)
    assert by_machine(program, [x], 3) == pytest.approx([expected], abs=1e-7)


@pytest.mark.parametrize(
    "text", ["exp(x)", "log(x)", "sqrt(x)", "tanh(x)", "x^5", "x^-6", "x^0.3", "x^0", "0.5^x"]
)
def test_functions_match_numpy_on_awkward_numbers(text):
    x = np.concatenate([X, [1e-30, 1e-9, -1e-9, 0.999, 300, -300, np.nan]])
    program = parse_formula(text)
    ours, expected = (
        np.clip(y, -1e300, 1e300) for y in (by_machine(program, x, 1), program.values(x, 1))
    )
    assert ours == pytest.approx(expected, rel=1e-9, abs=1e-10, nan_ok=True)


@given(st.sets(st.floats(-9, 9, width=16), min_size=2, max_size=30))
def test_tables_are_joined_by_straight_lines(places):
    knots = np.array([sorted(places), np.cos(np.arange(len(places)))])
    x = np.concatenate([X, knots[0]])
    assert by_machine(Program.through(knots), x, 1) == pytest.approx(np.interp(x, *knots), abs=1e-9)


def test_a_drawn_curve_meets_its_points_and_never_overshoots():
    points = ((0, 0), (9, 1), (1, 1), (1.2, 0), (10, 0.5))
    curve = curve_through(points)
    assert curve.values([x for x, _ in points], 1) == pytest.approx([y for _, y in points])
    assert np.ptp(curve.values(np.linspace(0, 10, 999), 1)) <= 1


@pytest.mark.parametrize("name", FORMULAS)
def test_a_sketch_follows_its_curve(name):
    x = np.linspace(-7, 7, 701)
    curve = parse_formula(FORMULAS[name]).values(x, 1)
    points = Environment(points=sketch(x, curve)).points
    assert 9 <= len(points) <= 15
    assert np.abs(curve_through(points).values(x, 1) - curve).mean() < 0.015


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"preset": "edge", "formula": "0.5"}, "one way only"),
        ({"range": (1, 1)}, "lowest action must come first"),
        ({"range": (1e9, 1e9 + 1)}, "a millionth"),
        ({"points": ((0, 0.5),)}, "from 2 to 200 points"),
        ({"points": ((0, 0.5), (1, 0.2), (1, 0.3))}, "same x"),
        ({"points": ((0, 0.5), (1, 1.2))}, "is 1.2 at x = 1"),
    ],
)
def test_a_bad_environment_is_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        Environment(**settings)


@pytest.mark.parametrize("name", sorted({*FUNCTION_NAMES} - {"min", "max", "where"}))
def test_each_function_is_the_one_of_its_name(name):
    x = np.array([-2.5, -1, -0.3, 0, 1e-4, 0.7, 1, 3, 40, np.nan])
    with np.errstate(all="ignore"):
        expected = getattr(np, {"ln": "log"}.get(name, name))(x) + x
    program = parse_formula(f"{name}(2 * x / 2) + x")
    for found in (program.values(x, 1), by_machine(program, x, 1)):
        assert found == pytest.approx(expected, rel=1e-9, abs=1e-10, nan_ok=True)


@pytest.mark.parametrize("name", ["log1p", "atanh", "atan2", "expm1", "exp2", "sinc", "cot", "sqr"])
def test_a_hint_never_leads_to_another_function(name):
    with pytest.raises(InputError, match="Choose from: abs, acos"):
        parse_formula(f"{name}(x)")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("2x(1-x)", "2*x*(1-x)"),
        ("(x+1)(x-1) + 2 sin(x)cos(x)", "(x+1)*(x-1) + 2*sin(x)*cos(x)"),
        ("0.9*np.exp(-np.abs(x)) + math.pi", "0.9*exp(-abs(x)) + pi"),
        ("f(x) = 1e-1x + np.power(x, 2)", "0.1*x + x^2"),
        ("=IF(AND(x>0.5,x<>1),0.8,PI()/9)", "where((x>0.5)*(x!=1), 0.8, pi/9)"),
        ("=IF(x=0,5;0,8;0,2)", "where(x==0.5, 0.8, 0.2)"),
        ("0.8 if x > 0 and (x < 1) else 0.2", "where(0<x<1, 0.8, 0.2)"),
        ("1 - 2|x - |x||", "1 - 2*abs(x - abs(x))"),
    ],
)
def test_formulas_as_people_type_them(typed, plain):
    x = np.linspace(-2, 2, 17)
    assert parse_formula(typed).values(x, 1) == pytest.approx(parse_formula(plain).values(x, 1))


@pytest.mark.parametrize("typed", ["1/2x", "e^2x", "=LOG(x)", "=EXP(-x^2)"])
def test_a_formula_with_two_readings_is_refused(typed):
    with pytest.raises(InputError, match=r"two ways|spreadsheet"):
        parse_formula(typed)
