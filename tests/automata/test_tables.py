import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from antomata.models.automata.environments.table import MAX_ROWS, parse_table, read_table
from antomata.models.automata.learners import Band
from antomata.models.core.errors import InputError

CURVE = np.array([[-2, 0.5, 1250], [0.25, 0.8, 0.4]])


@pytest.mark.parametrize(
    "text",
    [
        "-2,0.25\n0.5,0.8\n1250,0.4",
        "x,value\r\n1250,0.4\r\n-2,0.25\r\n\r\n0.5,0.8\r\n,\r\n",
        "Dose;Erfolg\n-2;0,25\n0,5;0,8\n1.250,0;0,4\n",
        "Trial 3\n\ndose (mg)\tsuccess\n−2\t25%\n0.5\t80 %\n1,250\t40%\nMeasured in May\n",
        "# x value\n  -2   0.25\n  0.5  0.8\n# a pause\n 1250  0.4\n",
        "-2 0,25\n0,5 0,8\n1250 0,4",
        '"value","x"\n"0.25","-2"\n"0.8","0.5"\n"0.4","1.25E+03"',
        ",x,value\n0,-2,0.25\n1,0.5,0.8\n2,1250,0.4",
        "name,dose,rate\na,-2,0.25\nb,0.5,0.8\nc,1250,0.4",
        "| x | y |\n|---|---|\n| -2 | 0.25 |\n| 0.5 | 0.8 |\n| 1250 | 0.4 |",
        "动作，概率\n-2，0.25\n0.5，0.7\n0.5，0.9\n1250，0.4",
    ],
)
def test_tables_as_people_save_them(text):
    assert parse_table(text.encode()) == pytest.approx(CURVE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "曲线 1.csv"
    path.write_text("概率,动作\n0.25,-2\n0.8,0.5\n0.4,1250\n", encoding)
    assert read_table(path) == pytest.approx(CURVE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No line holds two numbers"),
        ("1\n2\n3", "No line holds two numbers"),
        ("1,0.5\n1,0.6", "two different x"),
        ("x,value\n#DIV/0!,0.3\n1,0.5\n2,0.6", "Line 2 must hold two numbers"),
        ("O.1,0.3\n1,0.5\n2,0.6", "Line 1 must hold two numbers"),
        ("0,0.3\n1,0.5\n2,", "Line 3 must hold two numbers"),
        ("0,0.3\nnan,0.5\n2,0.6", "Line 2 must hold two numbers"),
        ("0,0.3\n1e999,0.5\n2,0.6", "Line 2 must hold two numbers"),
        ("1,2,0.3\n2,3,0.5", "3 columns of numbers"),
        ("500\t0.3\n1,250\t0.5", "could be a decimal mark"),
        ("1,0.5\n" * (MAX_ROWS + 1), "at most 100,000 rows"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_table_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_table(text.encode())


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*'012,,;\t \n\n\n."%-#xe\0', "value", "1,2\n", "3;4\n"])).map("".join)
)
def test_any_text_gives_a_curve_or_a_refusal(text):
    try:
        knots = parse_table(text.encode())
    except InputError as error:
        assert str(error)
    else:
        assert np.isfinite(knots).all()
        assert np.diff(knots[0]).min() > 0


@given(
    st.dictionaries(st.floats(-1e9, 1e9), st.floats(0, 1), min_size=2, max_size=20),
    st.sampled_from([",", "\t", " ", ", "]),
)
def test_what_is_written_is_read(curve, separator):
    text = "\n".join(f"{x}{separator}{value}" for x, value in curve.items())
    assert parse_table(text.encode()).T.tolist() == sorted(map(list, curve.items()))


def test_a_table_brings_its_range_and_is_learned(tmp_path, finish):
    path = tmp_path / "doses.csv"
    path.write_text("x,value\n100,0.1\n130,0.9\n200,0.2\n")
    snapshot = finish(Band(), steps=3000, file=str(path)).snapshot()
    assert snapshot.space[:2] == (100, 200)
    assert snapshot.learners[0].trace.centre[-1] == pytest.approx(130, abs=6)


@pytest.mark.parametrize(
    ("rows", "cause"), [("0,0.5\n1,50", "is 50 at x = 1"), ("-1e308,0.5\n1e308,0.5", "within")]
)
def test_an_unsound_table_is_refused(tmp_path, begin, rows, cause):
    path = tmp_path / "curve.csv"
    path.write_text(rows)
    with pytest.raises(InputError, match=cause):
        begin(Band(), file=str(path), range=(0, 1))
