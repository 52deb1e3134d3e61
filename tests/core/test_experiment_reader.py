"""Whatever an experiment file holds, reading it ends in an experiment or a clear refusal."""

import tomllib
from contextlib import suppress

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from antomata.models.core.errors import InputError
from antomata.models.core.registry import KINDS
from antomata.models.experiments.store.files import format_experiment, parse_experiment, presets

TEXTS = [format_experiment(preset) for kind in KINDS for preset in presets(kind).values()]
VALUES = st.recursive(
    st.booleans()
    | st.integers(-(2**63), 2**63 - 1)
    | st.floats()
    | st.text(max_size=8)
    | st.dates()
    | st.sampled_from([0, 1, 0.5, "fila", "ntaq", "x", "real", "seed", "learners.1.penalty"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["method", "key", "value", "values", "step"]), inner)
    ),
    max_leaves=5,
)


def read_or_refuse(text):
    with suppress(InputError):
        experiment = parse_experiment(text)
        again = format_experiment(experiment)
        assert format_experiment(parse_experiment(again)) == again


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@settings(max_examples=400)
@given(st.sampled_from(TEXTS), VALUES, st.data())
def test_any_value_in_any_place(text, value, data):
    table = tomllib.loads(text)
    extra = [(table, key) for key in ("edits", "sweep", "baseline", "first_run")]
    choices = [*places(table), *extra]
    holder, key = choices[data.draw(st.integers(0, len(choices) - 1))]
    holder[key] = value
    read_or_refuse(tomli_w.dumps(table))


@settings(max_examples=200)
@given(st.sampled_from(TEXTS), st.integers(0, 900), st.integers(0, 40), st.text(max_size=5))
def test_any_damage_to_the_text(text, start, cut, pasted):
    read_or_refuse(text[:start] + pasted + text[start + cut :])


def test_a_key_of_thousands_of_parts_is_refused_unread():
    with pytest.raises(InputError, match="more than the allowed"):
        parse_experiment("a." * 20_000 + "a = 1")
