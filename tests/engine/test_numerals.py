import pytest

from peluang import InputError
from peluang.text.numerals import LIMIT, parse_amount, parse_whole, plain

AMOUNTS = {
    "1.250jt": 1_250_000,
    "Rp 50.000,-": 50_000,
    "50rb": 50_000,
    "RM 1,200.50": 1200.5,
    "1.200,50 €": 1200.5,
    "1,5jt": 1_500_000,
    "$80": 80,
    "7,5": 7.5,
    "0.125": 0.125,
    "1.1250": 1.125,
    "1.500": 1500,
    "-$5": -5,
    "Rp.1.000.000": 10**6,
    "1 200": 1200,
    ".5": 0.5,
}


@pytest.mark.parametrize(
    "text", ["1000", "1.000", "1,000", "1 000", " +1\u00a0000 ", "1\u202f000", "１０００"]
)
def test_ways_to_write_a_thousand(text):
    assert parse_whole(text) == 1000 == -parse_whole("−" + text.strip(" +"))


@pytest.mark.parametrize("text", ["1,5", "1.50", "0.500", "1.000,500"])
def test_decimals_are_named(text):
    with pytest.raises(InputError, match="decimal"):
        parse_whole(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("ten", "is not a whole number"),
        ("1 00", "is not a whole number"),
        (str(LIMIT + 1), "whole number from"),
        ("9" * 5000, "whole number from"),
    ],
    ids=lambda text: text[:9],
)
def test_other_text_is_told_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_whole(text)


@pytest.mark.parametrize("text", AMOUNTS)
def test_amounts_are_read_and_written_back(text):
    assert parse_amount(text) == AMOUNTS[text] == parse_amount(plain(AMOUNTS[text]))


@pytest.mark.parametrize("text", ["", "1.2.3", "1,200,5", "nan", "1e9", "5 apples"])
def test_other_text_is_no_amount(text):
    with pytest.raises(InputError, match="is not a number"):
        parse_amount(text)


def test_an_amount_has_a_limit():
    with pytest.raises(InputError, match="too large"):
        parse_amount("9" * 20)


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.0, "0"), (100, "100"), (1.125, "1.1250"), (1e6, "1000000"), (1e6 + 0.5, "1000000.50")],
)
def test_plain_digits(value, text):
    assert plain(value) == text
