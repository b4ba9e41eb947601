import math

import pytest

from peluang import InputError
from peluang.storage import records


@pytest.mark.parametrize(("value", "kind"), [(0, int), (9, int), (2, float), (2.5, float)])
def test_a_number_within_its_bounds_is_given_as_it_was_stored(value, kind):
    assert records.field({"size": value}, "size", kind, within=(0, 9)) is value


@pytest.mark.parametrize("value", [-1, 10, math.nan, math.inf, True, "2", None, [2]])
@pytest.mark.parametrize("kind", [int, float])
def test_any_other_value_is_refused_by_its_name(value, kind):
    with pytest.raises(records.DamagedError, match="damaged") as refusal:
        records.field({"size": value}, "size", kind, within=(0, 9))
    assert refusal.value.field_name == "size"


def test_a_field_that_may_be_null_may_not_be_missing():
    assert records.field_or_none({"size": None}, "size", int) is None
    assert records.field_or_none({"size": 2}, "size", int) == 2
    with pytest.raises(InputError, match="damaged"):
        records.field_or_none({}, "size", int)


def test_a_bare_list_needs_a_value_for_each_name():
    assert records.named([1, 2], ("a", "b")) == {"a": 1, "b": 2}
    for values in ([1], [1, 2, 3], "12", None):
        with pytest.raises(InputError, match="damaged"):
            records.named(values, ("a", "b"))


def test_nesting_is_limited_but_brackets_in_strings_do_not_count():
    assert records.parse_json('["' + "[" * 50 + '"]') == ["[" * 50]
    with pytest.raises(ValueError, match="too deeply"):
        records.parse_json("[" * 21 + "]" * 21)
