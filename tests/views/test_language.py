from fractions import Fraction

import pytest

from peluang_site.views import language


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    language.use("en", {})


@pytest.mark.parametrize(
    ("code", "with_decimals", "whole"),
    [("id", "1.017,34", "1.000"), ("ms", "1,017.34", "1,000"), ("en", "1,017.34", "1,000")],
)
def test_numbers_follow_the_language(code, with_decimals, whole):
    language.use(code, {})
    assert language.number(Fraction("1017.341"), 2) == with_decimals
    assert language.short(1000) == whole


def test_rounding_and_signs():
    assert language.number(Fraction(-5, 2)) == "−3"
    assert language.number(Fraction(-1, 1000), 2, signed=True) == "0.00"
    assert language.number(10**18 + 1, signed=True) == "+1,000,000,000,000,000,001"


def test_a_chance_never_rounds_to_impossible_or_certain():
    chances = 0, Fraction(1, 10**6), Fraction(1, 6), 1 - Fraction(1, 10**6), 1
    assert [language.percent(chance) for chance in chances] == ["0%", "<0.1%", "16.7%", ">99.9%", "100%"]


def test_ordinals():
    places = [1, 2, 3, 4, 11, 12, 13, 21, 112]
    expected = ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "112th"]
    assert [language.ordinal(place) for place in places] == expected
    language.use("id", {})
    assert language.ordinal(2) == "Ke-2"


def test_only_a_list_that_was_cut_ends_in_an_ellipsis():
    assert language.first_few(["a", "b"], 2) == "a, b"
    assert language.first_few(["a", "b", "c"], 2) == "a, b, …"
