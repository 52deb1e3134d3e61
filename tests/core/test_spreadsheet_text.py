import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from antomata.models.tabular.spreadsheet import cell_text, text_cell

TEXTS = st.text("a=+-@';,\" \t\n", max_size=7)


@pytest.mark.parametrize("separator", ",;\t")
@settings(max_examples=300)
@given(TEXTS)
@example("a;=1+1;")
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_expects(separator, text):
    csv.writer(saved := io.StringIO()).writerow(["fila", text_cell(text), 1])
    rows = csv.reader(io.StringIO(saved.getvalue()), delimiter=separator)
    assert not any(cell.lstrip(' "').startswith(tuple("=+-@")) for row in rows for cell in row)


@settings(max_examples=500)
@given(TEXTS)
def test_guarding_can_be_undone(text):
    assert cell_text(text_cell(text)) == text


def test_ordinary_names_are_left_alone():
    for name in ("St John's", "a; b", "x-ray", "rate = 0.5", "'s-Hertogenbosch"):
        assert text_cell(name) == name
