from dataclasses import dataclass, field
from typing import Literal

import pytest

from antomata.models.core.errors import InputError
from antomata.models.core.settings import Settings, setting
from antomata.models.core.settings.keys import leaves, value_at, with_values
from antomata.models.core.settings.tables import from_table, to_table


@dataclass(frozen=True, kw_only=True)
class Span(Settings):
    low: float = setting(0.0, "Low", "", minimum=0)
    high: float = setting(1.0, "High", "", below=10)

    def check(self):
        if self.low >= self.high:
            raise InputError("Must be above low.").at("high")


@dataclass(frozen=True, kw_only=True)
class Whole(Settings):
    count: int = setting(3, "Count", "", maximum=1000)
    shape: Literal["round", "square"] | None = setting(None, "Shape", "")
    corner: tuple[float, float] = setting((0.0, 0.0), "Corner", "")
    main: Span = field(default_factory=Span)
    others: tuple[Span, ...] = (Span(),)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"cuont": 1}, 'cuont: Unknown key. Did you mean "count"?'),
        ({"count": 1.5}, "count: Must be a whole number, not 1.5."),
        ({"count": True}, "count: Must be a number, not True."),
        ({"count": 1001}, "count: Must be at most 1,000."),
        ({"count": 1, "Count": 2}, "Count: Is given twice."),
        ({"shape": "rond"}, 'shape: "rond" is not known here. Did you mean "round"?'),
        ({"corner": [1]}, "corner: Must list 2 values."),
        ({"main": {"low": float("nan")}}, "main.low: Must be a finite number."),
        ({"others": [{}, {"low": 2}]}, "others.2.high: Must be above low."),
    ],
)
def test_a_refusal_names_the_place_and_the_fix(table, message):
    with pytest.raises(InputError) as refusal:
        from_table(Whole, table, {})
    assert str(refusal.value) == message


def test_values_take_their_field_s_type_and_any_letter_case():
    whole = from_table(Whole, {"COUNT": 2e2, "shape": "Round", "corner": [1, 2]}, {})
    assert (whole.count, whole.shape, whole.corner) == (200, "round", (1.0, 2.0))
    assert (type(whole.count), type(whole.corner[0])) == (int, float)


@pytest.mark.parametrize("whole", [Whole(), Whole(shape="square", others=())])
def test_a_table_gives_back_the_same_settings(whole):
    assert from_table(Whole, to_table(whole), {}) == whole


def test_values_that_depend_on_each_other_change_together():
    whole = with_values(Whole(), {"others.1.low": 5, "others.1.high": 6})
    assert value_at(whole, "others.1") == Span(low=5, high=6)
    assert {key: value for key, _, value in leaves(whole)}["others.1.high"] == 6


@pytest.mark.parametrize("key", ["others.2.low", "others.0.low", "count.low", "main", "nothing"])
def test_a_key_that_leads_to_no_value_is_refused(key):
    with pytest.raises(InputError):
        with_values(Whole(), {key: 1})
